#pragma once

#include "formats/importing/casting.hpp"
#include "formats/importing/plan/sketch.hpp"
#include "formats/importing/substance.hpp"

#include <tuple>

namespace alcove::editor::imports {

struct TracedWall {
    Shape shape;
    const Feature* feature = nullptr; ///< Null for a wall merged from tiles.
    Substance substance;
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
    std::vector<Marker> props;
    double scale =
        1; ///< From the source's lengths to these. Markers' places are scaled already, but not their features.
};

/// Lists in the report what was taken as cover, and what stops feet only.
Tracing traceSource(const SourceMap& source, const Casting& casting, ImportReport& report);

// Its steps, and what they share.

void traceWalls(Tracing& tracing, const SourceMap& source, const Casting& casting, ImportReport& report);

Polygon placedPoints(Polygon points, Vec2 shift, double scale);

/// Counter-clockwise loops round what the polygon covers, even if it crosses itself.
Region loopsOf(Polygon polygon);

void appendLoops(std::vector<Polygon>& loops, const Region& more);

/// Cells of any number of layers, gathered into one rectangle for each run along a row.
class CellRuns {
public:
    void add(const Tiles& grid, std::span<const Tiles::Cell> cells);
    std::vector<Polygon> rectangles(double scale);

private:
    std::map<std::tuple<double, double, double>, std::vector<Tiles::Cell>> grids_; ///< By origin and side.
};

} // namespace alcove::editor::imports
