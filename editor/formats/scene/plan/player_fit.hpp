#pragma once

#include "formats/scene/plan/scene_rooms.hpp"

// Some levels are built for another figure than the usual player: one that takes higher steps, or is much smaller. The
// rooms of a miniature are found on an enlarged copy.

namespace alcove::editor::imports {

/// The player's own, or a higher one if that gets up stairs that the own does not.
double findStepHeight(const LevelIndex& index);

/// How many times too large the level's player is to get about in it: 1 unless the level is tiny and cramped.
double findOversize(const LevelIndex& index);

/// `findRooms` for a player that many times smaller than the level's. Areas stay those of the enlarged copy.
SceneRooms findRoomsInMiniature(const Level& level, RoomSketch sketch, double oversize, Progress* progress);

/// The player, the camera and the enemies.
void shrinkFigures(Level& level, double oversize, bool withEnemies);

} // namespace alcove::editor::imports
