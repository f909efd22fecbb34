#include "formats/tiled/tiled_map.hpp"

#include "formats/exporting/xml.hpp"

#include <alcove/json/writer.hpp>

namespace alcove::editor {
namespace {

/// Tiled 1.10 went back to calling an object's class its "type", so every release but 1.9 spells it that way.
constexpr const char* tiledFormatVersion = "1.10";

const char* tiledTypeOf(const Property& property) {
    if (std::holds_alternative<double>(property.value)) {
        return "float";
    }
    return std::holds_alternative<bool>(property.value) ? "bool" : "string";
}

std::string tiledValueOf(const Property& property) {
    if (const auto* number = std::get_if<double>(&property.value)) {
        return json::numberText(*number);
    }
    if (const auto* flag = std::get_if<bool>(&property.value)) {
        return *flag ? "true" : "false";
    }
    const auto* raw = std::get_if<RawJson>(&property.value);
    return raw != nullptr ? raw->text : std::get<std::string>(property.value);
}

const char* tiledShapeName(const TiledObject& object) {
    constexpr std::array names{"point", "polyline", "polygon"};
    return names[static_cast<std::size_t>(object.shape)];
}

/// A shape's points count from the object's own place.
Vec2 offsetInObject(const TiledObject& object, Vec2 point) {
    constexpr double steps = 1e4;
    const Vec2 offset = (point - object.points.front()) * steps;
    return Vec2{std::round(offset.x), std::round(offset.y)} / steps;
}

void addTmxProperties(pugi::xml_node owner, const std::vector<Property>& properties) {
    const pugi::xml_node list = properties.empty() ? pugi::xml_node() : xml::add(owner, "properties", {});
    for (const Property& each : properties) {
        xml::add(list, "property", {{"name", each.name}, {"type", tiledTypeOf(each)}, {"value", tiledValueOf(each)}});
    }
}

void addTmxObject(pugi::xml_node layer, const TiledObject& object, double id) {
    const Vec2 at = object.points.front();
    const pugi::xml_node node =
        xml::add(layer, "object", {{"id", id}, {"name", object.name}, {"type", object.type}, {"x", at.x}, {"y", at.y}});
    addTmxProperties(node, object.properties);
    const pugi::xml_node shape = xml::add(node, tiledShapeName(object), {});
    if (object.shape != TiledObject::Shape::Point) {
        std::string points;
        for (const Vec2 point : object.points) {
            const Vec2 offset = offsetInObject(object, point);
            points += (points.empty() ? "" : " ") + json::numberText(offset.x) + "," + json::numberText(offset.y);
        }
        xml::set(shape, {"points", points});
    }
}

void writeTmjProperties(json::Writer& writer, const std::vector<Property>& properties) {
    writer.key("properties").beginArray();
    for (const Property& each : properties) {
        const std::string_view type = tiledTypeOf(each);
        writer.beginObject(json::Layout::Inline).key("name").text(each.name).key("type").text(type).key("value");
        writer.raw(type == "string" ? json::quote(tiledValueOf(each)) : tiledValueOf(each)).end();
    }
    writer.end();
}

void writeTmjObject(json::Writer& writer, const TiledObject& object, double id) {
    writer.beginObject(json::Layout::Inline).key("id").number(id).key("name").text(object.name);
    writer.key("type").text(object.type).key("visible").boolean(true);
    writer.key("x").number(object.points.front().x).key("y").number(object.points.front().y);
    writer.key("width").number(0).key("height").number(0).key("rotation").number(0).key(tiledShapeName(object));
    if (object.shape == TiledObject::Shape::Point) {
        writer.boolean(true);
    } else {
        writer.beginArray();
        for (const Vec2 point : object.points) {
            const Vec2 offset = offsetInObject(object, point);
            writer.beginObject().key("x").number(offset.x).key("y").number(offset.y).end();
        }
        writer.end();
    }
    writeTmjProperties(writer, object.properties);
    writer.end();
}

} // namespace

std::string tmxText(const TiledMap& map) {
    pugi::xml_document document;
    const pugi::xml_node root = xml::add(document, "map",
                                         {{"version", tiledFormatVersion},
                                          {"orientation", "orthogonal"},
                                          {"renderorder", "right-down"},
                                          {"width", map.tiles.x},
                                          {"height", map.tiles.y},
                                          {"tilewidth", TiledMap::tilePixels},
                                          {"tileheight", TiledMap::tilePixels},
                                          {"infinite", "0"}});
    addTmxProperties(root, map.properties);
    double layerId = 1;
    double objectId = 1;
    for (const TiledLayer& layer : map.layers) {
        const pugi::xml_node group =
            xml::add(root, "objectgroup", {{"id", layerId++}, {"name", layer.name}, {"color", layer.color}});
        for (const TiledObject& object : layer.objects) {
            addTmxObject(group, object, objectId++);
        }
    }
    xml::set(root, {"nextlayerid", layerId});
    xml::set(root, {"nextobjectid", objectId});
    return xml::toText(document);
}

std::string tmjText(const TiledMap& map) {
    json::Writer writer;
    writer.beginObject().key("type").text("map").key("version").text(tiledFormatVersion);
    writer.key("orientation").text("orthogonal").key("renderorder").text("right-down").key("infinite").boolean(false);
    writer.key("width").number(map.tiles.x).key("height").number(map.tiles.y);
    writer.key("tilewidth").number(TiledMap::tilePixels).key("tileheight").number(TiledMap::tilePixels);
    writeTmjProperties(writer, map.properties);
    writer.key("tilesets").beginArray().end().key("layers").beginArray();
    double layerId = 1;
    double objectId = 1;
    for (const TiledLayer& layer : map.layers) {
        writer.beginObject().key("type").text("objectgroup").key("id").number(layerId++).key("name").text(layer.name);
        writer.key("color").text(layer.color).key("draworder").text("topdown").key("visible").boolean(true);
        writer.key("opacity").number(1).key("x").number(0).key("y").number(0).key("objects").beginArray();
        for (const TiledObject& object : layer.objects) {
            writeTmjObject(writer, object, objectId++);
        }
        writer.end().end();
    }
    return writer.end().key("nextlayerid").number(layerId).key("nextobjectid").number(objectId).end().finish();
}

} // namespace alcove::editor
