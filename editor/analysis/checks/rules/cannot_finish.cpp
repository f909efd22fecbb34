#include "analysis/checks/rules/rules.hpp"
#include "analysis/ways/progression.hpp"
#include "base/regions.hpp"

#include <fmt/core.h>

namespace alcove::editor {
namespace {

bool isOutOfReach(const LevelCheck& check, const Room& room, const WaveCue& cue) {
    if (room.lock != RoomLock::None && intersect(regionOf(cue.area), regionOf(room.outline)).empty()) {
        return true;
    }
    if (!check.level.player.start) {
        return false;
    }
    const Reach& reach = check.approaches.fromStart();
    return entersRoom(check.level, reach, room) && !placeInArea(check.level, reach, room, cue);
}

void findAreasOutOfReach(const LevelCheck& check, const Room& room, Findings& findings) {
    const bool mustBeCleared = room.lock != RoomLock::None || !room.key.empty();
    for (const Wave& wave : mustBeCleared ? room.waves : std::span<const Wave>()) {
        const WaveCue& cue = wave.when;
        if (!cue.area.empty() && isOutOfReach(check, room, cue)) {
            findings.push_back(
                {.severity = Severity::Error,
                 .message = fmt::format("{} is never cleared: its wave {} waits for the player where they cannot go",
                                        displayName(room), wave.id),
                 .subject = {ObjectKind::Room, room.id},
                 .at = interiorPoint(cue.area),
                 .elevation = elevationOf(room, cue)});
        }
    }
}

/// A final room that no walk leads to at all may be reached by a lift, and is only `unreachable`.
void findUnfinishable(const LevelCheck& check, Findings& findings) {
    const Level& level = check.level;
    std::ranges::for_each(level.rooms, [&](const Room& room) { findAreasOutOfReach(check, room, findings); });
    if (!level.player.start || gatesOf(level).empty()) {
        return;
    }
    const auto finalIn = [&](const Reach& reach) {
        return std::ranges::find_if(level.rooms,
                                    [&](const Room& room) { return room.final && entersRoom(level, reach, room); });
    };
    const auto goal = finalIn(check.approaches.fromStart());
    const Progression played(check.index, nullptr, check.options.threads, check.options.progress);
    if (goal != level.rooms.end() && finalIn(played.reach()) == level.rooms.end()) {
        findings.push_back(check.in(*goal).aboutRoom(
            Severity::Error, fmt::format("The level cannot be finished: every way to {} has a door that goes the other "
                                         "way, or whose key is out of reach",
                                         displayName(*goal))));
    }
}

} // namespace

Rule cannotFinishRule() {
    return {.id = "cannot-finish", .title = "Cannot be finished", .checkLevel = findUnfinishable};
}

} // namespace alcove::editor
