#pragma once

#include "base/regions.hpp"
#include "formats/importing/choices.hpp"

#include <alcove/layout.hpp>

#include <cstdint>
#include <memory>

// What a reader makes of a file, before anything is taken to be a wall or a spawn. Lengths are the source's cells,
// with x east and y north.

namespace alcove::editor::imports {

/// What a source may hold. Each is far above real use, and keeps a damaged file from exhausting the machine.
namespace limits {
inline constexpr double coordinate = 100'000; ///< Cells from the origin.
inline constexpr std::size_t layerCells = 16'000'000;
inline constexpr std::size_t totalCells = 64'000'000; ///< Of all layers, empty cells included.
inline constexpr std::size_t filledCells = 16'000'000;
inline constexpr std::size_t features = 200'000;
inline constexpr std::size_t points = 4'000'000;
inline constexpr std::size_t textBytes = std::size_t{128} << 20; ///< Names and properties, counted at every use.
inline constexpr std::size_t triangles = 4'000'000;
inline constexpr std::size_t linkedBytes = std::size_t{512} << 20;
inline constexpr int nesting = 48;
} // namespace limits

struct Shape {
    std::vector<Vec2> points;
    bool solid = false; ///< Otherwise a polyline.
};

/// Cells of one layer that hold the same tile or value.
struct Tiles {
    struct Cell {
        std::int32_t column = 0;
        std::int32_t row = 0; ///< Counted southwards.
    };

    Vec2 origin; ///< The north-west corner of cell (0, 0).
    double side = 1;
    std::vector<Cell> cells;
    std::uint32_t tileId = 0;           ///< Tiled's global id, without flags.
    std::vector<Shape> collisionShapes; ///< From each cell's north-west corner.
    int order = 0;                      ///< Higher layers are drawn over lower ones.
    bool isPicture = true;              ///< Otherwise it is there for the game's logic: hidden, or an IntGrid.

    Vec2 cornerOf(Cell cell) const { return origin + Vec2{cell.column * side, -cell.row * side}; }
    Vec2 centreOf(Cell cell) const { return cornerOf(cell) + Vec2{side, -side} / 2; }
};

/// One object, or all the tiles of one kind on a layer: what a selector picks.
struct Feature {
    std::string id;    ///< The source's own, if it has one that lasts.
    std::string layer; ///< After the groups that hold it, as in "rooms/6/enemies".
    std::string name;
    std::vector<std::string> classes;
    std::string kind;         ///< Which enemy it would be, if the source has a field for that.
    std::optional<int> value; ///< In an IntGrid layer.
    std::vector<Property> properties;

    std::optional<Tiles> tiles;
    Vec2 centre;
    double facing = 0;
    Polygon footprint; ///< Its box or outline; empty for a point.
    std::vector<Shape> shapes;
    Region ground;
    std::optional<Segment> span;
    std::optional<Torch> light;

    std::vector<std::string> layerClasses; ///< Of its layer, and then of the groups around that.
    std::vector<std::string> hints;        ///< Other names that say what it looks like, such as its picture's.
    std::vector<std::string> labels;       ///< Further selectors that pick it, such as "script:Spawner".
    bool hasTileShapes = false;            ///< An object whose `shapes` are its tile's collision shapes.
    std::size_t sheet = 0;

    /// An IntGrid layer's empty cells, which only their value picks.
    bool isBlank() const { return value == 0; }

    std::size_t count() const { return tiles ? tiles->cells.size() : 1; }
};

/// A part of the source that has floor wherever it has no wall, such as a map or one level of a world.
struct Sheet {
    std::string name;
    Box bounds;
    std::string id;    ///< Empty for a file that is one map.
    std::string plane; ///< Only sheets of one world and depth can join.
    bool onOtherStorey = false;
    Vec2 shift; ///< How far the reader moved it, because the source gives it no place among the others.
    std::vector<Property> properties;
};

struct SceneSource;
struct EngineSource;

struct SourceMap {
    std::string name;
    std::vector<Property> properties;
    std::vector<Feature> features;
    std::vector<Sheet> sheets;
    std::vector<std::string> parts; ///< The levels, worlds or scenes that can be imported alone.
    Choices meanings;               ///< The roles that the format itself defines.
    bool drawnAsRooms = false;      ///< The floor is drawn room by room, and walls follow its edge.
    std::vector<std::string> guessed;
    std::vector<std::string> skipped;
    std::shared_ptr<const SceneSource> scene;   ///< Set for a source in three dimensions.
    std::shared_ptr<const EngineSource> engine; ///< Set instead for a scene of an engine's.
};

} // namespace alcove::editor::imports
