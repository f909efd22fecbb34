#include "base/text.hpp"
#include "document/document.hpp"
#include "formats/engine/follow.hpp"
#include "formats/engine/write_back.hpp"
#include "ui/context.hpp"
#include "ui/engine/engine_views.hpp"
#include "ui/imgui_compat.hpp"
#include "ui/probe.hpp"
#include "ui/widgets/form.hpp"
#include "ui/widgets/widgets.hpp"

#include <sstream>

namespace alcove::editor::ui {
namespace {

struct WriteBackReview {
    engine::WriteBack plan;
    std::vector<std::string> diff;
    bool inShared = false;
};

ImU32 colorOfDiffLine(const std::string& line) {
    if (line.starts_with("+++") || line.starts_with("---") || line.starts_with("@@")) {
        return colors::accent;
    }
    return line.starts_with('+') ? colors::good : line.starts_with('-') ? colors::error : colors::muted;
}

void drawDiff(const std::vector<std::string>& lines, ImVec2 size) {
    ImGui::PushStyleColor(ImGuiCol_ChildBg, colors::canvas);
    compat::beginPaddedChild("diff", size);
    ImGui::PopStyleColor();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, scaled(1)});
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(lines.size()));
    while (clipper.Step()) {
        for (const std::string& line :
             std::span(lines).subspan(clipper.DisplayStart, clipper.DisplayEnd - clipper.DisplayStart)) {
            text(line, colorOfDiffLine(line), Font::Small);
        }
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

void drawWriteBackLists(const engine::WriteBack& plan) {
    const auto list = [](const char* title, const std::vector<std::string>& lines, ImU32 color) {
        if (!lines.empty()) {
            heading(title);
        }
        for (const std::string& line : lines) {
            wrappedText(line, color, Font::Small);
        }
    };
    std::vector<std::string> changes;
    std::ranges::transform(plan.changed, std::back_inserter(changes), &engine::WriteBack::Change::what);
    list("Changed in the engine too", plan.conflicts, colors::error);
    list("Cannot be written back", plan.notWritten, colors::warning);
    list("Changes", changes, colors::text);
}

void writeAndFollow(Context& context, const engine::WriteBack& plan) {
    context.startJob({.title = "Writing back",
                      .work = [plan, level = context.level(), place = context.projectFolder()](Progress&) -> Action {
                          engine::writeBack(plan);
                          // Not to be cancelled: the files have changed, and the level must know.
                          return [followed = engine::followScene(level, place, plan.addedSpawns).level,
                                  files = plan.files.size()](Context& ui) {
                              ui.edit("Write back", [&](Level& open) { open = followed; });
                              ui.toast("Wrote " + counted(files, "file"), Tone::Good);
                          };
                      }});
}

bool drawWriteBack(Context& context, const WriteBackReview& review) {
    const engine::WriteBack& plan = review.plan;
    const float height = std::min(scaled(460), ImGui::GetIO().DisplaySize.y - scaled(220));
    text(counted(plan.changed.size(), "change") + " in " + counted(plan.files.size(), "file"), colors::text,
         Font::Strong);
    probe::report("writeBack.changes", std::to_string(plan.changed.size()));
    ImGui::BeginChild("lists", {scaled(340), height});
    drawWriteBackLists(plan);
    ImGui::EndChild();
    ImGui::SameLine(0, scaled(12));
    drawDiff(review.diff, {0, height});
    if (bool inShared = review.inShared;
        plan.touchesInherited && checkbox("Change the shared prefab or scene, and so every instance of it", inShared)) {
        startWriteBack(context, inShared);
        return false;
    }
    const std::optional<std::size_t> pressed =
        dialogButtons({"Write", "Cancel"}, plan.conflicts.empty() && !plan.files.empty());
    if (pressed == 0) {
        writeAndFollow(context, plan);
    }
    return !pressed;
}

} // namespace

void startWriteBack(Context& context, bool inShared) {
    context.startJob(
        {.title = "Working out the changes",
         .work = [level = context.level(), place = context.projectFolder(), inShared](Progress&) -> Action {
             WriteBackReview review{engine::planWriteBack(level, place, inShared), {}, inShared};
             std::istringstream diff(review.plan.diff());
             for (std::string line; std::getline(diff, line);) {
                 review.diff.push_back(line);
             }
             return [review](Context& ui) {
                 if (review.plan.files.empty() && review.plan.notWritten.empty() && review.plan.conflicts.empty()) {
                     ui.toast("The engine's files already match this level");
                     return;
                 }
                 ui.showDialog({"Write back to the engine", 1080,
                                [review](Context& dialog) { return drawWriteBack(dialog, review); }});
             };
         }});
}

} // namespace alcove::editor::ui
