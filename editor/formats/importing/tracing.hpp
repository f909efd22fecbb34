#pragma once

#include "formats/importing/casting.hpp"
#include "formats/importing/plan/sketch.hpp"

namespace alcove::editor::imports {

struct TracedWall {
    Shape shape;
    const Feature* feature = nullptr; ///< Null for a wall merged from tiles.
};

/// A source's walls, and the sketch that its rooms are worked out from. Lengths are cells of the walls' grid.
struct Tracing {
    std::vector<TracedWall> walls;
    Sketch sketch;
    std::vector<Marker> doors; ///< One for each of the sketch's.
    std::vector<Marker> rooms;
    std::vector<Marker> spawns;
    std::vector<Marker> starts;
    std::vector<Marker> exits;
    std::vector<Marker> lights;
    double scale =
        1; ///< From the source's lengths to these. Markers' places are scaled already, but not their features.
};

Tracing traceSource(const SourceMap& source, const Casting& casting);

/// A wall's own `blocksSight` or `blocksMovement` property, which is true unless it says otherwise.
bool wallFlag(const Feature* feature, std::string_view name);

} // namespace alcove::editor::imports
