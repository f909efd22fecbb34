#include "preview/simulate/path_finder.hpp"

#include <algorithm>
#include <utility>

namespace alcove::editor::preview {

template <class Estimate, class Settle>
void PathFinder::search(NodeIndex from, Estimate estimate, Settle settle) {
    visits_[from] = {.search = ++search_, .previous = from};
    open_.assign(1, {0, from});
    while (!open_.empty()) {
        std::ranges::pop_heap(open_, std::greater());
        const NodeIndex node = open_.back().second;
        open_.pop_back();
        Visit& visit = visits_[node];
        const Next next = std::exchange(visit.settled, true) ? Next::Skip : settle(node, visit.cost);
        if (next == Next::Stop) {
            return;
        }
        if (next == Next::Skip) {
            continue;
        }
        for (const Roadmap::Link link : roadmap_.links(node)) {
            const double cost = visit.cost + link.length;
            if (Visit& other = visits_[link.to]; other.search != search_ || (cost < other.cost && !other.settled)) {
                other = {.search = search_, .previous = node, .cost = cost};
                open_.emplace_back(cost + estimate(link.to), link.to);
                std::ranges::push_heap(open_, std::greater());
            }
        }
    }
}

std::vector<NodeIndex> PathFinder::nearest(NodeIndex from, double slack,
                                           const std::function<bool(NodeIndex)>& isWanted) {
    std::vector<NodeIndex> found;
    const auto settle = [&](NodeIndex node, double cost) {
        if (!found.empty() && cost > visits_[found.front()].cost + slack) {
            return Next::Stop;
        }
        if (!isWanted(node)) {
            return Next::Expand;
        }
        found.push_back(node);
        return Next::Skip;
    };
    search(from, [](NodeIndex) { return 0.0; }, settle);
    return found;
}

void PathFinder::reach(NodeIndex from, NodeIndex target) {
    search(
        from, [&](NodeIndex node) { return distance(roadmap_.place(node), roadmap_.place(target)); },
        [&](NodeIndex node, double /*cost*/) { return node == target ? Next::Stop : Next::Expand; });
}

std::vector<Vec2> PathFinder::pathTo(NodeIndex node) const {
    std::vector<Vec2> path{roadmap_.place(node)};
    for (; visits_[node].previous != node; node = visits_[node].previous) {
        path.push_back(roadmap_.place(visits_[node].previous));
    }
    std::ranges::reverse(path);
    return path;
}

std::vector<Vec2> straightened(const LevelIndex& index, std::span<const Vec2> path, double radius) {
    // Testing a long cut means testing every wall in its box.
    constexpr double longestCut = 30;
    std::vector<Vec2> corners{path.front()};
    for (std::size_t next = 1; next < path.size(); ++next) {
        const bool canSkip = next + 1 < path.size() && distance(corners.back(), path[next + 1]) <= longestCut &&
                             isWalkable(index, {corners.back(), path[next + 1]}, radius);
        if (!canSkip) {
            corners.push_back(path[next]);
        }
    }
    return corners;
}

} // namespace alcove::editor::preview
