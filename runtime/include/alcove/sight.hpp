#pragma once

#include <alcove/view_sight.hpp>

#include <memory>
#include <optional>
#include <vector>

// Proves which bodies cannot be seen at the instant a room spawns. docs/sight.md gives the rules and the method.

namespace alcove {

struct SightLine {
    const Door* door = nullptr; ///< Null if the eye is at the player's start.
    Vec3 eye;
    Vec3 target;
    bool ahead = false; ///< The player need not turn to see it.
    bool proven = true; ///< If false, neither verdict could be established, and this is the line left in doubt.
};

/// Of two lines, the one to report has the higher rank.
inline int rankOf(const SightLine& line) {
    return (line.ahead ? 2 : 0) + (line.proven ? 1 : 0);
}

/// Judges bodies against every way into one room. The index and the room must outlive it. Use one per thread.
class RoomSight {
public:
    RoomSight(const LevelIndex& index, const Room& room);
    RoomSight(RoomSight&&) noexcept;
    RoomSight& operator=(RoomSight&&) noexcept;
    ~RoomSight();

    /// The worst line to the body. Nothing means that it is proven hidden.
    std::optional<SightLine> worstLine(const Body& body);

    /// The same verdict, sooner.
    bool isHidden(const Body& body);

    /// The first line that `isHidden` finds. It is not tested for being ahead, and may depend on earlier bodies.
    std::optional<SightLine> anyLine(const Body& body);

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// Proves bodies hidden from a player who may stand anywhere on a piece of floor, and look any way. The index must
/// outlive it. Use one per thread.
class FloorSight {
public:
    /// `box` holds all the floors and bodies that it will be asked about.
    FloorSight(const LevelIndex& index, const Box& box);
    FloorSight(const FloorSight&) = delete;
    FloorSight& operator=(const FloorSight&) = delete;
    ~FloorSight();

    /// `stands` is convex and counter-clockwise. False means only that there is no proof.
    bool isHidden(std::span<const Vec2> stands, HeightRange floor, const Body& body);

private:
    struct State;
    std::unique_ptr<State> state_;
};

/// The floor on which a player can stand when the door fires, on the plan, as convex counter-clockwise pieces.
std::vector<Polygon> entryZone(const LevelIndex& index, const Room& room, const Door& door);

/// Whether the room spawns as the level begins.
bool holdsStart(const Level& level, const Room& room);

/// No wall or triangle outside this box has any effect on what is seen in the room.
Box sightBounds(const Level& level, const Room& room);

} // namespace alcove
