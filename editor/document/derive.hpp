#pragma once

#include "base/rounding.hpp"

#include <alcove/level.hpp>

#include <unordered_map>
#include <unordered_set>

// What follows from what a designer drew.
//
// - A room with an `instance` takes all from its template but its id, name, territory, `final`, properties, notes and
//   elevation, which lifts the rest. If the template is missing it stays as it is.
// - A room with a `wallHeight` gets walls along its outline, open above each door's threshold and at its windows.
// - A room's floor, ceiling and fixtures each become a structure. Pits, openings, stairs and ramps cut the floors and
//   ceilings that they pass through, in any room.
// - A placed prop gets a solid wall inscribed in it, which blocks sight only if it is cover that cannot be broken.

namespace alcove::editor {

/// Rebuilds all that is derived, leaving alone whatever is already right.
void derive(Level& level);

/// Rebuilds only what the edit from `before` affects.
void derive(Level& level, const Level& before);

/// The same, remembering where each room's walls lie so that the steps of a drag need not search for them.
class Deriver {
public:
    void derive(Level& level, const Level& before);

private:
    std::unordered_map<std::string, std::vector<std::size_t>> wallPlaces_;
};

/// The walls that follow from one room, whose instance, if it has one, is already filled in.
std::vector<Wall> derivedWalls(const Catalog& catalog, const Room& room);

/// Null if the room follows none, or its template is missing.
const RoomTemplate* templateOf(const Catalog& catalog, const Room& room);

/// An instance of a flat template has one too, wherever it cannot stand on the ground.
bool hasFloor(const Level& level, const Room& room);

/// The z of the room's ceiling, if it has one.
std::optional<double> ceilingOf(const Room& room);

/// The id of the structure that stands for a fixture.
std::string fixtureStructureId(std::string_view fixture);

/// The id that a template's mesh has in a level, where all its instances share it.
std::string templateMeshId(std::string_view source, std::string_view mesh);

/// The id of the wall that stands for a placed prop.
std::string propWallId(std::string_view prop);

/// From a template's own space to the level's, and back.
Vec2 placePoint(const Instance& instance, Vec2 local);
Vec2 unplacePoint(const Instance& instance, Vec2 placed);
double placeFacing(const Instance& instance, double facing);
Affine placingOf(const Room& room, const RoomTemplate& source);

/// Rounds away the noise of arithmetic.
Affine tidy(Affine transform);

/// Raises whatever has an elevation of its own. The rest follows its room.
template <class Thing>
void lift(Thing& thing, double by) {
    if (thing.elevation && by != 0) {
        thing.elevation = tidy(*thing.elevation + by);
    }
}

/// The id that one of a template's things has in the given room: "room/local".
std::string placedId(std::string_view room, std::string_view local);

/// The reverse of `placedId`.
std::string localId(std::string_view room, std::string_view placed);

/// What people are told a spawn point is called, everywhere: "s3 in Crypt".
std::string nameOfSpawn(const Room& room, std::string_view spawn);

/// Gives a room that has an `instance` the template's outline and contents.
void fillInstance(Room& room, const RoomTemplate& source);

/// Makes an instance an ordinary room that owns its contents, walls and structures.
void detachInstance(Level& level, std::string_view room);
void detachInstances(Level& level, const std::unordered_set<std::string>& rooms);

/// The template as a level of one room with every socket open, no start, and the settings and catalog of `host`.
Level templateLevel(const Level& host, const RoomTemplate& source);

} // namespace alcove::editor
