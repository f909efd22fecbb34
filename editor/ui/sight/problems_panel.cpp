#include "analysis/checks/live_check.hpp"
#include "analysis/checks/rule.hpp"
#include "analysis/checks/waivers.hpp"
#include "tools/workspace.hpp"
#include "ui/play/play.hpp"
#include "ui/sight/sight_state.hpp"
#include "ui/widgets/widgets.hpp"

#include <fmt/core.h>

namespace alcove::editor::ui {
namespace {

struct ProblemFilter {
    std::array<bool, 3> severities{true, true, true};
    bool waived = true;
    std::string rule;
    std::string search;

    bool accepts(const Finding& finding) const {
        return (finding.waivedBecause ? waived : severities.at(static_cast<std::size_t>(finding.severity))) &&
               (rule.empty() || finding.rule == rule) && (search.empty() || matchesSearch(finding.message, search));
    }

    bool operator==(const ProblemFilter&) const = default;
};

struct ProblemsState {
    ProblemFilter filter;
    ProblemFilter listedWith;
    std::uint64_t listedRevision = 0;
    std::vector<const Finding*> listed;

    const std::vector<const Finding*>& rows(const LiveCheck& check) {
        if (filter == ProblemFilter()) {
            return check.findings();
        }
        if (filter != listedWith || check.revision() != listedRevision) {
            listedWith = filter;
            listedRevision = check.revision();
            listed = check.findings();
            std::erase_if(listed, [this](const Finding* finding) { return !filter.accepts(*finding); });
        }
        return listed;
    }
};

void drawRuleChoice(std::string& chosen) {
    const Rule* current = ruleFor(chosen);
    if (chip(current != nullptr ? current->title : "All rules", current != nullptr, colors::accent, icons::filter)) {
        ImGui::OpenPopup("rules");
    }
    if (ImGui::BeginPopup("rules")) {
        if (menuItem("All rules", "", {}, chosen.empty())) {
            chosen.clear();
        }
        for (const Rule& rule : allRules()) {
            if (menuItem(rule.title, "", {}, chosen == rule.id)) {
                chosen = rule.id;
            }
        }
        ImGui::EndPopup();
    }
}

void drawFilters(Context& context, ProblemFilter& filter) {
    const LiveCheck& check = context.check();
    std::size_t waived = check.findings().size();
    for (const Severity severity : {Severity::Error, Severity::Warning, Severity::Note}) {
        const Finding sample{.severity = severity};
        bool& shown = filter.severities.at(static_cast<std::size_t>(severity));
        shown = shown != chip(counted(check.count(severity), nameOf(severity)), shown, colorOf(sample), iconOf(sample));
        waived -= check.count(severity);
        ImGui::SameLine();
    }
    if (waived > 0) {
        filter.waived =
            filter.waived != chip(fmt::format("{} waived", waived), filter.waived, colors::muted, icons::bellSlash);
        ImGui::SameLine();
    }
    drawRuleChoice(filter.rule);
    ImGui::SameLine();
    const float fixWidth = buttonWidth("Fix all", icons::magic) + ImGui::GetStyle().ItemSpacing.x;
    searchBox(filter.search, "Search", std::max(scaled(60), ImGui::GetContentRegionAvail().x - fixWidth));
    ImGui::SameLine();
    if (button("Fix all", {.icon = icons::magic, .tooltip = "Preview the fix of every finding that has one"})) {
        context.run("sight.fixAll");
    }
}

/// Returns what the user asked for, to be done once the list is no longer being read.
Action drawProblem(Context& context, const Finding& finding) {
    const float buttonStep = ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.x;
    const std::string detail = finding.waivedBecause ? "Waived: " + *finding.waivedBecause : "";
    Action asked;
    if (listRow(finding.message, context.workspace().selection.contains(finding.subject),
                {.icon = iconOf(finding),
                 .iconColor = colorOf(finding),
                 .detail = detail,
                 .color = finding.waivedBecause ? colors::muted : colors::text,
                 .reserve = 3 * buttonStep})) {
        asked = [finding](Context& ui) { goTo(ui, finding); };
    }
    const auto offer = [&](bool applies, const char* icon, std::string_view name, std::string_view help, auto action) {
        ImGui::SameLine();
        if (!applies) {
            ImGui::Dummy({ImGui::GetFrameHeight(), ImGui::GetFrameHeight()});
        } else if (iconButton(icon, name, false, true, help)) {
            asked = [finding, action](Context& ui) { action(ui, finding); };
        }
    };
    offer(finding.sight.has_value(), icons::eye, "Look from here", "See it through the camera that sees it",
          lookFromHere);
    offer(canFix(finding), icons::magic, "Fix", canFix(finding) ? ruleFor(finding.rule)->fixTitle : "", startFix);
    if (finding.waivedBecause) {
        offer(true, icons::undo, "Remove waiver", "", [](Context& ui, const Finding& waived) {
            ui.edit("Remove waiver", [&](Level& level) { removeWaiver(level, waived); });
        });
    } else {
        offer(true, icons::bellSlash, "Waive", "Accept it, and say why", askToWaive);
    }
    return asked;
}

void drawNoProblems(const LiveCheck& check) {
    if (!check.findings().empty()) {
        emptyState(icons::filter, "Nothing matches", "Clear the search or switch a filter back on.");
    } else if (check.busy()) {
        emptyState(icons::hourglassHalf, "Checking", "Findings appear here as they are made.");
    } else {
        emptyState(icons::checkCircle, "No problems",
                   "Every spawn is proven hidden, or waits until unseen. Press Play.");
    }
}

} // namespace

void drawProblems(Context& context) {
    if (const std::optional<FixPreview>& preview = context.shared<SightState>().preview) {
        drawFixReview(context, *preview);
        return;
    }
    ProblemsState& state = context.shared<ProblemsState>();
    drawFilters(context, state.filter);

    Action asked;
    ImGui::BeginChild("rows");
    const std::vector<const Finding*>& findings = state.rows(context.check());
    if (findings.empty()) {
        drawNoProblems(context.check());
    }
    ImGuiListClipper rows;
    rows.Begin(static_cast<int>(findings.size()));
    while (rows.Step()) {
        for (int row = rows.DisplayStart; row < rows.DisplayEnd; ++row) {
            const IdScope scope(static_cast<std::size_t>(row));
            if (Action action = drawProblem(context, *findings[static_cast<std::size_t>(row)])) {
                asked = std::move(action);
            }
        }
    }
    ImGui::EndChild();
    if (asked) {
        asked(context);
    }
}

} // namespace alcove::editor::ui
