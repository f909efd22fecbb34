#pragma once

#include "base/progress.hpp"
#include "generate/dungeon_options.hpp"

#include <alcove/level.hpp>

namespace alcove::editor {

struct DungeonCounts {
    int rooms = 0;
    int corridors = 0;
    int loops = 0;
    int campfires = 0;
    int spawns = 0;
    int torches = 0;
    int depth = 0; ///< Rooms passed on the shortest way from the start to the final room.
};

struct Dungeon {
    Level level;
    DungeonCounts counts;
};

/// A floor built from the templates and territories in `base.catalog`, with `base`'s player, camera, fog and lighting.
/// The same arguments give the same floor. Safe to call on many threads. Throws GenerationError.
Dungeon generateDungeon(const Level& base, const DungeonOptions& options, Progress* progress = nullptr);

} // namespace alcove::editor
