#include "tools/workspace.hpp"
#include "ui/catalog/catalog_panels.hpp"
#include "ui/catalog/entry_list.hpp"
#include "ui/context.hpp"
#include "ui/features.hpp"
#include "ui/icons.hpp"

namespace alcove::editor::ui {

namespace {

const char* catalogPanelFor(ObjectKind kind) {
    switch (kind) {
    case ObjectKind::Territory:
        return "territories";
    case ObjectKind::Enemy:
        return "enemies";
    case ObjectKind::PropKind:
        return "props";
    case ObjectKind::Pool:
        return "warm-up";
    default:
        return nullptr;
    }
}

/// A catalog entry that is selected elsewhere, as by a click on a problem, opens in its panel instead.
void followSelection(Context& context) {
    Selection& selection = context.workspace().selection;
    if (selection.size() != 1) {
        return;
    }
    const ObjectRef object = *selection.begin();
    if (const char* panel = catalogPanelFor(object.kind)) {
        context.shared<OpenEntries>().ids[object.kind] = object.id;
        context.show(panel);
        selection.clear();
    }
}

} // namespace

void addCatalogFeature(Registry& registry) {
    registry.add(Panel{"territories", "Territories", icons::flag, Dock::Right, drawTerritories});
    registry.add(Panel{"enemies", "Enemies", icons::bug, Dock::Right, drawEnemies});
    registry.add(Panel{"props", "Props", icons::cube, Dock::Right, drawProps});
    registry.add(Panel{"warm-up", "Warm-up", icons::database, Dock::Right, drawWarmUp});
    registry.add(Panel{"settings", "Level", icons::cog, Dock::Right, drawLevelSettings});
    registry.add(Command{.id = "level.settings",
                         .title = "Level settings",
                         .icon = icons::cog,
                         .menu = Menu::Level,
                         .group = "settings",
                         .shortcuts = {"Ctrl+,"},
                         .help = "Player, camera rig, fog, lighting and spawning policy.",
                         .run = [](Context& context) { context.show("settings"); }});
    registry.everyFrame.emplace_back(followSelection);
}

} // namespace alcove::editor::ui
