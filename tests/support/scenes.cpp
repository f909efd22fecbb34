#include "support/scenes.hpp"

#include <alcove/angles.hpp>
#include <alcove/random.hpp>

#include <array>
#include <string>

namespace alcove::test {
namespace {

constexpr double roomSide = 16;

void addWall(Level& level, std::vector<Vec2> points, bool solid = false, double height = 4) {
    level.walls.push_back({.id = "w" + std::to_string(level.walls.size()),
                           .points = std::move(points),
                           .height = height,
                           .solid = solid});
}

/// Walls one side of a room, and gives it a door if there is a room beyond.
void addSide(Level& level, const Segment& side, std::size_t room, std::optional<std::size_t> beyond, Random& random) {
    if (!beyond) {
        addWall(level, {side.a, side.b});
        return;
    }
    const double middle = random.uniform(7, 9);
    const double halfWidth = random.uniform(0.8, 1.2);
    const Segment span{lerp(side.a, side.b, (middle - halfWidth) / roomSide),
                       lerp(side.a, side.b, (middle + halfWidth) / roomSide)};
    addWall(level, {side.a, span.a});
    addWall(level, {span.b, side.b});
    for (const std::size_t index : {room, *beyond}) {
        Room& owner = level.rooms.edit(index);
        owner.doors.push_back({.id = owner.id + "-d" + std::to_string(owner.doors.size()), .span = span});
    }
}

void furnish(Level& level, Room& room, bool nearCover, Random& random) {
    const Vec2 corner = room.outline.front();
    const auto somewhere = [&](double margin) {
        return corner + Vec2{random.uniform(margin, roomSide - margin), random.uniform(margin, roomSide - margin)};
    };
    const std::size_t firstWall = level.walls.size();
    const Vec2 southFoot = corner + Vec2{random.uniform(3, 5), 0};
    const Vec2 westFoot = corner + Vec2{0, random.uniform(11, 13)};
    addWall(level, {southFoot, southFoot + Vec2{0, random.uniform(2.5, 4)}});
    addWall(level, {westFoot, westFoot + Vec2{random.uniform(2.5, 4), 0}});
    for (int pillar = 0; pillar < 4; ++pillar) {
        const Vec2 centre = somewhere(3.5);
        const double radius = random.uniform(0.7, 1.7);
        const double height = pillar == 3 ? 1.2 : 4;
        addWall(level, regularPolygon(centre, radius, pillar % 2 == 0 ? 8 : 4, random.uniform(0, 90)), true, height);
    }

    const auto isClear = [&](Vec2 point) {
        double nearest = roomSide;
        for (std::size_t index = firstWall; index < level.walls.size(); ++index) {
            const Polygon& points = level.walls[index].points;
            nearest = std::min(nearest, contains(points, point) ? 0 : distanceToOutline(points, point));
        }
        return nearest >= 0.8 && (!nearCover || (nearest < 1.5 && distance(point, corner + Vec2{8, 8}) > 6));
    };
    while (room.spawns.size() < 10) {
        if (const Vec2 point = somewhere(0.8); isClear(point)) {
            room.spawns.push_back({.id = room.id + "-s" + std::to_string(room.spawns.size()), .at = point});
        }
    }
}

void addShiftedCopy(Level& target, const Level& source, Vec2 shift, const std::string& suffix) {
    for (Room room : source.rooms) {
        room.id += suffix;
        std::ranges::for_each(room.outline, [&](Vec2& point) { point += shift; });
        for (Door& door : room.doors) {
            door = {.id = door.id + suffix, .span = {door.span.a + shift, door.span.b + shift}};
        }
        for (Spawn& spawn : room.spawns) {
            spawn = {.id = spawn.id + suffix, .at = spawn.at + shift};
        }
        target.rooms.push_back(std::move(room));
    }
    for (Wall wall : source.walls) {
        wall.id += suffix;
        std::ranges::for_each(wall.points, [&](Vec2& point) { point += shift; });
        target.walls.push_back(std::move(wall));
    }
}

/// In a maze each room joins just one of the two before it, but for the odd loop.
std::pair<bool, bool> chooseDoors(bool hasSouth, bool hasWest, bool maze, Random& random) {
    if (!maze || !hasSouth || !hasWest || random.chance(0.06)) {
        return {hasSouth, hasWest};
    }
    const bool south = random.chance(0.5);
    return {south, !south};
}

Level gridOfRooms(int columns, int rows, std::uint64_t seed, bool maze) {
    const std::array territories{"undead", "brutes", "vermin"};
    Level level = emptyLevel();
    level.player.start = Vec2{1.5, 8};
    Random random(seed);
    for (int column = 0; column < columns; ++column) {
        for (int row = 0; row < rows; ++row) {
            const Vec2 corner{column * roomSide, row * roomSide};
            const std::size_t index = level.rooms.size();
            Room& room = level.rooms.push_back({.id = "r" + std::to_string(column) + "-" + std::to_string(row),
                                                .territory = index == 0 ? "campfire" : territories.at(random.below(3)),
                                                .final = index > 0 && column + 1 == columns && row + 1 == rows,
                                                .outline = rectangle({corner, corner + Vec2{roomSide, roomSide}})});
            furnish(level, room, maze, random);

            const Polygon outline = room.outline;
            const std::size_t west = index - static_cast<std::size_t>(rows);
            const auto [toSouth, toWest] = chooseDoors(row > 0, column > 0, maze, random);
            addSide(level, edgeOf(outline, 0), index, toSouth ? std::optional(index - 1) : std::nullopt, random);
            addSide(level, edgeOf(outline, 3), index, toWest ? std::optional(west) : std::nullopt, random);
            if (column + 1 == columns) {
                addSide(level, edgeOf(outline, 1), index, std::nullopt, random);
            }
            if (row + 1 == rows) {
                addSide(level, edgeOf(outline, 2), index, std::nullopt, random);
            }
        }
    }
    return level;
}

} // namespace

Level emptyLevel() {
    Level level;
    level.name = "Test";
    level.catalog.enemies = {{.id = "skeleton", .radius = 0.4, .height = 1.8, .health = 30, .speed = 2.5},
                             {.id = "brute", .radius = 0.7, .height = 2.6, .health = 120, .speed = 1.8},
                             {.id = "rat", .radius = 0.25, .height = 0.5, .health = 5, .speed = 4}};
    level.catalog.territories = {{.id = "undead", .density = {2, 5}, .enemies = {{"skeleton", 3}, {"rat", 1}}},
                                 {.id = "brutes", .density = {1, 2}, .enemies = {{"brute", 1}}},
                                 {.id = "vermin", .density = {3, 6}, .enemies = {{"rat", 1}, {"brute", 0}}},
                                 {.id = "campfire", .kind = TerritoryKind::Campfire},
                                 {.id = "safe-zone", .kind = TerritoryKind::Safe}};
    level.catalog.safeTerritory = "safe-zone";
    return level;
}

Level pillarHall() {
    Level level = emptyLevel();
    level.player.start = Vec2{8, -3};
    level.player.facing = 90;
    level.rooms.push_back({.id = "hall",
                           .territory = "undead",
                           .outline = rectangle({{0, 0}, {16, 16}}),
                           .doors = {{.id = "hall-south", .span = {{7, 0}, {9, 0}}}},
                           .spawns = {{.id = "hidden", .at = {8, 10}}, {.id = "open", .at = {13, 9}}}});
    level.walls.push_back({.id = "shell", .points = {{7, 0}, {0, 0}, {0, 16}, {16, 16}, {16, 0}, {9, 0}}});
    level.walls.push_back({.id = "pillar", .points = rectangle({{7, 7}, {9, 9}}), .solid = true});
    return level;
}

Level furnishedFloor(int columns, int rows, std::uint64_t seed) {
    return gridOfRooms(columns, rows, seed, false);
}

Level mazeFloor(int columns, int rows, std::uint64_t seed) {
    return gridOfRooms(columns, rows, seed, true);
}

Level hugeRoom(int segments, int spawns) {
    constexpr double spacing = 3;
    const int pillars = segments / 4;
    const int perSide = static_cast<int>(std::ceil(std::sqrt(pillars)));
    const double side = (perSide + 1) * spacing;
    const Segment span{{side / 2 - 1, 0}, {side / 2 + 1, 0}};

    Level level = emptyLevel();
    level.player.start = span.middle() - Vec2{0, 2};
    level.fog.cutoff = 2 * side;
    Room room{.id = "huge",
              .territory = "undead",
              .outline = rectangle({{0, 0}, {side, side}}),
              .doors = {{.id = "huge-south", .span = span}}};
    addWall(level, {span.a, {0, 0}, {0, side}, {side, side}, {side, 0}, span.b});

    Random random(1);
    const auto cellCorner = [&](int cell) {
        const int row = cell / perSide;
        return Vec2{cell % perSide + 1.0, row + 1.0} * spacing;
    };
    for (int pillar = 0; pillar < pillars; ++pillar) {
        const Vec2 jitter{random.uniform(-0.5, 0.5), random.uniform(-0.5, 0.5)};
        addWall(level, regularPolygon(cellCorner(pillar) + jitter, 0.5, 4, random.uniform(0, 90)), true);
    }
    for (int spawn = 0; spawn < spawns; ++spawn) {
        const Vec2 between = cellCorner(spawn * pillars / spawns) + Vec2{spacing, spacing} / 2;
        room.spawns.push_back({.id = "s" + std::to_string(spawn), .at = between});
    }
    level.rooms.push_back(std::move(room));
    return level;
}

Level tiled(const Level& level, int columns, int rows) {
    Level result = level;
    const Vec2 size = boundsOf(level).size();
    for (int column = 0; column < columns; ++column) {
        for (int row = column == 0 ? 1 : 0; row < rows; ++row) {
            const std::string suffix = "@" + std::to_string(column) + "," + std::to_string(row);
            addShiftedCopy(result, level, {size.x * column, size.y * row}, suffix);
        }
    }
    return result;
}

} // namespace alcove::test
