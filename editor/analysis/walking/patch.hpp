#pragma once

#include <alcove/level.hpp>

namespace alcove::editor {

/// An upright cylinder that walks. Every body climbs the steps and slopes that the level's player does.
struct BodySize {
    double radius = 0;
    double height = 0;

    auto operator<=>(const BodySize&) const = default;
};

inline BodySize sizeOf(const PlayerSettings& player) {
    return {player.radius, player.height};
}

inline BodySize sizeOf(const Enemy& enemy) {
    return {enemy.radius, enemy.height};
}

struct WalkTile;

/// A convex piece of floor, anywhere on which the centre of a body can be. So it ends a radius short of walls and
/// ledges. Patches are as large as they happen to be: a hall may be one, and the rim of a slanted ledge is hundreds.
struct Patch {
    std::span<const Vec2> corners; ///< Counter-clockwise.
    Box bounds;
    HeightRange floor; ///< At most 0.3 m from low to high, and good to 2 cm.
    const WalkTile* tile = nullptr;

    double elevation() const { return (floor.low + floor.high) / 2; }
    Vec2 centre() const;
    Vec2 nearestTo(Vec2 point) const;
};

/// A place on a patch.
struct Footing {
    const Patch* patch = nullptr;
    Vec3 at;
};

/// A way from one patch to another. Each has its twin in the other direction, but for a drop.
struct Passage {
    const Patch* to = nullptr;
    Segment gate;                ///< What the two share, from right to left as one leaves; a point for a drop.
    std::optional<Vec2> landing; ///< Set for a drop.
};

} // namespace alcove::editor
