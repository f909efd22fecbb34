#include "ui/probe.hpp"
#include "ui/shell/bars.hpp"
#include "ui/shell/commands.hpp"
#include "ui/shell/imgui_state.hpp"
#include "ui/shell/shell.hpp"
#include "ui/widgets/widgets.hpp"

#include <algorithm>
#include <cmath>

namespace alcove::editor::ui {

namespace {

constexpr float toolbarSpacing = 2;
constexpr float dividerWidth = 15;

float toolbarWidthOf(const Registry& registry, Toolbar group) {
    float width = 0;
    for (const Command& command : registry.commands) {
        if (command.toolbar == group) {
            width += command.label.empty() ? ImGui::GetFrameHeight() : buttonWidth(command.label, command.icon);
            width += scaled(toolbarSpacing);
        }
    }
    return width;
}

/// As high as the other buttons, with the icon of a larger font.
bool largeIconButton(const char* icon, std::string_view name, bool active, bool enabled, std::string_view detail) {
    const float side = ImGui::GetFrameHeight();
    ImGui::PushFont(fontOf(Font::Title));
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, (side - ImGui::GetFontSize()) / 2});
    const bool clicked = iconButton(icon, name, active, enabled, detail);
    ImGui::PopStyleVar();
    ImGui::PopFont();
    return clicked;
}

/// Buttons that would start beyond `limit` are left to the menus.
void drawToolbarGroup(Shell& shell, Toolbar group, float limit) {
    for (const Command& command : shell.registry().commands) {
        if (command.toolbar != group || ImGui::GetCursorPosX() > limit) {
            continue;
        }
        const IdScope scope(command.id);
        const bool enabled = isEnabled(shell, command);
        const std::string title = titleOf(shell, command);
        bool clicked = false;
        if (command.label.empty()) {
            clicked = largeIconButton(command.icon, title, isChecked(shell, command), enabled, detailOf(command));
        } else {
            const bool primary = enabled && (group == Toolbar::Play || isChecked(shell, command));
            clicked = button(command.label, {.icon = command.icon, .primary = primary, .enabled = enabled});
            tooltip(title, detailOf(command));
        }
        probe::nameItem(command.id);
        ImGui::SameLine(0, scaled(toolbarSpacing));
        if (clicked) {
            shell.run(command.id);
        }
    }
}

void drawDivider() {
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const float x = std::floor(at.x + scaled(dividerWidth - toolbarSpacing) / 2);
    ImGui::GetWindowDrawList()->AddRectFilled({x, at.y + scaled(6)},
                                              {x + 1, at.y + ImGui::GetFrameHeight() - scaled(6)}, colors::line);
    ImGui::Dummy({scaled(dividerWidth), 0});
    ImGui::SameLine(0, 0);
}

void drawPaletteButton(Shell& shell) {
    const float width = scaled(230);
    const float room = ImGui::GetContentRegionAvail().x - scaled(5);
    if (room < width + scaled(10)) {
        return;
    }
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + room - width);
    const ImVec2 min = ImGui::GetCursorScreenPos();
    ImGui::GetWindowDrawList()->AddRectFilled(min, {min.x + width, min.y + ImGui::GetFrameHeight()}, colors::panel,
                                              ImGui::GetStyle().FrameRounding);
    if (listRow("Find a command", false,
                {.icon = icons::search, .detail = "Ctrl+P", .color = colors::muted, .reserve = scaled(5)})) {
        shell.run("help.palette");
    }
}

} // namespace

float toolbarHeight() {
    return std::floor(scaled(40));
}

void drawToolbar(Shell& shell, ImVec2 corner, float width) {
    ImGui::SetCursorScreenPos(corner);
    ImGui::BeginChild("toolbar", {width, toolbarHeight()}, false, ImGuiWindowFlags_NoScrollbar);
    setProbeScope("toolbar");
    ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {scaled(8), std::floor(scaled(7))});
    ImGui::SetCursorPos({scaled(6), std::floor(scaled(2))});
    const float playWidth = toolbarWidthOf(shell.registry(), Toolbar::Play);
    const float limit = width - playWidth - ImGui::GetFrameHeight() - scaled(dividerWidth + 6);
    for (const Toolbar group : {Toolbar::File, Toolbar::Tools, Toolbar::Sight}) {
        if (ImGui::GetCursorPosX() <= limit) {
            drawToolbarGroup(shell, group, limit);
            drawDivider();
        }
    }
    const float centred = std::floor((width - playWidth) / 2);
    ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), centred));
    drawToolbarGroup(shell, Toolbar::Play, width);
    drawPaletteButton(shell);
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

} // namespace alcove::editor::ui
