#pragma once

#include "support/scenes.hpp"

#include <alcove/world.hpp>

#include <algorithm>
#include <vector>

namespace alcove::test {

constexpr double frame = 1.0 / 60;

inline std::vector<Event> stepTo(World& world, Vec2 at, double yaw = 0, double seconds = frame) {
    const auto events = world.step(seconds, {.at = at, .yaw = yaw});
    return {events.begin(), events.end()};
}

inline std::vector<Event> only(std::vector<Event> events, EventKind kind) {
    std::erase_if(events, [&](const Event& event) { return event.kind != kind; });
    return events;
}

inline std::vector<Entity> entitiesOf(const World& world, EntityKind kind) {
    std::vector<Entity> found;
    world.forEachEntity([&](const Entity& entity) {
        if (entity.kind == kind) {
            found.push_back(entity);
        }
    });
    return found;
}

inline void killEnemies(World& world) {
    world.forEachEntity([&](const Entity& entity) {
        if (entity.kind == EntityKind::Enemy) {
            world.damage(entity.handle, entity.health);
        }
    });
}

inline PoolCounters countersOf(const World& world, const char* prefab) {
    return world.pool().counters(world.pool().findShelf(prefab).value());
}

/// Undead rooms "r0", "r1", ... of 10 m in a row to the east, with a door at y = 4 to 6 in each west and east side and
/// six spawn points along their north walls. The start is at (-3, 5).
inline Level rowOfRooms(int count) {
    Level level = emptyLevel();
    level.player.start = Vec2{-3, 5};
    for (int index = 0; index < count; ++index) {
        const double west = 10.0 * index;
        const double east = west + 10;
        const std::string id = "r" + std::to_string(index);
        Room room{.id = id,
                  .territory = "undead",
                  .outline = rectangle({{west, 0}, {east, 10}}),
                  .doors = {{id + "-west", {{west, 4}, {west, 6}}}, {id + "-east", {{east, 4}, {east, 6}}}}};
        for (int point = 0; point < 6; ++point) {
            room.spawns.push_back({id + "-s" + std::to_string(point), {west + 1.25 + 1.5 * point, 9}});
        }
        level.rooms.push_back(room);
        level.walls.push_back({.id = id + "-south", .points = {{west, 4}, {west, 0}, {east, 0}, {east, 4}}});
        level.walls.push_back({.id = id + "-north", .points = {{west, 6}, {west, 10}, {east, 10}, {east, 6}}});
    }
    return level;
}

inline Territory& undeadOf(Level& level) {
    return *findById(level.catalog.territories, "undead");
}

/// Every undead room draws exactly this many skeletons.
inline Level skeletonRow(int rooms, int skeletons) {
    Level level = rowOfRooms(rooms);
    undeadOf(level).density = {skeletons, skeletons};
    undeadOf(level).enemies = {{"skeleton"}};
    return level;
}

/// Takes the first step at the start and a second to `at`, and returns the second's events.
inline std::vector<Event> walkInto(World& world, Vec2 at, double yaw = 0) {
    stepTo(world, *world.level().player.start, yaw);
    return stepTo(world, at, yaw);
}

} // namespace alcove::test
