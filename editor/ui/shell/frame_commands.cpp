#include "document/starter_project.hpp"
#include "ui/features.hpp"
#include "ui/icons.hpp"
#include "ui/shell/frame_parts.hpp"
#include "ui/shell/shell.hpp"
#include "ui/widgets/dialogs.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace alcove::editor::ui {

namespace {

ProjectFiles& filesOf(Context& context) {
    return Shell::of(context).files();
}

Action afterAsking(Action then) {
    return [then = std::move(then)](Context& context) { filesOf(context).afterAsking(then); };
}

Action showing(Dialog (*make)()) {
    return [make](Context& context) { context.showDialog(make()); };
}

void addFileCommands(Registry& registry) {
    registry.add(Command{.id = "file.new",
                         .title = "New project",
                         .icon = icons::fileOutline,
                         .menu = Menu::File,
                         .group = "open",
                         .shortcuts = {"Ctrl+N"},
                         .run = afterAsking([](Context& context) { filesOf(context).startNew(starterProject()); })});
    registry.add(Command{.id = "file.new-from-sample",
                         .title = "New project from the sample",
                         .icon = icons::magic,
                         .menu = Menu::File,
                         .group = "open",
                         .help = "Starts from a copy of the sample's levels, enemies and territories.",
                         .run = afterAsking([](Context& context) { filesOf(context).startFromSample(); })});
    registry.add(Command{.id = "file.open",
                         .title = "Open…",
                         .icon = icons::folderOpen,
                         .menu = Menu::File,
                         .group = "open",
                         .toolbar = Toolbar::File,
                         .shortcuts = {"Ctrl+O"},
                         .help = "A project, a level file, or a map from another tool.",
                         .run = [](Context& context) { filesOf(context).browseAndOpen(); }});
    registry.add(Command{.id = "file.save",
                         .title = "Save",
                         .icon = icons::save,
                         .menu = Menu::File,
                         .group = "save",
                         .toolbar = Toolbar::File,
                         .shortcuts = {"Ctrl+S"},
                         .run = [](Context& context) { filesOf(context).save(); }});
    registry.add(Command{.id = "file.save-as",
                         .title = "Save as…",
                         .menu = Menu::File,
                         .group = "save",
                         .shortcuts = {"Ctrl+Shift+S"},
                         .help = "As a project folder, or as one level file.",
                         .run = [](Context& context) { filesOf(context).saveAs(); }});
    registry.add(Command{.id = "file.replaced-work",
                         .title = "Replaced work…",
                         .icon = icons::history,
                         .menu = Menu::File,
                         .group = "save",
                         .help = "Brings back what a choice in a merge replaced, or an autosave that was discarded.",
                         .run = [](Context& context) { filesOf(context).offerKeptWork(); }});
}

std::string withStep(const char* verb, std::string step) {
    if (step.size() > 1 && step[0] >= 'A' && step[0] <= 'Z') {
        step[0] = static_cast<char>(step[0] - 'A' + 'a');
    }
    return step.empty() ? verb : fmt::format("{} {}", verb, step);
}

void addUndoCommands(Registry& registry) {
    registry.add(
        Command{.id = "edit.undo",
                .title = "Undo",
                .icon = icons::undo,
                .menu = Menu::Edit,
                .group = "undo",
                .toolbar = Toolbar::File,
                .shortcuts = {"Ctrl+Z"},
                .enabled = [](Context& context) { return context.document().canUndo(); },
                .run = [](Context& context) { context.document().undo(); },
                .liveTitle = [](Context& context) { return withStep("Undo", context.document().undoName()); }});
    registry.add(
        Command{.id = "edit.redo",
                .title = "Redo",
                .icon = icons::repeat,
                .menu = Menu::Edit,
                .group = "undo",
                .toolbar = Toolbar::File,
                .shortcuts = {"Ctrl+Shift+Z", "Ctrl+Y"},
                .enabled = [](Context& context) { return context.document().canRedo(); },
                .run = [](Context& context) { context.document().redo(); },
                .liveTitle = [](Context& context) { return withStep("Redo", context.document().redoName()); }});
}

template <class Tabs>
void addShowCommands(Registry& registry, const Tabs& tabs) {
    for (const auto& tab : tabs) {
        registry.add(Command{.id = "show." + tab.id,
                             .title = tab.title,
                             .icon = tab.icon,
                             .menu = Menu::View,
                             .group = "layout",
                             .submenu = "Go to",
                             .run = [id = tab.id](Context& context) { context.show(id); }});
    }
}

Command dockSwitch(Dock dock, const char* side, const char* shortcut) {
    return {.id = fmt::format("view.dock-{}", side),
            .title = fmt::format("Show the {} panels", side),
            .menu = Menu::View,
            .group = "layout",
            .shortcuts = {shortcut},
            .checked = [dock](Context& context) { return Shell::of(context).docks().isOpen(dock); },
            .run =
                [dock](Context& context) {
                    Docks& docks = Shell::of(context).docks();
                    docks.setOpen(dock, !docks.isOpen(dock));
                }};
}

/// A step of 0 goes back to 100%.
Command scaleCommand(const char* id, const char* title, const char* icon, std::vector<std::string> keys, float step) {
    return {.id = id,
            .title = title,
            .icon = icon,
            .menu = Menu::View,
            .group = "scale",
            .shortcuts = std::move(keys),
            .run = [step](Context& context) {
                Preferences& preferences = Shell::of(context).preferences();
                const float current = preferences.number(scalePreference, 1, smallestScale, largestScale);
                const float scale = step == 0 ? 1 : std::clamp(current + step, smallestScale, largestScale);
                preferences.setNumber(scalePreference, scale);
                context.toast(fmt::format("Interface at {:.0f}%", scale * 100));
            }};
}

void addViewCommands(Registry& registry) {
    addShowCommands(registry, registry.viewports);
    addShowCommands(registry, registry.panels);
    registry.add(dockSwitch(Dock::Left, "left", "Ctrl+1"));
    registry.add(dockSwitch(Dock::Bottom, "bottom", "Ctrl+2"));
    registry.add(dockSwitch(Dock::Right, "right", "Ctrl+3"));
    registry.add(Command{.id = "view.fill",
                         .title = "Fill the window with the view",
                         .icon = icons::arrowsAlt,
                         .menu = Menu::View,
                         .group = "layout",
                         .shortcuts = {"F11"},
                         .checked = [](Context& context) { return Shell::of(context).docks().isFilled(); },
                         .run =
                             [](Context& context) {
                                 Docks& docks = Shell::of(context).docks();
                                 docks.setFilled(!docks.isFilled());
                             }});
    registry.add(Command{.id = "view.system-dialogs",
                         .title = "Use the system's file dialogs",
                         .menu = Menu::View,
                         .group = "layout",
                         .help = "Where the desktop has them. Otherwise Alcove's own browser is used.",
                         .checked = usesSystemDialogs,
                         .run = [](Context& context) { useSystemDialogs(context, !usesSystemDialogs(context)); }});
    registry.add(Command{.id = "view.reset-layout",
                         .title = "Reset the layout",
                         .icon = icons::columns,
                         .menu = Menu::View,
                         .group = "layout",
                         .run = [](Context& context) { Shell::of(context).docks().resetLayout(); }});
    constexpr float step = 0.25F;
    registry.add(
        scaleCommand("view.larger", "Larger interface", icons::searchPlus, {"Ctrl++", "Ctrl+=", "Ctrl+Shift+="}, step));
    registry.add(scaleCommand("view.smaller", "Smaller interface", icons::searchMinus, {"Ctrl+-"}, -step));
    registry.add(scaleCommand("view.actual-size", "Interface at 100%", "", {"Ctrl+0"}, 0));
}

void addLastCommands(Registry& registry) {
    registry.add(Command{.id = "file.quit",
                         .title = "Quit",
                         .icon = icons::powerOff,
                         .menu = Menu::File,
                         .group = "quit",
                         .shortcuts = {"Ctrl+Q"},
                         .run = afterAsking([](Context& context) { Shell::of(context).quit(); })});
    registry.add(Command{.id = "help.palette",
                         .title = "Find a command…",
                         .icon = icons::search,
                         .menu = Menu::Help,
                         .shortcuts = {"Ctrl+P", "Ctrl+K", "Ctrl+Shift+P"},
                         .run = showing(paletteDialog)});
    registry.add(Command{.id = "help.shortcuts",
                         .title = "Keyboard shortcuts",
                         .icon = icons::keyboard,
                         .menu = Menu::Help,
                         .shortcuts = {"F1"},
                         .run = showing(shortcutSheet)});
    registry.add(Command{.id = "help.welcome",
                         .title = "Welcome",
                         .icon = icons::home,
                         .menu = Menu::Help,
                         .group = "about",
                         .run = showing(welcomeDialog)});
    registry.add(Command{.id = "help.about",
                         .title = "About Alcove",
                         .icon = icons::infoCircle,
                         .menu = Menu::Help,
                         .group = "about",
                         .run = showing(aboutDialog)});
}

} // namespace

Registry makeRegistry() {
    Registry registry;
    addFileCommands(registry);
    addUndoCommands(registry);
    registry.add(projectPanel());
    addFeatures(registry);
    registry.add(historyPanel());
    addViewCommands(registry);
    addLastCommands(registry);
    return registry;
}

} // namespace alcove::editor::ui
