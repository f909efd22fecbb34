#include "formats/tiled/tiled_node.hpp"

#include "base/numbers.hpp"
#include "formats/importing/words.hpp"

#include <alcove/input_error.hpp>
#include <alcove/json/writer.hpp>
#include <alcove/text_file.hpp>

#include <fmt/core.h>

namespace alcove::editor::imports {
namespace {

constexpr std::size_t mostXmlElements = 8'000'000;
constexpr std::size_t mostPropertiesOfOne = 500;

json::Node limitedList(json::Node properties) {
    if (properties.size() > mostPropertiesOfOne) {
        properties.fail(fmt::format("too many properties: the limit is {}", mostPropertiesOfOne));
    }
    return properties;
}

/// The members of a class as an object, or the items of a list as an array.
RawJson nestedJson(const std::vector<Property>& members, bool isList) {
    json::Writer writer;
    isList ? writer.beginArray(json::Layout::Inline) : writer.beginObject(json::Layout::Inline);
    for (const Property& member : members) {
        if (!isList) {
            writer.key(member.name);
        }
        const bool isText = std::holds_alternative<std::string>(member.value);
        writer.raw(isText ? json::quote(valueTextOf(member)) : valueTextOf(member));
    }
    const json::Tree tree = json::Tree::parse(writer.end().finish(), "");
    return {tree.root().dump()};
}

/// JSON gives each item of a list with its type, which XML's reading of the same list does without.
Property jsonValue(std::string_view name, json::Node value) {
    if (!value.isArray()) {
        return propertyFrom(name, value).value_or(Property{std::string(name)});
    }
    std::vector<Property> items;
    for (const json::Node item : value) {
        items.push_back(jsonValue("", item.isObject() && item.has("type") && item.has("value") ? item["value"] : item));
    }
    return {std::string(name), nestedJson(items, true)};
}

} // namespace

struct TiledNode::File {
    std::filesystem::path path;
    std::string text;
    pugi::xml_document xml;
    std::optional<json::Tree> json;
};

TiledNode TiledNode::parse(std::string bytes, const std::filesystem::path& path) {
    const std::string name = toUtf8(path);
    const auto file = std::make_shared<File>();
    file->path = path;
    const char first = firstLetterOf(bytes);
    if (first == '{' || (first != '<' && hasExtension(path, {".tmj", ".tsj", ".tj", ".json"}))) {
        file->json = json::Tree::parse(std::move(bytes), name);
        return {file, {}, file->json->root().object()};
    }
    file->text = decodeText(std::move(bytes), name);
    refuseConflictMarkers(file->text, name);
    const auto startsSomething = [](char letter) { return letter == '<' || letter == '='; };
    if (static_cast<std::size_t>(std::ranges::count_if(file->text, startsSomething)) > mostXmlElements) {
        throw InputError(name, "", fmt::format("too large: the limit is {} tags and attributes", mostXmlElements));
    }
    const bool isUtf8 = findInvalidUtf8(file->text) == std::string::npos;
    const pugi::xml_parse_result result =
        file->xml.load_buffer(file->text.data(), file->text.size(), pugi::parse_default,
                              isUtf8 ? pugi::encoding_utf8 : pugi::encoding_latin1);
    if (!result) {
        const std::size_t offset = std::min(static_cast<std::size_t>(result.offset), file->text.size());
        throw InputError(name, placeOfOffset(file->text, offset), "not valid XML: " + lowerCase(result.description()));
    }
    return {file, file->xml.document_element(), std::nullopt};
}

const std::filesystem::path& TiledNode::file() const {
    return file_->path;
}

void TiledNode::fail(const std::string& cause) const {
    if (json_) {
        json_->fail(cause);
    }
    const std::size_t offset = std::min(static_cast<std::size_t>(xml_.offset_debug()), file_->text.size());
    throw InputError(toUtf8(file_->path), placeOfOffset(file_->text, offset), cause);
}

std::string TiledNode::kind() const {
    if (json_) {
        return json_->textOr("type", "map");
    }
    const std::string name = xml_.name();
    return name == "layer" ? "tilelayer" : name;
}

bool TiledNode::has(const char* attribute) const {
    return json_ ? json_->has(attribute) : !xml_.attribute(attribute).empty();
}

std::string TiledNode::text(const char* attribute) const {
    return json_ ? json_->textOr(attribute) : xml_.attribute(attribute).value();
}

bool TiledNode::flag(const char* attribute, bool fallback) const {
    return json_ ? json_->booleanOr(attribute, fallback) : xml_.attribute(attribute).as_bool(fallback);
}

double TiledNode::parseNumber(std::string_view text, std::string_view what) const {
    const std::optional<double> number = numberIn(text);
    if (!number) {
        fail(fmt::format("{}: expected a finite number, found \"{:.40}\"", what, text));
    }
    return *number;
}

double TiledNode::number(const char* attribute, double fallback) const {
    if (json_) {
        return json_->numberOr(attribute, fallback);
    }
    return has(attribute) ? parseNumber(text(attribute), attribute) : fallback;
}

std::int64_t TiledNode::integer(const char* attribute, std::int64_t least, std::int64_t most,
                                std::int64_t fallback) const {
    const double value = number(attribute, static_cast<double>(fallback));
    if (value != std::floor(value) || value < static_cast<double>(least) || value > static_cast<double>(most)) {
        fail(fmt::format("{}: expected a whole number from {} to {}, found {}", attribute, least, most,
                         has(attribute) ? json::numberText(value) : "none"));
    }
    return static_cast<std::int64_t>(value);
}

std::string TiledNode::className() const {
    return text("class").empty() ? text("type") : text("class");
}

bool TiledNode::isShape(const char* shape) const {
    if (!json_) {
        return !xml_.child(shape).empty();
    }
    const auto member = json_->find(shape);
    return member && (!member->isBoolean() || member->boolean());
}

std::optional<TiledNode> TiledNode::child(const char* name) const {
    if (json_) {
        const auto member = json_->find(name);
        return member && member->isObject() ? std::optional(wrap(*member)) : std::nullopt;
    }
    return xml_.child(name).empty() ? std::nullopt : std::optional(wrap(xml_.child(name)));
}

std::vector<TiledNode> TiledNode::children(const char* name) const {
    std::vector<TiledNode> found;
    const auto add = [&](const auto& item) {
        if (found.size() == limits::features) {
            fail(fmt::format("too large: the limit is {} {}s", limits::features, name));
        }
        found.push_back(wrap(item));
    };
    // Before version 1.2, a tileset's tiles were an object with their numbers as keys.
    if (const auto list = json_ ? json_->find(name + std::string("s")) : std::nullopt) {
        for (const json::Node item : list->isObject() ? *list : list->array()) {
            add(item);
        }
    }
    for (const pugi::xml_node item : xml_.children(name)) {
        add(item);
    }
    return found;
}

std::vector<TiledNode> TiledNode::layers() const {
    if (json_) {
        return children("layer");
    }
    std::vector<TiledNode> found;
    for (const pugi::xml_node item : xml_.children()) {
        const std::string_view name = item.name();
        if (name == "layer" || name == "objectgroup" || name == "imagelayer" || name == "group") {
            found.push_back(wrap(item));
        }
    }
    return found;
}

std::vector<TiledNode> TiledNode::chunks() const {
    return json_ ? children("chunk") : wrap(xml_.child("data")).children("chunk");
}

std::vector<Property> TiledNode::xmlProperties(int depth) const {
    std::vector<Property> found;
    for (const TiledNode& node : wrap(xml_.child("properties")).children("property")) {
        if (depth > limits::nesting || found.size() >= mostPropertiesOfOne) {
            fail("too many properties, or properties nested too deeply");
        }
        setProperty(found, node.xmlValue(depth));
    }
    return found;
}

/// Of a property, or of an item in a list.
Property TiledNode::xmlValue(int depth) const {
    const std::string type = text("type");
    Property property{text("name"), has("value") ? text("value") : xml_.child_value()};
    if (type == "bool") {
        property.value = text("value") == "true";
    } else if (type == "int" || type == "float" || type == "object") {
        property.value = text("value").empty() ? 0 : number("value");
    } else if (type == "class") {
        property.value = nestedJson(xmlProperties(depth + 1), false);
    } else if (type == "list") {
        if (depth > limits::nesting) {
            fail("lists are nested too deeply");
        }
        std::vector<Property> items;
        for (const TiledNode& item : children("item")) {
            items.push_back(item.xmlValue(depth + 1));
        }
        property.value = nestedJson(items, true);
    }
    return property;
}

std::vector<Property> TiledNode::properties() const {
    if (!json_) {
        return xmlProperties(0);
    }
    if (const auto old = child("properties")) {
        return old->members();
    }
    std::vector<Property> found;
    for (const json::Node item : limitedList(json_->arrayOrEmpty("properties"))) {
        if (const auto value = item.find("value")) {
            setProperty(found, jsonValue(item["name"].view(), *value));
        }
    }
    return found;
}

std::vector<TiledNode> TiledNode::oldTileProperties() const {
    std::vector<TiledNode> found;
    if (const auto tiles = json_ ? json_->find("tileproperties") : std::nullopt) {
        for (const json::Node tile : tiles->object()) {
            found.push_back(wrap(tile));
        }
    }
    return found;
}

std::vector<Property> TiledNode::members() const {
    std::vector<Property> found;
    for (const json::Node member : limitedList(*json_)) {
        if (auto property = propertyFrom(member.key(), member)) {
            found.push_back(std::move(*property));
        }
    }
    return found;
}

std::uint32_t TiledNode::tileId() const {
    constexpr std::int64_t mostTiles = 0x0FFFFFFF;
    const std::string_view key = json_ ? json_->key() : "";
    const double id = key.empty() ? static_cast<double>(integer("id", 0, mostTiles, -1)) : parseNumber(key, "tile");
    return static_cast<std::uint32_t>(std::clamp<double>(id, 0, mostTiles));
}

std::vector<Vec2> TiledNode::points(const char* shape) const {
    std::vector<Vec2> found;
    if (json_) {
        for (const json::Node point : (*json_)[shape].array()) {
            found.push_back({point["x"].number(), point["y"].number()});
        }
        return found;
    }
    constexpr std::string_view spaces = " \t\n";
    const std::string_view list = xml_.child(shape).attribute("points").value();
    for (std::size_t start = list.find_first_not_of(spaces); start != std::string_view::npos;) {
        const std::size_t end = list.find_first_of(spaces, start);
        const std::string_view pair = list.substr(start, end - start);
        const std::size_t comma = pair.find(',');
        if (comma == std::string_view::npos || found.size() > limits::points) {
            fail(fmt::format("points: expected up to {} pairs such as \"3,4\"", limits::points));
        }
        found.push_back({parseNumber(pair.substr(0, comma), "points"), parseNumber(pair.substr(comma + 1), "points")});
        start = list.find_first_not_of(spaces, end);
    }
    return found;
}

} // namespace alcove::editor::imports
