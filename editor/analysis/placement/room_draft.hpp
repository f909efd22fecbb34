#pragma once

#include <alcove/level_index.hpp>

namespace alcove::editor {

/// A private copy of one room and its surroundings, in which spawn points and walls can be tried out cheaply, and on
/// many threads at once.
class RoomDraft {
public:
    RoomDraft(const LevelIndex& source, const Room& original, Territory drawsFrom);

    const LevelIndex& index() const { return index_; }
    const Level& level() const { return index_.level(); }
    std::vector<const Enemy*> enemiesAt(const Spawn& spawn) const {
        return enemiesFor(level().catalog, territory, spawn);
    }

    void addWall(const Wall& wall);

    Room room;
    Territory territory;

private:
    LevelIndex index_;
};

/// What a room's spawn points are judged by when they are moved or added. Empty for a room that never spawns.
Territory territoryForPlacing(const Level& level, const Room& room);

} // namespace alcove::editor
