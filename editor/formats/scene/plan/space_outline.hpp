#pragma once

#include "formats/scene/plan/floor_grid.hpp"

// Around cells that have one owner, are joined, and do not lie over one another.

namespace alcove::editor::imports {

struct SpaceOutline {
    struct Way {
        Segment span;
        FloorGrid::Number cell = 0;   ///< The space's own, half way along.
        FloorGrid::Number beyond = 0; ///< The one that it leads to.
    };

    Polygon corners;       ///< Counter-clockwise, with any holes filled.
    std::vector<Way> ways; ///< The edges through which other floor can be walked to.
};

SpaceOutline outlineOf(const FloorGrid& grid, const PerCell<int>& owners, std::span<const FloorGrid::Number> cells);

std::vector<Polygon> holesOf(const FloorGrid& grid, const PerCell<int>& owners,
                             std::span<const FloorGrid::Number> cells);

} // namespace alcove::editor::imports
