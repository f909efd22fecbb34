#pragma once

#include "analysis/walking/patch.hpp"

#include <alcove/angles.hpp>

#include <memory>

// The floor that a tile's triangles and the ground offer a body, before any wall is cut out of it.

namespace alcove::editor::walking {

inline constexpr double cellSide = 0.1;
inline constexpr int tileCells = 128;

/// Keeps faces at round coordinates off the lines between cells, where rounding would decide how wide a door is.
inline constexpr double gridShift = 0.0137;

inline double metresAt(int line) {
    return gridShift + line * cellSide;
}

inline int cellAt(double metres) {
    constexpr double furthest = 1e7;
    return static_cast<int>(std::floor((std::clamp(metres, -furthest, furthest) - gridShift) / cellSide));
}

/// A rectangle on the grid, by the lines around it.
struct Cells {
    int west = 0;
    int south = 0;
    int east = 0;
    int north = 0;

    static Cells under(const Box& box) {
        return {cellAt(box.min.x), cellAt(box.min.y), cellAt(box.max.x) + 1, cellAt(box.max.y) + 1};
    }

    bool empty() const { return west >= east || south >= north; }
    Box box() const { return {{metresAt(west), metresAt(south)}, {metresAt(east), metresAt(north)}}; }

    Cells within(const Cells& other) const {
        return {std::max(west, other.west), std::max(south, other.south), std::min(east, other.east),
                std::min(north, other.north)};
    }
};

struct Sheet {
    Cells cells;
    HeightRange floor;
};

struct Drop {
    Vec3 from;
    Vec3 to;
};

struct Floors {
    std::vector<Sheet> sheets;
    std::vector<Drop> drops;
};

/// A body, and what it can climb.
struct Gait {
    Gait(const PlayerSettings& player, BodySize size)
        : radius(std::clamp(size.radius, 0.01, 10.0)), height(std::max(size.height, 0.1)),
          slope(tangentOf(std::clamp(player.maxSlope, 0.0, 80.0))),
          climb(std::max(player.stepHeight, 1.5 * cellSide * slope)) {}

    double radius;
    double height;
    double slope; ///< The steepest rise per metre.
    double climb; ///< A step, and at least what a slope rises across a cell.
};

/// How far around a tile triangles bear on its floor.
double marginOf(const Gait& gait);

/// By Recast, for a square of `tileCells`.
Floors findFloors(std::span<const Triangle> triangles, const Cells& tile, const Gait& gait);

/// The same, but the result is kept and given again for the same arguments.
std::shared_ptr<const Floors> floorsAmong(std::span<const Triangle> triangles, const Cells& tile, const Gait& gait);

} // namespace alcove::editor::walking
