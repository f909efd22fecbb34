#include "formats/tiled/tiled_tilesets.hpp"

#include "formats/importing/substance.hpp"
#include "formats/importing/words.hpp"

#include <alcove/angles.hpp>
#include <alcove/text_file.hpp>

#include <fmt/core.h>

namespace alcove::editor::imports {
namespace {

constexpr std::uint32_t flippedAcross = 0x80000000;
constexpr std::uint32_t flippedUpright = 0x40000000;
constexpr std::uint32_t flippedDiagonally = 0x20000000;
constexpr std::uint32_t tileNumberBits = 0x0FFFFFFF;
constexpr int ellipseSides = 24;

Vec2 anchorNamed(std::string_view alignment) {
    if (alignment.empty() || alignment == "unspecified") {
        return {0, 1};
    }
    const auto share = [](bool low, bool high) { return low ? 0.0 : high ? 1.0 : 0.5; };
    return {share(alignment.ends_with("left"), alignment.ends_with("right")),
            share(alignment.starts_with("top"), alignment.starts_with("bottom"))};
}

/// Two half discs on the shorter sides, and the straight stretch between them.
Polygon capsuleOutline(Vec2 size) {
    const Vec2 half{std::abs(size.x) / 2, std::abs(size.y) / 2};
    const double radius = std::min(half.x, half.y);
    const Vec2 reach = half - Vec2{radius, radius};
    const double across = half.x >= half.y ? -90 : 0;
    Polygon outline;
    for (const double end : {1.0, -1.0}) {
        for (int step = 0; step <= ellipseSides / 2; ++step) {
            outline.push_back(size / 2 + (reach + directionOf(across + 360.0 * step / ellipseSides) * radius) * end);
        }
    }
    return outline;
}

/// What one of a tile's shapes says of itself counts for the tile, where that makes it less of a cover.
void takeDoubts(const TiledNode& object, TileFacts& tile, const TiledClasses& classes) {
    Feature shape{.properties = classes.defaultsOf(object.className())};
    overlay(shape.properties, object.properties());
    tile.hints.insert(tile.hints.end(), {object.className(), object.text("name")});
    if (statedFlag(shape, "blocksSight") == false) {
        setProperty(tile.properties, {"blocksSight", false});
    }
    const auto height = statedNumber(shape, "height");
    if (height && *height <= statedNumber({.properties = tile.properties}, "height").value_or(*height)) {
        setProperty(tile.properties, {"height", *height});
    }
}

void readTile(const TiledNode& node, TileFacts& tile, const TiledClasses& classes) {
    tile.className = node.className();
    overlay(tile.properties, classes.defaultsOf(tile.className));
    tile.ownProperties = node.properties();
    overlay(tile.properties, tile.ownProperties);
    const auto image = node.child("image");
    tile.size = image ? Vec2{image->number("width", tile.size.x), image->number("height", tile.size.y)}
                      : Vec2{node.number("imagewidth", tile.size.x), node.number("imageheight", tile.size.y)};
    // A tile can be a part of its picture, which then says little about it.
    const std::string picture = image ? image->text("source") : node.text("image");
    tile.hints.push_back(node.has("x") ? "" : picture.substr(picture.find_last_of("/\\") + 1));
    tile.size = {node.number("width", tile.size.x), node.number("height", tile.size.y)};
    const auto group = node.child("objectgroup");
    for (const TiledNode& object : group ? group->children("object") : std::vector<TiledNode>()) {
        if (auto shape = shapeOfObject(object, {object.number("width"), object.number("height")})) {
            const Vec2 at{object.number("x"), object.number("y")};
            for (Vec2& point : shape->points) {
                point = at + rotated(point, object.number("rotation"));
            }
            tile.collisionShapes.push_back(std::move(*shape));
            takeDoubts(object, tile, classes);
        }
    }
    std::erase(tile.hints, "");
}

Tileset readTileset(const TiledNode& node, const TiledClasses& classes) {
    Tileset tileset;
    TileFacts& plain = tileset.plainTile;
    plain.size = {node.number("tilewidth"), node.number("tileheight")};
    plain.anchor = anchorNamed(node.text("objectalignment"));
    plain.fitsGrid = node.text("tilerendersize") == "grid";
    plain.keepsAspect = node.text("fillmode") == "preserve-aspect-fit";
    plain.properties = classes.defaultsOf(node.text("class"));
    overlay(plain.properties, node.properties());
    plain.properties = handedDown(std::move(plain.properties));
    // A name such as "dungeon and water" says nothing of any one tile.
    for (const std::string& name : {node.text("name"), node.text("class")}) {
        if (wordsOf(name).size() == 1) {
            plain.hints.push_back(name);
        }
    }
    if (const auto offset = node.child("tileoffset")) {
        plain.offset = {offset->number("x"), offset->number("y")};
    }
    const auto factsOf = [&](const TiledNode& tile) -> TileFacts& {
        return tileset.tiles.try_emplace(tile.tileId(), plain).first->second;
    };
    for (const TiledNode& tile : node.children("tile")) {
        readTile(tile, factsOf(tile), classes);
    }
    for (const TiledNode& tile : node.oldTileProperties()) {
        overlay(factsOf(tile).properties, tile.members());
    }
    return tileset;
}

} // namespace

std::optional<TiledNode> TiledLibrary::load(const std::filesystem::path& path, const std::string& kind) {
    std::optional<std::string> bytes = builder_.readLinked(path);
    if (!bytes) {
        builder_.skip(fmt::format("the {} \"{}\", which is missing: its classes, properties and shapes are unknown",
                                  kind, toUtf8(path.filename())));
        return std::nullopt;
    }
    return TiledNode::parse(std::move(*bytes), path);
}

TiledLibrary::Tilesets TiledLibrary::tilesetsOf(const TiledNode& owner) {
    const auto keep = [this](const std::optional<TiledNode>& node) {
        return owned_.emplace_back(std::make_unique<Tileset>(node ? readTileset(*node, classes_) : Tileset())).get();
    };
    std::vector<TiledNode> nodes = owner.children("tileset");
    if (const auto only = owner.child("tileset"); only && nodes.empty()) {
        nodes.push_back(*only);
    }
    Tilesets tilesets{{0, keep(std::nullopt)}};
    for (const TiledNode& node : nodes) {
        const auto first = static_cast<std::uint32_t>(node.integer("firstgid", 1, tileNumberBits, 1));
        if (node.text("source").empty()) {
            tilesets[first] = keep(node);
            continue;
        }
        // Only a map or template names a tileset, and only a map a template, so files cannot name each other in a ring.
        const auto path = SourceBuilder::linkedPath(owner.file(), node.text("source"));
        if (!external_.contains(path)) {
            const std::optional<TiledNode> root = load(path, "tileset");
            if (root && (root->has("source") || root->has("orientation"))) {
                node.fail(fmt::format("\"{}\" is not a tileset", node.text("source")));
            }
            external_[path] = keep(root);
        }
        tilesets[first] = external_[path];
    }
    return tilesets;
}

const TiledLibrary::Template* TiledLibrary::templateOf(const TiledNode& object) {
    if (object.text("template").empty()) {
        return nullptr;
    }
    const auto path = SourceBuilder::linkedPath(object.file(), object.text("template"));
    const auto [entry, isNew] = templates_.try_emplace(path);
    if (const auto root = isNew ? load(path, "template") : std::nullopt) {
        const auto inner = root->child("object");
        if (!inner || inner->has("template")) {
            root->fail("a template must hold one object, which cannot itself come from a template");
        }
        entry->second = Template{*inner, tilesetsOf(*root)};
    }
    return entry->second ? &*entry->second : nullptr;
}

const TileFacts& TiledLibrary::tile(const Tilesets& tilesets, std::uint32_t id) {
    const auto& [first, tileset] = *std::prev(tilesets.upper_bound(id & tileNumberBits));
    const auto found = tileset->tiles.find((id & tileNumberBits) - first);
    return found == tileset->tiles.end() ? tileset->plainTile : found->second;
}

std::optional<Shape> shapeOfObject(const TiledNode& object, Vec2 size) {
    if (object.isShape("polygon") || object.isShape("polyline")) {
        const bool closed = object.isShape("polygon");
        std::vector<Vec2> points = object.points(closed ? "polygon" : "polyline");
        const bool solid = closed && points.size() > 2;
        return points.size() < 2 ? std::nullopt : std::optional(Shape{std::move(points), solid});
    }
    if (object.isShape("point") || object.isShape("text") || size == Vec2{}) {
        return std::nullopt;
    }
    if (size.x == 0 || size.y == 0) {
        return Shape{{{}, size}};
    }
    if (object.isShape("capsule") && size.x != size.y) {
        return Shape{capsuleOutline(size), true};
    }
    if (!object.isShape("ellipse") && !object.isShape("capsule")) {
        return Shape{rectangle({{}, size}), true};
    }
    Polygon ellipse = regularPolygon({0.5, 0.5}, 0.5, ellipseSides);
    for (Vec2& point : ellipse) {
        point = {point.x * size.x, point.y * size.y};
    }
    return Shape{ellipse, true};
}

Vec2 placeInTile(const TileFacts& tile, std::uint32_t id, Vec2 size, Vec2 point) {
    const bool known = tile.size.x > 0 && tile.size.y > 0;
    Vec2 scale = known ? Vec2{size.x / tile.size.x, size.y / tile.size.y} : Vec2{1, 1};
    if (tile.keepsAspect) {
        scale.x = scale.y = std::min(scale.x, scale.y);
    }
    point -= tile.size / 2;
    point = {point.x * scale.x, point.y * scale.y};
    if ((id & flippedDiagonally) != 0) {
        std::swap(point.x, point.y);
        std::swap(size.x, size.y);
    }
    point.x *= (id & flippedAcross) != 0 ? -1 : 1;
    point.y *= (id & flippedUpright) != 0 ? -1 : 1;
    return point + Vec2{size.x / 2 + tile.offset.x * scale.x, -size.y / 2 + tile.offset.y * scale.y};
}

std::vector<Shape> placedCollisionShapes(const TileFacts& tile, std::uint32_t id, Vec2 size) {
    std::vector<Shape> shapes = tile.collisionShapes;
    for (Shape& shape : shapes) {
        for (Vec2& point : shape.points) {
            point = placeInTile(tile, id, size, point);
        }
    }
    return shapes;
}

std::vector<Property> handedDown(std::vector<Property> properties) {
    std::erase_if(properties,
                  [](const Property& property) { return !isSubstanceProperty(property.name) && !isTrue(property); });
    return properties;
}

} // namespace alcove::editor::imports
