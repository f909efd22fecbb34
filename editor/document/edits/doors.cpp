#include "document/edits/doors.hpp"

#include "document/derive.hpp"
#include "document/edits/motion.hpp"

namespace alcove::editor {
namespace {

bool liesOn(const Segment& span, const Segment& edge) {
    return distance(edge, span.a) < touching && distance(edge, span.b) < touching;
}

bool liesOnOutline(const Segment& span, const Room& room) {
    return std::ranges::all_of(std::array{span.a, span.middle(), span.b},
                               [&](Vec2 point) { return distanceToOutline(room.outline, point) < touching; });
}

bool sameSpan(const Segment& first, const Segment& second) {
    return liesOn(first, second) && liesOn(second, first);
}

bool spansOverlap(const Segment& first, const Segment& second) {
    const Segment common{closestPoint(first, second.a), closestPoint(first, second.b)};
    return common.length() > touching && liesOn(common, second);
}

std::vector<const Room*> roomsTouching(const LevelIndex& index, const Box& box) {
    std::vector<const Room*> rooms;
    index.forEachRoom(box.grown(touching), [&](const Room& room) { rooms.push_back(&room); });
    std::ranges::sort(rooms, {}, [](const Room* room) -> const std::string& { return room->id; });
    return rooms;
}

/// The part of the edge around `point` along which the same rooms meet.
Segment stretchAround(const LevelIndex& index, Segment edge, Vec2 point) {
    for (const Room* room : roomsTouching(index, boundsOf(edge))) {
        for (std::size_t other = 0; other < room->outline.size(); ++other) {
            const Segment rival = edgeOf(room->outline, other);
            if (!spansOverlap(edge, rival)) {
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
    std::vector<Opening> sides{{room.id, door.id, door.span, {}, false}};
    for (const Opening& opening : openingsNear(index, boundsOf(door.span))) {
        if (opening.room != room.id && !opening.closed && sameSpan(opening.span, door.span)) {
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
    if (!liesOnOutline(opening.span, room)) {
        return;
    }
    for (const Opening& own : openingsOf(level.catalog, room)) {
        if (spansOverlap(own.span, opening.span)) {
            if (own.closed) {
                setSocketOpen(*editById(level.rooms, room.id), own.door, true);
            }
            return;
        }
    }
    if (!room.instance && room.wallHeight && !opening.closed) {
        editById(level.rooms, room.id)->doors.push_back({ids.next(ObjectKind::Door), opening.span, {}});
    }
}

} // namespace

std::vector<Opening> openingsOf(const Catalog& catalog, const Room& room) {
    std::vector<Opening> openings;
    openings.reserve(room.doors.size());
    for (const Door& door : room.doors) {
        openings.push_back({room.id, door.id, door.span, inwardNormal(room, door), false});
    }
    const RoomTemplate* source = room.instance ? findById(catalog.templates, room.instance->roomTemplate) : nullptr;
    if (source == nullptr) {
        return openings;
    }
    for (const std::string& socket : room.instance->closedSockets) {
        if (const Door* door = findById(source->room.doors, socket)) {
            const Door placed{placedId(room.id, socket),
                              {placePoint(*room.instance, door->span.a), placePoint(*room.instance, door->span.b)}};
            openings.push_back({room.id, placed.id, placed.span, inwardNormal(room, placed), true});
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
    for (const Room* room : roomsTouching(index, Box::around(wish.near, wish.reach))) {
        const Segment edge = edgeOf(room->outline, nearestEdge(room->outline, wish.near));
        const double limit = nearest ? distance(*nearest, wish.near) : wish.reach;
        if ((wish.room.empty() || room->id == wish.room) && distance(edge, wish.near) < limit) {
            nearest = edge;
        }
    }
    if (!nearest) {
        return std::nullopt;
    }
    const Segment stretch = stretchAround(index, *nearest, closestPoint(*nearest, wish.near));
    return doorSpotAt(index, spanWithin(stretch, wish), wish.moving);
}

DoorSpot doorSpotAt(const LevelIndex& index, const Segment& span, const std::optional<Segment>& moving) {
    DoorSpot spot{span, {}, span.length() >= narrowestDoor};
    for (const Room* room : roomsTouching(index, boundsOf(span))) {
        if (!liesOnOutline(span, *room)) {
            continue;
        }
        spot.rooms.push_back(room->id);
        const auto isInTheWay = [&](const Door& door) {
            return spansOverlap(door.span, span) && !(moving && sameSpan(door.span, *moving));
        };
        spot.isFree = spot.isFree && !room->instance && std::ranges::none_of(room->doors, isInTheWay);
    }
    spot.isFree = spot.isFree && !spot.rooms.empty() && spot.rooms.size() <= 2;
    return spot;
}

ObjectRef addDoor(Level& level, const LevelIndex& index, const DoorSpot& spot, NewIds& ids) {
    std::optional<ObjectRef> first;
    for (const std::string& room : spot.rooms) {
        const std::string id = ids.next(ObjectKind::Door);
        editById(level.rooms, room)->doors.push_back({id, spot.span, {}});
        first = first.value_or(ObjectRef{ObjectKind::Door, id, room});
    }
    Masonry masonry(index, boundsOf(spot.span), ids);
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
    for (const Opening& side : bothSidesOf(index, *room, *found)) {
        if (Room* owner = editById(level.rooms, side.room)) {
            shutOpening(*owner, side.door);
        }
    }
    Masonry masonry(index, boundsOf(span), ids);
    masonry.seal(span);
    masonry.write(level, Locator());
}

void openSocket(Level& level, const LevelIndex& index, Opening socket, NewIds& ids) {
    socket.closed = false;
    for (const Room* room : roomsTouching(index, boundsOf(socket.span))) {
        answerOpening(level, *room, socket, ids);
    }
}

DoorMove::DoorMove(const LevelIndex& index, const Locator& locator, const ObjectRef& door, NewIds& ids)
    : masonry_(index, boundsOf(locator.room(index.level(), door.room)->outline), ids),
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
        } else {
            shutOpening(room, side.door);
        }
    }
    for (const std::string& room : spot.rooms) {
        if (std::ranges::find(sides_, room, &Opening::room) == sides_.end()) {
            locator.editRoom(level, room)->doors.push_back({spareId_, spot.span, {}});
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
                length(shift) < (best ? length(*best) : reach)) {
                best = shift;
            }
        }
    }
    return best;
}

} // namespace alcove::editor
