#pragma once

#include <alcove/level_index.hpp>

// How much room a spawn point needs. The checks, the fix and the scatter all measure it here, so a fix clears them.

namespace alcove::editor {

/// What a disc in the room would overlap, as words for a message: "a wall", "the Barrel" or "a prop slot".
std::optional<std::string> obstacleAt(const LevelIndex& index, const Room& room, Vec2 at, double radius);

double distanceToDoors(const Room& room, Vec2 at);

/// Any nearer to a door, and an enemy of this radius could appear on top of the player.
inline double doorClearance(const PlayerSettings& player, double radius) {
    return player.entryDepth + player.radius + radius;
}

} // namespace alcove::editor
