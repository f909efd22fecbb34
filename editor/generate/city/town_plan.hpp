#pragma once

#include "generate/city.hpp"

#include <vector>

// Where a city's rivers, streets and districts lie, before anything is built.

namespace alcove::editor::city {

/// Runs from the map's south edge to its north edge.
struct River {
    std::vector<Vec2> course;    ///< Its middle line, a point every half tile.
    std::vector<double> bridges; ///< The y of each, from the south.

    double xAt(double y) const;
};

/// A stretch of east-west street between two crossings, with the row of tiles on each side of it.
struct Stretch {
    Box ground;
    bool builtUp = false;
    bool highway = false;
    std::size_t district = 0;

    Segment street() const { return {{ground.min.x, ground.centre().y}, {ground.max.x, ground.centre().y}}; }
};

struct TownPlan {
    int tiles = 0;
    std::vector<River> rivers;
    std::vector<std::vector<Stretch>> rows; ///< From the south; each from the west.
    std::vector<Segment> crossStreets;      ///< North-south, each from one row's street to the next.
    std::size_t districts = 0;
    Vec2 start; ///< On a street near the middle.

    /// Whether water comes within `margin` of the box.
    bool isWet(const Box& box, double margin) const;
};

TownPlan planTown(const CityOptions& options);

/// Smooth seeded noise from 0 to 1, with features about `scale` across.
double landscapeNoise(std::uint64_t seed, Vec2 point, double scale);

} // namespace alcove::editor::city
