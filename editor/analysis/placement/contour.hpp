#pragma once

#include <alcove/geometry.hpp>

#include <cstdint>
#include <functional>

namespace alcove::editor {

/// A square grid of points that covers a box, with a flag at each.
struct PointGrid {
    PointGrid(const Box& box, double spacing);

    Vec2 point(int column, int row) const { return origin + Vec2{column * step, row * step}; }
    std::size_t place(int column, int row) const { return static_cast<std::size_t>(row) * columns + column; }
    bool at(int column, int row) const { return flags[place(column, row)] != 0; }

    /// Sets the flags of the points inside a simple polygon.
    void fill(std::span<const Vec2> polygon);

    Vec2 origin;
    double step = 1;
    int columns = 0;
    int rows = 0;
    std::vector<std::uint8_t> flags;
};

/// The area around the grid's flagged points, as convex polygons, by marching squares. `edgeBetween(inside, outside)`
/// says where it ends between two neighbouring points.
std::vector<Polygon> contourOf(const PointGrid& grid, const std::function<Vec2(Vec2, Vec2)>& edgeBetween);

} // namespace alcove::editor
