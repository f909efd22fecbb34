#include "base/rounding.hpp"
#include "document/derive.hpp"
#include "document/ground.hpp"
#include "document/meshes.hpp"
#include "document/project.hpp"

#include <alcove/angles.hpp>

namespace alcove::editor {
namespace {

template <class Thing>
std::vector<Thing> placedCopies(const Room& room, std::vector<Thing> things, double rise) {
    for (Thing& thing : things) {
        thing.id = placedId(room.id, thing.id);
        thing.at = placePoint(*room.instance, thing.at);
        thing.facing = placeFacing(*room.instance, thing.facing);
        lift(thing, rise);
    }
    return things;
}

Segment placeSpan(const Instance& instance, const Segment& span) {
    return {placePoint(instance, span.a), placePoint(instance, span.b)};
}

/// The room already has its spawn points.
void placeEncounter(Room& room, const Room& source, double rise) {
    const auto place = [&](Vec2& point) { point = placePoint(*room.instance, point); };
    room.enemies = source.enemies;
    room.orders = source.orders;
    room.lock = source.lock;
    room.key = source.key;
    room.waves = source.waves;
    for (Spawn& spawn : room.spawns) {
        std::ranges::for_each(spawn.patrol, place);
    }
    for (Wave& wave : room.waves) {
        std::ranges::for_each(wave.spawns, [&](std::string& id) { id = placedId(room.id, id); });
        std::ranges::for_each(wave.when.area, place);
        lift(wave.when, rise);
    }
}

void detachStructures(Level& level, const std::string& room, const std::string& source) {
    std::set<std::string> shared;
    for (std::size_t index = 0; index < level.structures.size(); ++index) {
        if (level.structures[index].source != StructureSource::Template || level.structures[index].room != room) {
            continue;
        }
        Structure& structure = level.structures.edit(index);
        structure.source = StructureSource::Authored;
        if (const NamedMesh* mesh = findById(level.meshes, structure.mesh)) {
            NamedMesh own = *mesh;
            if (const std::string prefix = templateMeshId(source, ""); own.id.starts_with(prefix)) {
                own.id.erase(0, prefix.size());
            }
            shared.insert(std::exchange(structure.mesh, adoptMesh(level.meshes, own)));
        }
    }
    dropUnusedMeshes(level, std::move(shared));
}

} // namespace

const RoomTemplate* templateOf(const Catalog& catalog, const Room& room) {
    return room.instance ? findById(catalog.templates, room.instance->roomTemplate) : nullptr;
}

std::string templateMeshId(std::string_view source, std::string_view mesh) {
    return "template:" + placedId(source, mesh);
}

Affine placingOf(const Room& room, const RoomTemplate& source) {
    const Instance& instance = *room.instance;
    return Affine::moving(atHeight(instance.at, room.elevation - source.room.elevation)) *
           Affine::turning(instance.turn) * Affine::scaling({instance.mirrored ? -1.0 : 1.0, 1, 1});
}

Affine tidy(Affine transform) {
    // Finer than for places: a factor is multiplied by the whole size of its mesh.
    constexpr double steps = 1e12;
    for (std::size_t index = 0; index < transform.rows.size(); ++index) {
        double& number = transform.rows[index];
        number = index % 4 == 3 ? tidy(number) : std::round(number * steps) / steps + 0.0;
    }
    return transform;
}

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

std::string nameOfSpawn(const Room& room, std::string_view spawn) {
    return localId(room.id, spawn) + " in " + displayName(room);
}

void fillInstance(Room& room, const RoomTemplate& source) {
    const Instance& instance = *room.instance;
    const double rise = room.elevation - source.room.elevation;
    room.outline = source.room.outline;
    for (Vec2& corner : room.outline) {
        corner = placePoint(instance, corner);
    }
    room.doors.clear();
    for (const Door& socket : source.room.doors) {
        if (std::ranges::find(instance.closedSockets, socket.id) == instance.closedSockets.end()) {
            Door& door = room.doors.emplace_back(socket);
            door.id = placedId(room.id, socket.id);
            door.span = placeSpan(instance, socket.span);
            lift(door, rise);
        }
    }
    room.roof = source.room.roof;
    room.wallHeight = source.room.wallHeight;
    room.height = source.room.height;
    room.floor = source.room.floor;
    room.ceiling = source.room.ceiling;
    room.spawns = placedCopies(room, source.room.spawns, rise);
    room.props = placedCopies(room, source.room.props, rise);
    room.propSlots = placedCopies(room, source.room.propSlots, rise);
    room.torches = placedCopies(room, source.room.torches, rise);
    room.fixtures = placedCopies(room, source.room.fixtures, rise);
    placeEncounter(room, source.room, rise);
    room.windows = source.room.windows;
    for (RoomWindow& window : room.windows) {
        window.id = placedId(room.id, window.id);
        window.span = placeSpan(instance, window.span);
    }
}

void detachInstances(Level& level, const std::unordered_set<std::string>& rooms) {
    std::unordered_set<std::string> withStructures;
    for (const Structure& structure : level.structures) {
        if (structure.source == StructureSource::Template) {
            withStructures.insert(structure.room);
        }
    }
    for (std::size_t index = 0; index < level.rooms.size(); ++index) {
        if (!level.rooms[index].instance || !rooms.contains(level.rooms[index].id)) {
            continue;
        }
        Room& detached = level.rooms.edit(index);
        detached.floor = hasFloor(level, detached);
        const std::string source = std::exchange(detached.instance, std::nullopt)->roomTemplate;
        if (withStructures.contains(detached.id)) {
            detachStructures(level, detached.id, source);
        }
    }
    for (std::size_t index = 0; index < level.walls.size(); ++index) {
        if (level.walls[index].source == WallSource::Template && rooms.contains(level.walls[index].room)) {
            level.walls.edit(index).source = WallSource::Authored;
        }
    }
}

void detachInstance(Level& level, std::string_view room) {
    detachInstances(level, {std::string(room)});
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
    level.ground = !breaksGround(room);
    level.meshes = source.meshes;
    for (Structure structure : source.structures) {
        structure.room = room.id;
        level.structures.push_back(std::move(structure));
    }
    derive(level);
    return level;
}

} // namespace alcove::editor
