// Tiled measures in pixels, with y down and angles clockwise. Hidden layers are read like any other, since collision
// layers usually are hidden. What an object does not say comes from its template, its tile, its class and then its
// layer.

#include "formats/tiled/tiled_import.hpp"

#include "formats/importing/words.hpp"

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
    bool visible = true;
    std::vector<std::string> classes;
    std::vector<Property> properties;
    std::vector<std::string> hints;
};

class TiledMapReader {
public:
    TiledMapReader(SourceBuilder& builder, TiledLibrary& library, const MapPlace& place)
        : builder_(builder), library_(library), place_(place) {}

    void read(const TiledNode& map) {
        tileSize_ = tileSizeOf(map);
        if (tileSize_.x * place_.cellSize.y != tileSize_.y * place_.cellSize.x) {
            map.fail("its tiles are of another shape than those of the world's first map; import it alone");
        }
        side_ = tileSize_.x / place_.cellSize.x;
        infinite_ = map.flag("infinite");
        tilesets_ = library_.tilesetsOf(map);
        builder_.map().sheets.push_back({.name = place_.name, .id = place_.name, .properties = propertiesOf(map)});
        readLayers(map, {.offset = place_.pixels});

        // An infinite map's stated size means nothing.
        if (!infinite_) {
            const Vec2 size{static_cast<double>(map.integer("width", 0, furthestCell, 1)),
                            -static_cast<double>(map.integer("height", 0, furthestCell, 1))};
            used_.add(toCells(place_.pixels));
            used_.add(toCells(place_.pixels) + size * side_);
        }
        builder_.map().sheets.back().bounds = used_;
    }

private:
    Vec2 toCells(Vec2 pixels) const { return {pixels.x / place_.cellSize.x, -pixels.y / place_.cellSize.y}; }

    std::vector<Property> propertiesOf(const TiledNode& owner) const {
        std::vector<Property> properties = library_.classes().defaultsOf(owner.text("class"));
        overlay(properties, owner.properties());
        return properties;
    }

    LayerScope scopeOf(const TiledNode& layer, LayerScope scope) const {
        scope.path += (scope.path.empty() ? "" : "/") + layer.text("name");
        scope.offset += Vec2{layer.number("offsetx"), layer.number("offsety")};
        ++scope.depth;
        scope.visible = scope.visible && layer.flag("visible", true);
        if (const std::string name = layer.text("class");
            !name.empty() && std::ranges::count(scope.classes, name) == 0) {
            scope.classes.insert(scope.classes.begin(), name);
        }
        overlay(scope.properties, layer.kind() == "tilelayer" ? propertiesOf(layer) : handedDown(propertiesOf(layer)));
        if (layer.kind() == "group" && wordsOf(layer.text("name")).size() == 1) {
            scope.hints.push_back(layer.text("name"));
        }
        return scope;
    }

    static Feature featureOn(const LayerScope& scope, const TileFacts& tile) {
        Feature feature{
            .layer = scope.path, .properties = scope.properties, .layerClasses = scope.classes, .hints = scope.hints};
        feature.hints.insert(feature.hints.end(), tile.hints.begin(), tile.hints.end());
        return feature;
    }

    void readLayers(const TiledNode& parent, const LayerScope& around) {
        if (around.depth > limits::nesting || around.path.size() > longestGroupPath) {
            parent.fail(fmt::format("groups are nested more than {} deep, or their names run past {} letters",
                                    limits::nesting, longestGroupPath));
        }
        for (const TiledNode& layer : parent.layers()) {
            const LayerScope scope = scopeOf(layer, around);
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
            if (ids.size() != count && !infinite_) {
                builder_.skip(fmt::format("layer \"{}\", which has no data", scope.path));
            }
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
        ++order_;
        for (auto& [id, ofTile] : cells) {
            addTiles(scope, id,
                     {toCells(scope.offset), side_, std::move(ofTile), id & ~tileFlagBits, {}, order_, scope.visible});
        }
    }

    void addTiles(const LayerScope& scope, std::uint32_t id, Tiles tiles) {
        const TileFacts& tile = TiledLibrary::tile(tilesets_, id);
        Feature feature = featureOn(scope, tile);
        overlay(feature.properties, tile.properties);
        if (!tile.className.empty()) {
            feature.classes = {tile.className};
        }
        tiles.collisionShapes = placedCollisionShapes(tile, id, tile.fitsGrid ? tileSize_ : tile.size);
        for (Shape& shape : tiles.collisionShapes) {
            for (Vec2& point : shape.points) {
                point = toCells(point + Vec2{0, tileSize_.y});
            }
        }
        for (const Tiles::Cell cell : tiles.cells) {
            used_.add(Box::around(tiles.centreOf(cell), side_ / 2));
        }
        feature.tiles = std::move(tiles);
        builder_.add(std::move(feature));
    }

    void readObject(const TiledNode& object, const LayerScope& scope) {
        const TiledLibrary::Template* model = library_.templateOf(object);
        const TiledNode& base = model != nullptr ? model->object : object;
        const auto stating = [&](const char* attribute) { return object.has(attribute) ? object : base; };

        const auto id = static_cast<std::uint32_t>(stating("gid").integer("gid", 0, largestGlobalId, 0));
        const TileFacts& tile =
            TiledLibrary::tile(object.has("gid") || model == nullptr ? tilesets_ : model->tilesets, id);
        Feature feature = featureOn(scope, tile);
        feature.name = stating("name").text("name");
        if (const std::int64_t number = object.integer("id", 0, largestGlobalId, 0); number != 0) {
            feature.id = (place_.name.empty() ? "" : place_.name + "-") + std::to_string(number);
            if (!objectIds_.insert(number).second) {
                object.fail(fmt::format("duplicate id: there is already an object {}", number));
            }
        }
        for (const std::string& name : {object.className(), base.className(), tile.className}) {
            if (feature.classes.empty() && !name.empty()) {
                feature.classes = {name};
            }
        }
        overlay(feature.properties, tile.properties);
        if (!feature.classes.empty() && feature.classes.front() != tile.className) {
            // What the tile itself states is stronger than the defaults of the object's class.
            overlay(feature.properties, library_.classes().defaultsOf(feature.classes.front()));
            overlay(feature.properties, tile.ownProperties);
        }
        overlay(feature.properties, base.properties());
        overlay(feature.properties, object.properties());

        Vec2 size{stating("width").number("width"), stating("height").number("height")};
        if (id != 0 && size == Vec2{}) {
            size = tile.size == Vec2{} ? tileSize_ : tile.size;
        }
        const Vec2 at = scope.offset + Vec2{object.number("x"), object.number("y")};
        const double turn = stating("rotation").number("rotation");
        const auto place = [&](Vec2 local) { return toCells(at + rotated(local, turn)); };
        const bool ownShape = object.isShape("polygon") || object.isShape("polyline") || object.isShape("ellipse") ||
                              object.isShape("capsule");
        if (id != 0) {
            placeTileObject(feature, tile, id, size, place);
        } else {
            placeObject(feature, shapeOfObject(ownShape ? object : base, size), size, place);
        }
        feature.facing = wrapDegrees(-turn);
        builder_.add(std::move(feature));
    }

    /// It stands at the middle of its picture, and blocks with its tile's collision shapes if there are any.
    static void placeTileObject(Feature& feature, const TileFacts& tile, std::uint32_t id, Vec2 size,
                                const std::function<Vec2(Vec2)>& place) {
        const Vec2 southWest{-tile.anchor.x * size.x, (1 - tile.anchor.y) * size.y};
        Box picture{{0, -size.y}, {size.x, 0}};
        if (tile.size.x > 0 && tile.size.y > 0) {
            picture = boundsOf(Segment{placeInTile(tile, id, size, {}), placeInTile(tile, id, size, tile.size)});
        }
        const auto placeInObject = [&](Vec2 local) { return place(southWest + local); };
        placeObject(feature, Shape{rectangle(picture), true}, size, placeInObject);
        if (!tile.collisionShapes.empty()) {
            feature.hasTileShapes = true;
            feature.shapes = placedCollisionShapes(tile, id, size);
            for (Shape& shape : feature.shapes) {
                std::ranges::transform(shape.points, shape.points.begin(), placeInObject);
            }
        }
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

    SourceBuilder& builder_;
    TiledLibrary& library_;
    const MapPlace& place_;
    TiledLibrary::Tilesets tilesets_;
    Vec2 tileSize_;
    double side_ = 1;
    bool infinite_ = false;
    int order_ = 0;
    Box used_;
    std::set<std::int64_t> objectIds_;
};

} // namespace

Vec2 tileSizeOf(const TiledNode& map) {
    if (map.kind() != "map") {
        map.fail(fmt::format("expected a Tiled map, found a {}", map.kind()));
    }
    if (const std::string orientation = map.text("orientation"); !orientation.empty() && orientation != "orthogonal") {
        map.fail(fmt::format("{} maps are not supported, only orthogonal ones", orientation));
    }
    constexpr std::int64_t largestTile = 100'000;
    return {static_cast<double>(map.integer("tilewidth", 1, largestTile, 0)),
            static_cast<double>(map.integer("tileheight", 1, largestTile, 0))};
}

void readTiledMap(SourceBuilder& builder, TiledLibrary& library, const TiledNode& map, const MapPlace& place) {
    TiledMapReader(builder, library, place).read(map);
}

SourceMap readTiled(const SourceFile& file) {
    const TiledNode map = TiledNode::parse(file.bytes, file.path);
    SourceBuilder builder(file);
    TiledLibrary library(builder, file.path);
    readTiledMap(builder, library, map, {.cellSize = tileSizeOf(map)});
    builder.map().properties = std::move(builder.map().sheets.front().properties);
    return builder.finish();
}

} // namespace alcove::editor::imports
