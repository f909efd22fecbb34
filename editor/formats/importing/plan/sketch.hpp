#pragma once

#include "base/regions.hpp"

#include <limits>
#include <optional>

namespace alcove::editor::imports {

struct SketchDoor {
    Vec2 centre;
    Polygon footprint;           ///< Its box; empty for a point.
    std::optional<Segment> span; ///< If the source says just where it runs.
};

/// What a floor plan is worked out from.
struct Sketch {
    std::vector<Polygon> ground;     ///< Loops with ground on their left.
    std::vector<Polygon> solids;     ///< Loops with wall on their left.
    std::vector<Segment> lines;      ///< Walls with no thickness.
    std::vector<Region> obstacles;   ///< What stops feet and not eyes, in connected parts.
    std::vector<Segment> fences;     ///< The same, with no thickness.
    std::vector<Region> insideRooms; ///< Obstacles that rooms reach across, and that no doorway should lie on.
    std::vector<SketchDoor> doors;
    std::vector<Polygon> areas;  ///< Rooms that the source marks out.
    std::vector<Polygon> sheets; ///< Parts of the source, such as levels, that should each have a room.
    std::vector<Vec2> landmarks; ///< Places that are certainly meant to be in a room.
    bool walledIn = false;       ///< The edge of the ground is a wall, and not just where the map ends.
    bool cutsNarrowPlaces = true;
    double playableSide = std::numeric_limits<double>::infinity(); ///< Open ground is cut into spaces no wider than
                                                                   ///< this, if narrow places are cut.
};

} // namespace alcove::editor::imports
