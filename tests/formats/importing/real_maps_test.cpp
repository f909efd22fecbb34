// Other people's maps, against figures that a separate script worked out from them.

#include "formats/importing/referee.hpp"
#include "support/paths.hpp"

#include <alcove/json/tree.hpp>

#include <set>

namespace alcove::test {
namespace {

using namespace testing;

class RealMaps : public Test {
protected:
    void SetUp() override {
        if (!std::filesystem::exists(folder())) {
            GTEST_SKIP() << "no shared maps";
        }
    }

    static std::filesystem::path folder() { return sharedFolder() / "imports"; }

    static Import load(const std::filesystem::path& name, const ImportOptions& options = {.cellSize = 1}) {
        return convertSource(editor::imports::loadSource(folder() / name), options);
    }

    static std::size_t countTaken(const Import& made, Role role) {
        const auto taken = std::ranges::find(made.report.taken, role, &editor::imports::ImportReport::Taken::role);
        std::size_t count = taken == made.report.taken.end() ? 0 : taken->count;
        for (const Import& other : made.others) {
            count += countTaken(other, role);
        }
        return count;
    }
};

TEST_F(RealMaps, AllMakeSoundLevels) {
    int count = 0;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(folder())) {
        if (entry.is_regular_file() && editor::imports::isImportable(entry.path())) {
            SCOPED_TRACE(entry.path());
            const Import made = load(entry.path(), {});
            expectSound(made.level);
            std::ranges::for_each(made.others, expectSound, &Import::level);
            ++count;
        }
    }
    EXPECT_GE(count, 30);
}

TEST_F(RealMaps, WatabouDungeonsKeepEveryDoorAndColumn) {
    for (const auto& entry : std::filesystem::directory_iterator(folder() / "watabou/rendall")) {
        if (entry.path().extension() != ".json") {
            continue;
        }
        SCOPED_TRACE(entry.path());
        const json::Tree source = json::Tree::load(entry.path());
        const Level level = load(entry.path()).level;
        std::set<std::pair<double, double>> doorCells;
        for (const json::Node door : source.root()["doors"]) {
            doorCells.emplace(door["x"].number(), door["y"].number());
        }
        EXPECT_EQ(editor::imports::LevelCounts(level).doors, doorCells.size());
        EXPECT_EQ(std::ranges::count(level.walls, true, &Wall::solid), source.root()["columns"].size());
        EXPECT_EQ(std::ranges::count(level.rooms, true, &Room::final), 1);
        EXPECT_EQ(countReachable(level), level.rooms.size());
        EXPECT_THAT(*level.player.start, isAt(0.5, -0.5));
    }
    const Level tomb = load("watabou/rendall/tomb_of_arhun.json").level;
    EXPECT_DOUBLE_EQ(lengthOfWalls(tomb), 226);
    double area = 0;
    for (const Room& room : tomb.rooms) {
        area += signedArea(room.outline);
    }
    EXPECT_DOUBLE_EQ(area, 231);
}

TEST_F(RealMaps, TheGuessFindsTheWallsAndEnemies) {
    const std::map<std::string, std::pair<std::size_t, std::size_t>> wallsAndSpawns{
        {"tiled/zelda-like/dungeon_1.json", {310, 12}},
        {"tiled/ourcade/dungeon-01.tmx", {182, 4}},
        {"tiled/ourcade/dungeon-01.json", {182, 4}},
        {"tiled/dungeons-of-lua/dungeon.tmx", {22, 11}},
        {"tiled/excalibur/formats/example-city-zstd.tmx", {555 + 338, 0}},
        {"tiled/excalibur/formats/example-city-infinite-base64-compressed.tmx", {555 + 338, 0}},
        {"tiled/excalibur/orthogonal/orthogonal.tmx", {23, 0}},
        {"ldtk/official/Entities.ldtk", {1069, 3}},
        {"ldtk/official/Typical_TopDown_example.ldtk", {363, 0}},
        {"ldtk/official/SeparateLevelFiles.ldtk", {51, 0}},
        {"ldtk/official/Test_file_for_API_showing_all_features.ldtk", {221, 0}},
        {"ldtk/official/multiWorldsTest.ldtk", {664, 0}},
        {"ldtk/official/WorldMap_GridVania_layout.ldtk", {15030, 0}},
        {"ldtk/official-0.9.3/Typical_TopDown_example.ldtk", {590, 0}},
        {"ldtk/excalibur/top-down.ldtk", {700, 0}}};
    for (const auto& [name, expected] : wallsAndSpawns) {
        const Import made = load(name);
        EXPECT_EQ(std::pair(countTaken(made, Role::Walls), spawnsOf(made.level).size()), expected) << name;
    }
}

TEST_F(RealMaps, ObjectsLandOnTheirCentres) {
    const auto at = [](double x, double y, double cell) { return spawnAt(x / cell, -y / cell); };
    EXPECT_THAT(
        spawnsOf(load("tiled/ourcade/dungeon-01.tmx").level),
        UnorderedElementsAre(at(231, 135.333, 16), at(102, 361.667, 16), at(550.667, 183, 16), at(486, 247.667, 16)));
    EXPECT_THAT(spawnsOf(load("tiled/zelda-like/dungeon_1.json").level),
                IsSupersetOf({at(840, 696, 16), at(120, 88, 16)}));
    EXPECT_THAT(spawnsOf(load("ldtk/official/Entities.ldtk").level),
                UnorderedElementsAre(at(232, 240, 16), at(504, 360, 16), at(680, 392, 16)));
    EXPECT_THAT(spawnsOf(load("tiled/excalibur/orthogonal/orthogonal.tmx", {1, {{Role::Spawns, {"name:Coin"}}}}).level),
                ElementsAre(at(39.75, 88, 16)));
    EXPECT_THAT(spawnsOf(load("tiled/bevy_ecs_tiled/maps/orthogonal/group_layers.tmx",
                              {1, {{Role::Spawns, {"layer:Collisions"}}, {Role::Walls, {}}}})
                             .level),
                IsSupersetOf({at(8.843, 12.333, 32), at(173.826, -204.095, 32), at(452, -16.5, 32)}));
}

TEST_F(RealMaps, BattleMapsKeepTheLengthOfTheirWalls) {
    EXPECT_NEAR(lengthOfWalls(load("uvtt/mbround18/the-litch-and-his-tomb.dd2vtt").level), 246.517, 0.01);
    EXPECT_NEAR(lengthOfWalls(load("uvtt/mbround18/headmasters-quarters.dd2vtt").level), 30.777, 0.01);
    EXPECT_NEAR(lengthOfWalls(load("uvtt/imagix/sampleMap.dd2vtt").level), 38.238 + 2.915, 0.01);
    EXPECT_EQ(countTaken(load("uvtt/mbround18/Blue_Tower-Base.dd2vtt"), Role::Doors), 41 - 37);
}

} // namespace
} // namespace alcove::test
