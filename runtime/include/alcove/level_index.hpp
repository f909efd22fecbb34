#pragma once

#include <alcove/level.hpp>
#include <alcove/spatial_grid.hpp>
#include <alcove/structure_index.hpp>

namespace alcove {

/// An upright cylinder.
struct Body {
    Vec2 at;
    double radius = 0;
    double height = 0;
    double elevation = 0;
};

inline Body bodyOn(const Room& room, const Spawn& spawn, const Enemy& enemy) {
    return {spawn.at, enemy.radius, enemy.height, elevationOf(room, spawn)};
}

struct WallSegment {
    Segment segment;
    const Wall* wall = nullptr;

    bool operator==(const WallSegment&) const = default;
};

/// A snapshot of a level that can say what is near a place. Queries allocate nothing and may run on many threads.
class LevelIndex {
public:
    LevelIndex() = default;
    explicit LevelIndex(const Level& level) { update(level); }

    /// Catches up with an edited copy of the level, at a cost that follows the edit and not the level.
    void update(const Level& level);

    /// The same, sharing the triangles of an index whose level has the very same structures and meshes.
    void update(const Level& level, const StructureIndex& placed);

    const Level& level() const { return level_; }

    /// Calls `visit(const WallSegment&)` for each segment whose box overlaps `box`, in no fixed order.
    template <class Visit>
    void forEachSegment(const Box& box, Visit&& visit) const {
        segments_.forEach(box, visit);
    }

    /// Calls `visit(const Wall&)` for each solid wall whose box overlaps `box`, in no fixed order.
    template <class Visit>
    void forEachSolid(const Box& box, Visit&& visit) const {
        solids_.forEach(box, [&](const Wall* wall) { visit(*wall); });
    }

    /// Calls `visit(const Room&)` for each room whose outline's box overlaps `box`, in no fixed order.
    template <class Visit>
    void forEachRoom(const Box& box, Visit&& visit) const {
        rooms_.forEach(box, [&](const Room* room) { visit(*room); });
    }

    const StructureIndex& structures() const { return structures_; }
    double elevationOf(const Wall& wall) const { return elevations_.of(wall); }

    /// The smallest room that holds the point on the plan, on any storey, or null.
    const Room* roomAt(Vec2 point) const;

    /// The smallest room whose trigger holds feet at that place, or null. Of stacked rooms, the highest.
    const Room* roomHolding(Vec3 feet) const;

    /// The z of the first thing at or below the point that feet can rest on: a solid structure, the top of a solid
    /// wall, or the ground.
    std::optional<double> floorBelow(Vec3 point) const;

    /// Whether the wall is in the way of a body on those feet. One that stands on the body's own floor is, however low.
    bool stopsBody(const Wall& wall, double feet, double height) const;

    /// Whether the way crosses a wall that stops such a body and cannot be broken.
    bool isWalledAcross(const Segment& way, double feet, double height) const;

    /// Whether a disc can stand there without overlapping a wall that blocks movement, on any storey.
    bool isClear(Vec2 centre, double radius) const;

    /// Whether no wall or solid triangle cuts the body, above the steps and slopes that it can stand on.
    bool hasRoomFor(const Body& body) const;

private:
    Level level_;
    SpatialGrid<WallSegment> segments_;
    SpatialGrid<const Wall*> solids_;
    SpatialGrid<const Room*> rooms_;
    RoomElevations elevations_;
    StructureIndex structures_;
};

} // namespace alcove
