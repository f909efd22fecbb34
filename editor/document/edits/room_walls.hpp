#pragma once

#include "document/edits/locator.hpp"
#include "document/edits/new_ids.hpp"

#include <alcove/level_index.hpp>

namespace alcove::editor {

/// A wall as an edit will leave it.
struct WallDraft {
    Wall wall;
    bool isNew = false;
};

void writeWall(Level& level, const Locator& locator, WallDraft draft);

/// The authored walls that go with some rooms.
struct WallClaim {
    std::vector<WallDraft> taken; ///< Each names its room.
    std::vector<WallDraft> left;  ///< What stays behind of the free walls that were divided.
};

/// Finds the walls that name one of the rooms, the free walls inside them, and the stretches of free wall along
/// their outlines. A stretch that a neighbour needs too is both taken and left. Reads every wall: call it once a drag.
WallClaim claimWalls(const LevelIndex& index, const std::vector<const Room*>& rooms, NewIds& ids);

} // namespace alcove::editor
