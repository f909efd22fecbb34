#pragma once

#include "formats/importing/import.hpp"

namespace alcove::editor::imports {

/// What decides a room's part in play. There is one for each of the level's rooms.
struct RoomFacts {
    double area = 0; ///< Square cells.
    bool isPassage = false;
    std::vector<std::size_t> neighbours; ///< The rooms that the player can go on to.
};

/// In the part of the level that has the most in it, a room with no enemies at one end of the way through.
std::size_t guessStartRoom(const Level& level, std::span<const RoomFacts> rooms);

/// The final room, territories and pools. `exits` are the rooms that the source marks as the way out.
void furnish(Level& level, std::span<const RoomFacts> rooms, std::size_t startRoom, std::span<const std::size_t> exits,
             double cellSize, ImportReport& report);

/// Leaves the level holding the template and one instance of it, so that it can be checked and played.
void leaveOnlyTemplate(Level& level, RoomTemplate made, ImportReport& report);

} // namespace alcove::editor::imports
