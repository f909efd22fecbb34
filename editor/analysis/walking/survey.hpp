#pragma once

#include "analysis/walking/floors.hpp"
#include "analysis/walking/walk_map.hpp"

namespace alcove::editor::walking {

/// A segment of a wall, a whole convex wall, or an obstacle.
struct Barrier {
    Obstacle shape;
    const Wall* wall = nullptr;
    bool isWhole = false; ///< `shape.core` is then only the diagonal of the wall's box.
};

/// Reads from a level what bears on one body's walking.
class Survey {
public:
    Survey(const LevelIndex& levelIndex, BodySize size, WalkOptions walkOptions);

    /// Whether one tile can cover the cells without Recast, and with few walls. If so, that is true of any part of
    /// them.
    bool isSimple(const Cells& cells) const;

    /// The height of each floor, if all are level and reach right across the cells.
    std::optional<std::vector<double>> levelFloors(const Cells& cells) const;

    /// With the ground, and the solid walls that can be stood on.
    std::vector<Triangle> trianglesIn(const Box& box) const;

    /// The largest first, in an order that depends on nothing else in the level.
    std::vector<Barrier> barriersIn(const Box& box) const;

    bool stops(const Barrier& barrier, double feet) const;
    bool stops(const Wall& wall, double feet) const;

    const LevelIndex& index;
    const BodySize body;
    const Gait gait;
    const WalkOptions options;

private:
    bool stands(const Wall& wall) const;
    bool isStoodOn(const Wall& wall) const;
};

} // namespace alcove::editor::walking
