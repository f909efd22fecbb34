#include "formats/scene/plan/floor_grid.hpp"

#include <algorithm>
#include <stdexcept>

namespace alcove::editor::imports {
namespace {

/// Floors nearer than this in height are one: a step and a slope make less, and a storey more.
constexpr double sameFloor = 0.95;

/// So that a patch which ends on a cell's edge does not claim the cell.
constexpr double cellEdge = 0.01;

/// How far west and east a convex polygon reaches between two values of y.
std::pair<double, double> spanBetween(std::span<const Vec2> corners, double south, double north) {
    std::pair reach{Box3::endless, -Box3::endless};
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const auto [a, b] = edgeOf(corners, index);
        if (std::max(a.y, b.y) < south || std::min(a.y, b.y) > north) {
            continue;
        }
        for (const Vec2 end : {a, b}) {
            const double y = std::clamp(end.y, south, north);
            const double x = y == end.y ? end.x : a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y);
            reach = {std::min(reach.first, x), std::max(reach.second, x)};
        }
    }
    return reach;
}

struct CellRun {
    int first = 0;
    int last = 0;
    float z = 0;
};

/// The column and z of each cell, sorted.
std::vector<std::pair<int, float>> floorsAlong(const std::vector<CellRun>& runs) {
    std::vector<std::pair<int, float>> floors;
    for (const CellRun& run : runs) {
        for (int column = run.first; column <= run.last; ++column) {
            floors.emplace_back(column, run.z);
        }
    }
    std::ranges::sort(floors);
    return floors;
}

} // namespace

FloorGrid::FloorGrid(const WalkArea& area, const Reach& reach) {
    const auto indicesOf = [](double from, double to) {
        return std::pair(indexOf(std::min(from + cellEdge, to)), indexOf(std::max(to - cellEdge, from)));
    };
    Box bounds;
    for (std::size_t number = 0; number < area.size(); ++number) {
        bounds.add(reach.has(number) ? area.patch(number).bounds : Box());
    }
    if (bounds.empty()) {
        return;
    }
    firstRow_ = indexOf(bounds.min.y);
    std::vector<std::vector<CellRun>> rows(static_cast<std::size_t>(indexOf(bounds.max.y) - firstRow_) + 1);
    std::size_t count = 0;
    for (std::size_t number = 0; number < area.size(); ++number) {
        const Patch& patch = area.patch(number);
        const auto [south, north] = indicesOf(patch.bounds.min.y, patch.bounds.max.y);
        for (int row = south; row <= north && reach.has(number); ++row) {
            if (const auto [west, east] = spanBetween(patch.corners, row * side, (row + 1) * side); west <= east) {
                const auto [first, last] = indicesOf(west, east);
                rows[static_cast<std::size_t>(row - firstRow_)].push_back(
                    {first, last, static_cast<float>(patch.floor.low)});
                count += static_cast<std::size_t>(std::max(0, last - first));
            }
        }
        if (count > mostCells) {
            throw std::length_error("floor");
        }
    }
    cells_.reserve(count + count / 4);
    for (const std::vector<CellRun>& runs : rows) {
        const int row = firstRow_ + static_cast<int>(rowStarts_.size());
        rowStarts_.push_back(size());
        for (const auto& [column, z] : floorsAlong(runs)) {
            if (size() == rowStarts_.back() || cells_.back().column != column || z - cells_.back().z > sameFloor) {
                cells_.push_back({column, row, z});
            }
        }
    }
    rowStarts_.push_back(size());
    for (int row = firstRow_; hasRow(row); ++row) {
        linkRow(row, 0);
        linkRow(row, 1);
    }
}

std::pair<FloorGrid::Number, FloorGrid::Number> FloorGrid::rowFrom(int column, int row) const {
    if (!hasRow(row)) {
        return {0, 0};
    }
    const auto index = static_cast<std::size_t>(row - firstRow_);
    const auto first = std::ranges::lower_bound(cells_.begin() + rowStarts_[index],
                                                cells_.begin() + rowStarts_[index + 1], column, {}, &Cell::column);
    return {static_cast<Number>(first - cells_.begin()), rowStarts_[index + 1]};
}

void FloorGrid::linkRow(int row, std::size_t way) {
    constexpr int westmost = std::numeric_limits<int>::min();
    const auto [first, end] = rowFrom(westmost, row);
    auto [next, nextEnd] = rowFrom(westmost, row + steps[way][1]);
    for (Number number = first; number < end; ++number) {
        Cell& cell = cells_[static_cast<std::size_t>(number)];
        const int column = cell.column + steps[way][0];
        while (next < nextEnd && (*this)[next].column < column) {
            ++next;
        }
        for (Number beside = next; beside < nextEnd && (*this)[beside].column == column; ++beside) {
            Cell& other = cells_[static_cast<std::size_t>(beside)];
            if (std::abs(other.z - cell.z) <= sameFloor && other.links[way + 2] == none && cell.links[way] == none) {
                cell.links[way] = beside;
                other.links[way + 2] = number;
            }
        }
    }
}

bool FloorGrid::isStacked(Number lower) const {
    return lower >= 0 && lower + 1 < size() && (*this)[lower].column == (*this)[lower + 1].column &&
           (*this)[lower].row == (*this)[lower + 1].row;
}

double FloorGrid::above(Number number) const {
    return isStacked(number) ? (*this)[number + 1].z : Box3::endless;
}

double FloorGrid::below(Number number) const {
    return isStacked(number - 1) ? (*this)[number - 1].z : -Box3::endless;
}

FloorGrid::Number FloorGrid::cellAt(Vec3 feet) const {
    Number found = none;
    forEach({feet.plan(), feet.plan()},
            [&](Number number) { found = std::abs((*this)[number].z - feet.z) <= sameFloor ? number : found; });
    return found;
}

void FloorGrid::addDoor(const Segment& span, HeightRange heights) {
    // Off the cells' centres, or the links on both sides of one would be doors.
    const Vec2 nudge{1e-4, 1.7e-4};
    forEach(boundsOf(span).grown(2 * side), [&](Number number) {
        Cell& cell = cells_[static_cast<std::size_t>(number)];
        for (std::size_t way = 0; way < 2 && cell.z >= heights.low && cell.z <= heights.high; ++way) {
            const Number next = cell.links[way];
            if (next != none && crossing({cell.centre() + nudge, (*this)[next].centre() + nudge}, span)) {
                cell.doors |= static_cast<std::uint8_t>(1U << way);
                cells_[static_cast<std::size_t>(next)].doors |= static_cast<std::uint8_t>(4U << way);
            }
        }
    });
}

} // namespace alcove::editor::imports
