#pragma once

#include "preview/terrain.hpp"

namespace alcove::editor::preview {

inline constexpr double gravity = 18;

/// The player or an enemy, as it is pushed about.
struct Mover {
    BodySize size;
    Vec3 feet;
    double rising = 0;             ///< Metres a second.
    std::optional<double> takeOff; ///< The floor that it left, for as long as it is in the air.
    bool letsGo = false;           ///< It means to drop, so its rim does not hold it on a ledge.

    /// Leaves the floor just fast enough to rise that far.
    void jump(double height) {
        rising = std::sqrt(2 * gravity * height);
        takeOff = feet.z;
    }
};

/// Moves the body by `step` on the plan, sliding along walls, solid triangles and `others`, up steps and slopes, and
/// lets it rise or fall for `seconds`. No speed takes it through anything, and no jump over a wall on its own floor.
void moveBody(Mover& body, Vec2 step, double seconds, const Terrain& terrain, std::span<const Obstacle> others);

/// Whether nothing is in the way of the top of the body's head going up by `rise`.
bool hasHeadroom(const Mover& body, double rise, const Terrain& terrain);

/// Whether feet are so far below everything that they will never land.
bool isOutOfTheWorld(const LevelIndex& index, double feet);

} // namespace alcove::editor::preview
