// The cells' edges are followed with the space on the left. Each stretch that has the same thing beyond it, a wall or
// one neighbour, is then straightened by itself, alike from either end, so that two neighbours get the same door.

#include "formats/scene/plan/space_outline.hpp"

#include <algorithm>
#include <unordered_set>

namespace alcove::editor::imports {
namespace {

constexpr double wallTolerance = 0.24;
constexpr double doorTolerance = 0.8;

struct CellEdge {
    FloorGrid::Number cell = 0;
    std::size_t way = 0;

    std::int64_t key() const { return std::int64_t{cell} * 4 + static_cast<std::int64_t>(way); }
};

using EdgeLoop = std::vector<CellEdge>;

Vec2 startOfEdge(const FloorGrid& grid, CellEdge edge) {
    const Vec2 out{static_cast<double>(FloorGrid::steps[edge.way][0]),
                   static_cast<double>(FloorGrid::steps[edge.way][1])};
    return grid[edge.cell].centre() + (out - leftOf(out)) * (FloorGrid::side / 2);
}

Polygon cornersOfLoop(const FloorGrid& grid, const EdgeLoop& loop) {
    Polygon corners;
    for (std::size_t index = 0; index < loop.size(); ++index) {
        if (loop[index].way != loop[(index + loop.size() - 1) % loop.size()].way) {
            corners.push_back(startOfEdge(grid, loop[index]));
        }
    }
    return corners;
}

std::vector<EdgeLoop> loopsAround(const FloorGrid& grid, const PerCell<int>& owners,
                                  std::span<const FloorGrid::Number> cells) {
    const auto isEdge = [&](CellEdge edge) {
        const FloorGrid::Number beside = grid[edge.cell].links[edge.way];
        return beside == FloorGrid::none || owners[beside] != owners[edge.cell];
    };
    std::vector<EdgeLoop> loops;
    std::unordered_set<std::int64_t> followed;
    for (const FloorGrid::Number cell : cells) {
        // Every loop has an edge on the east of some cell.
        CellEdge edge{cell, 0};
        if (!isEdge(edge) || followed.contains(edge.key())) {
            continue;
        }
        EdgeLoop& loop = loops.emplace_back();
        while (followed.insert(edge.key()).second) {
            loop.push_back(edge);
            edge.way = (edge.way + 1) % 4;
            while (!isEdge(edge)) {
                edge = {grid[edge.cell].links[edge.way], (edge.way + 3) % 4};
            }
        }
    }
    return loops;
}

/// Marks the points between `first` and `last` that must stay for none to be further than `tolerance` from the line.
void keepBends(const Polygon& points, std::size_t first, std::size_t last, double tolerance, std::vector<bool>& kept) {
    const auto rankOf = [&](std::size_t index) {
        const double away = distance(Segment{points[first], points[last]}, points[index]);
        return std::tuple(std::round(away * 1e6) / 1e6, points[index].x, points[index].y);
    };
    std::size_t furthest = first;
    for (std::size_t index = first + 1; index < last; ++index) {
        furthest = rankOf(index) > rankOf(furthest) ? index : furthest;
    }
    if (std::get<0>(rankOf(furthest)) > tolerance) {
        kept[furthest] = true;
        keepBends(points, first, furthest, tolerance, kept);
        keepBends(points, furthest, last, tolerance, kept);
    }
}

/// `looseness` scales the tolerances: at 0 the outline is the cells' own.
SpaceOutline straightened(const FloorGrid& grid, const PerCell<int>& owners, EdgeLoop loop, double looseness) {
    constexpr int wall = std::numeric_limits<int>::min();
    const auto beyond = [&](CellEdge edge) {
        const FloorGrid::Number beside = grid[edge.cell].links[edge.way];
        return beside == FloorGrid::none ? wall : owners[beside];
    };
    const auto differ = [&](CellEdge first, CellEdge second) { return beyond(first) != beyond(second); };
    const auto change = std::ranges::adjacent_find(loop, differ);
    std::ranges::rotate(loop, change != loop.end() ? change + 1 : std::ranges::min_element(loop, {}, &CellEdge::key));
    Polygon points;
    for (std::size_t index = 0; index <= loop.size(); ++index) {
        points.push_back(startOfEdge(grid, loop[index % loop.size()]));
    }
    std::vector<bool> kept(points.size());
    for (std::size_t first = 0, last = 1; last <= loop.size(); ++last) {
        if (last == loop.size() || differ(loop[first], loop[last])) {
            keepBends(points, first, last, looseness * (beyond(loop[first]) == wall ? wallTolerance : doorTolerance),
                      kept);
            kept[last] = true;
            first = last;
        }
    }
    SpaceOutline outline;
    for (std::size_t first = 0, last = 1; last <= loop.size(); ++last) {
        if (!kept[last]) {
            continue;
        }
        const CellEdge middle = loop[(first + last) / 2];
        if (points[first] != points[last]) {
            outline.corners.push_back(points[first]);
        }
        if (points[first] != points[last] && beyond(middle) != wall) {
            outline.ways.push_back({{points[first], points[last]}, middle.cell, grid[middle.cell].links[middle.way]});
        }
        first = last;
    }
    return outline;
}

} // namespace

SpaceOutline outlineOf(const FloorGrid& grid, const PerCell<int>& owners, std::span<const FloorGrid::Number> cells) {
    const auto areaInside = [&](const EdgeLoop& loop) { return signedArea(cornersOfLoop(grid, loop)); };
    const std::vector<EdgeLoop> loops = loopsAround(grid, owners, cells);
    const EdgeLoop& outer = *std::ranges::max_element(loops, {}, areaInside);
    for (const double looseness : {1.0, 0.7, 0.3}) {
        SpaceOutline outline = straightened(grid, owners, outer, looseness);
        if (signedArea(outline.corners) > 0.7 * areaInside(outer) && !findSelfCrossing(outline.corners)) {
            return outline;
        }
    }
    return straightened(grid, owners, outer, 0);
}

std::vector<Polygon> holesOf(const FloorGrid& grid, const PerCell<int>& owners,
                             std::span<const FloorGrid::Number> cells) {
    std::vector<Polygon> holes;
    for (const EdgeLoop& loop : loopsAround(grid, owners, cells)) {
        if (Polygon corners = cornersOfLoop(grid, loop); signedArea(corners) < 0) {
            holes.push_back(std::move(corners));
        }
    }
    return holes;
}

} // namespace alcove::editor::imports
