#pragma once

#include "analysis/walking/floor_map.hpp"

#include <alcove/sight.hpp>

namespace alcove::editor {

/// Finds places in one room where a spawn point would have no finding: proven hidden, reachable and clear.
class SpawnFinder {
public:
    /// `room` is one of the index's. The finder follows later changes to its spawn points if it is a copy.
    /// `enemies` are those that may stand on the point; `territory` says how wide the room's other points are.
    SpawnFinder(const LevelIndex& index, const Room& room, const Territory& territory,
                std::vector<const Enemy*> enemies);

    /// Of the widest enemy, with a margin.
    double radius() const { return radius_; }

    /// Has room for the body, leaving other spawn points aside.
    bool fits(Vec2 at) const;
    bool isHidden(Vec2 at);
    bool isApartFromSpawns(Vec2 at, const Spawn* ignored = nullptr) const;

    /// Good places, other spawn points aside: those on a fine grid, and along the walls where small pockets hide.
    const std::vector<Vec2>& places(Progress* progress = nullptr);

    std::optional<Vec2> nearestPlace(const Spawn& spawn, Progress* progress = nullptr);

    /// For a message, when `nearestPlace` found nothing.
    std::string whyNoPlace();

private:
    bool isGoodGround(Vec2 at);
    std::vector<Vec2> candidates() const;
    Vec2 creepToward(const Spawn& spawn, Vec2 from);

    const LevelIndex& index_;
    const Room& room_;
    const Territory& territory_;
    std::vector<const Enemy*> enemies_;
    double radius_ = 0;
    double widestInRoom_ = 0;
    RoomSight sight_;
    std::optional<FloorMap> floor_;
    std::vector<FloorMap::Part> entrances_;
    std::optional<std::vector<Vec2>> places_;
};

} // namespace alcove::editor
