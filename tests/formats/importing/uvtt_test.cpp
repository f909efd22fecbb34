#include "formats/importing/referee.hpp"

namespace alcove::test {
namespace {

using namespace testing;

TEST(UniversalVtt, MovesByTheOriginAndLeavesOutWhatIsCropped) {
    const Import made = importFixture("tavern.dd2vtt");
    EXPECT_DOUBLE_EQ(lengthOfWalls(made.level), 27 + 5 + 4);
    EXPECT_TRUE(crossesWall(made.level, {{1.9, -5}, {2.1, -5}}));
    EXPECT_THAT(made.report.skipped,
                UnorderedElementsAre("1 portal outside the map", "1 wall segment outside the map"));
}

TEST(UniversalVtt, OpensAWallAtItsPortalAndKeepsTheYardOutOfTheHouse) {
    const Level level = importFixture("tavern.dd2vtt").level;
    EXPECT_FALSE(crossesWall(level, {{4, -4.5}, {6, -4.5}}));
    ASSERT_EQ(roomHolding(level, {3, -5})->doors.size(), 1);
    EXPECT_THAT(roomHolding(level, {3, -5})->doors[0].extras.properties, ElementsAre(Property{"closed", false}));
    EXPECT_EQ(roomHolding(level, {9, -5})->doors.size(), 2);
    EXPECT_EQ(countReachable(level), level.rooms.size());
    EXPECT_TRUE(crossesWall(level, {{1, -5}, {-1, -5}}, &Wall::blocksMovement));
    EXPECT_FALSE(crossesWall(level, {{1, -5}, {-1, -5}}));
}

TEST(UniversalVtt, MakesTorchesOfLights) {
    const Level level = importFixture("tavern.dd2vtt", {.cellSize = 2}).level;
    const Torch& torch = roomHolding(level, {6, -6})->torches.at(0);
    EXPECT_THAT(torch.at, isAt(6, -6));
    EXPECT_EQ(torch.range, 6);
    EXPECT_EQ(torch.color, (Color{0, 0.502, 1}));
}

TEST(UniversalVtt, ClosesACrackToFeetButNotToEyes) {
    const Level level =
        importText("a.uvtt", replaced(fixtureText("tavern.dd2vtt"), R"({"x": 15, "y": 28})", R"({"x": 15, "y": 27.9})"))
            .level;
    EXPECT_NE(roomHolding(level, {3, -5}), roomHolding(level, {9, -5}));
    EXPECT_TRUE(crossesWall(level, {{4, -7.95}, {6, -7.95}}, &Wall::blocksMovement));
    EXPECT_FALSE(crossesWall(level, {{4, -7.95}, {6, -7.95}}));
}

} // namespace
} // namespace alcove::test
