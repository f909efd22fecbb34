#include "document/ground.hpp"

#include "document/derive.hpp"
#include "document/fixtures.hpp"
#include "document/meshes.hpp"

#include <alcove/level_index.hpp>

namespace alcove::editor {
namespace {

bool standsOnGround(const Room& room) {
    return room.elevation == 0;
}

bool isWalkedOutsideRooms(const Level& level) {
    constexpr double stride = 0.1;
    const LevelIndex index(Level{.rooms = level.rooms});
    const auto isOutside = [&](Vec2 at) { return index.roomHolding(atHeight(at, 0)) == nullptr; };
    const auto leadsOutside = [&](const Room& room) {
        const auto opensOut = [&](const Door& door) {
            return elevationOf(room, door) == 0 && isOutside(door.span.middle() - inwardNormal(room, door) * stride);
        };
        return (standsOnGround(room) && !room.wallHeight) || std::ranges::any_of(room.doors, opensOut);
    };
    const auto start = startOf(level);
    return !level.pieces.empty() || (start && start->z == 0 && isOutside(start->plan())) ||
           std::ranges::any_of(level.rooms, leadsOutside);
}

TriangleMesh groundAroundRooms(const Level& level) {
    constexpr double margin = 10;
    const Box area =
        boundsOf(Level{.player = level.player, .rooms = level.rooms, .walls = level.walls, .pieces = level.pieces})
            .grown(margin);
    std::vector<Polygon> floors;
    for (const Room& room : level.rooms) {
        // A cellar is open to the sky, unless it has a ceiling.
        if (standsOnGround(room) || (room.elevation < 0 && !room.ceiling)) {
            floors.push_back(room.outline);
        }
    }
    return sheetOf(subtract(regionOf(rectangle(area)), regionOf(floors)), 0);
}

bool leaveTheSameGround(const Room* first, const Room* second) {
    return first->outline == second->outline && first->elevation == second->elevation &&
           first->ceiling == second->ceiling;
}

void replaceGround(Level& level) {
    if (isWalkedOutsideRooms(level) && !indexOfId(level.structures, groundStructureId) &&
        !indexOfId(level.meshes, groundStructureId)) {
        level.meshes.push_back({groundStructureId, groundAroundRooms(level)});
        level.structures.push_back({.id = groundStructureId, .mesh = groundStructureId, .blocksSight = false});
    }
    level.ground = false;
    for (std::size_t index = 0; index < level.rooms.size(); ++index) {
        if (const Room& room = level.rooms[index]; room.elevation <= 0 && !room.floor && !room.instance) {
            level.rooms.edit(index).floor = true;
        }
    }
}

} // namespace

bool breaksGround(const Room& room) {
    return room.elevation < 0 || std::ranges::any_of(
                                     room.fixtures,
                                     [&](const Fixture& fixture) {
                                         const double depth = fixture.kind == FixtureKind::Pit ? fixture.height : 0;
                                         return isHole(fixture) && elevationOf(room, fixture) - depth <= 0;
                                     });
}

bool makeWayBelowGround(Level& level, const Level& before) {
    const auto rooms = level.rooms.changesSince(before.rooms);
    if (!level.ground && !std::ranges::equal(rooms.added, rooms.removed, leaveTheSameGround)) {
        if (NamedMesh* mesh = level.rooms.empty() ? nullptr : editById(level.meshes, groundStructureId)) {
            mesh->shape = groundAroundRooms(level);
        }
    }
    const auto breaks = [](const Room* room) { return breaksGround(*room); };
    // A designer who switched the ground back on over a cellar keeps it.
    if (!level.ground || !before.ground || std::ranges::none_of(rooms.added, breaks) ||
        std::ranges::any_of(before.rooms, breaksGround)) {
        return false;
    }
    replaceGround(level);
    return true;
}

} // namespace alcove::editor
