#include "base/rounding.hpp"
#include "document/derive.hpp"
#include "document/project.hpp"

#include <alcove/angles.hpp>

namespace alcove::editor {
namespace {

template <class Thing>
std::vector<Thing> placedCopies(const Room& room, std::vector<Thing> things) {
    for (Thing& thing : things) {
        thing.id = placedId(room.id, thing.id);
        thing.at = placePoint(*room.instance, thing.at);
        thing.facing = placeFacing(*room.instance, thing.facing);
    }
    return things;
}

} // namespace

Vec2 placePoint(const Instance& instance, Vec2 local) {
    return tidy(instance.at + rotated({instance.mirrored ? -local.x : local.x, local.y}, instance.turn));
}

Vec2 unplacePoint(const Instance& instance, Vec2 placed) {
    const Vec2 local = rotated(placed - instance.at, -instance.turn);
    return tidy(Vec2{instance.mirrored ? -local.x : local.x, local.y});
}

double placeFacing(const Instance& instance, double facing) {
    return wrapDegrees((instance.mirrored ? 180 - facing : facing) + instance.turn);
}

std::string placedId(std::string_view room, std::string_view local) {
    return std::string(room).append("/").append(local);
}

std::string localId(std::string_view room, std::string_view placed) {
    return std::string(placed.starts_with(placedId(room, "")) ? placed.substr(room.size() + 1) : placed);
}

void fillInstance(Room& room, const RoomTemplate& source) {
    const Instance& instance = *room.instance;
    room.outline = source.room.outline;
    for (Vec2& corner : room.outline) {
        corner = placePoint(instance, corner);
    }
    room.doors.clear();
    for (const Door& socket : source.room.doors) {
        if (std::ranges::find(instance.closedSockets, socket.id) == instance.closedSockets.end()) {
            const Segment span{placePoint(instance, socket.span.a), placePoint(instance, socket.span.b)};
            room.doors.push_back({placedId(room.id, socket.id), span, socket.extras});
        }
    }
    room.roof = source.room.roof;
    room.wallHeight = source.room.wallHeight;
    room.spawns = placedCopies(room, source.room.spawns);
    room.props = placedCopies(room, source.room.props);
    room.propSlots = placedCopies(room, source.room.propSlots);
    room.torches = placedCopies(room, source.room.torches);
}

void detachInstance(Level& level, std::string_view room) {
    const std::string id(room);
    if (Room* detached = editById(level.rooms, id)) {
        detached->instance.reset();
    }
    for (std::size_t index = 0; index < level.walls.size(); ++index) {
        if (level.walls[index].source == WallSource::Template && level.walls[index].room == id) {
            level.walls.edit(index).source = WallSource::Authored;
        }
    }
}

Level templateLevel(const Level& host, const RoomTemplate& source) {
    Level level = settingsOf(host);
    level.name = displayName(source);
    level.waivers = host.waivers;
    Room& room = level.rooms.push_back(source.room);
    room.name = displayName(source);
    room.instance.reset();
    for (Wall wall : source.walls) {
        wall.room = room.id;
        level.walls.push_back(std::move(wall));
    }
    for (Wall& wall : derivedWalls(level.catalog, room)) {
        level.walls.push_back(std::move(wall));
    }
    return level;
}

} // namespace alcove::editor
