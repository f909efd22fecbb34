#include "analysis/checks/check.hpp"

#include "analysis/checks/runner.hpp"
#include "analysis/checks/waivers.hpp"
#include "base/parallel.hpp"

#include <chrono>

namespace alcove::editor {
namespace {

Findings inListOrder(std::vector<Findings>& groups, const WaiverTable& waivers) {
    std::vector<Finding*> order;
    for (Findings& group : groups) {
        for (Finding& finding : group) {
            waivers.mark(finding);
            order.push_back(&finding);
        }
    }
    std::ranges::sort(order, [](const Finding* first, const Finding* second) { return listedBefore(*first, *second); });
    Findings findings;
    findings.reserve(order.size());
    for (Finding* finding : order) {
        findings.push_back(std::move(*finding));
    }
    return findings;
}

} // namespace

const char* nameOf(Severity severity) {
    constexpr std::array names{"error", "warning", "note"};
    return names.at(static_cast<std::size_t>(severity));
}

std::vector<Finding> checkLevel(const Level& level, const CheckOptions& options) {
    const auto began = std::chrono::steady_clock::now();
    const LevelIndex index(level);
    // The level's own findings come first, so that one thread starts on them while the others share out the rooms.
    std::vector<Findings> groups(level.rooms.size() + 1);
    parallelFor(level.rooms.size(), options.threads, options.progress, [&](std::size_t room) {
        runRoomRules(index, level.rooms[room], options.isTemplate, RuleSet::Sight, groups[room + 1]);
    });
    if (options.sightSeconds != nullptr) {
        *options.sightSeconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
    }

    parallelFor(groups.size(), options.threads, nullptr, [&](std::size_t group) {
        report(options.progress, 1);
        if (group == 0) {
            groups[group] = runLevelRules(index, options);
        } else {
            runRoomRules(index, level.rooms[group - 1], options.isTemplate, RuleSet::AllButSight, groups[group]);
        }
    });
    return inListOrder(groups, WaiverTable(level.waivers));
}

bool hasErrors(std::span<const Finding> findings) {
    return std::ranges::any_of(
        findings, [](const Finding& finding) { return finding.severity == Severity::Error && !finding.waivedBecause; });
}

} // namespace alcove::editor
