#pragma once

#include "preview/play_scene.hpp"
#include "support/scenes.hpp"

#include <alcove/angles.hpp>

#include <gtest/gtest.h>

namespace alcove::editor::preview {

inline constexpr Controls ahead{.move = {0, 1}};

/// The pillar hall, with the player facing its door and one skeleton on the given point.
inline Level hallWithOneSkeleton(Vec2 spawn) {
    Level level = test::pillarHall();
    level.player.start = Vec2{8, -2};
    level.player.facing = 90;
    level.rooms.edit(0).spawns = {{.id = "only", .at = spawn}};
    Territory& undead = *findById(level.catalog.territories, "undead");
    undead.density = {1, 1, {}};
    undead.enemies = {{.prefab = "skeleton"}};
    return level;
}

inline std::optional<Entity> firstOf(const PlayTest& play, EntityKind kind) {
    std::optional<Entity> first;
    play.world().forEachEntity([&](const Entity& entity) { first = !first && entity.kind == kind ? entity : first; });
    return first;
}

inline void face(PlayTest& play, Vec2 target) {
    play.advance(0, {.turn = headingOf(target - play.position()) - play.yaw()});
}

inline std::ptrdiff_t countShape(const Scene& scene, Shape shape) {
    return std::ranges::count(scene.figures, shape, &Figure::shape);
}

} // namespace alcove::editor::preview
