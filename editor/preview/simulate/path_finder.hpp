#pragma once

#include "preview/simulate/roadmap.hpp"

#include <functional>

namespace alcove::editor::preview {

/// Shortest ways over a roadmap. It keeps its memory, so a search costs what it visits. Use one per thread.
class PathFinder {
public:
    explicit PathFinder(const Roadmap& roadmap) : roadmap_(roadmap), visits_(roadmap.size()) {}

    /// The nearest wanted node, and after it those at most `slack` metres further that lie beyond no other.
    std::vector<NodeIndex> nearest(NodeIndex from, double slack, const std::function<bool(NodeIndex)>& isWanted);

    /// Searches for one node, which must be reachable.
    void reach(NodeIndex from, NodeIndex target);

    /// The places on the way to a node that the last search found, both ends included.
    std::vector<Vec2> pathTo(NodeIndex node) const;

private:
    struct Visit {
        std::uint32_t search = 0; ///< The rest is left over from an earlier search unless this is `search_`.
        NodeIndex previous = 0;
        double cost = 0;
        bool settled = false;
    };

    enum class Next { Expand, Skip, Stop };

    /// A*, or Dijkstra's search if the estimate is 0. `settle(node, cost)` hears of each node once, and gives a Next.
    template <class Estimate, class Settle>
    void search(NodeIndex from, Estimate estimate, Settle settle);

    const Roadmap& roadmap_;
    std::vector<Visit> visits_;
    std::vector<std::pair<double, NodeIndex>> open_;
    std::uint32_t search_ = 0;
};

/// Drops the corners of a path that a disc can cut.
std::vector<Vec2> straightened(const LevelIndex& index, std::span<const Vec2> path, double radius);

} // namespace alcove::editor::preview
