#pragma once

#include <alcove/level_index.hpp>

#include <cstdint>

namespace alcove::editor {

/// Whether a prop can stand there in the room without narrowing any way through it, or crowding a door, a spawn
/// point, a prop slot, the start or another of the room's props. It may back on to one straight wall.
bool leavesRoomToPass(const LevelIndex& index, const Room& room, const PropKind& kind, Vec2 at);

/// Whether `dressRooms` put it there.
bool isDressing(const Room& room, const Prop& prop);

/// Replaces each room's earlier dressing with props drawn from its territory's prop table and caps, along the walls
/// where it can. The same seed gives the same props. Template instances are left alone. Returns how many it placed.
std::size_t dressRooms(Level& level, const LevelIndex& index, const std::vector<std::string>& rooms,
                       std::uint64_t seed);

} // namespace alcove::editor
