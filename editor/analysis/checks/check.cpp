#include "analysis/checks/check.hpp"

#include "analysis/checks/runner.hpp"
#include "analysis/checks/waivers.hpp"
#include "base/parallel.hpp"

#include <chrono>

namespace alcove::editor {
namespace {

/// Some of one room's points. A crowded room is several, so that it does not keep one thread busy alone.
struct SightTask {
    const Room* room = nullptr;
    std::span<const Spawn> spawns;
};

std::vector<Findings> proveSight(const LevelIndex& index, const CheckOptions& options) {
    constexpr std::size_t mostSpawns = 32;
    std::vector<SightTask> tasks;
    for (const Room& room : index.level().rooms) {
        for (std::span rest = room.spawns; !rest.empty(); rest = rest.subspan(tasks.back().spawns.size())) {
            tasks.push_back({&room, rest.first(std::min(rest.size(), mostSpawns))});
        }
    }
    const RuleList sight{ruleFor(visibleSpawnId)};
    std::vector<Findings> groups(tasks.size());
    parallelFor(tasks.size(), options.threads, options.progress, [&](std::size_t task) {
        RoomRunner(index, *tasks[task].room, options.isTemplate).runOnSpawns(sight, tasks[task].spawns, groups[task]);
    });
    return groups;
}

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
    RuleList rules = chosenRules(options);
    std::vector<Findings> groups;
    if (std::erase(rules, ruleFor(visibleSpawnId)) > 0) {
        groups = proveSight(index, options);
        if (options.sightSeconds != nullptr) {
            *options.sightSeconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
        }
    }

    // The level's own rules come first, so that one thread starts on them while the others share out the rooms.
    const std::size_t first = groups.size();
    const std::size_t tasks = rules.empty() ? 0 : level.rooms.size() + 1;
    groups.resize(first + tasks);
    parallelFor(tasks, options.threads, nullptr, [&](std::size_t task) {
        report(options.progress, 1);
        if (task == 0) {
            groups[first] = runLevelRules(index, options);
        } else {
            RoomRunner(index, level.rooms[task - 1], options.isTemplate).run(rules, groups[first + task]);
        }
    });
    return inListOrder(groups, WaiverTable(level.waivers));
}

std::vector<std::string> errorRules() {
    std::vector<std::string> ids;
    for (const Rule& rule : allRules()) {
        if (!rule.warnsOnly) {
            ids.emplace_back(rule.id);
        }
    }
    return ids;
}

bool hasErrors(std::span<const Finding> findings) {
    return std::ranges::any_of(
        findings, [](const Finding& finding) { return finding.severity == Severity::Error && !finding.waivedBecause; });
}

} // namespace alcove::editor
