#include "analysis/checks/rules/rules.hpp"
#include "analysis/placement/clearance.hpp"
#include "analysis/placement/room_floor.hpp"

#include <fmt/core.h>

#include <map>

namespace alcove::editor {
namespace {

/// A point from which not even this gets out has no way at all, which `unreachable` reports.
constexpr BodySize smallestBody{0.1, 0.3};

class WaysOut {
public:
    explicit WaysOut(const RoomCheck& check) : check_(check) {}

    bool leadsOut(BodySize size, Vec3 feet) {
        auto& [area, reach] = floors_[size];
        if (!area) {
            area.emplace(check_.index, size, walkingIn(check_.room, size));
            reach = area->leadingTo(entrancesOf(check_.level, check_.room));
        }
        const std::optional<Footing> footing = area->map().footingBelow(feet, area->map().armsLength());
        return footing && reach->has(area->numberOf(*footing->patch));
    }

private:
    const RoomCheck& check_;
    std::map<BodySize, std::pair<std::optional<WalkArea>, std::optional<Reach>>> floors_;
};

void findTrappedEnemies(const Approaches& approaches, const RoomCheck& check, Findings& findings) {
    const PlayerSettings& player = check.level.player;
    const bool isFlatRoom = !check.room.spawns.empty() && isFlat(check.index, check.room);
    WaysOut ways(check);
    for (const Spawn& spawn : check.room.doors.empty() ? std::span<const Spawn>() : check.room.spawns) {
        const Vec3 feet = baseOf(check.room, spawn);
        for (const Enemy* enemy : largestEnemies(check.cast.at(spawn))) {
            // On the flat, where the player has walked in, one who is no wider can walk out.
            const bool followsPlayer = isFlatRoom && enemy->radius <= player.radius && check.level.player.start &&
                                       approaches.fromStart().contains(feet);
            if (!followsPlayer &&
                check.index.hasRoomFor({spawn.at, enemy->radius - touching, enemy->height - touching, feet.z}) &&
                !ways.leadsOut(sizeOf(*enemy), feet) && ways.leadsOut(smallestBody, feet)) {
                findings.push_back(check.about(
                    spawn, Severity::Error,
                    fmt::format("{} at {} is {:.2g} m wide and {:.2g} m tall, too large to walk to any door",
                                displayName(*enemy), check.describe(spawn), 2 * enemy->radius, enemy->height)));
                break;
            }
        }
    }
}

void findTrapped(const LevelCheck& check, Findings& findings) {
    check.inEachRoom(findings, std::bind_front(findTrappedEnemies, std::cref(check.approaches)));
}

} // namespace

Rule enemyTrappedRule() {
    return withSpawnMove({.id = "enemy-trapped", .title = "Enemy shut in", .checkLevel = findTrapped});
}

} // namespace alcove::editor
