#include "document/edits/corridors.hpp"

#include "base/rounding.hpp"
#include "document/derive.hpp"
#include "document/edits/heights.hpp"
#include "document/edits/objects.hpp"
#include "document/edits/outlines.hpp"
#include "document/edits/spans.hpp"

#include <alcove/angles.hpp>
#include <alcove/input_error.hpp>

namespace alcove::editor {
namespace {

/// A pointer this near to a wall means that wall.
constexpr double nearAWall = 1.5;

bool leadsNowhere(const LevelIndex& index, const Opening& opening) {
    return doorSpotAt(index, opening.span, opening.elevation).rooms.size() < 2;
}

/// The ways out of a room that might serve: its spare doors and sockets, and a new door in each of its walls.
std::vector<Opening> endsToTry(const LevelIndex& index, const CorridorEnd& end, Vec2 aim, double width, double grid) {
    const Room& room = *end.room;
    std::vector<Opening> ends = openingsOf(index.level().catalog, room);
    std::erase_if(ends, [&](const Opening& opening) { return !leadsNowhere(index, opening); });
    const bool meansAWall = distanceToOutline(room.outline, end.near) < nearAWall;
    for (std::size_t side = 0; side < room.outline.size() && !room.instance; ++side) {
        const Segment edge = edgeOf(room.outline, side);
        const Vec2 inset = normalized(edge.b - edge.a) * std::min(width, edge.length() / 2);
        const Vec2 near =
            meansAWall ? closestPoint(edge, end.near) : closestPoint({edge.a + inset, edge.b - inset}, aim);
        const auto spot = findDoorSpot(
            index, {.near = near, .width = width, .grid = grid, .room = room.id, .storey = room.elevation});
        if (spot && spot->isFree && spot->rooms.size() == 1 && liesOn(spot->span, edge) &&
            spot->span.length() > width - touching) {
            ends.push_back({room.id, "", spot->span, inwardAt(room.outline, side), false, spot->elevation});
        }
    }
    const auto remoteness = [&](const Opening& opening) {
        const double worthOfOldDoor = opening.door.empty() ? 0 : nearAWall;
        return distance(opening.span.middle(), meansAWall ? end.near : aim) - worthOfOldDoor;
    };
    std::ranges::sort(ends, {}, remoteness);
    ends.resize(std::min<std::size_t>(ends.size(), meansAWall ? 1 : 3));
    return ends;
}

/// Stairs at the higher end, if the player could not step up there.
void fitSteps(Room& corridor, const CorridorPlan& plan, const PlayerSettings& player) {
    const std::string id = placedId(corridor.id, "steps");
    std::erase_if(corridor.fixtures, [&](const Fixture& fixture) { return fixture.id == id; });
    const double rise = plan.ends[1].elevation - plan.ends[0].elevation;
    if (std::abs(rise) <= player.stepHeight) {
        return;
    }
    const std::vector<Vec2>& middle = plan.route.middle;
    const Segment leg = rise > 0 ? Segment{middle[middle.size() - 2], middle.back()} : Segment{middle[1], middle[0]};
    const double width = plan.ends.at(rise > 0 ? 1 : 0).span.length();
    const double run = std::min(2 * std::abs(rise), leg.length() - (middle.size() > 2 ? width / 2 : 0));
    const Vec2 up = normalized(leg.b - leg.a);
    corridor.fixtures.push_back({.id = id,
                                 .kind = FixtureKind::Stairs,
                                 .at = tidy(leg.b - up * (run / 2)),
                                 .facing = tidy(headingOf(up)),
                                 .size = {tidy(run), width},
                                 .height = tidy(std::abs(rise))});
}

/// The corridor already has its two doors.
void layOut(Room& corridor, const CorridorPlan& plan, const PlayerSettings& player) {
    corridor.outline = plan.route.outline;
    corridor.elevation = std::min(plan.ends[0].elevation, plan.ends[1].elevation);
    for (std::size_t end = 0; end < plan.ends.size(); ++end) {
        corridor.doors[end].span = plan.ends.at(end).span;
        corridor.doors[end].elevation.reset();
        standAt(corridor.doors[end], plan.ends.at(end).elevation, corridor.elevation);
    }
    fitSteps(corridor, plan, player);
}

/// What the new outline has left outside comes to the nearest wall, as far off it as it was.
void gatherContents(Room& corridor, const Polygon& earlierOutline) {
    forEachContent(corridor, [&](ObjectKind kind, auto& item) {
        const double offWall = distanceToOutline(earlierOutline, item.at);
        const bool hasItsWall = std::abs(distanceToOutline(corridor.outline, item.at) - offWall) < touching;
        if (!contains(earlierOutline, item.at) ||
            (contains(corridor.outline, item.at) && (kind != ObjectKind::Torch || hasItsWall))) {
            return;
        }
        const std::size_t side = nearestEdge(corridor.outline, item.at);
        const Segment edge = edgeOf(corridor.outline, side);
        const Vec2 inset = normalized(edge.b - edge.a) * std::min(0.5, edge.length() / 2);
        const Vec2 inward = inwardAt(corridor.outline, side);
        item.at = tidy(closestPoint({edge.a + inset, edge.b - inset}, item.at) + inward * offWall);
        item.facing = kind == ObjectKind::Torch ? tidy(headingOf(inward)) : item.facing;
    });
}

/// The doors that an edit has moved, by where they were.
class MovedDoors {
public:
    MovedDoors(const Level& level, const Level& before) {
        const auto changes = level.rooms.changesSince(before.rooms);
        std::unordered_map<std::string_view, const Room*> now;
        for (const Room* room : changes.added) {
            now[room->id] = room;
        }
        for (const Room* old : changes.removed) {
            for (const Door& door : old->doors) {
                const Room* room = now[old->id];
                const Door* moved = room != nullptr ? findById(room->doors, door.id) : nullptr;
                if (moved != nullptr) {
                    note({old->id, door.id, door.span, {}, false, elevationOf(*old, door)},
                         {room->id, door.id, moved->span, inwardNormal(*room, *moved), false,
                          elevationOf(*room, *moved)});
                }
            }
        }
    }

    bool empty() const { return moves_.empty(); }

    /// Where the door that lay on this one of the corridor's has gone, if it has.
    std::optional<Opening> beyond(const Room& corridor, const Door& door) const {
        std::optional<Opening> found;
        places_.forEach(boundsOf(door.span).grown(touching), [&](std::size_t move) {
            const auto& [from, to] = moves_[move];
            if (from.room != corridor.id && sameSpan(from.span, door.span) &&
                onOneStorey(from.elevation, elevationOf(corridor, door))) {
                found = to;
            }
        });
        return found;
    }

private:
    void note(const Opening& from, const Opening& to) {
        if (from.span != to.span || from.elevation != to.elevation) {
            places_.insert(boundsOf(from.span), moves_.size());
            moves_.emplace_back(from, to);
        }
    }

    std::vector<std::pair<Opening, Opening>> moves_;
    SpatialGrid<std::size_t> places_;
};

void follow(Level& level, const Room& old, const std::array<Opening, 2>& ends) {
    const Room* now = findById(level.rooms, old.id);
    const auto isMet = [&](const Opening& end) {
        return std::ranges::any_of(now->doors, [&](const Door& door) {
            return sameSpan(door.span, end.span) && elevationOf(*now, door) == end.elevation;
        });
    };
    if (now == nullptr || !now->corridor || std::ranges::all_of(ends, isMet)) {
        return;
    }
    const auto route = routeCorridor(level.rooms, ends[0], ends[1], old.id);
    Room corridor = old;
    if (route) {
        layOut(corridor, {ends, *route}, level.player);
        gatherContents(corridor, old.outline);
    }
    const auto keepsAll = [&](const auto& openings) {
        return std::ranges::all_of(openings, [&](const auto& each) { return liesOnOutline(each.span, corridor); });
    };
    if (!route || !keepsAll(corridor.doors) || !keepsAll(corridor.windows)) {
        throw InputError("", "",
                         displayName(old) + (route ? " would lose a side door or window" : " has no room to follow") +
                             ". Untick its Corridor box to leave it where it is.");
    }
    corridor.floor = corridor.floor || corridor.elevation != 0;
    *editById(level.rooms, old.id) = std::move(corridor);
}

} // namespace

std::optional<CorridorPlan> planCorridor(const LevelIndex& index, const CorridorEnd& from, const CorridorEnd& to,
                                         double width, double grid) {
    // Where the rooms overlap along an axis, both doors aim at the middle of that, and the corridor is straight.
    const Box first = boundsOf(from.room->outline);
    const Box second = boundsOf(to.room->outline);
    const Vec2 between = Box{{std::max(first.min.x, second.min.x), std::max(first.min.y, second.min.y)},
                             {std::min(first.max.x, second.max.x), std::min(first.max.y, second.max.y)}}
                             .centre();
    const bool isToPointedAt = distanceToOutline(to.room->outline, to.near) < nearAWall || to.room->instance;
    const CorridorEnd& leader = isToPointedAt ? to : from;
    const CorridorEnd& follower = isToPointedAt ? from : to;
    std::optional<CorridorPlan> best;
    const auto rank = [](const CorridorRoute& route) { return std::pair(!route.isClear, route.middle.size()); };
    for (const Opening& start : endsToTry(index, leader, between, width, grid)) {
        for (const Opening& end : endsToTry(index, follower, start.span.middle() - start.inward * width, width, grid)) {
            const auto route = routeCorridor(index.level().rooms, start, end);
            if (route && (!best || rank(*route) < rank(best->route))) {
                best = CorridorPlan{{start, end}, *route};
            }
        }
    }
    return best;
}

std::string addCorridor(Level& level, const LevelIndex& index, const CorridorPlan& plan, NewIds& ids) {
    Room corridor{.id = ids.next(ObjectKind::Room), .name = ids.roomName("Corridor"), .corridor = true};
    for (const Opening& end : plan.ends) {
        if (end.door.empty()) {
            addDoor(level, index, {.span = end.span, .rooms = {end.room}, .elevation = end.elevation}, ids);
        } else if (end.closed) {
            setSocketOpen(*editById(level.rooms, end.room), end.door, true);
        }
        corridor.doors.push_back({.id = ids.next(ObjectKind::Door)});
    }
    layOut(corridor, plan, level.player);
    corridor.wallHeight = findById(level.rooms, plan.ends[0].room)->wallHeight.value_or(Wall().height);
    fitBetweenStoreys(corridor, index);
    level.rooms.push_back(corridor);
    fitToStorey(level, index, Locator(), corridor.id);
    return corridor.id;
}

void followWithCorridors(Level& level, const Level& before) {
    const MovedDoors moved(level, before);
    if (moved.empty()) {
        return;
    }
    for (const Room& corridor : before.rooms) {
        if (!corridor.corridor || corridor.doors.size() < 2) {
            continue;
        }
        const auto first = moved.beyond(corridor, corridor.doors[0]);
        const auto second = moved.beyond(corridor, corridor.doors[1]);
        const auto unmoved = [&](const Door& door) {
            return Opening{
                .span = door.span, .inward = -inwardNormal(corridor, door), .elevation = elevationOf(corridor, door)};
        };
        if (first || second) {
            follow(level, corridor,
                   {first.value_or(unmoved(corridor.doors[0])), second.value_or(unmoved(corridor.doors[1]))});
        }
    }
}

} // namespace alcove::editor
