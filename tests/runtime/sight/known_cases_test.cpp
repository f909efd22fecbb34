#include "support/scenes.hpp"

#include <alcove/sight.hpp>

#include <gtest/gtest.h>

// Cases small enough to work out on paper. The hall's door runs from (7, 0) to (9, 0), so its entry zone is
// x from 7 to 9 and y from -0.4 to 1.

namespace alcove::test {
namespace {

class Hall : public testing::Test {
protected:
    Hall() { level.walls.erase(1); }

    void add(Wall wall) { level.walls.push_back(std::move(wall)); }

    void addWallAcross(double y, double height, double gap = 0) {
        add({.points = {{0, y}, {8, y}}, .height = height});
        add({.points = {{8 + gap, y}, {16, y}}, .height = height});
    }

    std::optional<SightLine> lineTo(Vec2 at, double radius = 0.4, double height = 1.8) const {
        const LevelIndex index(level);
        return RoomSight(index, level.rooms.front()).worstLine({at, radius, height});
    }

    Level level = pillarHall();
};

TEST_F(Hall, APillarHidesWhatStandsBehindIt) {
    level = pillarHall();
    EXPECT_FALSE(lineTo({8, 10}));
    EXPECT_FALSE(lineTo({8.6, 10}));
    EXPECT_TRUE(lineTo({8.61, 10}));
}

TEST_F(Hall, ASpawnBesideTheDoorIsOnlyAWarning) {
    EXPECT_TRUE(lineTo({8, 9}).value().ahead);
    EXPECT_FALSE(lineTo({1, 1}).value().ahead);
}

TEST_F(Hall, FogIsMeasuredFromTheNearestEyeToTheNearestSkin) {
    level.fog.cutoff = 10;
    EXPECT_TRUE(lineTo({8, 11.399}));
    EXPECT_FALSE(lineTo({8, 11.401}));

    // 1 + 1/3 + (16/9)^2 / 3 is the square of 1.5449.
    level.fog = {.cutoff = 5, .mode = FogMode::Depth};
    EXPECT_TRUE(lineTo({8, 1.4 + 7.72}));
    EXPECT_FALSE(lineTo({8, 1.4 + 7.73}));
}

TEST_F(Hall, GapsUnderAMillimetreAreClosed) {
    addWallAcross(5, 4, 0.0009);
    EXPECT_FALSE(lineTo({8, 9}));
}

TEST_F(Hall, AWiderSlitIsSeenThroughItsMiddle) {
    addWallAcross(5, 4, 0.0012);
    const SightLine line = lineTo({8, 9}).value();
    const Vec2 inSlit = lerp(line.eye.plan(), line.target.plan(), (5 - line.eye.y) / (line.target.y - line.eye.y));
    EXPECT_TRUE(line.proven);
    EXPECT_NEAR(inSlit.x, 8.0006, 0.0003);
}

TEST_F(Hall, AGapBetweenAnEndAndAFaceIsClosedToo) {
    add({.points = {{0, 5}, {7.9995, 5}}});
    add({.points = {{8, 4.5}, {8, 5.5}, {16, 5.5}}});
    EXPECT_FALSE(lineTo({7.5, 9}));
}

TEST_F(Hall, ABodyFlushAgainstAWallIsHiddenAndOneThatPokesThroughIsNot) {
    addWallAcross(5, 4);
    EXPECT_FALSE(lineTo({8, 5.4}));
    EXPECT_TRUE(lineTo({8, 5.39}));
}

TEST_F(Hall, LowCoverHidesARatOnlyCloseBehindIt) {
    // From (8, 1, 1.7) over 1.2 m at y = 6, the line comes down to the rat's 0.5 m at y = 13.
    level.fog.cutoff = 30;
    add({.points = {{0, 6}, {16, 6}}, .height = 1.2});
    EXPECT_FALSE(lineTo({8, 12.74}, 0.25, 0.5));
    EXPECT_TRUE(lineTo({8, 12.76}, 0.25, 0.5).value().proven);
    EXPECT_TRUE(lineTo({8, 7}).value().proven);
}

TEST_F(Hall, AWallAboveTheEyeHidesABruteOnlyFarBehindIt) {
    // From (8, -0.4, 1.7) over 2.15 m at y = 4, the line is up to the brute's 2.6 m at y = 8.4.
    addWallAcross(4, 2.15);
    EXPECT_TRUE(lineTo({8, 9.08}, 0.7, 2.6).value().proven);
    EXPECT_FALSE(lineTo({8, 9.12}, 0.7, 2.6));
}

TEST_F(Hall, GratesAndBreakableWallsHideNothing) {
    add({.points = {{0, 4}, {16, 4}}, .blocksSight = false});
    add({.points = {{0, 5}, {16, 5}}, .breakable = true});
    EXPECT_TRUE(lineTo({8, 9}));
}

TEST_F(Hall, FloorThatAWallCutsOffHoldsNoEye) {
    addWallAcross(0.5, 4);
    EXPECT_FALSE(lineTo({8, 9}));
    EXPECT_FALSE(lineTo({8, 0.9}));
}

TEST_F(Hall, FloorBehindASmallPillarInTheDoorwayStillDoes) {
    add({.points = rectangle({{7.8, 0.3}, {8.2, 0.6}}), .solid = true});
    const LevelIndex index(level);
    double area = 0;
    for (const Polygon& piece : entryZone(index, level.rooms.front(), level.rooms.front().doors.front())) {
        area += signedArea(piece);
    }
    EXPECT_NEAR(area, 2 * 1.4 - 0.4 * 0.3, 1e-3);
}

TEST_F(Hall, AWalledUpDoorSeesNothing) {
    add({.points = {{7, 0}, {9, 0}}});
    EXPECT_FALSE(lineTo({8, 5}));
}

TEST_F(Hall, NoWallPlacementLeavesAnOpenDoorWithoutEyes) {
    for (int millimetres = -5; millimetres <= 5; ++millimetres) {
        level = pillarHall();
        add({.points = {{6, millimetres / 1000.0}, {7.5, millimetres / 1000.0}}});
        EXPECT_TRUE(lineTo({12, 8})) << millimetres;
    }
}

TEST_F(Hall, ABodyInTheEntryZoneIsAnError) {
    const SightLine line = lineTo({8, 0.5}).value();
    EXPECT_TRUE(line.ahead && line.proven);
    EXPECT_GT(line.target.y, line.eye.y);
}

TEST_F(Hall, TheStartFacesEveryWay) {
    addWallAcross(5, 4);
    level.player.start = Vec2{8, 14};
    const SightLine line = lineTo({8, 9}).value();
    EXPECT_EQ(line.door, nullptr);
    EXPECT_TRUE(line.ahead);
}

TEST_F(Hall, AThirdPersonCameraLooksRoundCoverThatHidesFromFirstPerson) {
    level = pillarHall();
    level.camera.rig = Rig::ThirdPerson;
    EXPECT_TRUE(lineTo({8.5, 10}).value().proven);

    level.camera.yawRange = 0;
    level.camera.shoulderOffset = 0;
    EXPECT_FALSE(lineTo({8.5, 10}));
}

TEST_F(Hall, ATopDownCameraSeesOverWallsButNotThroughARoof) {
    level.camera.rig = Rig::TopDown;
    level.fog.cutoff = 40;
    addWallAcross(3, 2);
    EXPECT_TRUE(lineTo({8, 8}).value().proven);

    level.rooms.edit(0).roof = 4;
    EXPECT_FALSE(lineTo({8, 8}));
    EXPECT_TRUE(lineTo({8, 2.2}).value().proven) << "its feet show through the doorway";
}

TEST_F(Hall, ATopDownCameraSeesOnlyWhatItsFrustumCovers) {
    // Straight down from 12 m with a 60 degree field, the screen reaches 6.93 m north of the eye.
    level.camera.rig = Rig::TopDown;
    level.camera.pitch = 90;
    EXPECT_TRUE(lineTo({8, 1 + 6.85 + 0.4}).value().proven);
    EXPECT_FALSE(lineTo({8, 1 + 7 + 0.4}));
}

TEST_F(Hall, AWallPullsTheBoomIn) {
    level.camera.rig = Rig::ThirdPerson;
    level.camera.shoulderOffset = 0;
    const LevelIndex index(level);
    EXPECT_NEAR(placeCamera(index, {3, 8}, 90).eye.y, 5, 1e-9);
    EXPECT_NEAR(placeCamera(index, {3, 1}, 90).eye.y, 0.2, 0.01);
}

} // namespace
} // namespace alcove::test
