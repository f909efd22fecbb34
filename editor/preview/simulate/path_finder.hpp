#pragma once

#include "preview/simulate/itinerary.hpp"

#include <functional>

namespace alcove::editor::preview {

/// Shortest ways over an itinerary. It keeps its memory, so a search costs what it visits. Use one per thread.
class PathFinder {
public:
    /// Says whether a leg from that stop can be walked just now.
    using LegTest = std::function<bool(StopIndex, const Itinerary::Leg&)>;

    /// With no test, every leg can.
    explicit PathFinder(const Itinerary& itinerary, LegTest isOpen = {})
        : itinerary_(itinerary), isOpen_(std::move(isOpen)), visits_(itinerary.size()) {}

    /// The nearest wanted stop, and after it those at most `slack` metres further that lie beyond no other.
    std::vector<StopIndex> nearest(StopIndex from, double slack, const std::function<bool(StopIndex)>& isWanted);

    /// Searches for one stop, and says whether it can be reached.
    bool reach(StopIndex from, StopIndex target);

    /// The way to a stop that the last search found, without the place that it starts from.
    Path pathTo(StopIndex stop) const;

private:
    struct Visit {
        std::uint32_t search = 0; ///< The rest is left over from an earlier search unless this is `search_`.
        StopIndex previous = 0;
        double cost = 0;
        bool settled = false;
    };

    enum class Next { Expand, Skip, Stop };

    /// A*, or Dijkstra's search if the estimate is 0. `settle(stop, cost)` hears of each stop once, and gives a Next.
    template <class Estimate, class Settle>
    void search(StopIndex from, Estimate estimate, Settle settle);

    const Itinerary& itinerary_;
    LegTest isOpen_;
    std::vector<Visit> visits_;
    std::vector<std::pair<double, StopIndex>> open_;
    std::uint32_t search_ = 0;
};

} // namespace alcove::editor::preview
