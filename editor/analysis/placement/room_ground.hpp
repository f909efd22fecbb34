#pragma once

#include "base/progress.hpp"

#include <alcove/level_index.hpp>

namespace alcove::editor {

/// The floor that one eye sees: a polygon around it.
struct EyeView {
    Vec2 eye;
    Polygon outline;
};

/// What is seen from one way into a room: by a few eyes around the entry zone, or from above as convex patches.
struct EntryView {
    std::vector<EyeView> eyes;
    std::vector<Polygon> patches;
};

/// One room's floor, as one enemy would find it.
struct RoomGround {
    std::vector<Polygon> hidden;    ///< Convex patches on which it fits and is hidden from every way in.
    std::vector<EntryView> entries; ///< For each door in order, then for the start if the room holds it.
};

/// Every corner of every hidden patch is proven. The grid between them is no coarser than the body is wide, short of
/// very large rooms, so no sight line fits between two corners.
RoomGround groundOf(const LevelIndex& index, const Room& room, const Enemy& enemy, Progress* progress = nullptr);

} // namespace alcove::editor
