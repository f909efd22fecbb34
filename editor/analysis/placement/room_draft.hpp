#pragma once

#include "analysis/cast.hpp"
#include "analysis/placement/crowd.hpp"

namespace alcove::editor {

/// A private copy of one room, in which spawn points and walls can be tried out cheaply, and on many threads at once.
class RoomDraft {
public:
    /// `source` must outlive it. The room's `gaps` become doors of the draft's, to hide from and to keep clear of.
    RoomDraft(const LevelIndex& source, const Room& original, std::span<const Door> gaps = {}, bool isTemplate = false);
    RoomDraft(const RoomDraft&) = delete;
    RoomDraft& operator=(const RoomDraft&) = delete;

    /// The source itself, until a wall is added.
    const LevelIndex& index() const { return own_ ? *own_ : source_; }
    const Level& level() const { return index().level(); }
    const Room& room() const { return room_; }

    /// Numbered as the room's spawn points are.
    const Crowd& crowd() const { return crowd_; }

    /// The player's, if it is near the room.
    const std::optional<Vec3>& start() const { return start_; }

    std::vector<const Enemy*> enemiesAt(const Spawn& spawn) const { return cast_.at(spawn); }

    /// An index of the room's surroundings alone. It shares the source's triangles, so it costs what the walls do.
    LevelIndex excerpt() const;

    void addSpawn(Vec3 feet);
    void moveSpawn(std::size_t number, Vec3 feet);

    /// With the prop that it stands for, if any.
    void addWall(const Wall& wall, const std::optional<Prop>& prop = {});

private:
    const LevelIndex& source_;
    Room room_;
    Cast cast_;
    Crowd crowd_;
    std::optional<Vec3> start_;
    std::optional<LevelIndex> own_;
};

} // namespace alcove::editor
