// Watabou's One Page Dungeon lists floor as rectangles of cells: rooms, corridors, and one cell for each door. A door
// is drawn across the middle of its cell, so each of its rooms gets half. A door cell that leads nowhere is a way in
// or out, and stays whole as a small room of its own.

#include "formats/importing/readers.hpp"
#include "formats/importing/words.hpp"

#include <alcove/angles.hpp>
#include <alcove/spatial_grid.hpp>
#include <alcove/text_file.hpp>

#include <fmt/core.h>

#include <set>

namespace alcove::editor::imports {
namespace {

constexpr double columnRadius = 0.2;
constexpr int columnSides = 8;
constexpr int stepsPerQuarterCircle = 5;
constexpr std::array doorTypes{"opening", "door",   "arch",   "entrance", "portcullis",
                               "locked",  "secret", "barred", "exit",     "steps"};

struct DungeonRect {
    Box box;
    bool rotunda = false;
    bool ending = false;
    bool isDoor = false;
    std::vector<Property> notes;
};

/// Round, but for a flat stretch one cell wide in the middle of each side, where a door can be.
Polygon rotundaOutline(const Box& box) {
    const Vec2 half = box.size() / 2;
    const double radius = length({1, 0.5 / std::min(half.x, half.y)});
    const double firstAngle = headingOf({half.x, 0.5});
    const double lastAngle = headingOf({0.5, half.y});
    Polygon quarter{{half.x, 0.5}};
    for (int step = 1; step < stepsPerQuarterCircle; ++step) {
        const Vec2 on = directionOf(firstAngle + (lastAngle - firstAngle) * step / stepsPerQuarterCircle) * radius;
        quarter.push_back({std::min(on.x, 1.0) * half.x, std::min(on.y, 1.0) * half.y});
    }
    quarter.push_back({0.5, half.y});

    Polygon outline;
    for (const Vec2 sign : {Vec2{1, 1}, Vec2{-1, 1}, Vec2{-1, -1}, Vec2{1, -1}}) {
        for (const Vec2 corner : quarter) {
            outline.push_back(box.centre() + Vec2{corner.x * sign.x, corner.y * sign.y});
        }
        std::ranges::reverse(quarter);
    }
    return outline;
}

std::string cellName(Vec2 point) {
    return fmt::format("x{}y{}", std::floor(point.x) + 0.0, std::floor(-point.y) + 0.0);
}

class DungeonReader {
public:
    explicit DungeonReader(const SourceFile& file) : builder_(file) {}

    SourceMap read(json::Node root) {
        SourceMap& map = builder_.map();
        map.name = root.textOr("title", map.name);
        if (const std::string story = root.textOr("story"); !story.empty()) {
            map.properties.push_back({"story", story});
        }
        map.drawnAsRooms = true;
        map.meanings = {{Role::Floor, {"layer:rects"}}, {Role::Rooms, {"layer:rooms"}},
                        {Role::Doors, {"layer:doors"}}, {Role::Walls, {"layer:columns"}},
                        {Role::Start, {"layer:start"}}, {Role::Exit, {"layer:ending"}}};

        readRects(root["rects"].array());
        for (const json::Node door : root.arrayOrEmpty("doors")) {
            readDoor(door);
        }
        for (const json::Node note : root.arrayOrEmpty("notes")) {
            readNote(note);
        }
        for (const json::Node column : root.arrayOrEmpty("columns")) {
            const Vec2 at = readPointYDown(column);
            const Polygon shape = regularPolygon(at, columnRadius, columnSides, 180.0 / columnSides);
            builder_.add({.id = "column-" + cellName(at), .layer = "columns", .centre = at, .shapes = {{shape, true}}});
        }
        addRooms();
        if (entrance_) {
            builder_.add(std::move(*entrance_));
        }
        readWater(root.arrayOrEmpty("water"));
        return builder_.finish();
    }

private:
    void readRects(json::Node rects) {
        if (rects.size() == 0 || rects.size() > limits::features / 2) {
            rects.fail(fmt::format("expected from 1 to {} rectangles", limits::features / 2));
        }
        for (const json::Node rect : rects) {
            const Vec2 corner = readPointYDown(rect);
            const Vec2 size{rect["w"].number(1, limits::coordinate), rect["h"].number(1, limits::coordinate)};
            const Box box{corner - Vec2{0, size.y}, corner + Vec2{size.x, 0}};
            const bool round = rect.booleanOr("rotunda", false) && std::min(size.x, size.y) >= 2;
            grid_.insert(box, rects_.size());
            rects_.push_back({.box = box, .rotunda = round, .ending = rect.booleanOr("ending", false)});
        }
    }

    /// The largest, where several overlap.
    DungeonRect* rectAt(Vec2 point) {
        std::optional<std::pair<double, std::size_t>> best;
        grid_.forEach({point, point}, [&](std::size_t index) {
            const std::pair rank(rects_[index].box.size().x * rects_[index].box.size().y, index);
            best = best ? std::max(*best, rank) : rank;
        });
        return best ? &rects_[best->second] : nullptr;
    }

    void addFloor(Polygon outline) { builder_.add({.layer = "rects", .ground = {std::move(outline)}}); }

    /// A door that is off a rotunda's axis would otherwise open onto rock.
    void reachIntoRotunda(Vec2 centre, Vec2 direction) {
        if (const DungeonRect* rect = rectAt(centre + direction); rect != nullptr && rect->rotunda) {
            Box passage = Box::around(centre, 0.5);
            passage.add(centre + direction * dot(rect->box.centre() - centre, direction));
            addFloor(rectangle(passage));
        }
    }

    void readDoor(json::Node door) {
        const Vec2 centre = readPointYDown(door) + Vec2{0.5, -0.5};
        const Vec2 direction = readPointYDown(door["dir"]);
        if (direction.x * direction.y != 0 || lengthSquared(direction) != 1) {
            door["dir"].fail("expected one step along x or y");
        }
        const std::int64_t type = door.integerOr("type", 1);
        const bool known = type >= 0 && type < std::ssize(doorTypes);
        const std::string typeName = known ? doorTypes[static_cast<std::size_t>(type)] : std::to_string(type);

        if (!doorCells_.insert(cellName(centre)).second) {
            builder_.skip(fmt::format("a second door ({}) in the cell {}", typeName, cellName(centre)));
            return;
        }
        grid_.forEach({centre, centre}, [&](std::size_t index) {
            rects_[index].isDoor = rects_[index].isDoor || rects_[index].box.size() == Vec2{1, 1};
        });
        addFloor(rectangle(Box::around(centre, 0.5)));
        reachIntoRotunda(centre, direction);
        reachIntoRotunda(centre, -direction);

        const bool ahead = rectAt(centre + direction) != nullptr;
        const bool behind = rectAt(centre - direction) != nullptr;
        const Vec2 middle = ahead == behind ? centre : centre + direction * (ahead ? 0.5 : -0.5);
        builder_.add({.id = cellName(centre),
                      .layer = "doors",
                      .classes = {typeName},
                      .properties = {{"type", typeName}},
                      .centre = middle,
                      .span = Segment{middle - leftOf(direction) / 2, middle + leftOf(direction) / 2}});
        if (ahead != behind) {
            const char* name = typeName == "entrance" ? "Entrance" : typeName == "exit" ? "Exit" : "Dead end";
            builder_.add({.id = cellName(centre), .layer = "rooms", .name = name, .centre = centre});
        }
        // The main entrance is the one at the origin.
        if (typeName == "entrance" && (!entrance_ || centre == Vec2{0.5, -0.5})) {
            entrance_ =
                Feature{.layer = "start", .centre = centre, .facing = headingOf(ahead ? direction : -direction)};
        }
    }

    /// The generator floods whole corridors, to be waded through, so water is floor unless it is chosen as an obstacle.
    void readWater(json::Node cells) {
        Tiles water;
        for (const json::Node cell : cells) {
            const Vec2 at = readPointYDown(cell);
            water.cells.push_back({static_cast<std::int32_t>(at.x), static_cast<std::int32_t>(-at.y)});
        }
        if (!water.cells.empty()) {
            builder_.add({.layer = "water", .tiles = std::move(water)});
        }
    }

    void readNote(json::Node note) {
        const std::string name = note.has("ref") && note["ref"].isText() ? "note " + note["ref"].text() : "note";
        DungeonRect* rect = rectAt(readPointYDown(note["pos"]));
        setProperty(rect != nullptr && !rect->isDoor ? rect->notes : builder_.map().properties,
                    {name, note.textOr("text")});
    }

    void addRooms() {
        std::map<std::string, int> numbers;
        for (DungeonRect& rect : rects_) {
            if (rect.isDoor) {
                continue;
            }
            addFloor(rect.rotunda ? rotundaOutline(rect.box) : rectangle(rect.box));
            const Vec2 size = rect.box.size();
            const char* passage = size == Vec2{1, 1} ? "Junction" : "Corridor";
            const char* kind = rect.rotunda ? "Rotunda" : std::min(size.x, size.y) > 1 ? "Room" : passage;
            // The middle of a cell, since columns stand on corners.
            const Vec2 centre = rect.box.min + Vec2{std::floor(size.x / 2) + 0.5, std::floor(size.y / 2) + 0.5};
            builder_.add({.id = cellName(rect.box.min + Vec2{0, size.y}),
                          .layer = "rooms",
                          .name = fmt::format("{} {}", kind, ++numbers[kind]),
                          .properties = std::move(rect.notes),
                          .centre = centre});
            if (rect.ending) {
                builder_.add({.layer = "ending", .centre = centre});
            }
        }
    }

    SourceBuilder builder_;
    std::vector<DungeonRect> rects_;
    SpatialGrid<std::size_t> grid_;
    std::set<std::string> doorCells_;
    std::optional<Feature> entrance_;
};

} // namespace

SourceMap readWatabou(const SourceFile& file) {
    const json::Tree tree = json::Tree::parse(file.bytes, toUtf8(file.path));
    return DungeonReader(file).read(tree.root().object());
}

} // namespace alcove::editor::imports
