#pragma once

#include "formats/importing/readers.hpp"

#include <pugixml.hpp>

#include <memory>

namespace alcove::editor::imports {

/// An element of a Tiled map, tileset or template. Tiled's XML and JSON use nearly the same names, and this hides
/// where they differ, so that one reader serves both. A node keeps its file alive.
class TiledNode {
public:
    /// The root of the file.
    static TiledNode parse(std::string bytes, const std::filesystem::path& path);

    const std::filesystem::path& file() const;
    [[noreturn]] void fail(const std::string& cause) const;

    /// "map", "tileset" or "template" for a root; "tilelayer", "objectgroup", "imagelayer" or "group" for a layer.
    std::string kind() const;

    bool has(const char* attribute) const;
    std::string text(const char* attribute) const;
    bool flag(const char* attribute, bool fallback = false) const;
    double number(const char* attribute, double fallback = 0) const;
    std::int64_t integer(const char* attribute, std::int64_t least, std::int64_t most, std::int64_t fallback) const;

    /// Called `type` before and after version 1.9.
    std::string className() const;

    /// Whether an object is a "point", an "ellipse", a "polygon" and so on.
    bool isShape(const char* shape) const;

    std::optional<TiledNode> child(const char* name) const;

    /// By the element's name in XML; JSON has them in an array with an "s" added.
    std::vector<TiledNode> children(const char* name) const;
    std::vector<TiledNode> layers() const;
    std::vector<TiledNode> chunks() const;
    std::vector<Property> properties() const;

    /// Before version 1.2, JSON kept properties as an object's members, and those of tiles apart from the tiles.
    std::vector<Property> members() const;
    std::vector<TiledNode> oldTileProperties() const;

    /// A tile's number in its tileset.
    std::uint32_t tileId() const;

    /// Of a "polygon" or "polyline", in pixels.
    std::vector<Vec2> points(const char* shape) const;

    /// The global tile ids of a layer or one of its chunks, flags included.
    std::vector<std::uint32_t> tileData(const TiledNode& layer, std::size_t count) const;

private:
    struct File;

    TiledNode(std::shared_ptr<const File> file, pugi::xml_node xml, std::optional<json::Node> json)
        : file_(std::move(file)), xml_(xml), json_(json) {}

    TiledNode wrap(pugi::xml_node xml) const { return {file_, xml, std::nullopt}; }
    TiledNode wrap(json::Node json) const { return {file_, {}, json.object()}; }
    double parseNumber(std::string_view text, std::string_view what) const;
    std::vector<Property> xmlProperties(int depth) const;
    Property xmlValue(int depth) const;

    std::shared_ptr<const File> file_;
    pugi::xml_node xml_;
    std::optional<json::Node> json_;
};

} // namespace alcove::editor::imports
