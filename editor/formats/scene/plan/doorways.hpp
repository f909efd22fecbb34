#pragma once

#include "analysis/walking/walk_area.hpp"

// Ways through that are found by looking at the triangles, and not at the border between two spaces.

namespace alcove::editor::imports {

/// Where the player's centre can cross the outline of a room that a trigger gave.
std::vector<Door> doorsAcrossOutline(const Room& room, const Reach& reach, double playerRadius);

/// From wall to wall through the point, the shortest way; nothing if that is too wide for a door.
std::optional<Segment> doorwayAround(const LevelIndex& index, Vec3 feet);

/// The heading in which one could walk straight on for longest.
double openestHeading(const LevelIndex& index, Vec3 feet, double height);

/// Where the room's floor ends with no wall.
std::vector<Door> openingsOf(const Room& room, const LevelIndex& index);

/// Lays a door that was drawn near the outline on it. False if it is not near.
bool layOnOutline(const Room& room, Door& door);

/// Stretches the outline out to a door that lies just beyond it, and adds that. False if it cannot be done.
bool reachOutTo(Room& room, const Door& door);

} // namespace alcove::editor::imports
