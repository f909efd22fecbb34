#pragma once

#include "formats/scene/plan/floor_grid.hpp"

namespace alcove::editor::imports {

struct Basins {
    PerCell<int> groups;        ///< A number that the cells of one hall or passage share.
    PerCell<std::uint8_t> wide; ///< Whether a square of 4 m that holds the cell fits on the floor.
};

/// Tells halls from passages, and from one another where the floor narrows. Cells whose owner is `leftOut` are walls.
Basins findBasins(const FloorGrid& grid, const PerCell<int>& owners, int leftOut);

} // namespace alcove::editor::imports
