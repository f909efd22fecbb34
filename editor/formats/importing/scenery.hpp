#pragma once

#include "formats/importing/source_map.hpp"

#include <alcove/spatial_grid.hpp>

namespace alcove::editor::imports {

/// What a map's tile layers show, seen from above. A collision layer says where feet stop and no more, so this is what
/// tells a wall from the lake beside it. Places are the source's own.
class Scenery {
public:
    explicit Scenery(const SourceMap& source);

    /// Whether a bridge or firm ground is drawn over this cell of water or the like.
    bool isPaved(const Feature& feature, Tiles::Cell cell) const;

    /// The cells in the box that show something too low or too clear to hide anyone.
    std::vector<Polygon> seeThroughCellsIn(const Box& box) const;

private:
    struct Paving {
        int order = 0;
        int firmness = 0;
    };

    bool isBackdrop(const Feature& feature) const;

    const SourceMap& source_;
    std::map<std::pair<std::size_t, int>, double> seeThroughAreas_; ///< By sheet and layer.
    SpatialGrid<Paving> pavings_;
    SpatialGrid<Box> seeThrough_;
};

} // namespace alcove::editor::imports
