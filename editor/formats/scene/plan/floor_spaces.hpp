#pragma once

#include "formats/scene/plan/floor_grid.hpp"

namespace alcove::editor::imports {

/// Cells that are joined to one another, and will be one room.
struct FloorSpace {
    std::vector<FloorGrid::Number> cells;
    Box bounds; ///< Of the cells' centres.
    HeightRange floor{Box3::endless, -Box3::endless};
    double above = Box3::endless; ///< The lowest floor over any of its cells.
    double below = -Box3::endless;
    std::size_t wideCells = 0;

    double area() const { return static_cast<double>(cells.size()) * FloorGrid::cellArea; }
};

/// What divides a floor, besides doors and storeys.
enum class Splitting { Nothing, NarrowPlaces, NarrowPlacesAndSize };

/// Divides a floor into spaces, each of which an upright trigger can hold without taking in any
/// floor of another.
class FloorSpaces {
public:
    static constexpr int unowned = -1;
    static constexpr int inTrigger = -2;

    /// `owners` is `unowned` for each cell to divide, and otherwise `inTrigger`.
    FloorSpaces(const FloorGrid& grid, PerCell<int> owners, Splitting splitting);

    /// Some are empty, having been merged or split.
    const std::vector<FloorSpace>& spaces() const { return spaces_; }
    const PerCell<int>& owners() const { return owners_; }

private:
    using Number = FloorGrid::Number;

    /// If the cell is unowned, makes a space of it and of all in its group that is joined to it.
    void gather(Number seed);
    void add(FloorSpace& space, Number number) const;
    bool fitsTrigger(const FloorSpace& space) const;
    bool isPlayable(const FloorSpace& space) const;
    void splitOversized(std::size_t index);
    void split(std::size_t index, int axis, int threshold);
    void absorbIfSmall(std::size_t index, double smallest);
    void splitIfRing(std::size_t index);

    const FloorGrid& grid_;
    PerCell<int> owners_;
    PerCell<int> groups_;
    PerCell<std::uint8_t> wide_;
    bool limitsSize_;
    std::vector<FloorSpace> spaces_;
};

} // namespace alcove::editor::imports
