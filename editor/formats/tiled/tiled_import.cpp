// Tiled measures in pixels, with y down and angles clockwise. Hidden layers are read like any other, since collision
// layers usually are hidden. What an object does not say comes from its template, and then from its tile.

#include "formats/importing/words.hpp"
#include "formats/tiled/tiled_tilesets.hpp"

#include <alcove/angles.hpp>

#include <fmt/core.h>

#include <set>

namespace alcove::editor::imports {
namespace {

constexpr std::int64_t largestGlobalId = 0xFFFFFFFF;
constexpr std::uint32_t tileFlagBits = 0xF0000000;
constexpr std::size_t longestGroupPath = 4000;
constexpr auto furthestCell = static_cast<std::int64_t>(limits::coordinate);

/// What a layer has from the groups around it.
struct LayerScope {
    std::string path;
    Vec2 offset;
    int depth = 0;
};

void overlay(std::vector<Property>& properties, const std::vector<Property>& stronger) {
    for (const Property& property : stronger) {
        setProperty(properties, property);
    }
}

class TiledMapReader {
public:
    explicit TiledMapReader(const SourceFile& file) : builder_(file), library_(builder_) {}

    SourceMap read(const TiledNode& map) {
        if (map.kind() != "map") {
            map.fail(fmt::format("expected a Tiled map, found a {}", map.kind()));
        }
        if (const std::string orientation = map.text("orientation");
            !orientation.empty() && orientation != "orthogonal") {
            map.fail(fmt::format("{} maps are not supported, only orthogonal ones", orientation));
        }
        constexpr std::int64_t largestTile = 100'000;
        tileSize_ = {static_cast<double>(map.integer("tilewidth", 1, largestTile, 0)),
                     static_cast<double>(map.integer("tileheight", 1, largestTile, 0))};
        tilesets_ = library_.tilesetsOf(map);
        builder_.map().properties = map.properties();
        readLayers(map, {});

        // An infinite map's stated size means nothing.
        if (!map.flag("infinite")) {
            used_.add(Vec2{});
            used_.add(Vec2{static_cast<double>(map.integer("width", 0, furthestCell, 1)),
                           -static_cast<double>(map.integer("height", 0, furthestCell, 1))});
        }
        builder_.map().sheets = {{"", used_}};
        return builder_.finish();
    }

private:
    Vec2 toCells(Vec2 pixels) const { return {pixels.x / tileSize_.x, -pixels.y / tileSize_.y}; }

    void readLayers(const TiledNode& parent, const LayerScope& around) {
        if (around.depth > limits::nesting || around.path.size() > longestGroupPath) {
            parent.fail(fmt::format("groups are nested more than {} deep, or their names run past {} letters",
                                    limits::nesting, longestGroupPath));
        }
        for (const TiledNode& layer : parent.layers()) {
            const LayerScope scope{around.path + (around.path.empty() ? "" : "/") + layer.text("name"),
                                   around.offset + Vec2{layer.number("offsetx"), layer.number("offsety")},
                                   around.depth + 1};
            if (layer.kind() == "group") {
                readLayers(layer, scope);
            } else if (layer.kind() == "tilelayer") {
                readTileLayer(layer, scope);
            } else if (layer.kind() == "imagelayer") {
                builder_.skip(fmt::format("image layer \"{}\"", scope.path));
            } else {
                for (const TiledNode& object : layer.children("object")) {
                    readObject(object, scope);
                }
            }
        }
    }

    void readTileLayer(const TiledNode& layer, const LayerScope& scope) {
        std::vector<TiledNode> blocks = layer.chunks();
        const bool chunked = !blocks.empty() || layer.has("chunks");
        if (!chunked) {
            blocks.push_back(layer);
        }
        std::map<std::uint32_t, std::vector<Tiles::Cell>> cells;
        std::size_t filled = 0;
        for (const TiledNode& block : blocks) {
            const auto width = static_cast<std::size_t>(block.integer("width", 0, furthestCell, -1));
            const std::size_t count = width * static_cast<std::size_t>(block.integer("height", 0, furthestCell, -1));
            const auto west = static_cast<std::int32_t>(block.integer("x", -furthestCell, furthestCell, 0));
            const auto north = static_cast<std::int32_t>(block.integer("y", -furthestCell, furthestCell, 0));
            builder_.countCells(count);
            const std::vector<std::uint32_t> ids = block.tileData(layer, count);
            for (std::size_t index = 0; index < ids.size(); ++index) {
                if ((ids[index] & ~tileFlagBits) != 0) {
                    cells[ids[index]].push_back({west + static_cast<std::int32_t>(index % width),
                                                 north + static_cast<std::int32_t>(index / width)});
                    ++filled;
                }
                if (filled > limits::filledCells || cells.size() > limits::features) {
                    layer.fail("too large: the layer has too many tiles, or too many kinds of tile");
                }
            }
        }
        const std::vector<Property> properties = layer.properties();
        for (auto& [id, ofTile] : cells) {
            addTiles({.layer = scope.path, .properties = properties}, id,
                     {toCells(scope.offset), 1, std::move(ofTile), id & ~tileFlagBits});
        }
    }

    void addTiles(Feature feature, std::uint32_t id, Tiles tiles) {
        const TileFacts& tile = TiledLibrary::tile(tilesets_, id);
        overlay(feature.properties, tile.properties);
        if (!tile.className.empty()) {
            feature.classes = {tile.className};
        }
        tiles.collisionShapes = placedCollisionShapes(tile, id);
        for (Shape& shape : tiles.collisionShapes) {
            for (Vec2& point : shape.points) {
                point = toCells(point + Vec2{0, tileSize_.y});
            }
        }
        for (const Tiles::Cell cell : tiles.cells) {
            used_.add(Box::around(tiles.cornerOf(cell) + Vec2{0.5, -0.5}, 0.5));
        }
        feature.tiles = std::move(tiles);
        builder_.add(std::move(feature));
    }

    void readObject(const TiledNode& object, const LayerScope& scope) {
        const TiledLibrary::Template* model = library_.templateOf(object);
        const TiledNode& base = model != nullptr ? model->object : object;
        const auto stating = [&](const char* attribute) { return object.has(attribute) ? object : base; };

        Feature feature{.layer = scope.path, .name = stating("name").text("name")};
        if (const std::int64_t id = object.integer("id", 0, largestGlobalId, 0); id != 0) {
            feature.id = std::to_string(id);
            if (!objectIds_.insert(id).second) {
                object.fail(fmt::format("duplicate id: there is already an object {}", id));
            }
        }
        const auto id = static_cast<std::uint32_t>(stating("gid").integer("gid", 0, largestGlobalId, 0));
        const TileFacts& tile =
            TiledLibrary::tile(object.has("gid") || model == nullptr ? tilesets_ : model->tilesets, id);
        for (const std::string& name : {object.className(), base.className(), tile.className}) {
            if (feature.classes.empty() && !name.empty()) {
                feature.classes = {name};
            }
        }
        feature.properties = tile.properties;
        overlay(feature.properties, base.properties());
        overlay(feature.properties, object.properties());

        Vec2 size{stating("width").number("width"), stating("height").number("height")};
        if (id != 0 && size == Vec2{}) {
            size = tile.size == Vec2{} ? tileSize_ : tile.size;
        }
        const Vec2 corner = id == 0 ? Vec2{} : Vec2{-tile.anchor.x * size.x, -tile.anchor.y * size.y};
        const Vec2 at = scope.offset + Vec2{object.number("x"), object.number("y")};
        const double turn = stating("rotation").number("rotation");
        const bool ownShape = object.isShape("polygon") || object.isShape("polyline");
        placeObject(feature, shapeOfObject(ownShape ? object : base, size), size,
                    [&](Vec2 local) { return toCells(at + rotated(corner + local, turn)); });
        feature.facing = wrapDegrees(-turn);
        builder_.add(std::move(feature));
    }

    static void placeObject(Feature& feature, std::optional<Shape> shape, Vec2 size,
                            const std::function<Vec2(Vec2)>& place) {
        feature.centre = place(shape ? boundsOf(shape->points).centre() : size / 2);
        if (shape) {
            std::ranges::transform(shape->points, shape->points.begin(), place);
            if (shape->solid) {
                feature.footprint = shape->points;
            } else if (shape->points.size() == 2) {
                feature.footprint = {shape->points[0], shape->points[1], shape->points[1], shape->points[0]};
            }
            feature.shapes = {std::move(*shape)};
        }
    }

    SourceBuilder builder_;
    TiledLibrary library_;
    TiledLibrary::Tilesets tilesets_;
    Vec2 tileSize_;
    Box used_;
    std::set<std::int64_t> objectIds_;
};

} // namespace

SourceMap readTiled(const SourceFile& file) {
    return TiledMapReader(file).read(TiledNode::parse(file.bytes, file.path));
}

} // namespace alcove::editor::imports
