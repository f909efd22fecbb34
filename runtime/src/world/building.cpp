// What a game's own generator adds to the level of a running World.

#include "world/world_state.hpp"

#include <alcove/json/model.hpp>

namespace alcove {
namespace {

template <class Items>
void requireNewId(const Items& items, const std::string& noun, const std::string& id) {
    if (id.empty() || indexOfId(items, id)) {
        throw InputError("", noun + " " + id, id.empty() ? "a " + noun + " needs an id" : "that id is taken");
    }
}

void requireTerritory(const Level& level, const std::string& room, std::string_view territory) {
    if (!territory.empty() && findById(level.catalog.territories, territory) == nullptr) {
        throw InputError("", "room " + room, "there is no territory \"" + std::string(territory) + "\"");
    }
}

} // namespace

std::uint32_t World::addRoom(Room room) {
    const std::string place = "room " + room.id;
    requireNewId(level().rooms, "room", room.id);
    if (room.outline.size() < 3 || !std::ranges::all_of(room.outline, isFinitePoint) ||
        findSelfCrossing(room.outline)) {
        throw InputError("", place, "its outline needs three or more finite corners, and must not cross itself");
    }
    const auto isFiniteDoor = [&](const Door& door) {
        return isFinitePoint(door.span.a) && isFinitePoint(door.span.b) && std::isfinite(elevationOf(room, door));
    };
    const auto isFiniteSpawn = [&](const Spawn& spawn) {
        return isFinitePoint(spawn.at) && std::isfinite(elevationOf(room, spawn));
    };
    if (!std::ranges::all_of(room.doors, isFiniteDoor) || !std::ranges::all_of(room.spawns, isFiniteSpawn) ||
        !std::isfinite(room.elevation)) {
        throw InputError("", place, "a door or spawn point is not at a finite place");
    }
    requireTerritory(level(), room.id, room.territory);

    const auto added = static_cast<std::uint32_t>(state_->rooms.size());
    Level next = level();
    next.rooms.push_back(std::move(room));
    state_->setLevel(next);
    state_->roomIndices.emplace(&level().rooms[added], added);
    state_->rooms.emplace_back();
    prepareRoom(*state_, added);
    reserveRoomLists(*state_);
    return added;
}

void World::addWall(Wall wall) {
    if (wall.points.size() < 2 || !std::ranges::all_of(wall.points, isFinitePoint) || !(wall.height > 0) ||
        !std::isfinite(wall.elevation.value_or(0))) {
        throw InputError("", "wall " + wall.id, "it needs two or more finite points, and a height above 0");
    }
    Level next = level();
    next.walls.push_back(std::move(wall));
    state_->setLevel(next);
}

void World::addMesh(NamedMesh mesh) {
    requireNewId(level().meshes, "mesh", mesh.id);
    json::validate(mesh, "", "mesh " + mesh.id);
    Level next = level();
    next.meshes.push_back(std::move(mesh));
    state_->setLevel(next);
}

void World::addStructure(Structure structure) {
    const std::string place = "structure " + structure.id;
    requireNewId(level().structures, "structure", structure.id);
    json::validate(structure, "", place);
    if (!indexOfId(level().meshes, structure.mesh)) {
        throw InputError("", place, "there is no mesh \"" + structure.mesh + "\"");
    }
    Level next = level();
    next.structures.push_back(std::move(structure));
    json::validatePlacing(next, "");
    state_->setLevel(next);
}

void World::setTerritory(std::uint32_t room, std::string_view territory) {
    if (room >= level().rooms.size()) {
        throw InputError("", "", "there is no room number " + std::to_string(room));
    }
    requireTerritory(level(), level().rooms[room].id, territory);
    Level next = level();
    next.rooms.edit(room).territory = territory;
    state_->roomIndices.erase(&level().rooms[room]);
    state_->setLevel(next);
    state_->roomIndices.emplace(&level().rooms[room], room);
    prepareRoom(*state_, room);
}

} // namespace alcove
