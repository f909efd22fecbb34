#include "ui/shell/merge_dialogs.hpp"

#include "base/text.hpp"
#include "ui/imgui_compat.hpp"
#include "ui/probe.hpp"
#include "ui/widgets/widgets.hpp"

#include <alcove/text_file.hpp>

#include <fmt/core.h>

namespace alcove::editor::ui {
namespace {

/// A scrolling list as high as its rows, as far as the screen allows.
void beginMergeList(float rowsHeight) {
    const float most = std::max(ImGui::GetIO().DisplaySize.y - scaled(330), scaled(110));
    ImGui::PushStyleColor(ImGuiCol_ChildBg, colors::panel);
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {scaled(8), scaled(8)});
    compat::beginPaddedChild("rows", {0, std::min(rowsHeight + scaled(16), most)});
    ImGui::PopStyleVar();
    ImGui::PopStyleColor();
}

class ConflictDialog {
public:
    std::string projectName;
    std::string ourName;
    std::vector<Conflict> conflicts;
    Choices choices;
    std::function<void(Context&, const Choices&)> chosen;

    bool operator()(Context& context) {
        wrappedText(fmt::format("{} changed both here and in “{}” on disk. Pick the value to keep; all other changes "
                                "of both sides are merged.",
                                counted(conflicts.size(), "thing was", "things were"), projectName));
        const float rowHeight = ImGui::GetTextLineHeightWithSpacing() + 2 * ImGui::GetFrameHeightWithSpacing();
        beginMergeList(rowHeight * static_cast<float>(conflicts.size()));
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(conflicts.size()));
        while (clipper.Step()) {
            for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
                drawConflict(conflicts[static_cast<std::size_t>(row)]);
            }
        }
        ImGui::EndChild();

        const auto open =
            std::ranges::count_if(conflicts, [&](const Conflict& each) { return !choices.byKey.contains(each.key); });
        if (conflicts.size() > 1) {
            chooseAllButton("All " + lowerCase(ourName), Side::Ours);
            chooseAllButton("All on disk", Side::Theirs);
            ImGui::AlignTextToFramePadding();
            text(open > 0 ? fmt::format("{} left to pick", open) : "", colors::muted);
        }
        note("The values that you do not pick are kept: see File > Replaced work.");
        const auto pressed = dialogButtons({"Merge", "Decide later"}, open == 0);
        if (pressed == 0U) {
            chosen(context, choices);
        }
        return !pressed;
    }

private:
    void drawConflict(const Conflict& conflict) {
        const IdScope scope(conflict.key);
        const float width = ImGui::GetContentRegionAvail().x;
        drawClippedText(ImGui::GetCursorScreenPos(), width, conflict.name, colors::text);
        ImGui::Dummy({width, ImGui::GetTextLineHeight()});
        tooltip(conflict.name);
        drawValue(conflict, Side::Ours, ourName, conflict.ours);
        drawValue(conflict, Side::Theirs, "On disk", conflict.theirs);
    }

    void drawValue(const Conflict& conflict, Side side, std::string_view whose, const std::string& value) {
        const IdScope scope(whose);
        const auto choice = choices.byKey.find(conflict.key);
        const bool picked = choice != choices.byKey.end() && choice->second == side;
        if (listRow(fmt::format("{}:  {}", whose, value), picked,
                    {.icon = picked ? icons::checkCircle : icons::circleOutline,
                     .iconColor = picked ? colors::accent : colors::muted,
                     .color = picked ? colors::text : colors::muted})) {
            choices.byKey[conflict.key] = side;
        }
        probe::nameItem(whose);
    }

    void chooseAllButton(std::string_view label, Side side) {
        if (button(label)) {
            std::ranges::for_each(conflicts, [&](const Conflict& each) { choices.byKey[each.key] = side; });
        }
        ImGui::SameLine();
    }
};

} // namespace

std::string ageOf(std::filesystem::file_time_type written) {
    const auto minutes =
        std::chrono::duration_cast<std::chrono::minutes>(std::filesystem::file_time_type::clock::now() - written)
            .count();
    constexpr int hour = 60;
    constexpr int day = 24 * hour;
    if (minutes < 2) {
        return "a moment ago";
    }
    if (minutes < 2 * std::int64_t{hour}) {
        return fmt::format("{} minutes ago", minutes);
    }
    return minutes < 2 * std::int64_t{day} ? fmt::format("{} hours ago", minutes / hour)
                                           : fmt::format("{} days ago", minutes / day);
}

Dialog conflictDialog(const std::string& projectName, const std::string& ourName, std::vector<Conflict> conflicts,
                      Choices choices, std::function<void(Context&, const Choices&)> chosen) {
    return {"Conflicting changes", 680,
            ConflictDialog{projectName, ourName, std::move(conflicts), std::move(choices), std::move(chosen)}};
}

Dialog keptWorkDialog(std::vector<Recovery> kept, const std::filesystem::path& folder,
                      std::function<void(Context&, const Recovery&)> chosen) {
    return {"Replaced work", 680,
            [kept = std::move(kept), folder, chosen = std::move(chosen),
             picked = std::size_t{0}](Context& context) mutable {
                if (kept.empty()) {
                    wrappedText("No merge has replaced anything, and no autosave has been discarded.");
                } else {
                    wrappedText(
                        "Bringing a version back merges it with its project, and asks about each conflict again.");
                    beginMergeList(ImGui::GetFrameHeightWithSpacing() * static_cast<float>(kept.size()));
                    for (std::size_t index = 0; index < kept.size(); ++index) {
                        const IdScope scope(index);
                        const std::string detail = kept[index].projectName + ", " + ageOf(kept[index].written);
                        picked = listRow(kept[index].reason, index == picked, {.detail = detail}) ? index : picked;
                    }
                    ImGui::EndChild();
                }
                note(fmt::format("These, and copies of whole files that were replaced, are in {}.", toUtf8(folder)));
                const auto pressed = dialogButtons({"Bring back", "Close"}, !kept.empty());
                if (pressed == 0U) {
                    chosen(context, kept[picked]);
                }
                return !pressed;
            }};
}

} // namespace alcove::editor::ui
