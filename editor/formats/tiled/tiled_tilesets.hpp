#pragma once

#include "formats/tiled/tiled_node.hpp"

namespace alcove::editor::imports {

/// What a tileset says of one tile. Lengths are pixels, with y down.
struct TileFacts {
    std::string className;
    std::vector<Property> properties;
    std::vector<Shape> collisionShapes; ///< From the north-west corner of the tile's picture, before flipping.
    Vec2 size;
    Vec2 offset;
    Vec2 anchor{0, 1}; ///< Where in a tile object its position lies, as shares of its size.
};

struct Tileset {
    TileFacts plainTile;
    std::map<std::uint32_t, TileFacts> tiles;
};

/// The tilesets and templates that a map uses. One that is missing is reported and passed over.
class TiledLibrary {
public:
    /// By first global id.
    using Tilesets = std::map<std::uint32_t, const Tileset*>;

    struct Template {
        TiledNode object;
        Tilesets tilesets;
    };

    explicit TiledLibrary(SourceBuilder& builder) : builder_(builder) {}

    Tilesets tilesetsOf(const TiledNode& owner);

    /// Null if the object has none.
    const Template* templateOf(const TiledNode& object);

    /// `id` is a global id, flags included.
    static const TileFacts& tile(const Tilesets& tilesets, std::uint32_t id);

private:
    std::optional<TiledNode> load(const std::filesystem::path& path, const std::string& kind);

    SourceBuilder& builder_;
    std::vector<std::unique_ptr<Tileset>> owned_;
    std::map<std::filesystem::path, const Tileset*> external_;
    std::map<std::filesystem::path, std::optional<Template>> templates_;
};

/// An object's outline in pixels from its position, before it is turned. Nothing for a point or a text.
std::optional<Shape> shapeOfObject(const TiledNode& object, Vec2 size);

/// A tile's collision shapes as flipped by the flags of `id`, from the south-west corner of its cell.
std::vector<Shape> placedCollisionShapes(const TileFacts& tile, std::uint32_t id);

} // namespace alcove::editor::imports
