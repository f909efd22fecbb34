#pragma once

#include "analysis/walking/walk_area.hpp"

// The ways into a room that are not doors.

namespace alcove::editor {

struct StretchOptions {
    bool isFlat = false;
    bool breaksWalls = false;
};

/// Where no wall, and in a flat room no door, keeps the player's centre from an edge of the room's outline.
std::vector<Segment> openStretchesOf(const LevelIndex& index, const Room& room, const Segment& edge,
                                     StretchOptions options);

/// A line that the player's centre cannot cross, and that takes next to no floor away, for feet between those heights.
Obstacle cutAlong(const Segment& line, HeightRange feet, const PlayerSettings& player);

/// For the floor of a player who must not wake the room: it ends at the room's doors and along its outline.
WalkOptions keptOutOf(const Level& level, const Room& room, const Box& within);

/// On such a floor, what the patches lead to without entering the room's trigger. With none, all that is outside it.
Reach floodOutside(const WalkArea& area, const Room& room, const std::optional<std::vector<std::uint32_t>>& seeds);

/// See `Approaches::gapsInto`.
std::vector<Door> findGaps(const WalkArea& area, const Room& room, const Reach& outside);

} // namespace alcove::editor
