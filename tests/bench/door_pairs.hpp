#pragma once

#include "ray_caster.hpp"
#include "support/referee.hpp"

#include <alcove/angles.hpp>
#include <alcove/sight.hpp>

// The work that the proof and Embree are compared on: each door with each body of its room that is within reach, and
// that one ray, from the middle of the doorway to the middle of the body, calls hidden.

namespace alcove::test {

inline constexpr std::size_t eyesPerDoor = 128;

struct DoorPairs {
    Room room; ///< With just the one door.
    std::vector<Body> bodies;
    std::vector<Vec3> eyes; ///< The referee's. Fewer than `eyesPerDoor` only if the doorway is all but shut.
};

/// The room's own spawns, and random places on its floor to make twenty, since the meshes come with no monsters.
inline std::vector<Body> bodiesIn(const LevelIndex& index, const Room& room) {
    constexpr std::size_t wanted = 20;
    const Level& level = index.level();
    const Body playerSized{{}, level.player.radius, level.player.height};
    std::vector<Body> bodies;
    for (const Spawn& spawn : room.spawns) {
        const Enemy* enemy = spawn.allowed.empty() ? nullptr : findById(level.catalog.enemies, spawn.allowed.front());
        bodies.push_back(enemy != nullptr
                             ? bodyOn(room, spawn, *enemy)
                             : Body{spawn.at, playerSized.radius, playerSized.height, elevationOf(room, spawn)});
    }
    Random random(1, room.id);
    const Box box = boundsOf(room.outline);
    for (int attempt = 0; attempt < 200 && bodies.size() < wanted; ++attempt) {
        const Vec2 at{random.uniform(box.min.x, box.max.x), random.uniform(box.min.y, box.max.y)};
        const auto floor = index.floorBelow(atHeight(at, room.elevation + random.unit() * room.height.value_or(3)));
        const Body body{at, playerSized.radius, playerSized.height, floor.value_or(0)};
        if (floor && contains(room.outline, at) && holdsFeet(room, *floor) && index.hasRoomFor(body)) {
            bodies.push_back(body);
        }
    }
    return bodies;
}

/// The level must have no start, or that would be judged along with each door.
inline std::vector<DoorPairs> hardPairsOf(const Level& level) {
    const LevelIndex index(level);
    const RayCaster caster(level);
    std::vector<DoorPairs> all;
    Random random(1);
    for (const Room& room : level.rooms) {
        const Referee referee(level, room);
        const std::vector<Body> bodies = bodiesIn(index, room);
        for (const Door& door : room.doors) {
            DoorPairs pairs{room};
            pairs.room.doors = {door};
            const Vec3 eye = atHeight(door.span.middle(), elevationOf(room, door) + level.camera.eyeHeight);
            std::ranges::copy_if(bodies, std::back_inserter(pairs.bodies), [&](const Body& body) {
                return distance(eye.plan(), body.at) <= sightReach(level.camera, level.fog) &&
                       !caster.isClear(eye, atHeight(body.at, body.elevation + body.height / 2));
            });
            for (int attempt = 0; attempt < 1000 && !pairs.bodies.empty() && pairs.eyes.size() < eyesPerDoor;
                 ++attempt) {
                if (const auto found = referee.randomEye(&door, random)) {
                    pairs.eyes.push_back(*found);
                }
            }
            if (!pairs.eyes.empty()) {
                all.push_back(std::move(pairs));
            }
        }
    }
    return all;
}

/// Rings of points on a body of radius and height 1, from the head down.
inline std::vector<Vec3> unitTargets(int rings, int around) {
    std::vector<Vec3> targets;
    for (int ring = 0; ring < rings; ++ring) {
        for (const Vec2 outward : regularPolygon({}, 0.995, around, ring * 10)) {
            targets.push_back(atHeight(outward, std::lerp(0.995, 0.005, ring / (rings - 1.0))));
        }
    }
    return targets;
}

/// Whether any ray from an eye to a target is clear, and `confirms(eye, target)` too.
template <class Confirms>
bool anyRayReaches(const RayCaster& caster, std::span<const Vec3> eyes, const Body& body, std::span<const Vec3> targets,
                   double reach, Confirms confirms) {
    return std::ranges::any_of(eyes, [&](Vec3 eye) {
        return std::ranges::any_of(targets, [&](Vec3 unit) {
            const Vec3 target = atHeight(body.at + unit.plan() * body.radius, body.elevation + unit.z * body.height);
            return lengthSquared(target.plan() - eye.plan()) <= reach * reach && caster.isClear(eye, target) &&
                   confirms(eye, target);
        });
    });
}

} // namespace alcove::test
