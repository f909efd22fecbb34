#include "formats/importing/referee.hpp"

namespace alcove::test {
namespace {

using namespace testing;

TEST(Watabou, MakesARoomOfEachRectangleAndOfTheEntrance) {
    const Level level = importFixture("vault.json", {.cellSize = 2}).level;
    EXPECT_EQ(level.name, "Vault of Tests");
    EXPECT_EQ(level.rooms.size(), 5);
    EXPECT_EQ(countReachable(level), 5);
    EXPECT_THAT(*level.player.start, isAt(1, -1));
    EXPECT_EQ(level.player.facing, 0);
    EXPECT_EQ(roomHolding(level, {1, -1})->name, "Entrance");
    EXPECT_EQ(roomHolding(level, {19, -8})->name, "Corridor 1");
    EXPECT_THAT(roomHolding(level, {7, -1})->extras.properties, ElementsAre(Property{"note 1", "A dusty key."}));
}

TEST(Watabou, PutsADoorAcrossTheMiddleOfItsCell) {
    const Level level = importFixture("vault.json", {.cellSize = 2}).level;
    const Door* door = findById(roomHolding(level, {7, -1})->doors, "room-x1y-2-east");
    ASSERT_NE(door, nullptr);
    EXPECT_EQ(door->span, (Segment{{13, -2}, {13, 0}}));
    EXPECT_THAT(door->extras.properties, ElementsAre(Property{"type", "locked"}));
    EXPECT_FALSE(crossesWall(level, {{11, -1}, {15, -1}}, &Wall::blocksMovement));
    EXPECT_TRUE(crossesWall(level, {{11, 1}, {15, 1}}));
}

TEST(Watabou, RoundsARotundaAndStandsColumnsOnCorners) {
    const Level level = importFixture("vault.json").level;
    const Room* rotunda = roomHolding(level, {9.5, -8.5});
    EXPECT_TRUE(rotunda->final);
    EXPECT_TRUE(contains(rotunda->outline, {8, -7}));
    EXPECT_FALSE(contains(rotunda->outline, {7.5, -6.5}));
    EXPECT_TRUE(crossesWall(level, {{1.5, 1}, {2.5, 1}}));
    EXPECT_FALSE(crossesWall(level, {{1.5, 0.5}, {2.5, 0.5}}));
}

TEST(Watabou, ReachesARotundaThroughADoorOffItsAxis) {
    const Level level =
        importText("off.json", replaced(fixtureText("vault.json"), R"("x": 7, "y": 6)", R"("x": 9, "y": 6)")).level;
    EXPECT_EQ(countReachable(level), 5);
}

TEST(Watabou, JoinsRectanglesThatOverlap) {
    const Level level =
        importText("l.json", R"({"rects": [{"x": 0, "y": 0, "w": 4, "h": 2}, {"x": 2, "y": 0, "w": 2, "h": 5}]})")
            .level;
    ASSERT_EQ(level.rooms.size(), 1);
    EXPECT_EQ(level.rooms[0].outline.size(), 6);
    EXPECT_DOUBLE_EQ(lengthOfWalls(level), 18);
}

TEST(Watabou, GivesHallsATerritoryAndCorridorsNone) {
    const Import made = importFixture("vault.json", {});
    EXPECT_NE(combatTerritoryOf(made.level.catalog, *roomHolding(made.level, {10, -1})), nullptr);
    EXPECT_EQ(roomHolding(made.level, {28, -12})->territory, "");
    EXPECT_THAT(made.report.skipped, ElementsAre(HasSubstr("1 cell of layer \"water\"")));
}

} // namespace
} // namespace alcove::test
