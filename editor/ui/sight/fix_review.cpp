#include "analysis/checks/rule.hpp"
#include "document/derive.hpp"
#include "tools/workspace.hpp"
#include "ui/sight/sight_state.hpp"
#include "ui/widgets/form.hpp"
#include "ui/widgets/widgets.hpp"

#include <fmt/core.h>
#include <fmt/ranges.h>

namespace alcove::editor::ui {
namespace {

void drawMoveRow(Context& context, const FixPlan& plan, std::size_t row) {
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
        options.detail = left.cover ? "The blue cover would hide it" : "No cover fits";
        place.add(left.at.plan());
        z = left.at.z;
    }
    if (listRow(label, context.workspace().selection.contains(spawn), options)) {
        context.workspace().select(spawn);
        showStoreyOf(context, spawn.room, z);
        context.workspace().camera.focus(place.grown(5));
    }
}

/// Returns whether the designer switched it.
bool drawFindingRow(Context& context, const Finding& finding, bool isFixed) {
    const float buttonStep = ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.x;
    if (listRow(finding.message, context.workspace().selection.contains(finding.subject),
                {.icon = isFixed ? icons::wrench : icons::ban,
                 .iconColor = isFixed ? colors::good : colors::muted,
                 .detail = isFixed ? ruleFor(finding.rule)->fixTitle : "Left out",
                 .color = isFixed ? colors::text : colors::muted,
                 .reserve = buttonStep})) {
        goTo(context, finding);
    }
    ImGui::SameLine();
    return isFixed ? iconButton(icons::times, "Leave out")
                   : iconButton(icons::plus, "Fix too", false, true, ruleFor(finding.rule)->fixTitle);
}

/// Returns the finding that the designer switched, if any.
const Finding* drawReviewRows(Context& context, const FixAllPlan& plan) {
    const std::size_t moves = plan.spawns.moves.size() + plan.spawns.unfixed.size();
    const Finding* switched = nullptr;
    ImGui::BeginChild("rows");
    ImGuiListClipper rows;
    rows.Begin(static_cast<int>(moves + plan.mended.size() + plan.leftOut.size()));
    while (rows.Step()) {
        for (auto row = static_cast<std::size_t>(rows.DisplayStart); std::cmp_less(row, rows.DisplayEnd); ++row) {
            const IdScope scope(row);
            if (row < moves) {
                drawMoveRow(context, plan.spawns, row);
                continue;
            }
            const bool isFixed = row - moves < plan.mended.size();
            const Finding& finding =
                isFixed ? plan.mended[row - moves] : plan.leftOut[row - moves - plan.mended.size()];
            switched = drawFindingRow(context, finding, isFixed) ? &finding : switched;
        }
    }
    ImGui::EndChild();
    return switched;
}

/// Returns whether it changed.
bool drawCoverStyleChoice(Context& context) {
    std::vector<Choice> styles{{"", "Any cover"}};
    for (const char* name : coverStyleNames) {
        styles.push_back({name, fmt::format("A {} first", name)});
    }
    std::string style = context.preference(coverStylePreference);
    ImGui::SetNextItemWidth(scaled(140));
    const bool changed = choiceInput("Cover", style, styles);
    context.setPreference(coverStylePreference, style);
    return changed;
}

std::string summaryOf(const FixAllPlan& plan) {
    std::vector<std::string> parts;
    const auto add = [&](std::ptrdiff_t count, const char* noun, const char* rest) {
        if (count > 0) {
            parts.push_back(counted(count, noun) + rest);
        }
    };
    add(std::ssize(plan.spawns.moves), "move", "");
    add(std::ssize(plan.newPoints), "new point", "");
    add(std::ssize(plan.spawns.cover) + std::ssize(plan.newCover), "piece", " of cover");
    add(std::ssize(plan.mended), "other problem", "");
    add(plan.stillShort, "room", " short of hidden ground");
    return fmt::format("{}", fmt::join(parts, ", "));
}

} // namespace

void drawFixReview(Context& context, const FixPreview& preview) {
    const FixAllPlan& plan = preview.plan;
    FixOptions options = preview.options;
    const bool apply = button("Apply", {.icon = icons::check, .primary = true, .enabled = plan.fixCount() > 0});
    ImGui::SameLine();
    const bool cancel = button("Cancel");
    ImGui::SameLine();
    const auto hasOffer = [](const UnfixedSpawn& left) { return left.cover.has_value(); };
    const bool offersCover =
        !options.buildCover && (plan.stillShort > 0 || std::ranges::any_of(plan.spawns.unfixed, hasOffer));
    bool again = false;
    if (offersCover) {
        again = button("Add the cover",
                       {.icon = icons::shield, .tooltip = "Preview again, with cover that blocks no path"});
        options.buildCover = again;
        ImGui::SameLine();
    }
    if (offersCover || options.buildCover) {
        again = drawCoverStyleChoice(context) || again;
        ImGui::SameLine();
    }
    ImGui::AlignTextToFramePadding();
    text(summaryOf(plan), colors::muted);

    const Finding* switched = drawReviewRows(context, plan);
    if (apply) {
        applyPreviewedFix(context);
    } else if (cancel) {
        context.shared<SightState>().preview.reset();
    } else if (again || switched != nullptr) {
        std::set<FindingKey> otherwise = preview.otherwise;
        if (switched != nullptr && otherwise.erase(keyOf(*switched)) == 0) {
            otherwise.insert(keyOf(*switched));
        }
        previewFix(context, options, otherwise);
    }
}

} // namespace alcove::editor::ui
