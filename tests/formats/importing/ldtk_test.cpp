#include "formats/importing/referee.hpp"

namespace alcove::test {
namespace {

using namespace testing;

TEST(Ldtk, JoinsTheLevelsOfAWorldAtTheirPositions) {
    const Import made = importFixture("world.ldtk");
    const Level& level = made.level;
    EXPECT_EQ(level.rooms.size(), 2);
    EXPECT_EQ(countReachable(level), 2);
    EXPECT_THAT(*level.player.start, isAt(-4.5, -3.5));
    EXPECT_EQ(roomHolding(level, {-4.5, -4.5})->name, "Gate 1");
    EXPECT_THAT(roomHolding(level, {-4.5, -4.5})->doors[0].span.middle(), isAt(-0.5, -4.5));
    EXPECT_TRUE(crossesWall(level, {{-4.5, -4.5}, {-4.5, -5.5}}, &Wall::blocksMovement)) << "water stops feet";
    EXPECT_FALSE(crossesWall(level, {{-4.5, -4.5}, {-4.5, -5.5}}));
    const std::vector<Spawn> spawns = spawnsOf(level);
    ASSERT_THAT(spawns, ElementsAre(spawnAt(4.5, -3.5)));
    EXPECT_THAT(spawns[0].allowed, ElementsAre("worm"));
    EXPECT_THAT(spawns[0].extras.properties, Contains(Property{"life", 3.0}));
    ASSERT_EQ(made.others.size(), 1);
    EXPECT_EQ(made.others[0].level.name, "Attic");
    EXPECT_THAT(importFixture("world.ldtk", {.joinsLevels = true}).report.skipped,
                Contains(AllOf(HasSubstr("Attic"), HasSubstr("storey"))));
}

TEST(Ldtk, PutsOnePickedLevelAtTheOrigin) {
    EXPECT_THAT(spawnsOf(importFixture("world.ldtk", {.cellSize = 1, .part = "Hall"}).level),
                ElementsAre(spawnAt(4.5, -1.5)));
    EXPECT_EQ(importFixture("world.ldtk", {.part = "Attic"}).level.rooms.size(), 1);
    EXPECT_THAT(refusalOf("a.ldtk", fixtureText("world.ldtk"), {.part = "Cellar"}), HasSubstr("Gate, Hall, Attic"));
}

TEST(Ldtk, LaysALinearWorldEdgeToEdge) {
    const Level level = importText("a.ldtk", replaced(fixtureText("world.ldtk"), "Free", "LinearHorizontal")).level;
    EXPECT_THAT(spawnsOf(level), ElementsAre(spawnAt(10.5, -1.5)));
}

TEST(Ldtk, AddsLayerOffsetsAndMeasuresInTheWallsGrid) {
    std::string world = replaced(fixtureText("world.ldtk"), R"("__pxTotalOffsetX": 0)", R"("__pxTotalOffsetX": 8)");
    world = replaced(world, R"("defaultGridSize": 16)", R"("defaultGridSize": 32)");
    EXPECT_THAT(spawnsOf(importText("a.ldtk", world).level), ElementsAre(spawnAt(5, -3.5)));
}

TEST(Ldtk, TakesEmptyCellsAsVoidWhereOthersAreCalledFloor) {
    const Level level = importText("a.ldtk", replaced(fixtureText("world.ldtk"), "walls", "floor")).level;
    EXPECT_NE(roomHolding(level, {-5.5, -2.5}), nullptr);
    EXPECT_TRUE(crossesWall(level, {{-5.5, -3.5}, {-4.5, -3.5}}));
    EXPECT_FALSE(crossesWall(level, {{-5.5, -5.5}, {-4.5, -5.5}})) << "water is no void";
}

TEST(Ldtk, PicksEmptyCellsOnlyByTheirValue) {
    const auto countPicked = [](const char* selector) {
        return importFixture("world.ldtk", {1, {{Role::Walls, {selector}}}}).report.taken.at(0).count;
    };
    EXPECT_EQ(countPicked("value:Terrain=0"), 24);
    EXPECT_EQ(countPicked("value:Terrain=2"), 2);
    EXPECT_EQ(countPicked("layer:Terrain"), 36);
}

TEST(Ldtk, NamesAMissingLevelFile) {
    EXPECT_THAT(refusalOf("a.ldtk", R"({"defs": {}, "levels": [{"identifier": "A", "pxWid": 16, "pxHei": 16,
        "layerInstances": null, "externalRelPath": "a/A.ldtkl"}]})"),
                AllOf(HasSubstr("levels[0]"), HasSubstr("A.ldtkl")));
}

TEST(Ldtk, KeepsLevelsThatEachHaveAStartApart) {
    const Import made = importText("a.ldtk", replaced(fixtureText("world.ldtk"), R"("Mob")", R"("Player")"));
    ASSERT_EQ(made.others.size(), 2);
    EXPECT_EQ(made.level.name, "Gate");
    EXPECT_THAT(*made.others[0].level.player.start, isAt(4.5, -3.5));
    expectSound(made.others[0].level);
}

TEST(Ldtk, KeepsLevelsApartThatTouchOnlyAtWallsOrNotAtAll) {
    for (const char* place : {R"("Gate", "worldX": -112, "worldY": 32)", R"("Gate", "worldX": -96, "worldY": 48)"}) {
        const Import made =
            importText("a.ldtk", replaced(fixtureText("world.ldtk"), R"("Gate", "worldX": -96, "worldY": 32)", place));
        ASSERT_EQ(made.others.size(), 2);
        EXPECT_THAT(spawnsOf(made.others[0].level), ElementsAre(spawnAt(4.5, -3.5)));
    }
}

/// A start, then one cell of value 2, then an orc.
Level corridorWith(const std::string& value, const std::string& layer = R"("doc": null)") {
    return importText("a.ldtk", R"({"defs": {"tilesets": [{"uid": 7, "tileGridSize": 16, "__cWid": 4,
        "customData": [{"tileId": 5, "data": "{\"blocksSight\": false}"}]}],
        "layers": [{"identifier": "Collisions", )" +
                                    layer + R"(, "intGridValuesGroups": [{"uid": 3, "identifier": "Holes"}],
        "intGridValues": [{"value": 2, )" +
                                    value + R"(}]}]},
        "levels": [{"identifier": "L", "pxWid": 48, "pxHei": 16, "layerInstances": [{"__identifier": "Collisions",
        "__cWid": 3, "__cHei": 1, "__gridSize": 16, "intGridCsv": [0, 2, 0],
        "entityInstances": [{"__identifier": "Player", "px": [0, 0]}, {"__identifier": "Orc", "px": [32, 0]}]}]}]})")
        .level;
}

TEST(Ldtk, TakesFromAValuesNameGroupTileAndLayerWhatItStops) {
    const std::string stone = R"("identifier": "Stone")";
    EXPECT_TRUE(corridorWith(stone).walls[0].blocksSight);
    for (const Level& level : {corridorWith(R"("identifier": "Pit")"), corridorWith(stone + R"(, "groupUid": 3)"),
                               corridorWith(stone + R"(, "tile": {"tilesetUid": 7, "x": 16, "y": 16})"),
                               corridorWith(stone, R"("doc": "blocksSight = false")")}) {
        EXPECT_EQ(boundsOf(level.walls[0].points), (Box{{1, -1}, {2, 0}}));
        EXPECT_TRUE(level.walls[0].blocksMovement && !level.walls[0].blocksSight);
    }
    EXPECT_EQ(corridorWith(R"("identifier": "Stone_height_0_75")").walls[0].height, 0.75);
}

} // namespace
} // namespace alcove::test
