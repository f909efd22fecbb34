#include "base/text.hpp"
#include "document/edits/encounters.hpp"
#include "formats/exporting/encounter_text.hpp"
#include "formats/exporting/exporter.hpp"
#include "formats/exporting/json_values.hpp"
#include "formats/tiled/tiled_map.hpp"

#include <alcove/json/model.hpp>

namespace alcove::editor {
namespace {

/// A designer's property that has the name of one of ours gets a prefix, so that neither is lost.
std::vector<Property> withCustomProperties(std::vector<Property> properties, const Extras& extras) {
    for (Property custom : extras.properties) {
        while (std::ranges::count(properties, custom.name, &Property::name) > 0) {
            custom.name.insert(0, "custom.");
        }
        properties.push_back(std::move(custom));
    }
    return properties;
}

/// At z = 0 it is left out, so that a flat level's map says nothing of height.
std::vector<Property> withElevation(std::vector<Property> properties, double elevation) {
    if (elevation != 0) {
        properties.push_back({"elevation", elevation});
    }
    return properties;
}

template <class T>
RawJson recordJson(const T& record) {
    return {objectText([&](json::Writer& writer) { json::writeMembers(writer, record); })};
}

class TiledScene {
public:
    explicit TiledScene(const Level& level) : level_(level) {
        const Box drawn = boundsOf(level);
        const Box bounds = (drawn.empty() ? Box{{0, 0}, {0, 0}} : drawn).grown(1);
        origin_ = {std::floor(bounds.min.x), std::ceil(bounds.max.y)};
        map_.tiles = {std::ceil(bounds.max.x) - origin_.x, origin_.y - std::floor(bounds.min.y)};
        map_.layers = {{"Pieces", "#8a8f99"}, {"Rooms", "#9e78de"},  {"Walls", "#e6e6e6"},
                       {"Doors", "#54a8cc"},  {"Props", "#b08d57"},  {"Torches", "#f2a342"},
                       {"Spawns", "#e05252"}, {"Player", "#5cc28c"}, {"Structures", "#7d8594"}};
    }

    TiledMap build() {
        addMapProperties();
        for (const Room& room : level_.rooms) {
            addRoom(room);
            addContents(room);
        }
        const RoomElevations elevations(level_);
        for (const Wall& wall : level_.walls) {
            add(Walls, "wall", wall, wall.solid ? Shape::Polygon : Shape::Polyline, wall.points,
                {{"height", wall.height},
                 {"blocksSight", wall.blocksSight},
                 {"blocksMovement", wall.blocksMovement},
                 {"breakable", wall.breakable}},
                elevations.of(wall));
        }
        for (const auto [structure, mesh] : placedMeshes(level_)) {
            addStructure(*structure, mesh->shape);
        }
        for (const Piece& piece : level_.pieces) {
            add(Pieces, "piece", piece, Shape::Point, {piece.at.plan()},
                {{"kind", piece.kind}, {"facing", piece.facing}, {"elevation", piece.at.z}});
        }
        if (const auto start = startOf(level_)) {
            const PlayerSettings& player = level_.player;
            map_.layers[Player].objects.push_back(
                {"start",
                 "start",
                 Shape::Point,
                 {pixelOf(start->plan())},
                 withCustomProperties(withElevation({{"facing", player.facing}}, start->z), player.extras)});
        }
        std::erase_if(map_.layers, [](const TiledLayer& layer) { return layer.objects.empty(); });
        return std::move(map_);
    }

private:
    using Shape = TiledObject::Shape;
    enum Layer { Pieces, Rooms, Walls, Doors, Props, Torches, Spawns, Player, Structures };

    Vec2 pixelOf(Vec2 place) const {
        constexpr double steps = 1e4;
        const Vec2 pixel = Vec2{place.x - origin_.x, origin_.y - place.y} * (TiledMap::tilePixels * steps);
        return Vec2{std::round(pixel.x), std::round(pixel.y)} / steps;
    }

    template <class Thing>
    void add(Layer layer, const char* type, const Thing& thing, Shape shape, std::vector<Vec2> points,
             std::vector<Property> properties, double elevation = 0) {
        for (Vec2& point : points) {
            point = pixelOf(point);
        }
        map_.layers[layer].objects.push_back(
            {thing.id, type, shape, std::move(points),
             withCustomProperties(withElevation(std::move(properties), elevation), thing.extras)});
    }

    void addMapProperties() {
        std::vector<Property> own{
            {"name", level_.name}, {"metresPerTile", 1.0}, {"originX", origin_.x}, {"originY", origin_.y}};
        const auto addRecords = [&own](const std::string& prefix, const auto& records) {
            for (const auto& record : records) {
                own.push_back({prefix + record.id, recordJson(record)});
            }
        };
        addRecords("territory.", level_.catalog.territories);
        addRecords("enemy.", level_.catalog.enemies);
        addRecords("prop.", level_.catalog.props);
        map_.properties = withCustomProperties(std::move(own), level_.extras);
    }

    void addRoom(const Room& room) {
        const Territory* territory = territoryOf(level_.catalog, room);
        std::vector<Property> own{{"title", displayName(room)},
                                  {"territory", territory != nullptr ? territory->id : room.territory},
                                  {"final", room.final}};
        if (room.roof) {
            own.push_back({"roof", *room.roof});
        }
        if (room.height) {
            own.push_back({"height", *room.height});
        }
        if (hasEncounter(room)) {
            own.push_back({"encounter", objectText([&](json::Writer& writer) { writeEncounter(writer, room); })});
        }
        add(Rooms, "room", room, Shape::Polygon, room.outline, std::move(own), room.elevation);
    }

    /// A map holds no triangles, so this is only the box around them.
    void addStructure(const Structure& structure, const TriangleMesh& shape) {
        if (const Box3 box = structure.transform.box(shape.bounds()); !box.empty()) {
            add(Structures, "structure", structure, Shape::Polygon, rectangle(box.plan()),
                {{"mesh", structure.mesh}, {"height", box.size().z}}, box.min.z);
        }
    }

    void addContents(const Room& room) {
        const Property home{"room", room.id};
        for (const Door& door : room.doors) {
            add(Doors, "door", door, Shape::Polyline, {door.span.a, door.span.b}, {home}, elevationOf(room, door));
        }
        for (const Spawn& spawn : room.spawns) {
            std::string allowed;
            for (const std::string& enemy : spawn.allowed) {
                allowed += (allowed.empty() ? "" : ",") + enemy;
            }
            add(Spawns, "spawn", spawn, Shape::Point, {spawn.at},
                {home, {"facing", spawn.facing}, {"allowed", allowed}}, elevationOf(room, spawn));
        }
        for (const Prop& prop : room.props) {
            add(Props, "prop", prop, Shape::Point, {prop.at}, {home, {"facing", prop.facing}, {"kind", prop.kind}},
                elevationOf(room, prop));
        }
        for (const PropSlot& slot : room.propSlots) {
            add(Props, "propSlot", slot, Shape::Point, {slot.at}, {home, {"facing", slot.facing}},
                elevationOf(room, slot));
        }
        for (const Torch& torch : room.torches) {
            add(Torches, "torch", torch, Shape::Point, {torch.at},
                {home, {"facing", torch.facing}, {"height", torch.height}, {"range", torch.range}},
                elevationOf(room, torch));
        }
    }

    const Level& level_;
    Vec2 origin_; ///< The map's top left corner, on the plan.
    TiledMap map_;
};

std::string writeTiledExport(const ExportInput& input) {
    const TiledMap map = TiledScene(input.level).build();
    return hasExtension(input.file, {".tmj", ".json"}) ? tmjText(map) : tmxText(map);
}

} // namespace

Exporter tiledExporter() {
    return {.id = "tiled",
            .title = "Tiled map",
            .help = "Rooms, walls, doors and spawns as named objects, for any engine that reads Tiled's maps.",
            .extensions = {".tmx", ".tmj", ".json"},
            .write = writeTiledExport};
}

} // namespace alcove::editor
