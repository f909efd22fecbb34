// Halls and passages come first. One that is too large, or winds over or under other floor, is cut straight across
// where the cut is shortest. Scraps then join a neighbour. Last, one that runs round another is cut, as an outline has
// no holes.

#include "formats/scene/plan/floor_spaces.hpp"

#include "formats/scene/plan/basins.hpp"
#include "formats/scene/plan/space_outline.hpp"

#include <algorithm>
#include <map>

namespace alcove::editor::imports {
namespace {

constexpr double largestSpace = 400;
constexpr double longestSpace = 32;
constexpr double tallestSpace = 6;
constexpr double smallestSpace = 14;
constexpr double smallestCloset = 5; ///< A smaller space is absorbed even through a door.
constexpr double clearOfOtherFloor = 1.2;
constexpr int heightAxis = 2;

int cellCoordinate(const FloorGrid::Cell& cell, int axis) {
    return axis == 0 ? cell.column : axis == 1 ? cell.row : static_cast<int>(std::floor(cell.z / FloorGrid::side));
}

/// Between the cells whose coordinate is at most `threshold` and the rest.
struct SpaceCut {
    double cost = Box3::endless;
    int axis = 0;
    int threshold = 0;

    auto operator<=>(const SpaceCut&) const = default;
};

/// The cut that crosses the fewest links for the most even halves.
SpaceCut cheapestCut(const FloorGrid& grid, const PerCell<int>& owners, const FloorSpace& space, int axis) {
    const auto along = [&](FloorGrid::Number number) { return cellCoordinate(grid[number], axis); };
    const auto [lowest, highest] = std::ranges::minmax(space.cells, {}, along);
    const int first = along(lowest);
    std::vector<int> cells(static_cast<std::size_t>(along(highest) - first) + 1);
    std::vector<int> crossings(cells.size());
    for (const FloorGrid::Number number : space.cells) {
        ++cells[static_cast<std::size_t>(along(number) - first)];
        for (const FloorGrid::Number beside : grid[number].links) {
            for (int at = along(number); beside >= 0 && owners[beside] == owners[number] && at < along(beside); ++at) {
                ++crossings[static_cast<std::size_t>(at - first)];
            }
        }
    }
    SpaceCut best;
    double share = 0;
    for (std::size_t index = 0; index + 1 < cells.size(); ++index) {
        share += cells[index] / static_cast<double>(space.cells.size());
        best = std::min(best, {(crossings[index] + 4) / (share * (1 - share)), axis, first + static_cast<int>(index)});
    }
    return best;
}

} // namespace

FloorSpaces::FloorSpaces(const FloorGrid& grid, PerCell<int> owners, Splitting splitting)
    : grid_(grid), owners_(std::move(owners)), groups_(grid, 0), wide_(grid, 1),
      limitsSize_(splitting == Splitting::NarrowPlacesAndSize) {
    if (splitting != Splitting::Nothing) {
        Basins basins = findBasins(grid, owners_, inTrigger);
        groups_ = std::move(basins.groups);
        wide_ = std::move(basins.wide);
    }
    for (Number number = 0; number < grid.size(); ++number) {
        gather(number);
    }
    for (std::size_t index = 0; index < spaces_.size(); ++index) {
        splitOversized(index);
    }
    std::vector<std::pair<std::size_t, std::size_t>> bySize;
    bySize.reserve(spaces_.size());
    for (std::size_t index = 0; index < spaces_.size(); ++index) {
        bySize.emplace_back(spaces_[index].cells.size(), index);
    }
    std::ranges::sort(bySize);
    for (const auto& [size, index] : bySize) {
        absorbIfSmall(index, splitting == Splitting::Nothing ? smallestCloset : smallestSpace);
    }
    for (std::size_t index = 0; index < spaces_.size(); ++index) {
        splitIfRing(index);
    }
}

void FloorSpaces::add(FloorSpace& space, Number number) const {
    const FloorGrid::Cell& cell = grid_[number];
    space.cells.push_back(number);
    space.bounds.add(cell.centre());
    space.floor = {std::min<double>(space.floor.low, cell.z), std::max<double>(space.floor.high, cell.z)};
    space.above = std::min(space.above, grid_.above(number));
    space.below = std::max(space.below, grid_.below(number));
    space.wideCells += wide_[number];
}

void FloorSpaces::gather(Number seed) {
    if (owners_[seed] != unowned) {
        return;
    }
    owners_[seed] = static_cast<int>(spaces_.size());
    FloorSpace& space = spaces_.emplace_back();
    add(space, seed);
    for (std::size_t index = 0; index < space.cells.size(); ++index) {
        for (std::size_t way = 0; way < 4; ++way) {
            const Number beside = grid_[space.cells[index]].openLink(way);
            if (beside != FloorGrid::none && owners_[beside] == unowned && groups_[beside] == groups_[seed]) {
                owners_[beside] = owners_[seed];
                add(space, beside);
            }
        }
    }
}

bool FloorSpaces::fitsTrigger(const FloorSpace& space) const {
    const auto [low, high] = space.floor;
    const bool isClear = high + clearOfOtherFloor <= space.above && low - clearOfOtherFloor >= space.below;
    return high - low < 2 * FloorGrid::side || (isClear && (!limitsSize_ || high - low <= tallestSpace));
}

bool FloorSpaces::isPlayable(const FloorSpace& space) const {
    const Vec2 size = space.bounds.size();
    return !limitsSize_ || (space.area() <= largestSpace && std::max(size.x, size.y) <= longestSpace);
}

void FloorSpaces::splitOversized(std::size_t index) {
    const FloorSpace& space = spaces_[index];
    if (fitsTrigger(space) && isPlayable(space)) {
        return;
    }
    const auto along = [&](int axis) { return cheapestCut(grid_, owners_, space, axis); };
    const SpaceCut cut = isPlayable(space) ? along(heightAxis) : std::min({along(0), along(1), along(heightAxis)});
    split(index, cut.axis, cut.threshold);
}

void FloorSpaces::split(std::size_t index, int axis, int threshold) {
    const std::vector<Number> cells = std::exchange(spaces_[index], {}).cells;
    for (const Number number : cells) {
        owners_[number] = unowned;
        groups_[number] = cellCoordinate(grid_[number], axis) <= threshold ? 0 : 1;
    }
    std::ranges::for_each(cells, [&](Number number) { gather(number); });
}

void FloorSpaces::absorbIfSmall(std::size_t index, double smallest) {
    FloorSpace& space = spaces_[index];
    if (space.area() >= smallest) {
        return;
    }
    std::map<int, int> borders;
    for (const Number number : space.cells) {
        for (std::size_t way = 0; way < 4; ++way) {
            const Number beside =
                space.area() < smallestCloset ? grid_[number].links[way] : grid_[number].openLink(way);
            if (beside != FloorGrid::none && owners_[beside] >= 0 && owners_[beside] != owners_[number]) {
                ++borders[owners_[beside]];
            }
        }
    }
    std::pair best{0, unowned};
    for (const auto& [owner, length] : borders) {
        const FloorSpace& other = spaces_[static_cast<std::size_t>(owner)];
        const FloorSpace both{
            .floor = {std::min(space.floor.low, other.floor.low), std::max(space.floor.high, other.floor.high)},
            .above = std::min(space.above, other.above),
            .below = std::max(space.below, other.below)};
        best = fitsTrigger(both) ? std::max(best, {length, owner}) : best;
    }
    if (best.second != unowned) {
        for (const Number number : std::exchange(space, {}).cells) {
            owners_[number] = best.second;
            add(spaces_[static_cast<std::size_t>(best.second)], number);
        }
    }
}

void FloorSpaces::splitIfRing(std::size_t index) {
    const FloorSpace& space = spaces_[index];
    for (const Polygon& hole : holesOf(grid_, owners_, space.cells)) {
        const Box bounds = boundsOf(hole);
        bool holdsOther = false;
        grid_.forEach(bounds, [&](Number number) {
            const FloorGrid::Cell& cell = grid_[number];
            holdsOther = holdsOther || (cell.z > space.floor.low - clearOfOtherFloor &&
                                        cell.z < space.floor.high + clearOfOtherFloor &&
                                        owners_[number] != static_cast<int>(index) && contains(hole, cell.centre()));
        });
        if (holdsOther) {
            const Vec2 middle = bounds.centre() / FloorGrid::side;
            const bool isLong = space.bounds.size().x >= space.bounds.size().y;
            split(index, isLong ? 0 : 1, static_cast<int>(std::floor((isLong ? middle.x : middle.y) - 0.5)));
            return;
        }
    }
}

} // namespace alcove::editor::imports
