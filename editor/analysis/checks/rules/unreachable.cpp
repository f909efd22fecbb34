#include "analysis/checks/rules/rules.hpp"
#include "analysis/walking/walk_area.hpp"
#include "base/parallel.hpp"

#include <fmt/core.h>

namespace alcove::editor {
namespace {

/// Something in the air counts from the floor below it.
bool canWalkTo(const WalkArea& area, const Reach& reach, Vec3 place) {
    const std::optional<Footing> footing = area.map().footingBelow(place, area.map().armsLength());
    return footing && reach.has(area.numberOf(*footing->patch));
}

/// A point inside a wall has a finding of its own.
bool isBuried(const LevelIndex& index, Vec3 feet) {
    return !index.hasRoomFor({feet.plan(), 0.001, index.level().player.height, feet.z});
}

void findCutOffSpawns(const RoomCheck& check, const WalkArea& area, const Reach& reach, Findings& findings) {
    for (const Spawn& spawn : check.room.spawns) {
        if (const Vec3 feet = baseOf(check.room, spawn);
            !canWalkTo(area, reach, feet) && !isBuried(check.index, feet)) {
            findings.push_back(
                check.about(spawn, Severity::Warning, "The player cannot walk to spawn " + check.describe(spawn)));
        }
    }
}

void findCutOff(const RoomCheck& check, const WalkArea& area, const Reach& reach, Findings& findings) {
    const Room& room = check.room;
    const auto isReached = [&](Vec3 entrance) { return reach.contains(entrance); };
    if (std::ranges::any_of(entrancesOf(check.level, room), isReached) || reach.placeIn(room)) {
        findCutOffSpawns(check, area, reach, findings);
        return;
    }
    const char* problem = "cannot be reached from the start without a jump, a lift or a teleporter";
    if (check.index.structures().empty()) {
        problem = room.doors.empty() ? "has no door, so the player cannot come in" : "cannot be reached from the start";
    }
    findings.push_back({.message = fmt::format("{} {}", displayName(room), problem),
                        .subject = check.ref(),
                        .at = interiorPoint(room.outline),
                        .elevation = room.elevation});
}

void findUnreachable(const LevelCheck& check, Findings& findings) {
    const Level& level = check.level;
    const bool isTemplate = check.options.isTemplate;
    if (level.rooms.empty() || (!isTemplate && !level.player.start)) {
        return;
    }
    const WalkArea area(check.index, sizeOf(level.player),
                        {.within = walkedBounds(check.index), .isGone = &Wall::breakable}, check.options.threads,
                        check.options.progress);
    if (!area.isMapped()) {
        findings.push_back({.message = "The level has too much uneven floor to tell where the player can walk"});
        return;
    }
    if (isTemplate) {
        for (const Room& room : level.rooms) {
            if (const std::vector<Vec3> entrances = entrancesOf(level, room); !entrances.empty()) {
                findCutOffSpawns({level, check.index, room, nullptr}, area, area.reachedFrom(entrances), findings);
            }
        }
        return;
    }

    const Vec3 start = *startOf(level);
    const Reach reach = area.reachedFrom({&start, 1});
    if (!canWalkTo(area, reach, start)) {
        if (!isBuried(check.index, start)) {
            findings.push_back({.message = "The start has no floor that the player fits on",
                                .at = start.plan(),
                                .elevation = start.z});
        }
        return;
    }
    std::vector<Findings> byRoom(level.rooms.size());
    parallelFor(byRoom.size(), check.options.threads, nullptr, [&](std::size_t room) {
        findCutOff({level, check.index, level.rooms[room], nullptr}, area, reach, byRoom[room]);
    });
    for (const Findings& found : byRoom) {
        findings.insert(findings.end(), found.begin(), found.end());
    }
}

} // namespace

Rule unreachableRule() {
    return {.id = "unreachable", .title = "Unreachable", .checkLevel = findUnreachable, .warnsOnly = true};
}

} // namespace alcove::editor
