#pragma once

#include <alcove/extras.hpp>
#include <alcove/geometry.hpp>

// As much of a Tiled map as an export needs, and its two file formats. Places are in pixels, with y down.

namespace alcove::editor {

struct TiledObject {
    enum class Shape { Point, Polyline, Polygon };

    std::string name;
    std::string type;
    Shape shape = Shape::Point;
    std::vector<Vec2> points;
    std::vector<Property> properties;
};

struct TiledLayer {
    std::string name;
    std::string color;
    std::vector<TiledObject> objects;
};

struct TiledMap {
    static constexpr double tilePixels = 32;

    Vec2 tiles;
    std::vector<Property> properties;
    std::vector<TiledLayer> layers;
};

std::string tmxText(const TiledMap& map);
std::string tmjText(const TiledMap& map);

} // namespace alcove::editor
