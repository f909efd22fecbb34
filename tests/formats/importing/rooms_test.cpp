#include "formats/importing/referee.hpp"

#include <alcove/random.hpp>

#include <fmt/core.h>

#include <set>

namespace alcove::test {
namespace {

using namespace testing;
using Rows = std::vector<std::string>;

Level levelOfRows(const Rows& rows) {
    return importText("rows.tmx", tiledMapOf(rows)).level;
}

Vec2 centreOfCell(std::size_t column, std::size_t row) {
    return {static_cast<double>(column) + 0.5, -static_cast<double>(row) - 0.5};
}

std::size_t floodRows(Rows& rows, std::size_t column, std::size_t row) {
    if (row >= rows.size() || column >= rows[row].size() || rows[row][column] == '#' || rows[row][column] == '*') {
        return 0;
    }
    rows[row][column] = '*';
    return 1 + floodRows(rows, column + 1, row) + floodRows(rows, column - 1, row) + floodRows(rows, column, row + 1) +
           floodRows(rows, column, row - 1);
}

TEST(Rooms, ALongCorridorIsARoomAndADoorwayIsNot) {
    const Level level = levelOfRows({"###########################", //
                                     "#....########.....#.......#", //
                                     "#.@.......................#", //
                                     "#....########.....#....e..#", //
                                     "#....########.....#.......#", //
                                     "###########################"});
    EXPECT_EQ(level.rooms.size(), 4);
    EXPECT_EQ(roomHolding(level, {9, -2.5})->name, "Corridor 1");
    EXPECT_EQ(roomHolding(level, {23, -3})->doors.size(), 1);
}

TEST(Rooms, PillarsAndAlcovesStayInTheirRoom) {
    EXPECT_EQ(levelOfRows({"############", //
                           "####.##..###", //
                           "####.##..###", //
                           "#..........#", //
                           "#.#..#..##.#", //
                           "#.......##.#", //
                           "#.#..#.....#", //
                           "#..........#", //
                           "############"})
                  .rooms.size(),
              1);
}

TEST(Rooms, ARingOfCorridorDoesNotTakeInTheRoomThatItSurrounds) {
    const Level level = levelOfRows({"###########", //
                                     "#@........#", //
                                     "#.#######.#", //
                                     "#.#.....#.#", //
                                     "#.#..e..+.#", //
                                     "#.#.....#.#", //
                                     "#.#######.#", //
                                     "#.........#", //
                                     "###########"});
    EXPECT_EQ(countReachable(level), level.rooms.size());
    EXPECT_THAT(roomHolding(level, {5, -4})->doors.at(0).span.middle(), isAt(8.5, -4.5));
}

TEST(Rooms, TheVoidAroundADungeonIsNoRoom) {
    const Level level =
        levelOfRows({"..........", ".#####....", ".#...#....", ".#...#....", ".#####....", ".........."});
    ASSERT_EQ(level.rooms.size(), 1);
    EXPECT_EQ(level.rooms[0].outline, (Polygon{{2, -4}, {5, -4}, {5, -2}, {2, -2}}));
}

TEST(Rooms, ASpawnInAWallMovesToTheNearestFloorAndIsReported) {
    const std::string map = replaced(tiledMapOf({"######", "#@..##", "#...##", "######"}), "</objectgroup>",
                                     R"(<object id="7" type="enemy" x="43" y="15"/></objectgroup>)");
    const Import made = importText("a.tmx", map);
    ASSERT_EQ(made.report.moved.size(), 1);
    EXPECT_EQ(made.report.moved[0].spawn, "spawn-7");
    EXPECT_THAT(made.report.moved[0].from, isAt(4.3, -1.5));
    EXPECT_LT(distance(spawnsOf(made.level).at(0).at, {3.5, -1.5}), 0.01);
}

TEST(Rooms, OpenGroundIsSplitIntoSpacesOfAPlayableSize) {
    constexpr std::size_t side = 90;
    Random random(1, "cave");
    Rows rows(side, std::string(side, '.'));
    for (int rock = 0; rock < 60; ++rock) {
        const std::size_t row = random.below(side);
        rows[row].replace(random.below(side - 5), 5, "#####");
    }
    rows[45][45] = 'e';
    const Level level = importText("cave.tmx", tiledMapOf(rows), {}).level;
    EXPECT_EQ(countReachable(level), level.rooms.size());
    for (const Room& room : level.rooms) {
        EXPECT_THAT(signedArea(room.outline), AllOf(Gt(13), Lt(700)));
        for (const Door& door : room.doors) {
            EXPECT_LE(door.span.length(), 24);
            EXPECT_GT(distance(door.span, spawnsOf(level).at(0).at), 2);
        }
    }
    EXPECT_EQ(importText("cave.tmx", tiledMapOf(rows), {.splitsRooms = false}).level.rooms.size(), 1);
}

TEST(Rooms, RandomGridsKeepTheirWallsSpawnsAndWays) {
    constexpr std::size_t side = 22;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed, "grid");
        Rows rows(side, std::string(side, '.'));
        for (std::uint64_t count = 0; count < 10 + seed; ++count) {
            const std::size_t along = random.below(side - 6);
            const std::size_t across = random.below(side);
            for (std::size_t step = 0, steps = 1 + random.below(7); step < steps; ++step) {
                (count % 2 == 0 ? rows[along + step][across] : rows[across][along + step]) = '#';
            }
        }
        for (const char thing : std::string("eeee++")) {
            const std::size_t row = random.below(side);
            rows[row][random.below(side)] = thing;
        }
        rows[side / 2][side / 2] = '@';
        const Level level = levelOfRows(rows);
        Rows flooded = rows;
        floodRows(flooded, side / 2, side / 2);

        std::set<const Room*> reached;
        std::size_t enemies = 0;
        for (std::size_t cell = 0; cell < side * side; ++cell) {
            const std::size_t column = cell % side;
            const std::size_t row = cell / side;
            const Vec2 centre = centreOfCell(column, row);
            enemies += rows[row][column] == 'e' ? 1 : 0;
            // Half of a door's cell at the edge of the map is outside.
            if (flooded[row][column] == '*' && rows[row][column] != '+') {
                reached.insert(roomHolding(level, centre + Vec2{0.013, 0.007}));
            }
            const bool differs = column > 0 && (rows[row][column] == '#') != (rows[row][column - 1] == '#');
            ASSERT_TRUE(column == 0 || crossesWall(level, {centre, centre - Vec2{1, 0}}) == differs);
        }
        EXPECT_FALSE(reached.contains(nullptr));
        EXPECT_GE(countReachable(level), reached.size());
        EXPECT_EQ(spawnsOf(level).size(), enemies);
    }
}

TEST(Rooms, RandomPoolsStopFeetAndNeverEyes) {
    constexpr std::size_t side = 18;
    for (std::uint64_t seed = 0; seed < 30; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed, "pools");
        Rows rows(side, std::string(side, '.'));
        for (std::uint64_t count = 0; count < 14 + seed; ++count) {
            const std::size_t along = random.below(side - 8);
            const std::size_t across = random.below(side);
            for (std::size_t step = 0, steps = 1 + random.below(9); step < steps; ++step) {
                (count % 2 == 0 ? rows[along + step][across] : rows[across][along + step]) = count % 3 == 0 ? '#' : '~';
            }
        }
        for (const char thing : std::string("eeee+@")) {
            const std::size_t row = random.below(side);
            rows[row][random.below(side)] = thing;
        }
        const Import made = importText("pools.tmx", tiledMapOf(rows));
        EXPECT_THAT(made.report.moved, IsEmpty());
        for (std::size_t cell = 0; cell < side * side; ++cell) {
            const std::size_t column = std::max<std::size_t>(cell % side, 1);
            const std::string_view pair = std::string_view(rows[cell / side]).substr(column - 1, 2);
            const Segment step{centreOfCell(column - 1, cell / side), centreOfCell(column, cell / side)};
            ASSERT_EQ(crossesWall(made.level, step), std::ranges::count(pair, '#') == 1);
            ASSERT_TRUE(std::ranges::count(pair, '~') != 1 || crossesWall(made.level, step, &Wall::blocksMovement));
        }
    }
}

TEST(Rooms, RandomScribblesAlwaysMakeASoundLevel) {
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        SCOPED_TRACE(seed);
        Random random(seed, "scribble");
        // Coarse coordinates make lines touch and overlap; fine ones make them nearly do so.
        const std::uint64_t fineness = seed % 2 == 0 ? 1 : 1000;
        const auto point = [&] {
            const double x = static_cast<double>(random.below(20 * fineness)) / static_cast<double>(fineness);
            const double y = static_cast<double>(random.below(20 * fineness)) / static_cast<double>(fineness);
            return fmt::format(R"({{"x": {}, "y": {}}})", x, y);
        };
        const auto line = [&] { return "[" + point().append(",").append(point()) + "]"; };
        std::string walls = line();
        for (int count = 0; count < 14; ++count) {
            walls += "," + line();
        }
        const Import made = importText("a.uvtt", fmt::format(R"({{"resolution": {{"map_size": {{"x": 18, "y": 18}}}},
            "line_of_sight": [{}], "portals": [{{"bounds": {}}}]}})",
                                                             walls, line()));
        EXPECT_GT(countReachable(made.level), 0);
    }
}

} // namespace
} // namespace alcove::test
