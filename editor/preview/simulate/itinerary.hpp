#pragma once

#include "analysis/walking/path.hpp"
#include "analysis/walking/walk_area.hpp"

namespace alcove::editor::preview {

using StopIndex = std::uint32_t;

/// A few places on a WalkArea, and the area's paths between those that are neighbours. Bots choose their way on this
/// and never search the floor itself, so thousands of runs share each path. It never changes.
class Itinerary {
public:
    struct Leg {
        StopIndex to = 0;
        double cost = 0; ///< Its length, and much more if there may be no walking back.
        Path path;
    };

    using Pair = std::pair<StopIndex, StopIndex>;

    /// `stops` keep their numbers, and must be within `reach`. Legs then lead from one to another wherever the floor
    /// does. Each of the `shortcuts` is tried as a leg too.
    Itinerary(const WalkArea& area, const Reach& reach, std::vector<Footing> stops, std::span<const Pair> shortcuts,
              unsigned threads, Progress* progress);

    StopIndex size() const { return static_cast<StopIndex>(stops_.size()); }
    const Footing& stop(StopIndex stop) const { return stops_[stop]; }
    std::span<const Leg> legsFrom(StopIndex stop) const { return legs_[stop]; }

private:
    std::vector<Footing> stops_;
    std::vector<std::vector<Leg>> legs_;
};

} // namespace alcove::editor::preview
