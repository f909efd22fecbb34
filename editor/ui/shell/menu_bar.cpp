#include "ui/probe.hpp"
#include "ui/shell/bars.hpp"
#include "ui/shell/commands.hpp"
#include "ui/shell/imgui_state.hpp"
#include "ui/shell/shell.hpp"
#include "ui/widgets/widgets.hpp"

#include <alcove/text_file.hpp>

#include <algorithm>

namespace alcove::editor::ui {

namespace {

using CommandList = std::vector<const Command*>;

/// Brings the commands that share a value of `key` together, in the order in which the values first appear.
std::vector<CommandList> gatherBy(const CommandList& commands, std::string Command::* key) {
    std::vector<CommandList> groups;
    for (const Command* command : commands) {
        const auto group =
            std::ranges::find_if(groups, [&](const CommandList& each) { return each.front()->*key == command->*key; });
        (group == groups.end() ? groups.emplace_back() : *group).push_back(command);
    }
    return groups;
}

/// Returns the command that was picked, if any.
const Command* drawMenuItems(Shell& shell, const CommandList& commands) {
    const Command* picked = nullptr;
    for (const Command* command : commands) {
        const IdScope scope(command->id);
        if (menuItem(titleOf(shell, *command), command->icon, shortcutOf(*command), isChecked(shell, *command),
                     isEnabled(shell, *command))) {
            picked = command;
        }
        probe::nameItem(command->id);
    }
    return picked;
}

void drawRecentMenu(Shell& shell) {
    const std::vector<std::filesystem::path> paths = shell.preferences().recentProjects();
    if (!beginSubmenu("Open recent", icons::clock, !paths.empty())) {
        return;
    }
    for (const std::filesystem::path& path : paths) {
        const IdScope scope(toUtf8(path));
        if (menuItem(toUtf8(path.filename()), "", toUtf8(path.parent_path()))) {
            shell.open(path);
        }
    }
    ImGui::EndMenu();
}

const Command* drawMenuGroup(Shell& shell, const CommandList& group) {
    const Command* picked = nullptr;
    for (const CommandList& part : gatherBy(group, &Command::submenu)) {
        const std::string& submenu = part.front()->submenu;
        if (!submenu.empty() && !beginSubmenu(submenu, part.front()->icon)) {
            continue;
        }
        if (const Command* command = drawMenuItems(shell, part)) {
            picked = command;
        }
        if (!submenu.empty()) {
            ImGui::EndMenu();
        }
    }
    if (group.back()->id == "file.open") {
        drawRecentMenu(shell);
    }
    return picked;
}

void drawMenu(Shell& shell, Menu menu) {
    CommandList commands;
    for (const Command& command : shell.registry().commands) {
        if (command.menu == menu) {
            commands.push_back(&command);
        }
    }
    if (commands.empty()) {
        return;
    }
    if (!ImGui::BeginMenu(nameOf(menu))) {
        probe::nameItem(nameOf(menu));
        return;
    }
    const Command* picked = nullptr;
    for (const CommandList& group : gatherBy(commands, &Command::group)) {
        if (group.front() != commands.front()) {
            ImGui::Separator();
        }
        if (const Command* command = drawMenuGroup(shell, group)) {
            picked = command;
        }
    }
    ImGui::EndMenu();
    if (picked != nullptr) {
        shell.run(picked->id);
    }
}

} // namespace

void drawMenuBar(Shell& shell) {
    if (!ImGui::BeginMenuBar()) {
        return;
    }
    setProbeScope("menu");
    ImGui::SetCursorPosX(scaled(8));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {scaled(14), scaled(9)});
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {scaled(12), scaled(10)});
    for (const Menu menu : allMenus) {
        drawMenu(shell, menu);
    }
    ImGui::PopStyleVar(2);

    const std::string caption = shell.files().caption();
    const float room = ImGui::GetContentRegionAvail().x - scaled(12);
    const float width = std::min(textWidth(caption), room);
    const ImVec2 at = ImGui::GetCursorScreenPos();
    drawClippedText({at.x + room - width, (ImGui::GetWindowContentRegionMin().y - ImGui::GetFontSize()) / 2}, width,
                    caption, colors::muted);
    ImGui::EndMenuBar();
}

} // namespace alcove::editor::ui
