#pragma once

#include "formats/tiled/tiled_classes.hpp"
#include "formats/tiled/tiled_node.hpp"

namespace alcove::editor::imports {

/// What a tileset says of one tile. Lengths are pixels, with y down.
struct TileFacts {
    std::string className;
    std::vector<Property> properties; ///< With those of its tileset and its class.
    std::vector<Property> ownProperties;
    std::vector<Shape> collisionShapes; ///< From the north-west corner of the tile's picture, before flipping.
    Vec2 size;
    Vec2 offset;
    Vec2 anchor{0, 1};        ///< Where in a tile object its position lies, as shares of its size.
    bool fitsGrid = false;    ///< On a tile layer it is drawn at the size of a cell.
    bool keepsAspect = false; ///< Drawn at another size, it is centred and not stretched.
    std::vector<std::string> hints;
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

    TiledLibrary(SourceBuilder& builder, const std::filesystem::path& file)
        : builder_(builder), classes_(builder, file) {}

    const TiledClasses& classes() const { return classes_; }

    Tilesets tilesetsOf(const TiledNode& owner);

    /// Null if the object has none.
    const Template* templateOf(const TiledNode& object);

    /// `id` is a global id, flags included.
    static const TileFacts& tile(const Tilesets& tilesets, std::uint32_t id);

private:
    std::optional<TiledNode> load(const std::filesystem::path& path, const std::string& kind);

    SourceBuilder& builder_;
    TiledClasses classes_;
    std::vector<std::unique_ptr<Tileset>> owned_;
    std::map<std::filesystem::path, const Tileset*> external_;
    std::map<std::filesystem::path, std::optional<Template>> templates_;
};

/// An object's outline in pixels from its position, before it is turned. Nothing for a point or a text.
std::optional<Shape> shapeOfObject(const TiledNode& object, Vec2 size);

/// Where a point of a tile's picture lands when it is drawn at `size` and flipped by the flags of `id`, from the
/// south-west corner of where it is drawn.
Vec2 placeInTile(const TileFacts& tile, std::uint32_t id, Vec2 size, Vec2 point);

std::vector<Shape> placedCollisionShapes(const TileFacts& tile, std::uint32_t id, Vec2 size);

/// The properties of a tileset, layer or group that hold for all that is in it.
std::vector<Property> handedDown(std::vector<Property> properties);

} // namespace alcove::editor::imports
