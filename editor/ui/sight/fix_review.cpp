#include "document/derive.hpp"
#include "tools/workspace.hpp"
#include "ui/sight/sight_state.hpp"
#include "ui/widgets/widgets.hpp"

#include <fmt/core.h>

namespace alcove::editor::ui {
namespace {

void drawReviewRow(Context& context, const FixPlan& plan, std::size_t row) {
    const IdScope scope(row);
    const bool moves = row >= plan.unfixed.size();
    const ObjectRef& spawn = moves ? plan.moves[row - plan.unfixed.size()].spawn : plan.unfixed[row].spawn;
    const Room* room = context.workspace().locator.room(context.level(), spawn.room);
    const std::string name =
        localId(spawn.room, spawn.id) + " in " + (room != nullptr ? displayName(*room) : spawn.room);

    std::string label;
    RowOptions options{.icon = icons::ban, .iconColor = colors::warning};
    Box place;
    double z = 0;
    if (moves) {
        const SpawnMove& move = plan.moves[row - plan.unfixed.size()];
        const double rise = move.to.z - move.from.z;
        label = fmt::format("Move {} by {:.1f} m", name, distance(move.from, move.to));
        if (std::abs(rise) > context.level().player.stepHeight) {
            label += fmt::format(", {:.1f} m {}", std::abs(rise), rise > 0 ? "up" : "down");
        }
        options = {.icon = icons::arrowRight,
                   .iconColor = colors::good,
                   .detail = move.detaches ? "Its room will stop following its template" : ""};
        place = boundsOf(Segment{move.from.plan(), move.to.plan()});
        z = move.to.z;
    } else {
        const UnfixedSpawn& left = plan.unfixed[row];
        label = fmt::format("{} stays: {}", name, left.reason);
        options.detail = left.cover ? "The blue wall would hide it" : "No cover fits";
        place.add(left.at.plan());
        z = left.at.z;
    }
    if (listRow(label, context.workspace().selection.contains(spawn), options)) {
        context.workspace().select(spawn);
        showStoreyOf(context, spawn.room, z);
        context.workspace().camera.focus(place.grown(5));
    }
}

} // namespace

void drawFixReview(Context& context, const FixPreview& preview) {
    const FixPlan& plan = preview.plan;
    const bool apply = button("Apply", {.icon = icons::check, .primary = true, .enabled = !plan.moves.empty()});
    ImGui::SameLine();
    bool withCover = false;
    if (std::ranges::any_of(plan.unfixed, [](const UnfixedSpawn& left) { return left.cover.has_value(); })) {
        withCover =
            button("Add the cover", {.icon = icons::shield, .tooltip = "Preview again, with walls that block no path"});
        ImGui::SameLine();
    }
    const bool cancel = button("Cancel");
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    text(fmt::format("Previewing on the plan: {}{}", counted(std::ssize(plan.moves), "move"),
                     plan.cover.empty() ? "" : " and " + counted(std::ssize(plan.cover), "new wall")),
         colors::muted);

    ImGui::BeginChild("rows");
    ImGuiListClipper rows;
    rows.Begin(static_cast<int>(plan.moves.size() + plan.unfixed.size()));
    while (rows.Step()) {
        for (int row = rows.DisplayStart; row < rows.DisplayEnd; ++row) {
            drawReviewRow(context, plan, static_cast<std::size_t>(row));
        }
    }
    ImGui::EndChild();

    if (apply) {
        applyPreviewedFix(context);
    } else if (withCover) {
        previewFix(context, {.spawns = preview.options.spawns, .buildCover = true});
    } else if (cancel) {
        context.shared<SightState>().preview.reset();
    }
}

} // namespace alcove::editor::ui
