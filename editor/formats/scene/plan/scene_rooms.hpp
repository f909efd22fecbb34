#pragma once

#include "formats/importing/playable.hpp"
#include "formats/scene/plan/floor_spaces.hpp"
#include "formats/scene/plan/played_floor.hpp"

#include <set>

namespace alcove::editor::imports {

/// A door as the source draws it.
struct DrawnDoor {
    Door door;         ///< A span of no length marks a doorway whose width is to be measured.
    double height = 0; ///< Above its elevation.
    std::string room;  ///< The one trigger that lists it, if the source says.
};

struct RoomSketch {
    std::vector<Room> triggers;
    std::vector<DrawnDoor> doors;
    Whereabouts whereabouts;
    Splitting splitting = Splitting::NarrowPlacesAndSize;
    std::optional<Box> within;
};

struct SceneRooms {
    std::vector<Room> rooms; ///< The triggers, then those of the other floor, which have no ids. No door has one.
    std::vector<RoomFacts> facts;
    std::set<std::pair<std::size_t, std::size_t>> drops; ///< From room to room; `facts` has only the doors.
    std::vector<Vec3> middles;                           ///< Of each room, a place to stand.
    std::optional<Vec3> start;                           ///< A place on the floor, in the start's room.
    std::vector<std::optional<Vec3>> spawns;             ///< The same for each spawn.
    std::size_t triggers = 0;
    std::size_t unusedDoors = 0;
    double areaLeftOut = 0;
    SpatialGrid<std::size_t> grid;

    /// How far the place is from the room that is nearest to it, and which that is. There is at least one room.
    std::pair<double, std::size_t> nearestTo(Vec3 feet) const;
};

SpatialGrid<std::size_t> gridOfRooms(const std::vector<Room>& rooms);

/// Throws std::length_error if there is too much floor.
SceneRooms findRooms(const LevelIndex& index, RoomSketch sketch, Progress* progress);

/// For a source that states every room's outline and doors, as Alcove's export does. It looks at no triangles.
SceneRooms takeRooms(RoomSketch sketch);

} // namespace alcove::editor::imports
