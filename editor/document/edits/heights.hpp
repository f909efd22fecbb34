#pragma once

#include "base/rounding.hpp"
#include "document/edits/locator.hpp"

#include <alcove/level_index.hpp>

// What lies on one storey with what, and on which floor a thing stands.

namespace alcove::editor {

/// Whether two floors are too near in height for one to pass under the other.
inline bool onOneStorey(double first, double second) {
    constexpr double headroom = 2.4;
    return std::abs(first - second) < headroom;
}

/// Whether the editor builds it. Otherwise it only marks out part of an imported level, whose floors may be uneven.
inline bool isDrawn(const Room& room) {
    return room.wallHeight || room.floor || room.instance;
}

/// Whether a way in at that height can lead into the room: on its storey, or higher up in its walls.
bool opensAt(const Room& room, double z);

/// Gives the thing an elevation of its own only if it needs one.
template <class Thing>
void standAt(Thing& thing, double z, double inherited) {
    if (z = tidy(z); z != tidy(thing.elevation.value_or(inherited))) {
        thing.elevation = z == tidy(inherited) ? std::nullopt : std::optional(z);
    }
}

void setStartElevation(Level& level, double z);

/// The room whose trigger, or whose pit, holds feet there; null if there is none.
const Room* roomAround(const LevelIndex& index, Vec3 feet);

/// The smallest room around the point on its storey, or null.
const Room* roomOnStorey(const LevelIndex& index, Vec3 point);

/// Where something put down there in the room comes to stand: on its highest fixture, on a structure's floor on the
/// storey of `near.z`, or else at that height. `room` may be null.
double floorIn(const LevelIndex& index, const Room* room, Vec3 near);

/// Of the base of anything on the plan; of a window, its sill.
std::optional<double> elevationOf(const Level& level, const Locator& locator, const ObjectRef& object);

/// Gives a room that was just drawn, raised or copied a floor if it has nothing to stand on, and gives it and the rooms
/// under it a top to their triggers. The index need not know the room.
void fitToStorey(Level& level, const LevelIndex& index, const Locator& locator, const std::string& room);

/// Shapes a new room to those above and below it: its walls end under the next floor, a cellar has a ceiling, and a
/// gallery within a taller room has no walls.
void fitBetweenStoreys(Room& room, const LevelIndex& index);

} // namespace alcove::editor
