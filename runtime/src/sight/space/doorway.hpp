#pragma once

#include "sight/space/facet.hpp"
#include "sight/space/surfaces.hpp"

namespace alcove::sight {

/// A way into a room, by a door or by starting there, and the floors that a player who takes it can be on.
///
/// A floor is a solid surface, no steeper than the player can climb, within the height from which feet set off the
/// door. It does not count where another lies too close above it for an eye, or between it and the door's own level.
/// Where no structure gives a floor, the door's elevation is one. The ground is one besides.
class Doorway {
public:
    Doorway(const Level& level, const Room& room, const Door& door);

    /// The level must have a start.
    explicit Doorway(const Level& level);

    const Door* door() const { return door_; }
    Vec2 inward() const { return inward_; }
    double elevation() const { return elevation_; }

    /// The ground plan, counter-clockwise from the outer left corner.
    const std::array<Vec2, 4>& outline() const { return outline_; }

    /// The line, just outside the door, from which the player comes.
    Segment threshold() const { return threshold_; }

    /// The height above a floor at which the way from the threshold is followed.
    double knee() const { return std::min(0.5, level_->camera.eyeHeights().low); }

    double jump() const { return level_->camera.jumpHeight(); }

    struct Floors {
        std::vector<Facet> facets; ///< Facing up.
        Interval heights;
        bool exact = true; ///< If false there were too many to work out which of them count.
    };

    Floors floors(const Surfaces& surfaces) const;

    /// The z of the floor at that place which is nearest to `feet`. It allocates nothing.
    double floorAt(const LevelIndex& index, Vec2 point, double feet) const;

    /// Whether the wall keeps feet on all floors at those heights from what lies beyond it.
    bool isBarredBy(const Wall& wall, double base, const Interval& heights) const;

private:
    void setWindow(double depth);
    bool isWalkable(const Triangle& triangle, const Surface& surface) const;
    bool canMount(const Wall& wall, double base, double feet) const;
    bool countsGround() const;
    void removeCovered(std::vector<Facet>& pieces, const Plane& floor, std::span<const Facet> others, double gap) const;

    const Level* level_;
    const Door* door_ = nullptr;
    Vec2 inward_{1, 0};
    double elevation_ = 0;
    std::array<Vec2, 4> outline_;
    Segment threshold_;
    double leastRise_ = 0; ///< Of the unit normal of a floor.
    Box3 windowBox_;
    std::array<Plane, 2> window_; ///< Floors lie behind both.
};

} // namespace alcove::sight
