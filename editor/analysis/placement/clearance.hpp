#pragma once

#include <alcove/level_index.hpp>

// How much room a spawn point needs. The checks, the fix and the scatter all measure it here, so a fix clears them.

namespace alcove::editor {

/// Touching is not overlapping, even after rounding.
inline constexpr double touching = 0.001;

/// As wide as the widest of the enemies and as tall as the tallest. With none, a line of the player's height.
Body bodyAround(Vec3 feet, std::span<const Enemy* const> enemies, const PlayerSettings& player);

/// Whether something of that height on that base is level with any of the body. What stands on its floor always is.
inline bool sharesHeight(const Body& body, double base, double height) {
    return base == body.elevation || (base < body.elevation + body.height && body.elevation < base + height);
}

/// What the body would overlap, as words for a message: "a wall", "a structure", "the Barrel" or "a prop slot".
std::optional<std::string> obstacleAt(const LevelIndex& index, const Room& room, const Body& body);

/// What the very middle of the body is in, even if that is a block of triangles so large that none of them touches it.
std::optional<std::string> obstacleAround(const LevelIndex& index, const Room& room, const Body& body);

/// 0 if the body stands on a floor, near enough; negative if a floor passes through it; nothing if none is below.
std::optional<double> heightOverFloor(const LevelIndex& index, const Body& body);

/// On the plan, to the doors through which the player would come at the body's height.
double distanceToDoors(const PlayerSettings& player, const Room& room, const Body& body);

/// Any nearer to a door, and an enemy of this radius could appear on top of the player.
inline double doorClearance(const PlayerSettings& player, double radius) {
    return player.entryDepth + player.radius + radius;
}

/// Whether the room and all near it stand on the ground, so that the plan alone says where a body can be.
bool isFlat(const LevelIndex& index, const Room& room);

/// Leaves the elevation out where it is the room's and was left out before.
template <class Thing>
void setElevation(const Room& room, Thing& thing, double z) {
    thing.elevation = thing.elevation || z != room.elevation ? std::optional(z) : std::nullopt;
}

} // namespace alcove::editor
