#pragma once

#include "formats/tiled/tiled_tilesets.hpp"

namespace alcove::editor::imports {

/// Where a map lies in a world.
struct MapPlace {
    std::string name; ///< Empty for a map on its own.
    Vec2 pixels;
    Vec2 cellSize; ///< The world's, in pixels.
};

/// In pixels. Refuses what is not an orthogonal map.
Vec2 tileSizeOf(const TiledNode& map);

/// Adds the map as the next sheet.
void readTiledMap(SourceBuilder& builder, TiledLibrary& library, const TiledNode& map, const MapPlace& place);

} // namespace alcove::editor::imports
