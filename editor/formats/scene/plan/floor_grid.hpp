#pragma once

#include "analysis/walking/walk_area.hpp"

#include <array>

namespace alcove::editor::imports {

/// Walkable floor as square cells, any number above one another. A cell is floor if the player's centre can be anywhere
/// in it. That stays a radius from walls and ledges, so cells that touch can be walked between.
class FloorGrid {
public:
    using Number = std::int32_t;

    static constexpr Number none = -1;
    static constexpr double side = 0.25;
    static constexpr double cellArea = side * side;
    static constexpr std::size_t mostCells = 32'000'000;

    /// East, north, west and south.
    static constexpr std::array<std::array<int, 2>, 4> steps{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

    struct Cell {
        std::int32_t column = 0;
        std::int32_t row = 0;
        float z = 0; ///< The lowest floor in it.
        std::array<Number, 4> links{none, none, none, none};
        std::uint8_t doors = 0; ///< A bit for each link that passes through one.

        Vec2 centre() const { return {(column + 0.5) * side, (row + 0.5) * side}; }
        Vec3 feet() const { return atHeight(centre(), z); }
        Number openLink(std::size_t way) const { return (doors >> way & 1) != 0 ? none : links[way]; }
    };

    /// Of the patches that `reach` has. Throws std::length_error past `mostCells`.
    FloorGrid(const WalkArea& area, const Reach& reach);

    Number size() const { return static_cast<Number>(cells_.size()); }
    const Cell& operator[](Number number) const { return cells_[static_cast<std::size_t>(number)]; }

    /// The z of the next floor over or under the cell; infinite if there is none.
    double above(Number number) const;
    double below(Number number) const;

    /// The cell at that place whose floor is within a step or two.
    Number cellAt(Vec3 feet) const;

    /// Calls `visit(Number)` for each cell over the box, on every storey.
    template <class Visit>
    void forEach(const Box& box, Visit&& visit) const {
        const int lastColumn = indexOf(box.max.x);
        const int lastRow = indexOf(box.max.y);
        for (int row = std::max(firstRow_, indexOf(box.min.y)); row <= lastRow && hasRow(row); ++row) {
            const auto [first, end] = rowFrom(indexOf(box.min.x), row);
            for (Number number = first; number < end && (*this)[number].column <= lastColumn; ++number) {
                visit(number);
            }
        }
    }

    /// Marks the links that cross the span on floors within `heights`.
    void addDoor(const Segment& span, HeightRange heights);

private:
    static int indexOf(double along) { return static_cast<int>(std::floor(along / side)); }
    bool hasRow(int row) const { return row >= firstRow_ && row - firstRow_ + 1 < std::ssize(rowStarts_); }

    /// The row's cells from that column on.
    std::pair<Number, Number> rowFrom(int column, int row) const;
    bool isStacked(Number lower) const;
    void linkRow(int row, std::size_t way);

    std::vector<Cell> cells_; ///< By row, column and z.
    std::vector<Number> rowStarts_;
    int firstRow_ = 0;
};

/// One value for each cell of a grid.
template <class Value>
class PerCell {
public:
    PerCell(const FloorGrid& grid, Value value) : values_(static_cast<std::size_t>(grid.size()), value) {}

    Value& operator[](FloorGrid::Number number) { return values_[static_cast<std::size_t>(number)]; }
    const Value& operator[](FloorGrid::Number number) const { return values_[static_cast<std::size_t>(number)]; }

private:
    std::vector<Value> values_;
};

} // namespace alcove::editor::imports
