#pragma once

#include <alcove/level.hpp>

// The endless ground at z = 0 would lie across every pit and cellar, so the first of them takes it away.

namespace alcove::editor {

/// Whether the room, or a hole in it, goes through z = 0 or lies below.
bool breaksGround(const Room& room);

/// If the edit broke the ground, switches it off and gives a floor to each room that stood on it. Where the player
/// could walk outside the rooms, a structure called "ground" stays. Returns whether it changed the level.
bool makeWayBelowGround(Level& level, const Level& before);

} // namespace alcove::editor
