// The player is a disc, swept along the step's path, so that no speed skips a door. Touching a door's span counts only
// if nothing that blocks movement stands between the disc's centre and the span: a door that ends at a corner can be
// touched from the far side of a wall.
//
// Where there is no door, only the centre counts: it must cross the outline of a room that has no doors at all, and
// be a whole radius inside one that has, or else be keeping to its wall.
//
// A door is touched by feet within the player's height of its threshold, and a room holds feet within its trigger's
// height, so that nothing wakes on the storey above or below.

#include "world/world_state.hpp"

#include <algorithm>

namespace alcove {
namespace {

/// How far in from the jambs a door is aimed at, since the walls on either side touch its ends.
constexpr double jambClearance = 0.01;

/// How far past the span the aim goes, so that a wall lying exactly on it is met.
constexpr double aimOvershoot = 0.001;

bool isWalledOff(const LevelIndex& index, Vec3 feet, const Segment& span) {
    const Vec2 centre = feet.plan();
    const double height = index.level().player.height;
    const Vec2 inset = normalized(span.b - span.a) * std::min(jambClearance, span.length() / 2);
    const Vec2 target = closestPoint({span.a + inset, span.b - inset}, centre);
    const Segment aim{centre, target + normalized(target - centre) * aimOvershoot};

    // The World is not told when a breakable wall falls.
    const bool blocked = index.isWalledAcross(aim, feet.z, height);
    if (blocked || index.structures().empty()) {
        return blocked;
    }
    // A beam or a parapet at one height does not shut a doorway.
    return std::ranges::all_of(std::array{0.3, 0.6, 0.9}, [&](double share) {
        const double z = feet.z + share * height;
        return index.structures().firstHit(atHeight(aim.a, z), atHeight(aim.b, z), Blocking::Movement).has_value();
    });
}

bool isLevelWith(const Room& room, const Door& door, double feet, double playerHeight) {
    const double threshold = elevationOf(room, door);
    const bool overTheTop = feet > threshold + playerHeight / 2 && feet > room.elevation && !holdsFeet(room, feet);
    return std::abs(feet - threshold) < playerHeight && !overTheTop;
}

/// How far along the stride the disc first touches the door with no wall between.
std::optional<double> touchOf(const LevelIndex& index, const Stride& stride, const Room& room, const Door& door) {
    const PlayerSettings& player = index.level().player;
    const auto isOpenAt = [&](double along) {
        const Vec3 feet = stride.at(along);
        return isLevelWith(room, door, feet.z, player.height) && !isWalledOff(index, feet, door.span);
    };
    const auto first = sweepDisc(stride.plan(), player.radius, door.span);
    if (!first || isOpenAt(*first)) {
        return first;
    }
    // The first touch was through a jamb, but the same step may go on through the opening.
    for (const double along : {crossing(stride.plan(), door.span).value_or(1), 1.0}) {
        if (distance(door.span, stride.at(along).plan()) <= player.radius && isOpenAt(along)) {
            return along;
        }
    }
    return std::nullopt;
}

/// Beside a wall that counts only while the player is coming through it, or one who kept to the walls could go all
/// round a sleeping room.
bool straddlesOutline(const LevelIndex& index, const Room& room, const Stride& stride) {
    constexpr double leastSlant = 0.1;
    const double radius = index.level().player.radius;
    const Segment path = stride.plan();
    for (std::size_t edge = 0; edge < room.outline.size(); ++edge) {
        const Vec2 nearest = closestPoint(edgeOf(room.outline, edge), path.b);
        if (distance(nearest, path.b) >= radius) {
            continue;
        }
        const Vec2 outward = normalized(nearest - path.b);
        const Vec2 beyond = nearest + outward * radius;
        const bool comesThrough = dot(path.a - path.b, outward) > leastSlant * path.length();
        if (comesThrough || !isWalledOff(index, stride.to, {beyond, beyond})) {
            return true;
        }
    }
    return false;
}

std::optional<double> gapEntryOf(const LevelIndex& index, const Room& room, const Stride& stride) {
    const Segment path = stride.plan();
    const bool endsInside = holdsFeet(room, stride.to.z) && contains(room.outline, path.b);
    if (!room.doors.empty()) {
        return endsInside && !straddlesOutline(index, room, stride) ? std::optional(1.0) : std::nullopt;
    }
    std::optional<double> first = endsInside ? std::optional(1.0) : std::nullopt;
    for (std::size_t edge = 0; edge < room.outline.size(); ++edge) {
        const auto along = crossing(path, edgeOf(room.outline, edge));
        if (along && holdsFeet(room, stride.at(*along).z)) {
            first = std::min(*along, first.value_or(1));
        }
    }
    return first;
}

std::optional<Arrival> arrivalIn(const WorldState& state, const Room& room, const Stride& stride) {
    const LevelIndex& index = state.index();
    std::optional<Arrival> first;
    for (std::uint32_t door = 0; door < room.doors.size(); ++door) {
        const auto along = touchOf(index, stride, room, room.doors[door]);
        if (along && (!first || *along < first->along) && isOpenFor(state, room.doors[door], true)) {
            first = Arrival{.cause = Cause::Door, .door = door, .along = *along};
        }
    }
    if (!first) {
        if (const auto along = gapEntryOf(index, room, stride)) {
            first = Arrival{.cause = Cause::Gap, .along = *along};
        }
    }
    return first;
}

/// Fills `arrivals` with what `arrive(room)` gives for each sleeping room near the box, in a fixed order.
template <class Arrive>
void collectArrivals(WorldState& state, const Box& box, Arrive arrive) {
    state.arrivals.clear();
    state.index().forEachRoom(box, [&](const Room& room) {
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

void findRoomsAround(WorldState& state, Vec3 feet, Cause cause) {
    collectArrivals(state, Box::around(feet.plan(), 0), [&](const Room& room) {
        const bool inside = holdsFeet(room, feet.z) && contains(room.outline, feet.plan());
        return inside ? std::optional(Arrival{.cause = cause, .at = feet}) : std::nullopt;
    });
}

void findRoomsAlong(WorldState& state, const Stride& stride) {
    // A door may lie a little off its room's outline, and so outside the room's box.
    constexpr double doorSlack = 0.5;
    const Box swept = boundsOf(stride.plan()).grown(state.level().player.radius + doorSlack);
    collectArrivals(state, swept, [&](const Room& room) {
        std::optional<Arrival> arrival = arrivalIn(state, room, stride);
        if (arrival) {
            arrival->at = stride.at(arrival->along);
        }
        return arrival;
    });
}

} // namespace alcove
