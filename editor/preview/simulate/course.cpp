#include "preview/simulate/course.hpp"

#include <algorithm>

namespace alcove::editor::preview {
namespace {

/// A level with no start is played from the middle of its first room.
Vec2 firstPlaceOf(const Level& level) {
    if (level.player.start) {
        return *level.player.start;
    }
    return level.rooms.empty() ? boundsOf(level).centre() : interiorPoint(level.rooms.front().outline);
}

} // namespace

Course::Course(const Level& level, unsigned threads, Progress* progress) : index_(level) {
    const auto roomCount = static_cast<std::uint32_t>(level.rooms.size());
    std::vector<Vec2> places{boundsOf(level).empty() ? Vec2{} : firstPlaceOf(level)};
    std::vector<Vec2> middles;
    for (std::uint32_t room = 0; room < roomCount; ++room) {
        addDoorGoals(places, room);
        middles.push_back(interiorPoint(level.rooms[room].outline));
        if (index_.isClear(middles.back(), level.player.radius)) {
            places.push_back(middles.back());
        }
    }
    roadmap_.emplace(index_, std::move(places), threads, progress);

    for (std::uint32_t room = 0; room < roomCount; ++room) {
        const Polygon& outline = level.rooms[room].outline;
        stands_.push_back(roadmap_->nearestReachable(middles[room], boundsOf(outline), outline));
        if (stands_.back()) {
            goals_.push_back({.node = *stands_.back(), .room = room});
        }
    }
    addTourStops();
    std::erase_if(goals_, [&](const Goal& goal) { return !roadmap_->isReachable(goal.node); });
    std::ranges::sort(goals_,
                      [](const Goal& a, const Goal& b) { return std::tie(a.node, a.room) < std::tie(b.node, b.room); });
    for (NodeIndex node = 0; node <= roadmap_->size(); ++node) {
        const auto first = std::ranges::lower_bound(goals_, node, {}, &Goal::node);
        firstGoalAt_.push_back(static_cast<std::size_t>(first - goals_.begin()));
    }

    if (level.streaming) {
        pieces_ = std::make_shared<const PieceMap>(level);
    }
}

std::span<const Goal> Course::goalsAt(NodeIndex node) const {
    return goals().subspan(firstGoalAt_[node], firstGoalAt_[node + 1] - firstGoalAt_[node]);
}

/// A node on the span, and one on either side of it so that a narrow door is taken straight.
void Course::addDoorGoals(std::vector<Vec2>& places, std::uint32_t room) {
    const double radius = Roadmap::walkingRadius(level());
    for (const Door& door : level().rooms[room].doors) {
        const Vec2 across = leftOf(normalized(door.span.b - door.span.a)) * (2 * radius);
        for (const double along : {0.5, 0.25, 0.75, 0.1, 0.9}) {
            const Vec2 threshold = lerp(door.span.a, door.span.b, along);
            if (!index_.isClear(threshold, radius)) {
                continue;
            }
            goals_.push_back({static_cast<NodeIndex>(places.size()), room, &door});
            for (const Vec2 place : {threshold, threshold + across, threshold - across}) {
                if (index_.isClear(place, radius)) {
                    places.push_back(place);
                }
            }
            break;
        }
    }
}

/// One stop in each cell of a grid over the whole level: on a streamed level, about one to a tile.
void Course::addTourStops() {
    constexpr double plainSpacing = 32;
    constexpr double mostStopsPerSide = 256;
    const Box bounds = boundsOf(level());
    if (bounds.empty()) {
        return;
    }
    double spacing = level().streaming ? usable(*level().streaming).tileSize : plainSpacing;
    spacing = std::max({spacing, bounds.size().x / mostStopsPerSide, bounds.size().y / mostStopsPerSide});
    for (int column = 0; column * spacing < bounds.size().x; ++column) {
        for (int row = 0; row * spacing < bounds.size().y; ++row) {
            const Vec2 centre = bounds.min + Vec2{column + 0.5, row + 0.5} * spacing;
            if (const auto node = roadmap_->nearestReachable(centre, Box::around(centre, spacing / 2))) {
                goals_.push_back({.node = *node});
            }
        }
    }
}

} // namespace alcove::editor::preview
