#pragma once

#include <alcove/level_index.hpp>

#include <string>
#include <vector>

namespace alcove::editor {

/// Follows a level from edit to edit, and says which rooms' own findings each edit can have changed.
class AffectedRooms {
public:
    struct Change {
        std::vector<const Room*> rooms;   ///< In the new level; each once.
        std::vector<std::string> removed; ///< The ids of rooms that are gone.
        bool everything = false;          ///< A setting changed, so `rooms` is all of them.

        /// If the edit touched nothing but spawn points: the points that each of `rooms` had before. Otherwise empty.
        std::vector<std::vector<Spawn>> formerSpawns;
    };

    Change update(const Level& level);

    const Level& level() const { return level_; }

private:
    Level level_;
    SpatialGrid<const Room*> reaches_;
};

} // namespace alcove::editor
