#include "ui/encounter/encounter_views.hpp"
#include "ui/features.hpp"
#include "ui/icons.hpp"

namespace alcove::editor::ui {

void addEncounterFeature(Registry& registry) {
    registry.add(
        Panel{.id = "waves", .title = "Waves", .icon = icons::users, .dock = Dock::Bottom, .draw = drawTimeline});
    registry.add(PlanOverlay{.draw = drawEncounterMarks});
}

} // namespace alcove::editor::ui
