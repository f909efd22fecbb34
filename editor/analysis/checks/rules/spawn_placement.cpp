#include "analysis/checks/rules/rules.hpp"
#include "analysis/placement/clearance.hpp"
#include "document/derive.hpp"

#include "analysis/placement/fix.hpp"
#include <fmt/core.h>

// The rules on where a spawn point stands, sight aside.

namespace alcove::editor {
namespace {

/// Touching is not overlapping, even after rounding.
constexpr double touching = 0.001;

double radiusAt(const RoomCheck& check, const Spawn& spawn) {
    const Enemy* widest = check.widestAt(spawn);
    return widest != nullptr ? widest->radius : 0;
}

Finding aboutSpawn(const RoomCheck& check, const Spawn& spawn, Severity severity, std::string message) {
    return {.severity = severity, .message = std::move(message), .subject = check.ref(spawn), .at = spawn.at};
}

/// A point that is never used does no harm in the game.
Severity severityIfUsed(const RoomCheck& check) {
    return check.territory != nullptr ? Severity::Error : Severity::Warning;
}

void findSpawnsOutside(const RoomCheck& check, Findings& findings) {
    for (const Spawn& spawn : check.room.spawns) {
        if (!contains(check.room.outline, spawn.at) && distanceToOutline(check.room.outline, spawn.at) > touching) {
            findings.push_back(aboutSpawn(check, spawn, severityIfUsed(check),
                                          fmt::format("Spawn {} is outside its room", check.describe(spawn))));
        }
    }
}

void findBlockedSpawns(const RoomCheck& check, Findings& findings) {
    for (const Spawn& spawn : check.room.spawns) {
        if (const auto obstacle = obstacleAt(check.index, check.room, spawn.at, touching)) {
            findings.push_back(aboutSpawn(check, spawn, severityIfUsed(check),
                                          fmt::format("Spawn {} is inside {}", check.describe(spawn), *obstacle)));
        }
    }
}

void findMisfits(const RoomCheck& check, Findings& findings) {
    for (const Spawn& spawn : check.room.spawns) {
        const Enemy* enemy = check.widestAt(spawn);
        const auto obstacle =
            enemy != nullptr ? obstacleAt(check.index, check.room, spawn.at, enemy->radius - touching) : std::nullopt;
        if (obstacle && !obstacleAt(check.index, check.room, spawn.at, touching)) {
            findings.push_back(
                aboutSpawn(check, spawn, Severity::Warning,
                           fmt::format("{} does not fit at {}: it is {:.2g} m wide and overlaps {}",
                                       displayName(*enemy), check.describe(spawn), 2 * enemy->radius, *obstacle)));
        }
    }
}

void findOverlappingSpawns(const RoomCheck& check, Findings& findings) {
    const std::vector<Spawn>& spawns = check.room.spawns;
    std::vector<double> radii;
    radii.reserve(spawns.size());
    for (const Spawn& spawn : spawns) {
        radii.push_back(std::max(radiusAt(check, spawn), touching));
    }
    for (std::size_t later = 1; later < spawns.size(); ++later) {
        for (std::size_t earlier = 0; earlier < later; ++earlier) {
            if (distance(spawns[earlier].at, spawns[later].at) < radii[earlier] + radii[later] - touching) {
                findings.push_back(aboutSpawn(check, spawns[later], Severity::Warning,
                                              fmt::format("Spawn {} overlaps {}", check.describe(spawns[later]),
                                                          localId(check.room.id, spawns[earlier].id))));
                break;
            }
        }
    }
}

void findSpawnsNearDoors(const RoomCheck& check, Findings& findings) {
    for (const Spawn& spawn : check.room.spawns) {
        const double radius = radiusAt(check, spawn);
        const double gap = distanceToDoors(check.room, spawn.at);
        if (radius > 0 && gap < doorClearance(check.level.player, radius) - touching) {
            findings.push_back(aboutSpawn(check, spawn, Severity::Warning,
                                          fmt::format("Spawn {} is {:.1f} m from a door, where the player may stand",
                                                      check.describe(spawn), gap)));
        }
    }
}

void moveSpawnOf(Level& level, const Finding& finding) {
    applyFix(level, planFix(level, {.spawns = {finding.subject}}));
}

} // namespace

Rule placementRule(const char* id, const char* title, void (*checkRoom)(const RoomCheck&, Findings&)) {
    return {.id = id,
            .title = title,
            .checkRoom = checkRoom,
            .fixTitle = "Move to the nearest hidden place",
            .fix = moveSpawnOf,
            .fixMovesSpawn = true};
}

Rule spawnOutsideRoomRule() {
    return placementRule("spawn-outside-room", "Spawn outside its room", findSpawnsOutside);
}
Rule spawnBlockedRule() {
    return placementRule("spawn-blocked", "Spawn in a wall or prop", findBlockedSpawns);
}
Rule enemyDoesNotFitRule() {
    return placementRule("enemy-does-not-fit", "Enemy does not fit", findMisfits);
}
Rule spawnsOverlapRule() {
    return placementRule("spawns-overlap", "Spawns overlap", findOverlappingSpawns);
}
Rule spawnNearDoorRule() {
    return placementRule("spawn-near-door", "Spawn too near a door", findSpawnsNearDoors);
}

} // namespace alcove::editor
