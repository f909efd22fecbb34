#pragma once

#include <alcove/level.hpp>

#include <unordered_map>

// What follows from what a designer drew.
//
// - A room with an `instance` takes its outline, roof, wall height, doors, contents and walls from its template.
//   Its id, name, territory, `final` and properties are its own. If the template is missing it stays as it is.
// - A room with a `wallHeight` gets walls along its outline, open at its doors.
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

/// The id of the wall that stands for a placed prop.
std::string propWallId(std::string_view prop);

/// From a template's own space to the level's, and back.
Vec2 placePoint(const Instance& instance, Vec2 local);
Vec2 unplacePoint(const Instance& instance, Vec2 placed);
double placeFacing(const Instance& instance, double facing);

/// The id that a template's door, spawn, prop, slot, torch or wall has in the given room: "room/local".
std::string placedId(std::string_view room, std::string_view local);

/// The reverse of `placedId`.
std::string localId(std::string_view room, std::string_view placed);

/// Gives a room that has an `instance` the template's outline and contents.
void fillInstance(Room& room, const RoomTemplate& source);

/// Makes an instance an ordinary room that owns its contents and walls.
void detachInstance(Level& level, std::string_view room);

/// The template as a level of one room with every socket open, no start, and the settings and catalog of `host`.
Level templateLevel(const Level& host, const RoomTemplate& source);

} // namespace alcove::editor
