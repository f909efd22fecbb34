#include "document/edits/doors.hpp"

#include "document/derive.hpp"
#include "document/edits/heights.hpp"
#include "document/edits/spans.hpp"
#include "document/edits/windows.hpp"

namespace alcove::editor {
namespace {

Door doorIn(const Room& room, std::string id, const Segment& span, double z) {
    Door door{std::move(id), span, {}};
    standAt(door, std::max(z, isDrawn(room) ? room.elevation : z), room.elevation);
    return door;
}

void standDoorAt(Level& level, const std::string& room, const std::string& door, double z) {
    const Room* owner = findById(level.rooms, room);
    const Door* found = owner != nullptr && !owner->instance ? findById(owner->doors, door) : nullptr;
    if (found != nullptr && elevationOf(*owner, *found) != z) {
        Room& edited = *editById(level.rooms, room);
        standAt(*findById(edited.doors, door), z, edited.elevation);
    }
}

/// The part of the edge around `point` along which the same rooms meet.
Segment stretchAround(const LevelIndex& index, Segment edge, Vec2 point, double storey) {
    for (const Room* room : roomsTouching(index, boundsOf(edge))) {
        for (std::size_t other = 0; other < room->outline.size(); ++other) {
            const Segment rival = edgeOf(room->outline, other);
            if (!spansOverlap(edge, rival) || !opensAt(*room, storey)) {
                continue;
            }
            for (const Vec2 end : {closestPoint(edge, rival.a), closestPoint(edge, rival.b)}) {
                if (distance(end, edge.a) > touching && distance(end, edge.b) > touching) {
                    (dot(end - point, edge.b - edge.a) < 0 ? edge.a : edge.b) = end;
                }
            }
        }
    }
    return edge;
}

Segment spanWithin(const Segment& stretch, const DoorWish& wish) {
    const double width = std::min(wish.width, stretch.length());
    const Vec2 along = normalized(stretch.b - stretch.a);
    const Vec2 jamb = closestPoint(stretch, wish.near) - along * (width / 2);
    const double start = std::clamp(dot(roundTo(jamb, wish.grid) - stretch.a, along), 0.0, stretch.length() - width);
    return {tidy(stretch.a + along * start), tidy(stretch.a + along * (start + width))};
}

/// The door first, and then whatever opens on to it from other rooms.
std::vector<Opening> bothSidesOf(const LevelIndex& index, const Room& room, const Door& door) {
    std::vector<Opening> sides{{room.id, door.id, door.span, {}, false, elevationOf(room, door)}};
    for (const Opening& opening : openingsNear(index, boundsOf(door.span))) {
        if (opening.room != room.id && !opening.closed && sameSpan(opening.span, door.span) &&
            onOneStorey(opening.elevation, elevationOf(room, door))) {
            sides.push_back(opening);
        }
    }
    return sides;
}

void shutOpening(Room& room, const std::string& door) {
    if (room.instance) {
        setSocketOpen(room, door, false);
    } else {
        std::erase_if(room.doors, [&](const Door& each) { return each.id == door; });
    }
}

/// Gives the room a way through to an opening of another room that lies on its outline.
void answerOpening(Level& level, const Room& room, const Opening& opening, NewIds& ids) {
    if (!liesOnOutline(opening.span, room) || !opensAt(room, opening.elevation)) {
        return;
    }
    for (const Opening& own : openingsOf(level.catalog, room)) {
        if (spansOverlap(own.span, opening.span) && onOneStorey(own.elevation, opening.elevation)) {
            if (own.closed) {
                setSocketOpen(*editById(level.rooms, room.id), own.door, true);
            }
            return;
        }
    }
    if (!room.instance && room.wallHeight && !opening.closed) {
        const double threshold = std::max(room.elevation, opening.elevation);
        Door door = doorIn(room, ids.next(ObjectKind::Door), opening.span, threshold);
        editById(level.rooms, room.id)->doors.push_back(std::move(door));
        standDoorAt(level, opening.room, opening.door, threshold);
    }
}

} // namespace

std::vector<Opening> openingsOf(const Catalog& catalog, const Room& room) {
    std::vector<Opening> openings;
    openings.reserve(room.doors.size());
    for (const Door& door : room.doors) {
        openings.push_back({room.id, door.id, door.span, inwardNormal(room, door), false, elevationOf(room, door)});
    }
    const RoomTemplate* source = templateOf(catalog, room);
    if (source == nullptr) {
        return openings;
    }
    for (const std::string& socket : room.instance->closedSockets) {
        if (const Door* door = findById(source->room.doors, socket)) {
            const Door placed{placedId(room.id, socket),
                              {placePoint(*room.instance, door->span.a), placePoint(*room.instance, door->span.b)}};
            openings.push_back({room.id, placed.id, placed.span, inwardNormal(room, placed), true,
                                tidy(room.elevation + elevationOf(source->room, *door) - source->room.elevation)});
        }
    }
    return openings;
}

std::vector<Opening> openingsNear(const LevelIndex& index, const Box& box) {
    std::vector<Opening> openings;
    for (const Room* room : roomsTouching(index, box)) {
        std::ranges::move(openingsOf(index.level().catalog, *room), std::back_inserter(openings));
    }
    return openings;
}

void setSocketOpen(Room& room, const std::string& door, bool open) {
    std::vector<std::string>& closed = room.instance->closedSockets;
    const std::string socket = localId(room.id, door);
    if (open) {
        std::erase(closed, socket);
    } else if (std::ranges::find(closed, socket) == closed.end()) {
        closed.push_back(socket);
        std::ranges::sort(closed);
    }
}

std::optional<DoorSpot> findDoorSpot(const LevelIndex& index, const DoorWish& wish) {
    std::optional<Segment> nearest;
    double storey = wish.storey;
    for (const Room* room : roomsTouching(index, Box::around(wish.near, wish.reach))) {
        const Segment edge = edgeOf(room->outline, nearestEdge(room->outline, wish.near));
        const double limit = nearest ? distance(*nearest, wish.near) : wish.reach;
        if ((wish.room.empty() ? opensAt(*room, storey) : room->id == wish.room) && distance(edge, wish.near) < limit) {
            nearest = edge;
            for (const Door& door : room->doors) {
                storey = room->id == wish.room && wish.moving && sameSpan(door.span, *wish.moving)
                             ? elevationOf(*room, door)
                             : storey;
            }
        }
    }
    if (!nearest) {
        return std::nullopt;
    }
    const Segment stretch = stretchAround(index, *nearest, closestPoint(*nearest, wish.near), storey);
    return doorSpotAt(index, spanWithin(stretch, wish), storey, wish.moving);
}

DoorSpot doorSpotAt(const LevelIndex& index, const Segment& span, double storey, const std::optional<Segment>& moving) {
    DoorSpot spot{span, {}, span.length() >= narrowestDoor};
    std::optional<double> threshold = moving ? std::optional(storey) : std::nullopt;
    std::size_t onStorey = 0;
    for (const Room* room : roomsTouching(index, boundsOf(span))) {
        if (!liesOnOutline(span, *room) || !opensAt(*room, storey)) {
            continue;
        }
        if (onOneStorey(room->elevation, storey)) {
            threshold = std::max(room->elevation, threshold.value_or(room->elevation));
            ++onStorey;
        }
        spot.rooms.push_back(room->id);
        const auto isInTheWay = [&](const Door& door) {
            return spansOverlap(door.span, span) && onOneStorey(elevationOf(*room, door), storey) &&
                   !(moving && sameSpan(door.span, *moving));
        };
        spot.isFree = spot.isFree && !room->instance && std::ranges::none_of(room->doors, isInTheWay);
    }
    spot.isFree = spot.isFree && !spot.rooms.empty() && onStorey <= 2;
    spot.elevation = threshold.value_or(storey);
    return spot;
}

ObjectRef addDoor(Level& level, const LevelIndex& index, const DoorSpot& spot, NewIds& ids) {
    std::optional<ObjectRef> first;
    for (const std::string& room : spot.rooms) {
        const std::string id = ids.next(ObjectKind::Door);
        Room& owner = *editById(level.rooms, room);
        owner.doors.push_back(doorIn(owner, id, spot.span, spot.elevation));
        first = first.value_or(ObjectRef{ObjectKind::Door, id, room});
    }
    Masonry masonry(index, boundsOf(spot.span), spot.elevation, ids);
    masonry.cut(spot.span);
    masonry.write(level, Locator());
    return first.value_or(ObjectRef{});
}

void removeDoor(Level& level, const LevelIndex& index, const ObjectRef& door, NewIds& ids) {
    const Room* room = findById(level.rooms, door.room);
    const Door* found = room != nullptr ? findById(room->doors, door.id) : nullptr;
    if (found == nullptr) {
        return;
    }
    const Segment span = found->span;
    const double threshold = elevationOf(*room, *found);
    for (const Opening& side : bothSidesOf(index, *room, *found)) {
        if (Room* owner = editById(level.rooms, side.room)) {
            shutOpening(*owner, side.door);
        }
    }
    Masonry masonry(index, boundsOf(span), threshold, ids);
    masonry.seal(span);
    masonry.write(level, Locator());
}

void setDoorElevation(Level& level, const LevelIndex& index, const ObjectRef& door, double z) {
    const Room* room = findById(index.level().rooms, door.room);
    if (const Door* found = room != nullptr ? findById(room->doors, door.id) : nullptr) {
        for (const Opening& side : bothSidesOf(index, *room, *found)) {
            standDoorAt(level, side.room, side.door, z);
        }
    }
}

void levelDoors(Level& level, const LevelIndex& index, const Locator& locator, const std::string& room, double rise) {
    const Room raised = *locator.room(level, room);
    for (const Room* indexed : roomsTouching(index, boundsOf(raised.outline))) {
        const Room* other = indexed->id != room ? locator.room(level, indexed->id) : nullptr;
        const double threshold = other != nullptr ? std::max(raised.elevation, other->elevation) : 0;
        if (other == nullptr || !opensAt(raised, threshold) || !opensAt(*other, threshold)) {
            continue;
        }
        for (const Opening& theirs : openingsOf(level.catalog, *other)) {
            for (const Door& own : raised.doors) {
                if (sameSpan(own.span, theirs.span) && tidy(elevationOf(raised, own) - rise - theirs.elevation) == 0) {
                    standDoorAt(level, room, own.id, threshold);
                    standDoorAt(level, theirs.room, theirs.door, threshold);
                }
            }
        }
    }
}

bool leadsToARoom(const LevelIndex& index, const Opening& socket) {
    const auto faces = [&](const Opening& other) {
        return spansOverlap(other.span, socket.span) && onOneStorey(other.elevation, socket.elevation);
    };
    return std::ranges::any_of(roomsTouching(index, boundsOf(socket.span)), [&](const Room* room) {
        return room->id != socket.room && liesOnOutline(socket.span, *room) && opensAt(*room, socket.elevation) &&
               ((!room->instance && room->wallHeight) ||
                std::ranges::any_of(openingsOf(index.level().catalog, *room), faces));
    });
}

void openSocket(Level& level, const LevelIndex& index, Opening socket, NewIds& ids) {
    socket.closed = false;
    for (const Room* room : roomsTouching(index, boundsOf(socket.span))) {
        answerOpening(level, *room, socket, ids);
    }
}

DoorMove::DoorMove(const LevelIndex& index, const Locator& locator, const ObjectRef& door, NewIds& ids)
    : masonry_(index, boundsOf(locator.room(index.level(), door.room)->outline),
               *elevationOf(index.level(), locator, door), ids),
      spareId_(ids.next(ObjectKind::Door)) {
    const Room& room = *locator.room(index.level(), door.room);
    sides_ = bothSidesOf(index, room, *findById(room.doors, door.id));
    from_ = sides_.front().span;
    masonry_.seal(from_);
}

void DoorMove::write(Level& level, const Locator& locator, const DoorSpot& spot) const {
    if (sameSpan(spot.span, from_)) {
        return;
    }
    for (const Opening& side : sides_) {
        Room& room = *locator.editRoom(level, side.room);
        if (std::ranges::find(spot.rooms, side.room) != spot.rooms.end()) {
            findById(room.doors, side.door)->span = spot.span;
            if (spot.elevation > elevation()) {
                standAt(*findById(room.doors, side.door), spot.elevation, room.elevation);
            }
        } else {
            shutOpening(room, side.door);
        }
    }
    std::set<std::string> added;
    for (const std::string& room : spot.rooms) {
        if (std::ranges::find(sides_, room, &Opening::room) == sides_.end()) {
            Room& beyond = *locator.editRoom(level, room);
            const auto isTaken = [&](const std::string& id) { return !added.insert(id).second; };
            beyond.doors.push_back(doorIn(beyond, unusedId(spareId_, isTaken), spot.span, spot.elevation));
        }
    }
    Masonry masonry = masonry_;
    masonry.cut(spot.span);
    masonry.write(level, locator);
}

void joinNeighbours(Level& level, const LevelIndex& index, Room room, NewIds& ids) {
    for (const Room* neighbour : roomsTouching(index, boundsOf(room.outline))) {
        if (neighbour->id == room.id) {
            continue;
        }
        for (const Opening& own : openingsOf(level.catalog, room)) {
            answerOpening(level, *neighbour, own, ids);
        }
        for (const Opening& theirs : openingsOf(level.catalog, *neighbour)) {
            answerOpening(level, room, theirs, ids);
        }
        shareWindows(level, room, *neighbour);
        shareWindows(level, *neighbour, room);
        room.doors = findById(level.rooms, room.id)->doors;
    }
}

std::optional<Vec2> shiftToMeetDoor(const LevelIndex& index, const Room& room, double reach) {
    constexpr double opposite = -0.999999;
    const std::vector<Opening> own = openingsOf(index.level().catalog, room);
    std::optional<Vec2> best;
    for (const Opening& theirs : openingsNear(index, boundsOf(room.outline).grown(reach))) {
        for (const Opening& mine : own) {
            const Vec2 shift = theirs.span.middle() - mine.span.middle();
            if (theirs.room != room.id && dot(mine.inward, theirs.inward) < opposite &&
                onOneStorey(mine.elevation, theirs.elevation) && length(shift) < (best ? length(*best) : reach)) {
                best = shift;
            }
        }
    }
    return best;
}

} // namespace alcove::editor
