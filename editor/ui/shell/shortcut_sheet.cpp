#include "ui/shell/commands.hpp"
#include "ui/shell/frame_parts.hpp"
#include "ui/widgets/widgets.hpp"

#include <algorithm>

namespace alcove::editor::ui {

namespace {

constexpr int sheetColumns = 4;

void drawShortcutRow(const Command& command) {
    const std::string_view keys = shortcutOf(command);
    const ImVec2 at = ImGui::GetCursorScreenPos();
    const float width = ImGui::GetContentRegionAvail().x - scaled(14);
    const float capWidth = textWidth(keys) + scaled(12);
    drawClippedText(at, width - capWidth - scaled(6), command.title, colors::text);
    ImGui::GetWindowDrawList()->AddRectFilled({at.x + width - capWidth, at.y - scaled(1)},
                                              {at.x + width, at.y + ImGui::GetFontSize() + scaled(1)}, colors::field,
                                              scaled(4));
    drawClippedText({at.x + width - capWidth + scaled(6), at.y}, capWidth, keys, colors::muted);
    ImGui::Dummy({width, ImGui::GetFontSize()});
    tooltip(command.title, command.help);
}

bool drawShortcutSheet(Context& context) {
    std::vector<const Command*> commands;
    for (const Command& command : context.registry().commands) {
        if (!shortcutOf(command).empty()) {
            commands.push_back(&command);
        }
    }
    // Those in no menu come last.
    std::ranges::sort(commands, {}, [](const Command* command) {
        return std::tuple(command->menu == Menu::None, command->menu, command);
    });

    if (ImGui::BeginTable("sheet", sheetColumns)) {
        const std::size_t perColumn = (commands.size() + sheetColumns - 1) / sheetColumns;
        for (std::size_t index = 0; index < commands.size(); ++index) {
            const bool startsColumn = index % perColumn == 0;
            if (startsColumn) {
                ImGui::TableNextColumn();
            } else if (commands[index - 1]->menu != commands[index]->menu) {
                ImGui::Spacing();
            }
            if (startsColumn || commands[index - 1]->menu != commands[index]->menu) {
                text(nameOf(commands[index]->menu), colors::accent, Font::Strong);
            }
            drawShortcutRow(*commands[index]);
        }
        ImGui::EndTable();
    }
    note("Shortcuts follow the letters on your keyboard. The status bar says what the mouse will do.");
    return !dialogButtons({"Close"});
}

} // namespace

Dialog shortcutSheet() {
    return {"Keyboard shortcuts", 1200, drawShortcutSheet};
}

} // namespace alcove::editor::ui
