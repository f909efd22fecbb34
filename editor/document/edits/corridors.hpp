#pragma once

#include "document/edits/corridor_route.hpp"

// A corridor is a room whose first two doors lie on doors of other rooms, and stay on them.

namespace alcove::editor {

struct CorridorPlan {
    std::array<Opening, 2> ends; ///< One with no `door` has yet to be cut.
    CorridorRoute route;
};

/// One end of a corridor, as the designer pointed at it.
struct CorridorEnd {
    const Room* room = nullptr;
    Vec2 near;
};

/// Uses a door or socket that leads nowhere if one is near, and otherwise cuts a door in the wall that was pointed at
/// or, from the middle of a room, in the one that faces the other room. Nothing if there is no way.
std::optional<CorridorPlan> planCorridor(const LevelIndex& index, const CorridorEnd& from, const CorridorEnd& to,
                                         double width, double grid);

/// Adds it, with its doors and no territory. Returns its id.
std::string addCorridor(Level& level, const LevelIndex& index, const CorridorPlan& plan, NewIds& ids);

/// Routes each corridor again whose rooms or doors the edit from `before` has moved. Throws an InputError if one cannot
/// follow.
void followWithCorridors(Level& level, const Level& before);

} // namespace alcove::editor
