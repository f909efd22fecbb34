#include "analysis/checks/live_check.hpp"
#include "analysis/checks/runner.hpp"
#include "document/document.hpp"
#include "tools/workspace.hpp"
#include "ui/features.hpp"
#include "ui/play/play.hpp"
#include "ui/probe.hpp"
#include "ui/sight/sight_state.hpp"
#include "ui/widgets/widgets.hpp"

namespace alcove::editor::ui {
namespace {

/// The worst finding about anything selected that `wanted` accepts.
template <class Wanted>
std::optional<Finding> selectedFinding(Context& context, Wanted wanted) {
    for (const ObjectRef& object : context.workspace().selection) {
        for (const Finding& finding : context.check().findingsIn(roomOf({.subject = object}))) {
            if (finding.subject == object && wanted(finding)) {
                return finding;
            }
        }
    }
    return std::nullopt;
}

template <class Wanted>
Command onSelectedFinding(Command command, Wanted wanted, void (*act)(Context&, const Finding&)) {
    command.menu = Menu::Sight;
    command.group = "finding";
    command.enabled = [wanted](Context& context) { return selectedFinding(context, wanted).has_value(); };
    command.run = [wanted, act](Context& context) { act(context, selectedFinding(context, wanted).value()); };
    return command;
}

Command sightSwitch(Command command, bool SightState::* flag) {
    command.menu = Menu::Sight;
    command.group = "show";
    command.toolbar = Toolbar::Sight;
    command.checked = [flag](Context& context) { return context.shared<SightState>().*flag; };
    command.run = [flag](Context& context) {
        SightState& state = context.shared<SightState>();
        state.*flag = !(state.*flag);
    };
    return command;
}

void chooseOverlayEnemy(Context& context) {
    const auto draw = [](Context& ui) {
        SightState& state = ui.shared<SightState>();
        std::optional<std::string> chosen;
        if (listRow("The largest that each room can spawn", state.enemy.empty())) {
            chosen = "";
        }
        for (const Enemy& enemy : ui.level().catalog.enemies) {
            const IdScope scope(enemy.id);
            if (listRow(displayName(enemy), state.enemy == enemy.id)) {
                chosen = enemy.id;
            }
        }
        if (chosen) {
            state.enemy = *chosen;
            state.showsHiddenGround = true;
        }
        return !dialogButtons({"Close"}) && !chosen;
    };
    context.showDialog({.title = "Show hidden ground for", .width = 360, .draw = draw});
}

void goToNextProblem(Context& context) {
    const std::vector<const Finding*>& findings = context.check().findings();
    const auto isSelected = [&](const Finding* finding) {
        return context.workspace().selection.contains(finding->subject);
    };
    const auto next = std::find_if_not(std::ranges::find_if(findings, isSelected), findings.end(), isSelected);
    goTo(context, **(next == findings.end() ? findings.begin() : next));
}

std::vector<std::string> selectedRooms(Context& context) {
    std::vector<std::string> rooms;
    for (const ObjectRef& object : context.workspace().selection) {
        if (object.kind == ObjectKind::Room) {
            rooms.push_back(object.id);
        }
    }
    return rooms;
}

void addOverlayCommands(Registry& registry) {
    registry.add(sightSwitch({.id = "sight.lines",
                              .title = "Sight lines",
                              .icon = icons::eye,
                              .help = "Draw one real line to each visible spawn"},
                             &SightState::showsLines));
    registry.add(sightSwitch({.id = "sight.hiddenGround",
                              .title = "Hidden ground",
                              .icon = icons::eyeSlash,
                              .shortcuts = {"U"},
                              .help = "Shade the floor where an enemy would be hidden from every door"},
                             &SightState::showsHiddenGround));
    registry.add(sightSwitch({.id = "sight.doorViews",
                              .title = "What each door sees",
                              .icon = icons::sun,
                              .shortcuts = {"Shift+U"},
                              .help = "Light the floor that is seen on the way in, a colour for each door"},
                             &SightState::showsDoorViews));
    registry.add(Command{.id = "sight.enemy",
                         .title = "Show hidden ground for…",
                         .icon = icons::user,
                         .menu = Menu::Sight,
                         .group = "show",
                         .help = "Choose the enemy that the shading is for",
                         .run = chooseOverlayEnemy});
}

void addFindingCommands(Registry& registry) {
    registry.add(Command{.id = "sight.next",
                         .title = "Next problem",
                         .icon = icons::arrowDown,
                         .menu = Menu::Sight,
                         .group = "finding",
                         .shortcuts = {"F8"},
                         .enabled = [](Context& context) { return !context.check().findings().empty(); },
                         .run = goToNextProblem});
    registry.add(onSelectedFinding(
        {.id = "sight.look",
         .title = "Look from here",
         .icon = icons::videoCamera,
         .help = "See the selected spawn through the camera that sees it"},
        [](const Finding& finding) { return finding.sight.has_value(); }, lookFromHere));
    registry.add(onSelectedFinding(
        {.id = "sight.fix", .title = "Fix the selection's problem", .icon = icons::wrench, .shortcuts = {"X"}}, canFix,
        startFix));
    registry.add(onSelectedFinding(
        {.id = "sight.waive", .title = "Waive the selection's problem…", .icon = icons::bellSlash},
        [](const Finding&) { return true; }, askToWaive));
    registry.add(Command{.id = "sight.fixAll",
                         .title = "Fix all",
                         .icon = icons::magic,
                         .menu = Menu::Sight,
                         .group = "finding",
                         .toolbar = Toolbar::Sight,
                         .shortcuts = {"Shift+X"},
                         .help = "Preview the fix of every finding that has one",
                         .run = [](Context& context) { previewFix(context, {}); }});
}

void addScatterCommands(Registry& registry) {
    const auto buildsCover = [](Context& context) { return context.preference("scatter.cover") != "no"; };
    registry.add(
        Command{.id = "sight.scatterSelected",
                .title = "Scatter spawns in the selected rooms",
                .icon = icons::random,
                .menu = Menu::Sight,
                .group = "scatter",
                .enabled = [](Context& context) { return !selectedRooms(context).empty(); },
                .run = [=](Context& context) { startScatter(context, selectedRooms(context), buildsCover(context)); }});
    registry.add(Command{.id = "sight.scatterAll",
                         .title = "Scatter spawns in every room",
                         .icon = icons::random,
                         .menu = Menu::Sight,
                         .group = "scatter",
                         .toolbar = Toolbar::Sight,
                         .help = "Fill each combat room with hidden spawns, up to its territory's maximum",
                         .run = [=](Context& context) { startScatter(context, {}, buildsCover(context)); }});
    registry.add(Command{
        .id = "sight.scatterCover",
        .title = "Let scatter build cover",
        .icon = icons::shield,
        .menu = Menu::Sight,
        .group = "scatter",
        .help = "Add cover that blocks no path where a room has too little hidden ground",
        .checked = buildsCover,
        .run = [=](Context& context) { context.setPreference("scatter.cover", buildsCover(context) ? "no" : "yes"); }});
}

void addCoverStyleCommand(Registry& registry, const std::string& style) {
    registry.add(
        Command{.id = "sight.cover." + (style.empty() ? "any" : style),
                .title = style.empty() ? "Any cover" : "A " + style + " first",
                .menu = Menu::Sight,
                .group = "scatter",
                .submenu = "Cover to build",
                .checked = [style](Context& context) { return context.preference(coverStylePreference) == style; },
                .run = [style](Context& context) { context.setPreference(coverStylePreference, style); }});
}

void dropLapsedPreview(Context& context) {
    std::optional<FixPreview>& preview = context.shared<SightState>().preview;
    if (preview && preview->revision != context.document().revision()) {
        preview.reset();
    }
    probe::report("fix.preview", preview ? "yes" : "no");
}

std::string problemsBadge(Context& context) {
    const std::size_t count = context.check().count(Severity::Error) + context.check().count(Severity::Warning);
    return count > 0 ? std::to_string(count) : "";
}

} // namespace

void addSightFeature(Registry& registry) {
    registry.add(Panel{.id = "problems",
                       .title = "Problems",
                       .icon = icons::exclamationTriangle,
                       .dock = Dock::Bottom,
                       .draw = drawProblems,
                       .badge = problemsBadge});
    registry.add(PlanOverlay{.layer = PlanLayer::Floor, .draw = drawGround});
    registry.add(PlanOverlay{.draw = drawSightLines});
    registry.add(PlanOverlay{.draw = drawStoppedLines});
    registry.add(PlanOverlay{.draw = drawFixPreview});
    registry.everyFrame.emplace_back(dropLapsedPreview);
    addOverlayCommands(registry);
    addFindingCommands(registry);
    addScatterCommands(registry);
    addCoverStyleCommand(registry, "");
    for (const char* style : coverStyleNames) {
        addCoverStyleCommand(registry, style);
    }
}

} // namespace alcove::editor::ui
