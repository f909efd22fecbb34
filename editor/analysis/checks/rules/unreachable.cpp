#include "analysis/checks/rules/rules.hpp"
#include "analysis/ways/progression.hpp"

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

void findCutOff(const RoomCheck& check, const WalkArea& area, const Reach& reach, const Reach& doorsOpen,
                Findings& findings) {
    const Room& room = check.room;
    if (entersRoom(check.level, reach, room)) {
        findCutOffSpawns(check, area, reach, findings);
        return;
    }
    const char* problem = "cannot be reached from the start without a jump, a lift or a teleporter";
    if (entersRoom(check.level, doorsOpen, room)) {
        problem = "lies behind a door that goes the other way, or whose key is out of reach";
    } else if (check.index.structures().empty()) {
        problem = room.doors.empty() ? "has no door, so the player cannot come in" : "cannot be reached from the start";
    }
    findings.push_back(check.aboutRoom(Severity::Warning, fmt::format("{} {}", displayName(room), problem)));
}

void findUnreachable(const LevelCheck& check, Findings& findings) {
    const Level& level = check.level;
    const bool isTemplate = check.options.isTemplate;
    if (level.rooms.empty() || (!isTemplate && !level.player.start)) {
        return;
    }
    const WalkArea& area = check.approaches.area();
    if (!area.isMapped()) {
        findings.push_back({.message = "The level has too much uneven floor to tell where the player can walk"});
        return;
    }
    if (isTemplate) {
        for (const Room& room : level.rooms) {
            if (const std::vector<Vec3> entrances = entrancesOf(level, room); !entrances.empty()) {
                findCutOffSpawns(check.in(room), area, area.reachedFrom(entrances), findings);
            }
        }
        return;
    }

    const Vec3 start = *startOf(level);
    const Reach& reach = check.approaches.fromStart();
    if (!canWalkTo(area, reach, start)) {
        if (!isBuried(check.index, start)) {
            findings.push_back({.message = "The start has no floor that the player fits on",
                                .at = start.plan(),
                                .elevation = start.z});
        }
        return;
    }
    std::optional<Progression> gated;
    if (!gatesOf(level).empty()) {
        gated.emplace(check.index, nullptr, check.options.threads, check.options.progress);
    }
    check.inEachRoom(findings, [&](const RoomCheck& room, Findings& found) {
        findCutOff(room, gated ? gated->area() : area, gated ? gated->reach() : reach, reach, found);
    });
}

} // namespace

Rule unreachableRule() {
    return {.id = "unreachable", .title = "Unreachable", .checkLevel = findUnreachable, .warnsOnly = true};
}

} // namespace alcove::editor
