#include "document/document.hpp"
#include "document/edits/objects.hpp"
#include "tools/actions.hpp"
#include "tools/on_show.hpp"
#include "tools/toolbox.hpp"
#include "ui/icons.hpp"
#include "ui/plan/clipboard.hpp"
#include "ui/plan/editing.hpp"
#include "ui/plan/plan_view.hpp"

#include <fmt/core.h>

namespace alcove::editor::ui {
namespace {

bool hasPlanSelection(Context& context) {
    const Selection& selection = context.workspace().selection;
    return std::ranges::any_of(selection, isOnPlan, &ObjectRef::kind);
}

bool canChangeSelection(Context& context) {
    return hasPlanSelection(context) && !context.document().inGesture();
}

/// An entry of the Edit menu that acts on the selection.
Command selectionCommand(std::string id, std::string title, const char* icon, std::string group,
                         std::vector<std::string> shortcuts, Action run) {
    return {.id = "edit." + std::move(id),
            .title = std::move(title),
            .icon = icon,
            .menu = Menu::Edit,
            .group = std::move(group),
            .shortcuts = std::move(shortcuts),
            .enabled = canChangeSelection,
            .run = std::move(run)};
}

/// Lets the active tool have the key first.
Command offeredToTool(Command command, ToolKey key) {
    command.enabled = [](Context& context) {
        return canChangeSelection(context) || context.workspace().tool != "select";
    };
    command.run = [key, otherwise = command.run](Context& context) {
        if (!activeTool(context).key(toolContext(context), key) && canChangeSelection(context)) {
            otherwise(context);
        }
    };
    return command;
}

void deleteSelected(Context& context) {
    deleteSelection(toolContext(context));
}

void addClipboardCommands(Registry& registry) {
    registry.add(selectionCommand("cut", "Cut", icons::scissors, "clipboard", {"Ctrl+X"}, [](Context& context) {
        copyToClipboard(context);
        deleteSelected(context);
    }));
    registry.add(selectionCommand("copy", "Copy", icons::files, "clipboard", {"Ctrl+C"}, copyToClipboard));
    Command pasting = selectionCommand("paste", "Paste", icons::clipboard, "clipboard", {"Ctrl+V"}, pasteAtCursor);
    pasting.enabled = [](Context& context) { return !context.document().inGesture(); };
    registry.add(pasting);
    registry.add(selectionCommand("duplicate", "Duplicate", icons::clone, "clipboard", {"Ctrl+D"},
                                  [](Context& context) { duplicateSelection(toolContext(context)); }));
    registry.add(offeredToTool(
        selectionCommand("delete", "Delete", icons::trash, "clipboard", {"Delete", "Backspace"}, deleteSelected),
        ToolKey::Back));
    Command renaming = selectionCommand("rename", "Change id…", icons::tag, "clipboard", {"F2"}, [](Context& context) {
        askForNewId(context, *context.workspace().selection.begin());
    });
    renaming.enabled = [](Context& context) {
        const Selection& selection = context.workspace().selection;
        return selection.size() == 1 && canChangeSelection(context) && selection.begin()->kind != ObjectKind::Start;
    };
    registry.add(renaming);
}

void addArrangeCommands(Registry& registry) {
    const auto turnBy = [](double quarters, double steps) {
        return [=](Context& context) {
            turnSelection(toolContext(context), quarters * 90 + steps * context.workspace().snapping.angle);
        };
    };
    const auto mirror = [](Context& context) { mirrorSelection(toolContext(context)); };
    std::vector<Command> commands{
        offeredToTool(selectionCommand("turnLeft", "Turn left", icons::undo, "arrange", {"R"}, turnBy(1, 0)),
                      ToolKey::Turn),
        selectionCommand("turnRight", "Turn right", icons::repeat, "arrange", {"Shift+R"}, turnBy(-1, 0)),
        selectionCommand("stepLeft", "Turn one step left", "", "arrange", {"["}, turnBy(0, 1)),
        selectionCommand("stepRight", "Turn one step right", "", "arrange", {"]"}, turnBy(0, -1)),
        offeredToTool(selectionCommand("mirror", "Mirror", icons::exchange, "arrange", {"M"}, mirror),
                      ToolKey::Mirror)};
    const auto addNudge = [&](const std::string& name, const char* key, Vec2 way) {
        commands.push_back(selectionCommand(
            "nudge" + std::string(key), "Nudge " + name, "", "arrange", {key}, [way](Context& context) {
                nudgeSelection(toolContext(context), way * context.workspace().snapping.grid);
            }));
    };
    addNudge("north", "Up", {0, 1});
    addNudge("south", "Down", {0, -1});
    addNudge("west", "Left", {-1, 0});
    addNudge("east", "Right", {1, 0});
    for (const double way : {1.0, -1.0}) {
        commands.push_back(selectionCommand(way > 0 ? "raise" : "lower", way > 0 ? "Raise" : "Lower", "", "arrange",
                                            {way > 0 ? "Shift+Up" : "Shift+Down"}, [way](Context& context) {
                                                raiseSelection(toolContext(context),
                                                               way * context.workspace().snapping.grid);
                                            }));
    }
    for (Command& command : commands) {
        command.submenu = "Arrange";
        registry.add(std::move(command));
    }
}

void stepBack(Context& context) {
    Workspace& workspace = context.workspace();
    if (Tool& tool = activeTool(context); tool.busy()) {
        tool.cancel(toolContext(context));
    } else if (workspace.tool != "select") {
        workspace.tool = "select";
    } else {
        workspace.selection.clear();
    }
}

void addSelectionCommands(Registry& registry) {
    const auto add = [&](Command command, Condition enabled) {
        command.enabled = std::move(enabled);
        registry.add(std::move(command));
    };
    const auto putAwayIn = [](Selection Workspace::* set) {
        return [set](Context& context) { (context.workspace().*set).merge(context.workspace().selection); };
    };
    add(selectionCommand("selectAll", "Select all", icons::objectGroup, "selection", {"Ctrl+A"},
                         [](Context& context) { selectAll(toolContext(context)); }),
        {});
    add(selectionCommand("cancel", "Cancel or deselect", icons::objectUngroup, "selection", {"Escape"}, stepBack),
        showsEditableView);
    registry.add(selectionCommand("hide", "Hide", icons::eyeSlash, "visibility", {"H"}, putAwayIn(&Workspace::hidden)));
    registry.add(
        selectionCommand("lock", "Lock", icons::lock, "visibility", {"Ctrl+L"}, putAwayIn(&Workspace::locked)));
    add(selectionCommand("showAll", "Show all", icons::eye, "visibility", {"Shift+H"},
                         [](Context& context) { context.workspace().hidden.clear(); }),
        [](Context& context) { return !context.workspace().hidden.empty(); });
    add(selectionCommand("unlockAll", "Unlock all", icons::unlock, "visibility", {"Ctrl+Shift+L"},
                         [](Context& context) { context.workspace().locked.clear(); }),
        [](Context& context) { return !context.workspace().locked.empty(); });
}

void dressWithProps(Context& context) {
    const std::size_t placed = dressSelection(toolContext(context));
    const std::uint64_t seed = context.workspace().brush.dressingSeed++;
    if (placed > 0) {
        context.toast(fmt::format("Placed {} {} with seed {}. Dress again for another arrangement.", placed,
                                  nounFor(ObjectKind::Prop, placed), seed),
                      Tone::Good);
    } else {
        context.toast("No props were placed. A room needs free floor and a territory with a prop table, and a "
                      "template instance is dressed in its template.",
                      Tone::Warning);
    }
}

} // namespace

void addToolCommands(Registry& registry) {
    for (const ToolInfo& tool : allTools()) {
        const std::string id = tool.id;
        registry.add(Command{.id = "tool." + id,
                             .title = tool.name,
                             .icon = tool.icon,
                             .menu = Menu::Tools,
                             .group = "tools",
                             .toolbar = *tool.family == 0 ? Toolbar::Tools : Toolbar::None,
                             .shortcuts = {tool.shortcut},
                             .help = tool.description,
                             .checked = [id](Context& context) { return context.workspace().tool == id; },
                             .run = [id](Context& context) { chooseTool(context, id); }});
    }
}

void addEditCommands(Registry& registry) {
    addClipboardCommands(registry);
    addArrangeCommands(registry);
    addSelectionCommands(registry);
    registry.add(Command{.id = "level.dress",
                         .title = "Dress with props",
                         .icon = icons::cubes,
                         .menu = Menu::Level,
                         .group = "rooms",
                         .help = "Places props from the territory's table in the selected rooms, or in all, clear of "
                                 "doors and spawn points.",
                         .run = dressWithProps});
}

void addViewCommands(Registry& registry) {
    const auto add = [&](std::string id, std::string title, const char* icon, std::vector<std::string> keys, Action run,
                         Condition checked = {}) {
        registry.add(Command{.id = "plan." + std::move(id),
                             .title = std::move(title),
                             .icon = icon,
                             .menu = Menu::View,
                             .group = "plan",
                             .shortcuts = std::move(keys),
                             .checked = std::move(checked),
                             .run = std::move(run)});
    };
    const auto zoomBy = [](double factor) {
        return [factor](Context& context) {
            PlanCamera& camera = context.workspace().camera;
            camera.lookAt(camera.centre(), camera.scale() * factor);
        };
    };
    add("frameSelection", "Frame selection", icons::crosshairs, {"F"}, frameSelection);
    add("frameAll", "Frame level", icons::expand, {"Home"},
        [](Context& context) { context.workspace().camera.focus(frameOf(context.level())); });
    add("zoomIn", "Zoom in", icons::searchPlus, {"PageUp"}, zoomBy(1.5));
    add("zoomOut", "Zoom out", icons::searchMinus, {"PageDown"}, zoomBy(1 / 1.5));
    add(
        "snapping", "Snap to grid", icons::magnet, {"G"},
        [](Context& context) { context.workspace().snapping.enabled = !context.workspace().snapping.enabled; },
        [](Context& context) { return context.workspace().snapping.enabled; });
    add(
        "legend", "Spawn point legend", icons::infoCircle, {},
        [](Context& context) { context.setPreference(legendPreference, showsLegend(context) ? "off" : "on"); },
        showsLegend);
}

} // namespace alcove::editor::ui
