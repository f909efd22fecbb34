#pragma once

#include "sight/convex.hpp"

#include <functional>
#include <vector>

namespace alcove::sight {

struct Divider {
    Segment segment;
    bool cutsOff = true; ///< If false, pieces end at it but the flood goes through.
};

/// Cuts an area into convex pieces with no divider inside any, and keeps those connected to a piece that `isSource`
/// accepts. The pieces stay a hair clear of the dividers. Work near the origin, for the sake of precision.
std::vector<Area> flood(const Area& area, std::vector<Divider> dividers,
                        const std::function<bool(const Area&)>& isSource);

} // namespace alcove::sight
