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
    EXPECT_EQ(roomHolding(level, {-4.5, -5.5})->name, "Gate 1") << "water is floor";
    EXPECT_THAT(roomHolding(level, {-4.5, -5.5})->doors[0].span.middle(), isAt(-0.5, -4.5));
    const std::vector<Spawn> spawns = spawnsOf(level);
    ASSERT_THAT(spawns, ElementsAre(spawnAt(4.5, -3.5)));
    EXPECT_THAT(spawns[0].allowed, ElementsAre("worm"));
    EXPECT_THAT(spawns[0].extras.properties, Contains(Property{"life", 3.0}));
    EXPECT_THAT(made.report.skipped, Contains(AllOf(HasSubstr("Attic"), HasSubstr("storey"))));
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
    EXPECT_FALSE(crossesWall(level, {{-5.5, -5.5}, {-4.5, -5.5}})) << "water is floor too";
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

} // namespace
} // namespace alcove::test
