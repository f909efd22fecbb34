#pragma once

#include <alcove/spatial_grid.hpp>

#include <initializer_list>

namespace alcove::editor {

/// The outlines that a growing floor has used, so that nothing new overlaps them.
class TakenGround {
public:
    /// `overhang` is kept free around it. Returns its number.
    std::size_t take(Polygon outline, double overhang = 0);

    /// Whether the outline keeps `gap` from all that is taken. It may come as near as it likes to its `neighbours`.
    bool isFree(const Polygon& outline, double gap, std::initializer_list<std::size_t> neighbours = {}) const;

private:
    struct Plot {
        Polygon outline;
        double overhang = 0;
    };

    std::vector<Plot> plots_;
    SpatialGrid<std::size_t> grid_;
};

/// Whether two polygons overlap, touch or come within `gap` of each other.
bool comeWithin(const Polygon& first, const Polygon& second, double gap);

} // namespace alcove::editor
