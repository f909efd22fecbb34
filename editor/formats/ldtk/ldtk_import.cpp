// LDtk measures in pixels, with y down. Every level of a world comes in at its world position. Linear worlds have no
// positions, so their levels are laid edge to edge, and each further world goes south of the one before.
// Which of them make one level is settled later, once it is known what their walls are.

#include "formats/importing/readers.hpp"
#include "formats/importing/words.hpp"
#include "formats/ldtk/ldtk_definitions.hpp"

#include <alcove/input_error.hpp>
#include <alcove/text_file.hpp>

#include <fmt/core.h>

namespace alcove::editor::imports {
namespace {

constexpr double furthestPixel = 1e8;
constexpr std::int64_t longestGridSide = 1'000'000;
constexpr double cellsBetweenWorlds = 8;

double pixelsOr(json::Node object, std::string_view key, double fallback = 0) {
    return object.has(key) ? object[key].number(-furthestPixel, furthestPixel) : fallback;
}

Vec2 pairOf(json::Node pair) {
    return {pair.array().at(0).number(-furthestPixel, furthestPixel), pair.at(1).number(-furthestPixel, furthestPixel)};
}

std::vector<Property> fieldsOf(json::Node owner) {
    std::vector<Property> properties;
    for (const json::Node field : owner.arrayOrEmpty("fieldInstances")) {
        if (const auto value = field.find("__value")) {
            setProperty(properties, *propertyFrom(field["__identifier"].view(), *value));
        }
    }
    return properties;
}

/// The value of the enum field that says what an entity is, if it has one.
std::string kindFieldOf(json::Node entity) {
    constexpr std::string_view kindWords = "type kind enemy monster mob species race";
    for (const json::Node field : entity.arrayOrEmpty("fieldInstances")) {
        const std::string type = field.textOr("__type");
        const auto value = field.find("__value");
        if (value && value->isText() && type.find("Enum") != std::string::npos &&
            (hasWord(field.textOr("__identifier"), kindWords) || roleOfName(type) == Role::Spawns)) {
            return value->text();
        }
    }
    return {};
}

struct PlacedLevel {
    json::Node level;
    Box pixels; ///< With y down.
    Vec2 shift;
    std::string plane;
    bool onOtherStorey = false;
};

class WorldReader {
public:
    explicit WorldReader(const SourceFile& file) : file_(file), builder_(file) {}

    SourceMap read(json::Node root) {
        if (root.has("layerInstances")) {
            const auto layers = root["layerInstances"].array();
            grid_ = layers.size() > 0 ? layers.at(0)["__gridSize"].number(1, furthestPixel) : grid_;
            readLevel({root, {{}, sizeOf(root)}});
            return builder_.finish();
        }
        grid_ = root.has("defaultGridSize") ? root["defaultGridSize"].number(1, furthestPixel) : grid_;
        definitions_ = LdtkDefinitions(root["defs"]);
        const json::Node worlds = root.arrayOrEmpty("worlds");
        if (worlds.size() == 0) {
            placeWorld(root);
        }
        for (const json::Node world : worlds) {
            builder_.map().parts.push_back(world.textOr("identifier"));
            placeWorld(world);
        }
        if (placed_.empty() && !file_.part.empty()) {
            refuseUnknownPart(file_, builder_.map().parts);
        }
        if (placed_.empty()) {
            root.fail("the project has no levels");
        }
        for (const PlacedLevel& level : placed_) {
            readLevel(level);
        }
        builder_.map().name = file_.part.empty() ? builder_.map().name : file_.part;
        return builder_.finish();
    }

private:
    static Vec2 sizeOf(json::Node level) {
        return {level["pxWid"].number(1, furthestPixel), level["pxHei"].number(1, furthestPixel)};
    }

    Vec2 toCells(Vec2 pixels) const { return Vec2{pixels.x, -pixels.y} / grid_; }

    /// The ground floor, or the depth nearest to it that has a level.
    static double mainDepthOf(json::Node levels) {
        std::optional<double> nearest;
        for (const json::Node level : levels) {
            const double depth = level.numberOr("worldDepth", 0);
            nearest = !nearest || std::abs(depth) < std::abs(*nearest) ? depth : *nearest;
        }
        return nearest.value_or(0);
    }

    void placeWorld(json::Node world) {
        const std::string layout = world.textOr("worldLayout");
        const bool wholeWorld = file_.part.empty() || file_.part == world.textOr("identifier");
        const json::Node levels = world.arrayOrEmpty("levels");
        const double depth = mainDepthOf(levels);
        std::vector<PlacedLevel> placed;
        Vec2 next;
        for (const json::Node level : levels) {
            const std::string name = level["identifier"].text();
            builder_.map().parts.push_back(name);
            const Vec2 size = sizeOf(level);
            const Vec2 at =
                layout.starts_with("Linear") ? next : Vec2{pixelsOr(level, "worldX"), pixelsOr(level, "worldY")};
            next += layout == "LinearVertical" ? Vec2{0, size.y} : Vec2{size.x, 0};
            if (const double own = level.numberOr("worldDepth", 0); wholeWorld) {
                placed.push_back({level,
                                  {at, at + size},
                                  layout.starts_with("Linear") ? at : Vec2{},
                                  fmt::format("{} {}", world.textOr("identifier"), own),
                                  own != depth});
            } else if (name == file_.part && placed_.empty()) {
                placed_.push_back({level, {{}, size}});
            }
        }
        appendWorld(std::move(placed));
    }

    static Box extentOf(const std::vector<PlacedLevel>& levels) {
        Box extent;
        for (const PlacedLevel& level : levels) {
            extent.add(level.onOtherStorey ? Box() : level.pixels);
        }
        return extent;
    }

    void appendWorld(std::vector<PlacedLevel> levels) {
        Vec2 shift;
        if (!placed_.empty() && !levels.empty()) {
            shift.y = (std::ceil((southEdge_ - extentOf(levels).min.y) / grid_) + cellsBetweenWorlds) * grid_;
        }
        for (PlacedLevel& level : levels) {
            level.pixels = {level.pixels.min + shift, level.pixels.max + shift};
            level.shift += shift;
            placed_.push_back(level);
        }
        southEdge_ = std::max(southEdge_, extentOf(levels).max.y);
    }

    void readLevel(const PlacedLevel& placed) {
        json::Node level = placed.level;
        std::optional<json::Tree> separate;
        if (!level.has("layerInstances") && level.has("externalRelPath")) {
            const auto path = SourceBuilder::linkedPath(file_.path, level["externalRelPath"].text());
            std::optional<std::string> bytes = builder_.readLinked(path);
            if (!bytes) {
                level["externalRelPath"].fail(fmt::format("the level's file is missing: {}", toUtf8(path)));
            }
            separate = json::Tree::parse(std::move(*bytes), toUtf8(path));
            level = separate->root().object();
        }
        Box bounds;
        bounds.add(toCells(placed.pixels.min));
        bounds.add(toCells(placed.pixels.max));
        if (!Box::around({}, limits::coordinate).contains(bounds.min) ||
            !Box::around({}, limits::coordinate).contains(bounds.max)) {
            placed.level.fail(fmt::format("the level lies more than {} cells from the origin", limits::coordinate));
        }
        const std::string name = level.textOr("identifier");
        builder_.map().sheets.push_back({name, bounds, level.textOr("iid", name.empty() ? "level" : name), placed.plane,
                                         placed.onOtherStorey, toCells(placed.shift), fieldsOf(level)});
        int order = 0; // The top layer comes first.
        for (const json::Node layer : level.arrayOrEmpty("layerInstances")) {
            const Vec2 origin =
                placed.pixels.min + Vec2{pixelsOr(layer, "__pxTotalOffsetX"), pixelsOr(layer, "__pxTotalOffsetY")};
            readCells(layer, origin, --order);
            for (const json::Node entity : layer.arrayOrEmpty("entityInstances")) {
                readEntity(entity, layer, origin);
            }
        }
    }

    void readCells(json::Node layer, Vec2 origin, int order) {
        const std::string name = layer["__identifier"].text();
        const std::int64_t width = layer["__cWid"].integer(1, longestGridSide);
        const std::int64_t count = width * layer["__cHei"].integer(1, longestGridSide);
        const double side = layer["__gridSize"].number(1, furthestPixel);
        const auto cellAt = [width](std::int64_t index) {
            return Tiles::Cell{static_cast<std::int32_t>(index % width), static_cast<std::int32_t>(index / width)};
        };
        constexpr int mostValue = std::numeric_limits<int>::max() - 1;
        std::map<int, std::vector<Tiles::Cell>> cells;

        const json::Node values = layer.arrayOrEmpty("intGridCsv");
        if (values.size() != 0 && std::ssize(values) != count) {
            values.fail(fmt::format("expected {} values, found {}", count, values.size()));
        }
        builder_.countCells(values.size());
        std::int64_t index = 0;
        for (const json::Node node : values) {
            cells[static_cast<int>(node.integer(0, mostValue))].push_back(cellAt(index++));
        }
        // Before version 0.8, only the filled cells were listed, with values counted from 0.
        for (const json::Node cell : layer.arrayOrEmpty(values.size() == 0 ? "intGrid" : "")) {
            cells[static_cast<int>(cell["v"].integer(0, mostValue)) + 1].push_back(
                cellAt(cell["coordId"].integer(0, count - 1)));
        }
        const auto add = [&](Feature feature, std::vector<Tiles::Cell>& filled) {
            feature.tiles = Tiles{toCells(origin), side / grid_, std::move(filled), 0, {}, order, !feature.value};
            builder_.add(std::move(feature));
        };
        // Tiles that the tileset says nothing of are all of one kind.
        const std::int64_t tileset = layer.integerOr("__tilesetDefUid", -1);
        std::map<std::int64_t, std::vector<Tiles::Cell>> tiles;
        for (const json::Node tile : layer.arrayOrEmpty("gridTiles")) {
            const Vec2 at = pairOf(tile["px"]) / side;
            const std::int64_t id = tile.integerOr("t", -1);
            tiles[definitions_.describesTile(tileset, id) ? id : -1].push_back(
                {static_cast<std::int32_t>(at.x), static_cast<std::int32_t>(at.y)});
        }
        for (auto& [id, filled] : tiles) {
            add(definitions_.ofTile(name, tileset, id), filled);
        }
        for (auto& [value, filled] : cells) {
            add(definitions_.ofValue(name, value), filled);
        }
    }

    void readEntity(json::Node entity, json::Node layer, Vec2 origin) {
        const double side = layer["__gridSize"].number();
        const Vec2 size{pixelsOr(entity, "width", side), pixelsOr(entity, "height", side)};
        const Vec2 pivot = entity.has("__pivot") ? pairOf(entity["__pivot"]) : Vec2{};
        const Vec2 corner = origin + pairOf(entity["px"]) - Vec2{pivot.x * size.x, pivot.y * size.y};
        Box box;
        box.add(toCells(corner));
        box.add(toCells(corner + size));

        Feature feature{.id = entity.textOr("iid"),
                        .layer = layer["__identifier"].text(),
                        .classes = {entity["__identifier"].text()},
                        .kind = kindFieldOf(entity),
                        .properties = fieldsOf(entity),
                        .centre = box.centre(),
                        .footprint = rectangle(box),
                        .shapes = {{rectangle(box), true}}};
        for (const Property& property : definitions_.ofLayer(feature.layer).properties) {
            if (findProperty(feature.properties, property.name) == nullptr) {
                feature.properties.push_back(property);
            }
        }
        for (const json::Node tag : entity.arrayOrEmpty("__tags")) {
            feature.classes.push_back(tag.text());
        }
        const Property* name = findProperty(feature.properties, "name");
        if (const auto* text = name != nullptr ? std::get_if<std::string>(&name->value) : nullptr) {
            feature.name = *text;
        }
        builder_.add(std::move(feature));
    }

    const SourceFile& file_;
    SourceBuilder builder_;
    double grid_ = 16;
    double southEdge_ = -furthestPixel;
    LdtkDefinitions definitions_;
    std::vector<PlacedLevel> placed_;
};

} // namespace

SourceMap readLdtk(const SourceFile& file) {
    const json::Tree tree = json::Tree::parse(file.bytes, toUtf8(file.path));
    return WorldReader(file).read(tree.root().object());
}

} // namespace alcove::editor::imports
