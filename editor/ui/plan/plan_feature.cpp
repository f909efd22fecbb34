#include "analysis/checks/hiding.hpp"
#include "document/document.hpp"
#include "document/ground.hpp"
#include "tools/actions.hpp"
#include "tools/on_show.hpp"
#include "tools/put_away.hpp"
#include "tools/toolbox.hpp"
#include "ui/features.hpp"
#include "ui/icons.hpp"
#include "ui/plan/editing.hpp"
#include "ui/plan/plan_view.hpp"

#include <alcove/text_file.hpp>

#include <fmt/format.h>

namespace alcove::editor::ui {
namespace {

struct SeenDocument {
    std::uint64_t revision = 0;
    Stage stage;
    bool ground = false;
    Selection selection;
};

/// What was last remembered as hidden and locked.
struct PutAway {
    std::string key;
    Selection hidden;
    Selection locked;
    std::map<std::string, std::string> unsaved; ///< For a project that has no folder to be known by.
};

template <class Items>
void keepAmong(std::string& id, const Items& items) {
    if (!indexOfId(items, id)) {
        id = items.empty() ? "" : items[0].id;
    }
}

/// Keeps the workspace from naming things that an edit, an undo or another project has taken away.
void followDocument(Context& context) {
    auto& seen = context.shared<SeenDocument>();
    const Document& document = context.document();
    if (document.inGesture() || std::exchange(seen.revision, document.revision()) == document.revision()) {
        return;
    }
    if (std::exchange(seen.stage, document.stage()) != document.stage()) {
        activeTool(context).cancel(toolContext(context));
    } else if (seen.ground && !document.level().ground && std::ranges::any_of(document.level().rooms, breaksGround)) {
        context.toast("The endless ground would lie across that, so it is off and each room has a floor of its own.");
    }
    seen.ground = document.level().ground;
    seen.selection.clear();
    Brush& brush = context.workspace().brush;
    const Catalog& catalog = context.level().catalog;
    pruneSelection(context.workspace(), context.level());
    keepAmong(brush.prop, catalog.props);
    keepAmong(brush.roomTemplate, catalog.templates);
    if (!brush.territory.empty()) {
        keepAmong(brush.territory, catalog.territories);
    }
}

/// Goes to the storey of whatever is selected in a list, or was moved to another.
void followSelection(Context& context) {
    auto& seen = context.shared<SeenDocument>();
    if (!context.document().inGesture() && seen.selection != context.workspace().selection) {
        seen.selection = context.workspace().selection;
        revealSelection(toolContext(context));
        if (context.workspace().tool == "note" && !seen.selection.empty()) {
            context.show("inspector");
        }
    }
}

void rememberPutAway(Context& context) {
    auto& seen = context.shared<PutAway>();
    Workspace& workspace = context.workspace();
    const Stage& stage = context.document().stage();
    const bool isSaved = !context.projectFolder().empty();
    const std::string key = fmt::format("put-away.{}|{}|{}|{}", toUtf8(context.projectFolder()), stage.level,
                                        context.level().name, stage.roomTemplate);
    if (std::exchange(seen.key, key) != key) {
        restorePutAway(workspace, context.level(), isSaved ? context.preference(key) : seen.unsaved[key]);
    } else if (seen.hidden == workspace.hidden && seen.locked == workspace.locked) {
        return;
    }
    seen.hidden = workspace.hidden;
    seen.locked = workspace.locked;
    if (isSaved) {
        context.setPreference(key, putAwayText(workspace));
    } else {
        seen.unsaved[key] = putAwayText(workspace);
    }
}

void startOnNewProject(Context& context) {
    const std::vector<Territory>& territories = context.level().catalog.territories;
    const auto combat = std::ranges::find(territories, TerritoryKind::Combat, &Territory::kind);
    context.workspace().brush.territory = combat != territories.end() ? combat->id : "";
    context.workspace().tool = "select";
    context.shared<Toolbox>() = {};
    context.shared<SeenDocument>() = {};
    context.shared<PutAway>() = {};
    context.shared<FogHiding>() = {};
}

} // namespace

void addPlanFeature(Registry& registry) {
    registry.add(Viewport{"plan", "Plan", icons::mapOutline, drawPlanView, drawPlanControls});
    registry.everyFrame.emplace_back(followDocument);
    registry.everyFrame.emplace_back(followSelection);
    registry.everyFrame.emplace_back(rememberPutAway);
    registry.everyFrame.emplace_back(dropDragIfPlanIsHidden);
    registry.afterOpen.emplace_back(startOnNewProject);
    registry.statusItems.emplace_back(drawCursorStatus);
    addToolCommands(registry);
    addEditCommands(registry);
    addViewCommands(registry);
    addStoreyCommands(registry);
}

} // namespace alcove::editor::ui
