#pragma once

#include "analysis/placement/crowd.hpp"

namespace alcove::editor {

/// A private copy of one room, in which spawn points and walls can be tried out cheaply, and on many threads at once.
class RoomDraft {
public:
    /// `source` must outlive it.
    RoomDraft(const LevelIndex& source, const Room& original, Territory drawsFrom);

    /// The source itself, until a wall is added.
    const LevelIndex& index() const { return own_ ? *own_ : source_; }
    const Level& level() const { return index().level(); }
    const Room& room() const { return room_; }
    const Territory& territory() const { return territory_; }

    /// Numbered as the room's spawn points are.
    const Crowd& crowd() const { return crowd_; }

    /// The player's, if it is near the room.
    const std::optional<Vec3>& start() const { return start_; }

    std::vector<const Enemy*> enemiesAt(const Spawn& spawn) const {
        return enemiesFor(source_.level().catalog, territory_, spawn);
    }

    /// An index of the room's surroundings alone. It shares the source's triangles, so it costs what the walls do.
    LevelIndex excerpt() const;

    void addSpawn(Vec3 feet);
    void moveSpawn(std::size_t number, Vec3 feet);
    void addWall(const Wall& wall);

private:
    const LevelIndex& source_;
    Room room_;
    Territory territory_;
    Crowd crowd_;
    std::optional<Vec3> start_;
    std::optional<LevelIndex> own_;
};

/// What a room's spawn points are judged by when they are moved or added. Empty for a room that never spawns.
Territory territoryForPlacing(const Level& level, const Room& room);

} // namespace alcove::editor
