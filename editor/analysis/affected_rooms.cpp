#include "analysis/affected_rooms.hpp"

#include <alcove/sight.hpp>

#include <tuple>
#include <unordered_set>

namespace alcove::editor {
namespace {

bool sameRoomSettings(const Level& first, const Level& second) {
    const auto player = [](const Level& level) {
        const PlayerSettings& body = level.player;
        return std::tuple(body.radius, body.entryDepth, body.height, body.stepHeight, body.maxSlope);
    };
    const auto fog = [](const Level& level) { return std::pair(level.fog.cutoff, level.fog.mode); };
    return player(first) == player(second) && fog(first) == fog(second) && first.camera == second.camera &&
           first.spawning.dressAhead == second.spawning.dressAhead && first.streaming == second.streaming &&
           first.ground == second.ground && first.catalog.enemies == second.catalog.enemies &&
           first.catalog.props == second.catalog.props && first.catalog.territories == second.catalog.territories &&
           first.catalog.safeTerritory == second.catalog.safeTerritory;
}

using RoomChanges = SharedList<Room>::Changes;

/// Adds where each of the level's structures stands that is listed, or whose mesh is.
void addStructurePlaces(const Level& level, std::span<const Structure* const> structures,
                        std::span<const NamedMesh* const> meshes, std::vector<Box>& places) {
    if (structures.empty() && meshes.empty()) {
        return;
    }
    const std::unordered_set<const Structure*> listed(structures.begin(), structures.end());
    const std::unordered_set<const NamedMesh*> reshaped(meshes.begin(), meshes.end());
    for (const auto [structure, mesh] : placedMeshes(level)) {
        if (listed.contains(structure) || reshaped.contains(mesh)) {
            places.push_back(structure->transform.box(mesh->shape.bounds()).plan());
        }
    }
}

/// A wall with no elevation of its own rises and sinks with its room, wherever the wall lies.
void addCarriedWalls(const Level& level, const RoomChanges& rooms, std::vector<Box>& places) {
    std::unordered_map<std::string_view, double> rises;
    for (const Room* room : rooms.added) {
        rises[room->id] += room->elevation;
    }
    for (const Room* room : rooms.removed) {
        rises[room->id] -= room->elevation;
    }
    std::erase_if(rises, [](const auto& rise) { return rise.second == 0; });
    for (std::size_t index = 0; !rises.empty() && index < level.walls.size(); ++index) {
        if (const Wall& wall = level.walls[index]; !wall.elevation && rises.contains(wall.room)) {
            places.push_back(boundsOf(wall.points));
        }
    }
}

/// The places where a wall, a structure or the start has changed.
std::vector<Box> changedPlaces(const Level& before, const Level& after) {
    std::vector<Box> places;
    const auto walls = after.walls.changesSince(before.walls);
    for (const auto* list : {&walls.removed, &walls.added}) {
        for (const Wall* wall : *list) {
            places.push_back(boundsOf(wall->points));
        }
    }
    const auto structures = after.structures.changesSince(before.structures);
    const auto meshes = after.meshes.changesSince(before.meshes);
    addStructurePlaces(before, structures.removed, meshes.removed, places);
    addStructurePlaces(after, structures.added, meshes.added, places);

    const bool startMoved =
        before.player.start != after.player.start || before.player.elevation != after.player.elevation;
    for (const std::optional<Vec2>& start : {before.player.start, after.player.start}) {
        if (start && startMoved) {
            places.push_back({*start, *start});
        }
    }
    return places;
}

/// What other rooms can notice of these: their roofs, their walls, and the storey on which the start lies.
void addRoomPlaces(const Level& level, const RoomChanges& rooms, std::vector<Box>& places) {
    const std::optional<Vec2>& start = level.player.start;
    for (const auto* list : {&rooms.removed, &rooms.added}) {
        for (const Room* room : *list) {
            if (room->roof) {
                places.push_back(boundsOf(room->outline));
            } else if (start && !level.player.elevation && contains(room->outline, *start)) {
                places.push_back({*start, *start});
            }
        }
    }
    addCarriedWalls(level, rooms, places);
}

bool differOnlyInSpawns(const Room* before, const Room* after) {
    Room respawned = *before;
    respawned.spawns = after->spawns;
    return respawned == *after;
}

std::vector<std::string> goneIds(const RoomChanges& rooms) {
    std::unordered_set<std::string_view> kept;
    for (const Room* room : rooms.added) {
        kept.insert(room->id);
    }
    std::vector<std::string> gone;
    for (const Room* room : rooms.removed) {
        if (!kept.contains(room->id)) {
            gone.push_back(room->id);
        }
    }
    return gone;
}

} // namespace

AffectedRooms::Change AffectedRooms::update(const Level& level) {
    const auto rooms = level.rooms.changesSince(level_.rooms);
    Change change{.removed = goneIds(rooms), .everything = !sameRoomSettings(level_, level)};
    if (change.everything) {
        reaches_ = {};
        for (const Room& room : level.rooms) {
            reaches_.insert(sightBounds(level, room), &room);
            change.rooms.push_back(&room);
        }
    } else {
        for (const Room* room : rooms.removed) {
            reaches_.remove(sightBounds(level, *room), room);
        }
        for (const Room* room : rooms.added) {
            reaches_.insert(sightBounds(level, *room), room);
        }
        std::vector<Box> places = changedPlaces(level_, level);
        change.rooms = rooms.added;
        if (places.empty() && std::ranges::equal(rooms.removed, rooms.added, differOnlyInSpawns)) {
            std::ranges::transform(rooms.removed, std::back_inserter(change.formerSpawns), &Room::spawns);
        } else {
            addRoomPlaces(level, rooms, places);
        }
        std::unordered_set<const Room*> listed(rooms.added.begin(), rooms.added.end());
        for (const Box& place : places) {
            reaches_.forEach(place, [&](const Room* room) {
                if (listed.insert(room).second) {
                    change.rooms.push_back(room);
                }
            });
        }
    }
    level_ = level;
    return change;
}

} // namespace alcove::editor
