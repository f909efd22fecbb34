#include "random_rooms.hpp"

#include "support/scenes.hpp"

#include <alcove/angles.hpp>

namespace alcove::test {
namespace {

constexpr double side = 14;

Vec2 anywhere(Random& random, bool onGrid) {
    const Vec2 point{random.uniform(0.5, side - 0.5), random.uniform(0.5, side - 0.5)};
    return onGrid ? Vec2{std::round(point.x * 2), std::round(point.y * 2)} / 2 : point;
}

Wall randomObstacle(Clutter clutter, Random& random) {
    const Vec2 at = anywhere(random, clutter == Clutter::Grid);
    Wall wall{.solid = random.chance(0.5)};
    if (clutter == Clutter::Grid) {
        const Vec2 size{random.between(1, 4) * 0.5, random.between(1, 4) * 0.5};
        const Vec2 run = directionOf(90 * random.between(0, 3)) * random.between(1, 5);
        wall.points = wall.solid ? rectangle({at, at + size}) : Polygon{at, at + run};
        return wall;
    }
    const Vec2 bend = at + directionOf(random.uniform(0, 360)) * random.uniform(1, 5);
    const double radius = random.uniform(0.3, 1.6);
    const int sides = random.between(3, 8);
    const double turn = random.uniform(0, 360);
    wall.points =
        wall.solid ? regularPolygon(at, radius, sides, turn) : Polygon{at, bend, bend + directionOf(turn) * 2};
    if (clutter == Clutter::LowCover) {
        wall.height = random.uniform(0.4, 2.8);
        wall.blocksSight = random.chance(0.9);
        wall.blocksMovement = random.chance(0.9);
    }
    return wall;
}

void addSlitWall(Level& level, double y, Random& random) {
    const double x = random.uniform(3, side - 3);
    const double gap = random.chance(0.5) ? random.uniform(0.003, 0.03) : random.uniform(0.03, 1);
    level.walls.push_back({.points = {{0, y}, {x, y}}});
    level.walls.push_back({.points = {{x + gap, y}, {side, y}}});
}

Vec3 within(double size, Random& random) {
    return {random.uniform(-size, size), random.uniform(-size, size), random.uniform(-size, size)};
}

void addRandomShape(Level& level, Vec3 at, double size, Random& random) {
    Structure structure{.transform = Affine::moving(at) * Affine::turning(random.uniform(0, 360)),
                        .blocksSight = random.chance(0.9),
                        .blocksMovement = random.chance(0.9),
                        .oneSided = random.chance(0.4)};
    if (random.chance(0.3)) {
        structure.transform = structure.transform * Affine::scaling({-1, 1, 1});
    }
    if (random.chance(0.3)) {
        structure.transform = structure.transform * Affine::fromAxes({1, 0, random.uniform(-0.6, 0.6)}, {0, 1, 0},
                                                                     {0, random.uniform(-0.4, 0.4), 1});
    }
    TriangleMesh shape;
    if (random.chance(0.3)) {
        for (int count = random.between(1, 6); count > 0; --count) {
            const Vec3 middle{0, 0, size};
            shape.add({middle + within(size, random), middle + within(size, random), middle + within(size, random)});
        }
    } else {
        const Vec2 half{random.uniform(0.2, 1) * size, random.uniform(0.02, 0.4) * size};
        const double bottom = random.chance(0.8) ? -0.5 : random.uniform(0.2, 2);
        const Polygon outline = random.chance(0.7) ? rectangle({-half, half}) : regularPolygon({}, half.x / 2, 9);
        shape = TriangleMesh::prism(outline, bottom, std::max(bottom, 0.0) + random.uniform(0.1, 2) * size);
    }
    addStructure(level, std::move(shape), structure);
}

} // namespace

void addStructure(Level& level, TriangleMesh shape, Structure structure) {
    structure.id = structure.mesh = "shape" + std::to_string(level.structures.size());
    level.meshes.push_back({.id = structure.mesh, .shape = std::move(shape)});
    level.structures.push_back(std::move(structure));
}

Level randomSoup(Random& random) {
    Level level = randomRoom(Clutter::Slits, random);
    Room& room = level.rooms.edit(0);
    room.elevation = random.chance(0.5) ? 0 : random.uniform(-20, 20);
    level.ground = room.elevation == 0;
    if (random.chance(0.7)) {
        level.camera.eyeRange = {random.uniform(0.8, 1.7), random.uniform(1.7, 2.7)};
    }
    for (std::size_t index = 0; index < level.walls.size(); ++index) {
        level.walls.edit(index).room = room.id;
        level.walls.edit(index).height = random.uniform(2, 6);
    }
    for (Spawn& spawn : room.spawns) {
        spawn.elevation = room.elevation + (random.chance(0.6) ? 0 : random.uniform(-1, 3));
    }
    for (int count = random.between(8, 20); count > 0; --count) {
        addRandomShape(level, atHeight(anywhere(random, false), room.elevation), 2.5, random);
    }
    for (const Door& door : room.doors) {
        for (int count = random.between(0, 3); count > 0; --count) {
            const Vec2 at = door.span.middle() + within(1.2, random).plan();
            addRandomShape(level, atHeight(at, room.elevation), random.uniform(0.3, 1.5), random);
        }
    }
    return level;
}

Level asLoosePanels(Level level, Random& random) {
    constexpr double play = 0.0002;
    TriangleMesh panels;
    for (const Wall& wall : level.walls) {
        for (std::size_t index = 0; index < wall.segmentCount(); ++index) {
            const auto [a, b] = wall.segment(index);
            const int count = static_cast<int>(distance(a, b) / 2) + 1;
            const Vec2 shortBy = normalized(b - a) * play;
            for (int panel = 0; panel < 2 * count; ++panel) {
                const int column = panel / 2;
                const Vec2 aside = leftOf(shortBy) * random.uniform(-1, 1);
                const Vec2 from = lerp(a, b, static_cast<double>(column) / count) + shortBy + aside;
                const Vec2 to = lerp(a, b, (column + 1.0) / count) - shortBy + aside;
                const double bottom = panel % 2 == 0 ? 0 : 1.5 + play;
                const double top = panel % 2 == 0 ? 1.5 - play : wall.height;
                panels.addFace(
                    std::array{atHeight(from, bottom), atHeight(to, bottom), atHeight(to, top), atHeight(from, top)});
            }
        }
    }
    level.walls = {};
    addStructure(level, std::move(panels));
    return level;
}

Level randomRoom(Clutter clutter, Random& random) {
    if (clutter == Clutter::Soup) {
        return randomSoup(random);
    }
    Level level = emptyLevel();
    level.fog = {.cutoff = random.uniform(6, 16), .mode = random.chance(0.7) ? FogMode::Radial : FogMode::Depth};
    Room room{.id = "room", .territory = "undead", .outline = rectangle({{0, 0}, {side, side}})};
    for (std::size_t index = 0; index < 4; ++index) {
        const auto [from, to] = edgeOf(room.outline, index);
        if (index > 0 && random.chance(0.75)) {
            level.walls.push_back({.points = {from, to}});
            continue;
        }
        const Vec2 jamb = from + normalized(to - from) * random.between(2, 10);
        const Segment span{jamb, jamb + normalized(to - from) * (random.between(2, 5) * 0.5)};
        room.doors.push_back({.id = "door" + std::to_string(index), .span = span});
        level.walls.push_back({.points = {from, span.a}});
        level.walls.push_back({.points = {span.b, to}});
    }
    if (random.chance(0.5)) {
        std::ranges::reverse(room.outline);
    }
    if (random.chance(0.15)) {
        level.player.start = anywhere(random, false);
    }

    const int slitWalls = clutter == Clutter::Slits ? random.between(1, 2) : 0;
    for (int wall = 0; wall < slitWalls; ++wall) {
        addSlitWall(level, random.uniform(2, 7), random);
    }
    const int obstacles = clutter == Clutter::Slits ? 2 : random.between(6, 16);
    for (int obstacle = 0; obstacle < obstacles; ++obstacle) {
        level.walls.push_back(randomObstacle(clutter, random));
    }
    for (int spawn = 0; spawn < 8; ++spawn) {
        room.spawns.push_back({.id = "s" + std::to_string(spawn), .at = anywhere(random, clutter == Clutter::Grid)});
    }
    if (clutter == Clutter::Grid) {
        level.catalog.enemies.front().radius = 0.5;
    }
    level.rooms.push_back(std::move(room));
    return level;
}

Level turnedAndMoved(Level level, double degrees, Vec2 shift) {
    const auto place = [&](Vec2& point) { point = rotated(point, degrees) + shift; };
    for (std::size_t index = 0; index < level.walls.size(); ++index) {
        std::ranges::for_each(level.walls.edit(index).points, place);
    }
    for (std::size_t index = 0; index < level.rooms.size(); ++index) {
        Room& room = level.rooms.edit(index);
        std::ranges::for_each(room.outline, place);
        std::ranges::for_each(room.spawns, place, &Spawn::at);
        for (Door& door : room.doors) {
            place(door.span.a);
            place(door.span.b);
        }
    }
    for (std::size_t index = 0; index < level.structures.size(); ++index) {
        Affine& transform = level.structures.edit(index).transform;
        transform = Affine::moving(atHeight(shift, 0)) * Affine::turning(degrees) * transform;
    }
    if (level.player.start) {
        place(*level.player.start);
    }
    return level;
}

} // namespace alcove::test
