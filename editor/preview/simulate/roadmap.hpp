#pragma once

#include "base/progress.hpp"

#include <alcove/level_index.hpp>

#include <cstdint>
#include <span>

namespace alcove::editor::preview {

using NodeIndex = std::uint32_t;

/// Whether a disc can walk the whole path without overlapping a wall that blocks movement.
bool isWalkable(const LevelIndex& index, const Segment& path, double radius);

/// Places where the player can stand, and straight walks between them. It never changes, so threads can share one.
///
/// Every link has been tested against the walls, so a bot that follows links never passes through one.
class Roadmap {
public:
    struct Link {
        NodeIndex to = 0;
        double length = 0;
    };

    /// `places` become the first nodes, in order. All but the first, which is the start, must be clear of walls.
    Roadmap(const LevelIndex& index, std::vector<Vec2> places, unsigned threads, Progress* progress);

    /// The player's radius less a hair, so that a door exactly as wide as the player lets a bot through.
    static double walkingRadius(const Level& level);

    NodeIndex size() const { return static_cast<NodeIndex>(places_.size()); }
    Vec2 place(NodeIndex node) const { return places_[node]; }
    std::span<const Link> links(NodeIndex node) const { return links_[node]; }

    /// Whether links lead there from the start.
    bool isReachable(NodeIndex node) const { return reachable_[node]; }

    /// The reachable node in the box that is nearest to `point` and, if `within` is not empty, inside that polygon.
    std::optional<NodeIndex> nearestReachable(Vec2 point, const Box& box, std::span<const Vec2> within = {}) const;

private:
    std::vector<Link> findLinks(const LevelIndex& index, NodeIndex node) const;
    void mirrorLinks();
    void markReachable();

    std::vector<Vec2> places_;
    SpatialGrid<NodeIndex> grid_;
    std::vector<std::vector<Link>> links_;
    std::vector<bool> reachable_;
};

} // namespace alcove::editor::preview
