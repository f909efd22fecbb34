#pragma once

#include "document/edits/doors.hpp"

namespace alcove::editor {

/// The way that a corridor takes from one room's door to another's.
struct CorridorRoute {
    std::vector<Vec2> middle; ///< From the first door to the second.
    Polygon outline;
    bool isClear = false; ///< It runs through no room.
};

/// The shortest way with square bends, and few of them, that keeps out of the rooms on its storey if any does.
/// `ignored` is the id of a room that is not in the way. Nothing if the doors are too close for any.
std::optional<CorridorRoute> routeCorridor(const SharedList<Room>& rooms, const Opening& from, const Opening& to,
                                           std::string_view ignored = {});

} // namespace alcove::editor
