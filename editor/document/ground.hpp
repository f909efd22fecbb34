#pragma once

#include <alcove/level.hpp>

// The endless ground at z = 0 would lie across every pit and cellar, so the first of them takes it away.

namespace alcove::editor {

inline constexpr const char* groundStructureId = "level:ground";

/// Whether the room, or a hole in it, goes through z = 0 or lies below.
bool breaksGround(const Room& room);

/// If the edit broke the ground, switches it off and gives a floor to each room that stood on it. Where the player
/// could walk outside the rooms, a structure stays, which from then on is kept clear of the rooms.
/// Returns whether it switched the ground off.
bool makeWayBelowGround(Level& level, const Level& before);

} // namespace alcove::editor
