#pragma once

#include <alcove/vector.hpp>

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

// What features add to the window. Menus, the toolbar, tabs, the command palette and the shortcut sheet all follow
// from these lists, in the order of their entries.

namespace alcove::editor::ui {

class Context;
struct PlanCanvas;

using Action = std::function<void(Context&)>;
using Condition = std::function<bool(Context&)>;

enum class Menu { None, File, Edit, View, Tools, Level, Sight, Play, Help };

/// The groups of the toolbar, from left to right. Buttons of the Play group that have a `label` show it.
enum class Toolbar { None, File, Tools, Sight, Play };

struct Command {
    std::string id; ///< Such as "file.save".
    std::string title;
    const char* icon = "";
    Menu menu = Menu::None;
    std::string group;   ///< Commands of one group stay together in their menu, with lines between groups.
    std::string submenu; ///< If set, the title of the submenu that holds it.
    Toolbar toolbar = Toolbar::None;
    std::string label;                  ///< Shown beside the icon on the toolbar.
    std::vector<std::string> shortcuts; ///< See `parseShortcut`. If two commands share one, the first enabled runs.
    std::string help;                   ///< One sentence for the tooltip and the palette.
    Condition enabled;                  ///< Asked every frame, so keep it cheap. Always, if empty.
    Condition checked;                  ///< For switches and tools.
    Action run;
    std::function<std::string(Context&)> liveTitle; ///< Shown in place of the title, such as "Undo Move spawn".
};

enum class Dock { Left, Right, Bottom };

/// A tab in one of the three docks. It draws into a padded child window that scrolls.
struct Panel {
    std::string id;
    std::string title;
    const char* icon = "";
    Dock dock = Dock::Right;
    Action draw;
    std::function<std::string(Context&)> badge; ///< A short text after the title, such as a count.
};

/// A tab in the middle of the window. It draws into a child window without padding or scrolling.
struct Viewport {
    std::string id;
    std::string title;
    const char* icon = "";
    Action draw;
    Action drawControls;            ///< One row of small widgets in the strip beside the tabs.
    Condition takesWindow;          ///< Whether the toolbar and the docks give way to it just now.
    std::vector<std::string> parts; ///< Other viewports to show side by side, with the last one's controls.
};

enum class PlanLayer {
    Floor, ///< Over the rooms' floors, under walls and objects.
    Top,
};

struct PlanOverlay {
    PlanLayer layer = PlanLayer::Top;
    std::function<void(Context&, const PlanCanvas&)> draw;
    /// Offered a left click before the active tool is. Returns whether it took it.
    std::function<bool(Context&, const PlanCanvas&, Vec2)> click;
};

/// Takes files that were dropped, opened or named on the command line. A file that none takes is opened as a project.
struct FileHandler {
    std::vector<std::string> extensions; ///< Lower case, with the dot, for File > Open. With none, it takes folders.
    std::function<bool(const std::filesystem::path&)> accepts; ///< A closer look, if the extension is not enough.
    std::function<void(Context&, const std::filesystem::path&)> open;
};

struct Registry {
    std::vector<Command> commands;
    std::vector<Panel> panels;
    std::vector<Viewport> viewports;
    std::vector<PlanOverlay> planOverlays;
    std::vector<FileHandler> fileHandlers;
    std::vector<Action> everyFrame;  ///< Run before anything is drawn, whichever tabs are showing.
    std::vector<Action> afterOpen;   ///< Run once another project has taken the open one's place.
    std::vector<Action> afterSave;   ///< Run after each save that succeeded.
    std::vector<Action> statusItems; ///< Each draws one short text at the right of the status bar, or nothing.

    void add(Command command) { commands.push_back(std::move(command)); }
    void add(Panel panel) { panels.push_back(std::move(panel)); }
    void add(Viewport viewport) { viewports.push_back(std::move(viewport)); }
    void add(PlanOverlay overlay) { planOverlays.push_back(std::move(overlay)); }
    void add(FileHandler handler) { fileHandlers.push_back(std::move(handler)); }
};

} // namespace alcove::editor::ui
