#include "analysis/checks/rules/rules.hpp"
#include "analysis/ways/progression.hpp"
#include "document/derive.hpp"
#include "document/edits/encounters.hpp"

#include <fmt/core.h>

namespace alcove::editor {
namespace {

void findReachableExits(const RoomCheck& check, Findings& findings) {
    if (std::ranges::none_of(check.room.doors, &Door::exitOnly) || holdsStart(check.level, check.room)) {
        return;
    }
    const Progression before(check.index, &check.room);
    for (const Door& door : check.room.doors) {
        if (door.exitOnly && before.comesTo(check.room, door)) {
            findings.push_back(check.about(
                door, Severity::Error,
                fmt::format("The player can come to {} of {} before the room has woken, but it is marked exit only",
                            check.describe(&door), displayName(check.room))));
        }
    }
}

/// It takes a walk of the whole level for each room, so but for a small flat level it asks only about set pieces.
void findDeadEnds(const RoomCheck& check, Findings& findings) {
    constexpr std::size_t fewRooms = 100;
    const Room& room = check.room;
    const bool isSmall = check.level.rooms.size() <= fewRooms && check.index.structures().empty();
    if (room.doors.size() < 2 || room.instance || (!hasEncounter(room) && !isSmall) || holdsStart(check.level, room)) {
        return;
    }
    const auto isSeenBy = [&](RoomSight& sight, const Spawn& spawn) {
        return worstSighting(sight, baseOf(room, spawn), check.cast.onWaking(spawn)).has_value();
    };
    RoomSight fromEveryDoor(check.index, room);
    std::vector<const Spawn*> seen;
    for (const Spawn& spawn : room.spawns) {
        if (isSeenBy(fromEveryDoor, spawn)) {
            seen.push_back(&spawn);
        }
    }
    if (seen.empty()) {
        return;
    }
    const Progression before(check.index, &room);
    Room byWaysIn = room;
    std::erase_if(byWaysIn.doors, [&](const Door& door) { return !before.comesTo(room, door); });
    if (byWaysIn.doors.empty()) {
        return;
    }
    RoomSight fromWaysIn(check.index, byWaysIn);
    std::erase_if(seen, [&](const Spawn* spawn) { return isSeenBy(fromWaysIn, *spawn); });
    for (const Door& door : room.doors) {
        Room byThisDoor = room;
        byThisDoor.doors = {door};
        RoomSight sight(check.index, byThisDoor);
        if (std::ranges::any_of(seen, [&](const Spawn* spawn) { return isSeenBy(sight, *spawn); })) {
            findings.push_back(check.about(
                door, Severity::Note,
                fmt::format("Spawns are seen from {} of {}, which no walk leads to before the room has woken",
                            check.describe(&door), displayName(room))));
        }
    }
}

template <auto checkRoom>
void fromTheStart(const LevelCheck& check, Findings& findings) {
    if (check.level.player.start && !check.options.isTemplate) {
        check.inEachRoom(findings, checkRoom);
    }
}

template <bool exitOnly>
void mark(Level& level, const Finding& finding) {
    detachInstance(level, finding.subject.room);
    Room* room = editById(level.rooms, finding.subject.room);
    if (Door* door = room != nullptr ? findById(room->doors, finding.subject.id) : nullptr) {
        door->exitOnly = exitOnly;
    }
}

} // namespace

Rule exitOnlyReachableRule() {
    return {.id = "exit-only-reachable",
            .title = "Exit that is also a way in",
            .checkLevel = fromTheStart<findReachableExits>,
            .fixTitle = "Judge sight from it again",
            .fix = mark<false>};
}

Rule couldBeExitOnlyRule() {
    return {.id = "could-be-exit-only",
            .title = "Door that is only an exit",
            .checkLevel = fromTheStart<findDeadEnds>,
            .fixTitle = "Mark it exit only",
            .fix = mark<true>,
            .warnsOnly = true};
}

} // namespace alcove::editor
