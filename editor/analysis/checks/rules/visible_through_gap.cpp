#include "analysis/checks/rules/rules.hpp"

#include <fmt/core.h>

namespace alcove::editor {
namespace {

void findSeenThroughGaps(const Approaches& approaches, const RoomCheck& check, Findings& findings) {
    const Room& room = check.room;
    if (std::ranges::all_of(room.spawns, [&](const Spawn& spawn) { return check.cast.onWaking(spawn).empty(); })) {
        return;
    }
    Room byGaps = room;
    byGaps.doors = approaches.gapsInto(room);
    if (byGaps.doors.empty()) {
        if (room.doors.empty() && !holdsStart(check.level, room) && !check.index.structures().empty()) {
            findings.push_back(check.aboutRoom(
                Severity::Warning,
                fmt::format("{} has no door and no way in on foot, so its spawn points are not proven hidden; add a "
                            "door where the player arrives",
                            displayName(room))));
        }
        return;
    }
    RoomSight sight(check.index, byGaps);
    for (const Spawn& spawn : room.spawns) {
        if (const auto worst = worstSighting(sight, baseOf(room, spawn), check.cast.onWaking(spawn))) {
            findings.push_back(check.aboutSighting(spawn, *worst, Severity::Error, worst->line.door->id));
        }
    }
}

void findVisibleThroughGaps(const LevelCheck& check, Findings& findings) {
    check.inEachRoom(findings, std::bind_front(findSeenThroughGaps, std::cref(check.approaches)));
}

} // namespace

Rule visibleThroughGapRule() {
    return withSpawnMove(
        {.id = "visible-through-gap", .title = "Visible where there is no door", .checkLevel = findVisibleThroughGaps});
}

} // namespace alcove::editor
