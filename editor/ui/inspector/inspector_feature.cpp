#include "ui/features.hpp"
#include "ui/icons.hpp"
#include "ui/inspector/inspector.hpp"

namespace alcove::editor::ui {

void addInspectorFeature(Registry& registry) {
    registry.add(Panel{
        .id = "inspector", .title = "Inspector", .icon = icons::sliders, .dock = Dock::Right, .draw = drawInspector});
    registry.add(
        Panel{.id = "outliner", .title = "Outliner", .icon = icons::list, .dock = Dock::Left, .draw = drawOutliner});
    registry.everyFrame.emplace_back(settlePlacementFields);
}

} // namespace alcove::editor::ui
