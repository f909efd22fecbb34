// The player is a disc, swept along the step's path, so that no speed skips a door. Touching a door's span counts only
// if nothing that blocks movement stands between the disc's centre and the span: a door that ends at a corner can be
// touched from the far side of a wall.
//
// Where there is no door, only the centre counts: it must cross the outline of a room that has no doors at all, and
// be a whole radius inside one that has.

#include "world/world_state.hpp"

#include <algorithm>

namespace alcove {
namespace {

/// How far in from the jambs a door is aimed at, since the walls on either side touch its ends.
constexpr double jambClearance = 0.01;

/// How far past the span the aim goes, so that a wall lying exactly on it is met.
constexpr double aimOvershoot = 0.001;

bool isWalledOff(const LevelIndex& index, Vec2 centre, const Segment& span) {
    const Vec2 inset = normalized(span.b - span.a) * std::min(jambClearance, span.length() / 2);
    const Vec2 target = closestPoint({span.a + inset, span.b - inset}, centre);
    const Segment aim{centre, target + normalized(target - centre) * aimOvershoot};

    bool blocked = false;
    index.forEachSegment(boundsOf(aim), [&](const WallSegment& wall) {
        // The World is not told when a breakable wall falls.
        blocked = blocked || (wall.wall->blocksMovement && !wall.wall->breakable && crossing(aim, wall.segment));
    });
    return blocked;
}

/// How far along the path the disc first touches the span with no wall between.
std::optional<double> touchOf(const LevelIndex& index, const Segment& path, double radius, const Segment& span) {
    const auto first = sweepDisc(path, radius, span);
    if (!first || !isWalledOff(index, lerp(path.a, path.b, *first), span)) {
        return first;
    }
    // The first touch was through a jamb, but the same step may go on through the opening.
    for (const double along : {crossing(path, span).value_or(1), 1.0}) {
        const Vec2 centre = lerp(path.a, path.b, along);
        if (distance(span, centre) <= radius && !isWalledOff(index, centre, span)) {
            return along;
        }
    }
    return std::nullopt;
}

std::optional<double> gapEntryOf(const Room& room, const Segment& path, double radius) {
    if (!room.doors.empty()) {
        const bool inside = contains(room.outline, path.b) && distanceToOutline(room.outline, path.b) >= radius;
        return inside ? std::optional(1.0) : std::nullopt;
    }
    std::optional<double> first = contains(room.outline, path.b) ? std::optional(1.0) : std::nullopt;
    for (std::size_t edge = 0; edge < room.outline.size(); ++edge) {
        if (const auto along = crossing(path, edgeOf(room.outline, edge))) {
            first = std::min(*along, first.value_or(1));
        }
    }
    return first;
}

std::optional<Arrival> arrivalIn(const LevelIndex& index, const Room& room, const Segment& path) {
    const double radius = index.level().player.radius;
    std::optional<Arrival> first;
    for (std::uint32_t door = 0; door < room.doors.size(); ++door) {
        const auto along = touchOf(index, path, radius, room.doors[door].span);
        if (along && (!first || *along < first->along)) {
            first = Arrival{.cause = Cause::Door, .door = door, .along = *along};
        }
    }
    if (!first) {
        if (const auto along = gapEntryOf(room, path, radius)) {
            first = Arrival{.cause = Cause::Gap, .along = *along};
        }
    }
    return first;
}

/// Fills `arrivals` with what `arrive(room)` gives for each sleeping room near the box, in a fixed order.
template <class Arrive>
void collectArrivals(WorldState& state, const Box& box, Arrive arrive) {
    state.arrivals.clear();
    state.index.forEachRoom(box, [&](const Room& room) {
        const std::uint32_t index = state.roomIndices.at(&room);
        if (state.rooms[index].status.spawned) {
            return;
        }
        if (std::optional<Arrival> arrival = arrive(room)) {
            arrival->room = index;
            state.arrivals.push_back(*arrival);
        }
    });
    const auto& rooms = state.level().rooms;
    std::ranges::sort(state.arrivals, [&](const Arrival& a, const Arrival& b) {
        return std::tie(a.along, rooms[a.room].id, a.room) < std::tie(b.along, rooms[b.room].id, b.room);
    });
}

} // namespace

void findRoomsAround(WorldState& state, Vec2 point, Cause cause) {
    collectArrivals(state, Box::around(point, 0), [&](const Room& room) {
        return contains(room.outline, point) ? std::optional(Arrival{.cause = cause, .at = point}) : std::nullopt;
    });
}

void findRoomsAlong(WorldState& state, const Segment& path) {
    // A door may lie a little off its room's outline, and so outside the room's box.
    constexpr double doorSlack = 0.5;
    collectArrivals(state, boundsOf(path).grown(state.level().player.radius + doorSlack), [&](const Room& room) {
        std::optional<Arrival> arrival = arrivalIn(state.index, room, path);
        if (arrival) {
            arrival->at = lerp(path.a, path.b, arrival->along);
        }
        return arrival;
    });
}

} // namespace alcove
