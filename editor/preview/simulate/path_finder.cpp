#include "preview/simulate/path_finder.hpp"

#include <algorithm>

namespace alcove::editor::preview {

std::vector<NodeIndex> PathFinder::nearest(NodeIndex from, double slack,
                                           const std::function<bool(NodeIndex)>& isWanted) {
    visits_[from] = {++search_, from, 0};
    open_.assign(1, {0, from});
    std::vector<NodeIndex> found;
    while (!open_.empty()) {
        std::ranges::pop_heap(open_, std::greater());
        const auto [cost, node] = open_.back();
        open_.pop_back();
        if (!found.empty() && cost > visits_[found.front()].cost + slack) {
            break;
        }
        if (cost > visits_[node].cost) {
            continue;
        }
        if (isWanted(node)) {
            found.push_back(node);
            continue;
        }
        for (const Roadmap::Link link : roadmap_.links(node)) {
            if (Visit& next = visits_[link.to]; next.search != search_ || cost + link.length < next.cost) {
                next = {search_, node, cost + link.length};
                open_.emplace_back(next.cost, link.to);
                std::ranges::push_heap(open_, std::greater());
            }
        }
    }
    return found;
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
