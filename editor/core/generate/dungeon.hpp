#pragma once

#include "core/support/progress.hpp"

#include <alcove/input_error.hpp>
#include <alcove/level.hpp>

#include <cstdint>
#include <string>

namespace alcove::editor {

struct DungeonOptions {
    static constexpr int fewestRooms = 2;
    static constexpr int mostRooms = 100'000;

    std::uint64_t seed = 1;
    int rooms = 12;                   ///< Rooms made from templates. Corridors come on top.
    int campfireSpacing = 5;          ///< A campfire every so many rooms on the way from the start; 0 for none.
    double loops = 0.6;               ///< The chance that two neighbours are joined although both can be reached.
    double corridorTerritories = 0.3; ///< The chance that a corridor carries a territory.

    bool operator==(const DungeonOptions&) const = default;
};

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

/// A generator could not keep one of its rules. The message names the rule and says what to change.
class GenerationError : public InputError {
public:
    GenerationError(const std::string& rule, const std::string& cause)
        : InputError("", "rule \"" + rule + '"', cause) {}
};

/// A floor built from the templates and territories in `base.catalog`, with `base`'s player, camera, fog and lighting.
/// The same arguments give the same floor. Safe to call on many threads. Throws GenerationError.
Dungeon generateDungeon(const Level& base, const DungeonOptions& options, Progress* progress = nullptr);

} // namespace alcove::editor
