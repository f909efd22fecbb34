// Settings that let something be seen which the proofs take to be out of sight.

#include "analysis/checks/rules/rules.hpp"
#include "base/rounding.hpp"

#include <fmt/core.h>

namespace alcove::editor {
namespace {

/// A room comes back at nine tenths of the setting, which is measured in space, while the fog is on the plan.
double safeDespawnDistance(const Level& level) {
    constexpr double returnShare = 0.9;
    double widest = 0;
    std::ranges::for_each(level.catalog.enemies, [&](const Enemy& enemy) { widest = std::max(widest, enemy.radius); });
    std::ranges::for_each(level.catalog.props, [&](const PropKind& kind) { widest = std::max(widest, kind.radius); });
    const auto [lowest, highest] = std::ranges::minmax_element(level.rooms, {}, &Room::elevation);
    return std::ceil(std::hypot(viewDistance(level) + widest, highest->elevation - lowest->elevation) / returnShare);
}

void findDespawnInView(const LevelCheck& check, Findings& findings) {
    const Spawning& spawning = check.level.spawning;
    if (!spawning.despawnDistance || spawning.dressAhead || check.options.isTemplate || check.level.rooms.empty()) {
        return;
    }
    if (const double safe = safeDespawnDistance(check.level); *spawning.despawnDistance < safe) {
        findings.push_back(
            {.severity = Severity::Error,
             .message = fmt::format(
                 "Rooms go back to the pool at {} m, where the player can see them go and return; {} m would do",
                 *spawning.despawnDistance, safe)});
    }
}

void findShallowEntry(const LevelCheck& check, Findings& findings) {
    const PlayerSettings& player = check.level.player;
    if (!check.options.isTemplate && player.speed > 0 && player.longestStride() >= player.entryDepth) {
        findings.push_back(
            {.message = fmt::format("At {} frames a second the player goes {:.2f} m in one, and can be past "
                                    "the entry depth of {} m before a room has spawned",
                                    player.slowestFrameRate, player.longestStride(), player.entryDepth)});
    }
}

void deepenEntry(Level& level, const Finding&) {
    constexpr double spare = 0.1;
    level.player.entryDepth = roundTo(level.player.longestStride() + spare, spare);
}

} // namespace

Rule despawnInViewRule() {
    return {.id = "despawn-in-view",
            .title = "Rooms come and go in view",
            .checkLevel = findDespawnInView,
            .fixTitle = "Raise the despawn distance",
            .fix = [](Level& level, const Finding&) { level.spawning.despawnDistance = safeDespawnDistance(level); }};
}

Rule entryTooShallowRule() {
    return {.id = "entry-too-shallow",
            .title = "Entry zone too shallow",
            .checkLevel = findShallowEntry,
            .fixTitle = "Deepen the entry zone",
            .fix = deepenEntry,
            .warnsOnly = true};
}

} // namespace alcove::editor
