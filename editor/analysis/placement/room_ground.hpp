#pragma once

#include "base/progress.hpp"

#include <alcove/level_index.hpp>

namespace alcove::editor {

/// The floor that one eye sees: a polygon around it.
struct EyeView {
    Vec2 eye;
    Polygon outline;
};

/// Convex patches of floor that lie within half a metre of one elevation.
struct GroundLayer {
    double elevation = 0;
    std::vector<Polygon> patches;
};

/// What is seen from one way into a room: by a few eyes around the entry zone where all is flat, or else as layers.
struct EntryView {
    std::vector<EyeView> eyes;
    std::vector<GroundLayer> layers;
};

/// One room's floor, as one enemy would find it.
struct RoomGround {
    std::vector<GroundLayer> hidden; ///< Where it fits and is hidden from every way in, lowest first.
    std::vector<EntryView> entries;  ///< For each door in order, then for the start if a flat room holds it.
};

/// Entry views that have to be traced cost as much again for each door, and can be left out.
enum class EntryViews { IfCheap, Always };

/// Every corner of every hidden patch is proven. The grid between them is no coarser than the body is wide, short of
/// very large rooms, so no sight line fits between two corners.
RoomGround groundOf(const LevelIndex& index, const Room& room, const Enemy& enemy,
                    EntryViews views = EntryViews::Always, Progress* progress = nullptr);

} // namespace alcove::editor
