#include "analysis/checks/rules/rules.hpp"
#include "analysis/placement/clearance.hpp"
#include "analysis/placement/crowd.hpp"
#include "analysis/placement/fix.hpp"
#include "document/derive.hpp"
#include "document/fixtures.hpp"

#include <fmt/core.h>

// The rules on where a spawn point stands, sight aside.

namespace alcove::editor {
namespace {

Body largestBodyOn(const RoomCheck& check, const Spawn& spawn) {
    return bodyAround(baseOf(check.room, spawn), check.cast.at(spawn), check.level.player);
}

/// A point that is never used does no harm in the game.
Severity severityIfUsed(const RoomCheck& check) {
    return !check.cast.empty() ? Severity::Error : Severity::Warning;
}

void findSpawnOutside(const RoomCheck& check, const Spawn& spawn, Findings& findings) {
    const Room& room = check.room;
    const double z = elevationOf(room, spawn);
    const bool onPlan = contains(room.outline, spawn.at) || distanceToOutline(room.outline, spawn.at) <= touching;
    if (!onPlan || !(holdsFeet(room, z) || isInPit(room, baseOf(room, spawn)))) {
        const char* side = z < room.elevation ? "below" : "above";
        findings.push_back(
            check.about(spawn, severityIfUsed(check),
                        fmt::format("Spawn {} is {} its room", check.describe(spawn), onPlan ? side : "outside")));
    }
}

void findBlockedSpawn(const RoomCheck& check, const Spawn& spawn, Findings& findings) {
    if (const auto obstacle = obstacleAround(check.index, check.room, largestBodyOn(check, spawn))) {
        findings.push_back(check.about(spawn, severityIfUsed(check),
                                       fmt::format("Spawn {} is inside {}", check.describe(spawn), *obstacle)));
    }
}

/// A body that has sunk is judged shorter than the game will show it, so that is an error.
void findSpawnOffFloor(const RoomCheck& check, const Spawn& spawn, Findings& findings) {
    const Body body = largestBodyOn(check, spawn);
    const std::optional<double> gap = heightOverFloor(check.index, body);
    if (gap == 0 || obstacleAround(check.index, check.room, body)) {
        return;
    }
    const bool hasSunk = gap && *gap < 0;
    const std::string fault = gap ? fmt::format("is {:.2f} m {} the floor", std::abs(*gap), hasSunk ? "under" : "above")
                                  : "has no floor under it";
    findings.push_back(check.about(spawn, hasSunk ? severityIfUsed(check) : Severity::Warning,
                                   fmt::format("Spawn {} {}", check.describe(spawn), fault)));
}

void findMisfit(const RoomCheck& check, const Spawn& spawn, Findings& findings) {
    for (const Enemy* enemy : largestEnemies(check.cast.at(spawn))) {
        Body body = bodyOn(check.room, spawn, *enemy);
        body.radius -= touching;
        body.height -= touching;
        const auto obstacle = obstacleAt(check.index, check.room, body);
        if (!obstacle || obstacleAround(check.index, check.room, largestBodyOn(check, spawn))) {
            continue;
        }
        body.radius = touching;
        const std::string size = obstacleAt(check.index, check.room, body)
                                     ? fmt::format("{:.2g} m tall", enemy->height)
                                     : fmt::format("{:.2g} m wide", 2 * enemy->radius);
        findings.push_back(check.about(spawn, Severity::Warning,
                                       fmt::format("{} does not fit at {}: it is {} and overlaps {}",
                                                   displayName(*enemy), check.describe(spawn), size, *obstacle)));
        return;
    }
}

void findOverlappingSpawns(const RoomCheck& check, Findings& findings) {
    Crowd earlier;
    for (const Spawn& spawn : check.room.spawns) {
        const Body body = largestBodyOn(check, spawn);
        if (const auto other = earlier.firstWithin(-touching, body)) {
            findings.push_back(check.about(spawn, Severity::Warning,
                                           fmt::format("Spawn {} overlaps {}", check.describe(spawn),
                                                       localId(check.room.id, check.room.spawns[*other].id))));
        }
        earlier.add(body);
    }
}

void findSpawnNearDoor(const RoomCheck& check, const Spawn& spawn, Findings& findings) {
    const Body body = largestBodyOn(check, spawn);
    const double gap = distanceToDoors(check.level.player, check.room, body);
    if (body.radius > touching && gap < doorClearance(check.level.player, body.radius) - touching) {
        findings.push_back(check.about(
            spawn, Severity::Warning,
            fmt::format("Spawn {} is {:.1f} m from a door, where the player may stand", check.describe(spawn), gap)));
    }
}

} // namespace

Rule withSpawnMove(Rule rule) {
    rule.fixTitle = "Move to the nearest hidden place";
    rule.fix = [](Level& level, const Finding& finding) {
        if (finding.subject.kind == ObjectKind::Spawn) {
            applyFix(level, planFix(level, {.spawns = {finding.subject}}));
        }
    };
    rule.fixMovesSpawn = true;
    return rule;
}

Rule spawnOutsideRoomRule() {
    return withSpawnMove(
        {.id = "spawn-outside-room", .title = "Spawn outside its room", .checkSpawn = findSpawnOutside});
}
Rule spawnBlockedRule() {
    return withSpawnMove({.id = "spawn-blocked", .title = "Spawn inside something", .checkSpawn = findBlockedSpawn});
}
Rule spawnOffFloorRule() {
    return withSpawnMove({.id = "spawn-off-floor", .title = "Spawn off the floor", .checkSpawn = findSpawnOffFloor});
}
Rule enemyDoesNotFitRule() {
    return withSpawnMove(
        {.id = "enemy-does-not-fit", .title = "Enemy does not fit", .checkSpawn = findMisfit, .warnsOnly = true});
}
Rule spawnsOverlapRule() {
    return withSpawnMove(
        {.id = "spawns-overlap", .title = "Spawns overlap", .checkRoom = findOverlappingSpawns, .warnsOnly = true});
}
Rule spawnNearDoorRule() {
    return withSpawnMove({.id = "spawn-near-door",
                          .title = "Spawn too near a door",
                          .checkSpawn = findSpawnNearDoor,
                          .warnsOnly = true});
}

} // namespace alcove::editor
