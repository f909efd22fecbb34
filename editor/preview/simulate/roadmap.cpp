// Nodes stand just off every corner and end of a wall, at intervals along both sides of it, and on a coarse lattice
// that spans open ground. Each is linked to the nearest node that it can walk to in each of eight directions (a Yao
// graph), which keeps the links few while leaving every way round an obstacle open.
//
// Unlike a navigation mesh this takes milliseconds for a floor, which matters when every run has a floor of its own,
// and it has no cell size below which a narrow door closes.

#include "preview/simulate/roadmap.hpp"

#include "base/parallel.hpp"

#include <algorithm>
#include <array>

namespace alcove::editor::preview {
namespace {

constexpr double nodeSpacing = 6;

/// Longer than the lattice's diagonal.
constexpr double longestLink = 8.6;

/// How much further than their radius nodes stand from a wall.
constexpr double wallMargin = 0.02;

/// Beyond this, a level is mostly void, and its walls' own nodes have to do.
constexpr double mostLatticeNodes = 500'000;

void addEndNodes(std::vector<Vec2>& places, Vec2 end, Vec2 outward, double offset) {
    places.push_back(end + (outward + leftOf(outward)) * offset);
    places.push_back(end + (outward - leftOf(outward)) * offset);
}

/// `in` and `out` are the unit directions in which the wall reaches and leaves the corner.
void addCornerNodes(std::vector<Vec2>& places, Vec2 corner, Vec2 in, Vec2 out, double offset) {
    constexpr double straight = 1 - 1e-9;
    constexpr double rightAngle = -1e-9;
    const double turn = dot(in, out);
    if (turn < rightAngle) {
        addEndNodes(places, corner, in, offset);
        addEndNodes(places, corner, -out, offset);
    } else if (turn < straight) {
        places.push_back(corner + normalized(in - out) * (offset / std::sqrt((1 + turn) / 2)));
    }
}

void addWallNodes(std::vector<Vec2>& places, const Wall& wall, double offset) {
    const std::size_t count = wall.segmentCount();
    const auto directionAt = [&](std::size_t index) {
        return normalized(wall.segment(index).b - wall.segment(index).a);
    };
    double untilNext = nodeSpacing;
    for (std::size_t index = 0; index < count; ++index) {
        const Segment segment = wall.segment(index);
        const Vec2 direction = directionAt(index);
        if (index + 1 < count || wall.solid) {
            addCornerNodes(places, segment.b, direction, directionAt((index + 1) % count), offset);
        }
        for (; untilNext < segment.length(); untilNext += nodeSpacing) {
            places.push_back(segment.a + direction * untilNext + leftOf(direction) * offset);
            places.push_back(segment.a + direction * untilNext - leftOf(direction) * offset);
        }
        untilNext -= segment.length();
    }
    if (count > 0 && !wall.solid) {
        addEndNodes(places, wall.points.front(), -directionAt(0), offset);
        addEndNodes(places, wall.points.back(), directionAt(count - 1), offset);
    }
}

void addLatticeNodes(std::vector<Vec2>& places, const Box& bounds) {
    const Vec2 cells = bounds.size() / nodeSpacing + Vec2{1, 1};
    if (bounds.empty() || cells.x * cells.y > mostLatticeNodes) {
        return;
    }
    for (int column = 0; column < cells.x; ++column) {
        for (int row = 0; row < cells.y; ++row) {
            const Vec2 place = bounds.min + Vec2{static_cast<double>(column), static_cast<double>(row)} * nodeSpacing;
            places.push_back({std::min(place.x, bounds.max.x), std::min(place.y, bounds.max.y)});
        }
    }
}

std::vector<Vec2> findStandingPlaces(const LevelIndex& index) {
    const Level& level = index.level();
    std::vector<Vec2> places;
    for (const Wall& wall : level.walls) {
        if (wall.blocksMovement) {
            addWallNodes(places, wall, level.player.radius + wallMargin);
        }
    }
    addLatticeNodes(places, boundsOf(level));
    std::ranges::sort(places, [](Vec2 a, Vec2 b) { return std::tie(a.x, a.y) < std::tie(b.x, b.y); });
    places.erase(std::unique(places.begin(), places.end()), places.end());
    std::erase_if(places, [&](Vec2 place) { return !index.isClear(place, level.player.radius); });
    return places;
}

std::size_t octantOf(Vec2 direction) {
    return (direction.x < 0 ? 4U : 0U) + (direction.y < 0 ? 2U : 0U) +
           (std::abs(direction.x) < std::abs(direction.y) ? 1U : 0U);
}

struct NearWall {
    Segment segment;
    Box bounds;
    double distance = 0;
};

/// Nearest first, so that a walk that is blocked is found to be so early.
std::vector<NearWall> wallsAround(const LevelIndex& index, Vec2 place, double reach) {
    std::vector<NearWall> walls;
    index.forEachSegment(Box::around(place, reach), [&](const WallSegment& near) {
        if (near.wall->blocksMovement) {
            walls.push_back({near.segment, boundsOf(near.segment), distance(near.segment, place)});
        }
    });
    std::ranges::sort(walls, {}, &NearWall::distance);
    return walls;
}

bool passes(std::span<const NearWall> walls, const Segment& path, double radius) {
    const Box swept = boundsOf(path).grown(radius);
    return std::ranges::none_of(walls, [&](const NearWall& wall) {
        return wall.bounds.overlaps(swept) && distance(path, wall.segment) < radius;
    });
}

} // namespace

bool isWalkable(const LevelIndex& index, const Segment& path, double radius) {
    bool clear = true;
    index.forEachSegment(boundsOf(path).grown(radius), [&](const WallSegment& near) {
        clear = clear && (!near.wall->blocksMovement || distance(path, near.segment) >= radius);
    });
    return clear;
}

Roadmap::Roadmap(const LevelIndex& index, std::vector<Vec2> places, unsigned threads, Progress* progress)
    : places_(std::move(places)) {
    const std::vector<Vec2> standing = findStandingPlaces(index);
    places_.insert(places_.end(), standing.begin(), standing.end());
    for (NodeIndex node = 0; node < size(); ++node) {
        grid_.insert(Box::around(places_[node], 0), node);
    }
    links_.resize(size());
    parallelFor(size(), threads, nullptr, [&](std::size_t node) {
        report(progress, progress != nullptr ? progress->fraction() : 0); // Only to notice a cancel.
        links_[node] = findLinks(index, static_cast<NodeIndex>(node));
    });
    mirrorLinks();
    markReachable();
}

double Roadmap::walkingRadius(const Level& level) {
    constexpr double share = 0.999;
    return level.player.radius * share;
}

std::vector<Roadmap::Link> Roadmap::findLinks(const LevelIndex& index, NodeIndex node) const {
    const Vec2 here = places_[node];
    double radius = walkingRadius(index.level());
    const std::vector<NearWall> walls = wallsAround(index, here, longestLink + radius);
    if (node == 0 && !walls.empty()) {
        // A start that is too near a wall may still be walked away from.
        constexpr double thinnest = 0.001;
        radius = std::min(radius, std::max(thinnest, walls.front().distance - thinnest));
    }

    std::vector<Link> candidates;
    grid_.forEach(Box::around(here, longestLink), [&](NodeIndex other) {
        if (const double length = distance(here, places_[other]); other != node && length <= longestLink) {
            candidates.push_back({other, length});
        }
    });
    std::ranges::sort(candidates, [](Link a, Link b) { return std::tie(a.length, a.to) < std::tie(b.length, b.to); });

    std::vector<Link> links;
    std::array<bool, 8> linked{};
    for (const Link candidate : candidates) {
        const Vec2 there = places_[candidate.to];
        bool& octantLinked = linked.at(octantOf(there - here));
        if (there == here) {
            links.push_back(candidate);
        } else if (!octantLinked && passes(walls, {here, there}, radius)) {
            links.push_back(candidate);
            octantLinked = true;
        }
    }
    return links;
}

void Roadmap::mirrorLinks() {
    for (NodeIndex node = 0; node < size(); ++node) {
        for (const Link link : links_[node]) {
            std::vector<Link>& back = links_[link.to];
            if (std::ranges::find(back, node, &Link::to) == back.end()) {
                back.push_back({node, link.length});
            }
        }
    }
}

void Roadmap::markReachable() {
    reachable_.assign(size(), false);
    reachable_[0] = true;
    for (std::vector<NodeIndex> open{0}; !open.empty();) {
        const NodeIndex node = open.back();
        open.pop_back();
        for (const Link link : links_[node]) {
            if (!reachable_[link.to]) {
                reachable_[link.to] = true;
                open.push_back(link.to);
            }
        }
    }
}

std::optional<NodeIndex> Roadmap::nearestReachable(Vec2 point, const Box& box, std::span<const Vec2> within) const {
    std::optional<NodeIndex> nearest;
    const auto rank = [&](NodeIndex node) { return std::pair(distance(places_[node], point), node); };
    grid_.forEach(box, [&](NodeIndex node) {
        if (reachable_[node] && (!nearest || rank(node) < rank(*nearest)) &&
            (within.empty() || contains(within, places_[node]))) {
            nearest = node;
        }
    });
    return nearest;
}

} // namespace alcove::editor::preview
