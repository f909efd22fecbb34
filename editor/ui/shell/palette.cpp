#include "ui/imgui_compat.hpp"
#include "ui/shell/commands.hpp"
#include "ui/shell/frame_parts.hpp"
#include "ui/widget_state.hpp"
#include "ui/widgets/widgets.hpp"

#include <algorithm>

namespace alcove::editor::ui {

namespace {

constexpr std::size_t paletteRows = 12;

std::string paletteTitle(const Command& command) {
    return command.submenu.empty() ? command.title : command.submenu + ": " + command.title;
}

/// Lower is better; nothing if it does not match at all.
std::optional<int> rankOf(const Command& command, const std::string& query) {
    const std::string title = paletteTitle(command);
    if (matchesSearch(std::string_view(command.title).substr(0, query.size()), query)) {
        return command.title.size() == query.size() ? 0 : 1;
    }
    if (matchesSearch(title, query)) {
        return 2;
    }
    if (matchesSearch(title + " " + nameOf(command.menu) + " " + command.help, query)) {
        return 3;
    }
    return std::nullopt;
}

class Palette {
public:
    bool operator()(Context& context) {
        if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown()) {
            compat::focusNextField();
        }
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {scaled(8), scaled(7)});
        const bool typed = searchBox(query_, "Find a command");
        ImGui::PopStyleVar();

        const std::vector<const Command*> found = matches(context);
        const bool moved = moveHighlight(typed, found.size());
        const Command* picked = drawRows(context, found, moved);
        if (widgetState().enterPressed && !found.empty()) {
            picked = found[highlighted_];
        }
        if (picked == nullptr || !isEnabled(context, *picked)) {
            return true;
        }
        context.run(picked->id);
        return false;
    }

private:
    /// Best first, with those that cannot run now at the end.
    std::vector<const Command*> matches(Context& context) const {
        constexpr int disabledPenalty = 10;
        std::vector<std::pair<int, const Command*>> ranked;
        for (const Command& command : context.registry().commands) {
            if (const std::optional<int> rank = rankOf(command, query_); rank && command.id != "help.palette") {
                ranked.emplace_back(*rank + (isEnabled(context, command) ? 0 : disabledPenalty), &command);
            }
        }
        std::sort(ranked.begin(), ranked.end());
        std::vector<const Command*> commands;
        commands.reserve(ranked.size());
        for (const auto& entry : ranked) {
            commands.push_back(entry.second);
        }
        return commands;
    }

    bool moveHighlight(bool typed, std::size_t count) {
        const std::size_t before = highlighted_;
        if (typed || highlighted_ >= count) {
            highlighted_ = 0;
        } else if (ImGui::IsKeyPressed(ImGuiKey_DownArrow)) {
            highlighted_ = (highlighted_ + 1) % count;
        } else if (ImGui::IsKeyPressed(ImGuiKey_UpArrow)) {
            highlighted_ = (highlighted_ + count - 1) % count;
        }
        return typed || highlighted_ != before;
    }

    const Command* drawRows(Context& context, const std::vector<const Command*>& found, bool scroll) const {
        if (found.empty()) {
            text("  No command has those words", colors::muted);
            return nullptr;
        }
        const Command* clicked = nullptr;
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
        ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {scaled(8), scaled(6)});
        ImGui::BeginChild("rows",
                          {0, ImGui::GetFrameHeight() * static_cast<float>(std::min(found.size(), paletteRows))});
        for (std::size_t index = 0; index < found.size(); ++index) {
            const Command& command = *found[index];
            const IdScope scope(command.id);
            const bool hasIcon = *command.icon != '\0';
            if (listRow(paletteTitle(command), index == highlighted_,
                        {.icon = hasIcon ? command.icon : icons::circle,
                         .iconColor = hasIcon ? colors::muted : 0,
                         .detail = shortcutOf(command),
                         .color = isEnabled(context, command) ? colors::text : colors::faint})) {
                clicked = &command;
            }
            if (scroll && index == highlighted_) {
                ImGui::SetScrollHereY();
            }
        }
        ImGui::EndChild();
        ImGui::PopStyleVar(2);
        if (!found[highlighted_]->help.empty()) {
            ImGui::Spacing();
            note(found[highlighted_]->help);
        }
        return clicked;
    }

    std::string query_;
    std::size_t highlighted_ = 0;
};

} // namespace

Dialog paletteDialog() {
    return {"", 580, Palette()};
}

} // namespace alcove::editor::ui
