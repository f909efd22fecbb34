#pragma once

#include <alcove/piece_map.hpp>

#include <optional>
#include <vector>

// What a streamed level asks of its pool and its window, worked out without playing it.

namespace alcove::editor {

/// The most objects that a player can need while the window rests on one tile.
struct TileDemand {
    Box tile;
    int objects = 0;
};

/// For every tile on or beside a piece, from the south. The count is never too low. It is closest under a top-down
/// camera; the other rigs can turn, so for them it takes all that is within reach.
///
/// Tiles whose whole window holds no more than `ignoreUpTo` pieces are left out, which is much quicker.
std::vector<TileDemand> demandByTile(const PieceMap& map, int ignoreUpTo = 0);

/// How far from the player, along x or y, the camera can show a piece.
double viewExtent(const PieceMap& map);

/// How far from the player, along x or y, the window is sure to reach.
double windowExtent(const StreamingSettings& settings);

/// The smallest odd window that covers `viewExtent`.
int windowThatWouldDo(const PieceMap& map);

/// The tile nearest the start from which the camera can show a piece that is outside the window.
std::optional<Box> firstTileSeeingPastWindow(const PieceMap& map);

} // namespace alcove::editor
