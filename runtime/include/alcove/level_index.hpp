#pragma once

#include <alcove/level.hpp>
#include <alcove/spatial_grid.hpp>

namespace alcove {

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

    /// The smallest room that holds the point, or null.
    const Room* roomAt(Vec2 point) const;

    /// Whether a disc can stand there without overlapping a wall that blocks movement.
    bool isClear(Vec2 centre, double radius) const;

private:
    Level level_;
    SpatialGrid<WallSegment> segments_;
    SpatialGrid<const Wall*> solids_;
    SpatialGrid<const Room*> rooms_;
};

} // namespace alcove
