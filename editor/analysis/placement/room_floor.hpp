#pragma once

#include "analysis/walking/walk_area.hpp"

namespace alcove::editor {

/// The floor of one room, on every storey, from which a body of one size can walk to a way in.
class RoomFloor {
public:
    /// The index and the room must outlive it.
    RoomFloor(const LevelIndex& index, const Room& room, BodySize body, Progress* progress = nullptr);
    RoomFloor(const RoomFloor&) = delete;
    RoomFloor& operator=(const RoomFloor&) = delete;

    const WalkArea& area() const { return area_; }

    /// The z, to the millimetre, of each floor there that the room's trigger holds.
    std::vector<double> floorsAt(Vec2 point) const;

    /// The point, put on the floor that is at most a step above or below it.
    std::optional<Vec3> settled(Vec3 rough) const;

    /// Points to try, with a rough z: on a grid, and along the floor's rim, where small pockets hide.
    std::vector<Vec3> samples(double gridStep, double rimStep) const;

    /// Whether the body can walk, or drop, from there to a way in.
    bool joinsWayIn(Vec3 feet) const { return leadingOut_.contains(feet); }

    /// Whether the player can come within arm's length of a body there.
    bool playerReaches(Vec3 feet);

private:
    const LevelIndex& index_;
    const Room& room_;
    std::vector<Vec3> entrances_;
    WalkArea area_;
    Reach leadingOut_;
    Reach reachedInside_;
    std::optional<WalkArea> playersArea_;
    std::optional<Reach> playersReach_;
};

/// Keeps walking to the room and a margin around, above and below it.
WalkOptions walkingIn(const Room& room, BodySize body);

} // namespace alcove::editor
