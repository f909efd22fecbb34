#include "preview/play/play_helpers.hpp"
#include "support/storeys.hpp"

namespace alcove::editor::preview {
namespace {

/// Facing east from the origin, with a crouch to 1 m and a jump to 2.6 m.
Level openGround() {
    Level level = test::emptyLevel();
    level.player.start = Vec2{};
    level.player.facing = 0;
    level.camera.eyeRange = {1, 2.6};
    return level;
}

Vec3 feetAfter(const Level& level, double seconds, const Controls& controls = ahead) {
    PlayTest play(level);
    play.advance(seconds, controls);
    return play.feet();
}

/// The player is on the stair's foot, and a skeleton waits in the gallery.
Level galleryWithOneSkeleton(Vec2 spawn) {
    Level level = test::hallWithGallery();
    level.catalog = hallWithOneSkeleton({}).catalog;
    level.rooms.edit(0).territory = "safe-zone";
    level.rooms.edit(1).spawns[0].at = spawn;
    level.player.start = Vec2{25, 14};
    level.player.facing = 180;
    return level;
}

TEST(Height, ThePlayerClimbsStairsAndStaysOnThemGoingDown) {
    for (const double run : {8.0, 3.0}) {
        Level level = openGround();
        test::addStairs(level, {{1, -1}, {1 + run, 1}}, 12, 3);
        test::addBlock(level, {{1 + run, -1}, {30, 1}}, 0, 3);
        PlayTest play(level);
        play.advance(2, ahead);
        EXPECT_LT(distance(play.feet(), Vec3{12, 0, 3}), 1e-6) << run;
        EXPECT_NEAR(play.view().eye.z, 4.7, 1e-6);
        for (int frame = 0; frame < 120; ++frame) {
            play.advance(PlayTest::tick, {.move = {0, -1}});
            EXPECT_NEAR(play.feet().z, play.world().index().floorBelow(play.feet() + Vec3{0, 0, 0.3}).value(), 1e-6);
        }
        EXPECT_LT(length(play.feet()), 1e-6);
    }
}

TEST(Height, ThePlayerWalksUpWhatTheWalkingServiceDoes) {
    for (const auto& [height, climbs] : {std::pair(0.45, true), std::pair(0.5, false)}) {
        Level level = openGround();
        test::addBlock(level, {{2, -5}, {30, 5}}, 0, height);
        EXPECT_LT(distance(feetAfter(level, 1), climbs ? Vec3{6, 0, height} : Vec3{1.6, 0, 0}), 0.01) << height;
    }
    for (const auto& [degrees, climbs] : {std::pair(45, true), std::pair(47, false), std::pair(70, false)}) {
        const double top = 20 * tangentOf(degrees);
        TriangleMesh ramp;
        ramp.addFace(std::array{Vec3{2, -5, 0}, Vec3{22, -5, top}, Vec3{22, 5, top}, Vec3{2, 5, 0}});
        Level level = openGround();
        test::addSolid(level, ramp);
        EXPECT_NEAR(feetAfter(level, 1).z, climbs ? 4 : 0, 0.1) << degrees;
    }
}

TEST(Height, ALowStepBesideAHighOneDoesNotLetThePlayerIntoIt) {
    Level level = openGround();
    test::addBlock(level, {{2, -5}, {9, 0.2}}, 0, 0.75);
    test::addBlock(level, {{2, 0.2}, {9, 5}}, 0, 0.35);
    const Vec3 feet = feetAfter(level, 1);
    EXPECT_NEAR(feet.z, LevelIndex(level).floorBelow(atHeight(feet.plan(), 9)).value(), 1e-6);
}

TEST(Height, ThePlayerSlidesAlongAWallOfTrianglesAtAnySpeed) {
    Level level = openGround();
    level.player.speed = 200;
    level.player.facing = 45;
    for (int panel = -2; panel < 20; ++panel) {
        test::addBlock(level, {{2, panel + 0.0}, {2.01, panel + 1.0}}, 0, 3);
    }
    EXPECT_LT(distance(feetAfter(level, 0.1), Vec3{1.6, 20 * std::sqrt(0.5), 0}), 0.01);
}

TEST(Height, TheEyeFillsItsRangeAndNeverLeavesIt) {
    PlayTest play(openGround());
    HeightRange seen{1.7, 1.7};
    for (int frame = 0; frame < 400; ++frame) {
        play.advance(PlayTest::tick, {.move = {0, 1}, .jump = frame % 200 < 100, .crouch = frame > 150 && frame < 260});
        seen = {std::min(seen.low, play.view().eye.z), std::max(seen.high, play.view().eye.z)};
    }
    EXPECT_NEAR(seen.low, 1, 1e-9);
    EXPECT_LE(seen.high, 2.6);
    EXPECT_GT(seen.high, 2.59);

    Level plain = openGround();
    plain.camera.eyeRange.reset();
    PlayTest upright(plain);
    upright.advance(0.2, {.jump = true, .crouch = true});
    EXPECT_EQ(upright.view().eye.z, 1.7);
}

TEST(Height, AJumpReachesALedgeButClearsNoWallAndNoCeiling) {
    Level ledge = openGround();
    test::addBlock(ledge, {{2, -5}, {30, 5}}, 0, 1);
    EXPECT_GT(feetAfter(ledge, 2, {.move = {0, 1}, .jump = true}).x, 5);

    Level moat = openGround();
    moat.walls.push_back({.points = {{2, -5}, {2, 5}}, .height = 0.1, .blocksSight = false});
    EXPECT_NEAR(feetAfter(moat, 2, {.move = {0, 1}, .jump = true}).x, 1.6, 0.01);

    Level cellar = openGround();
    test::addBlock(cellar, Box::around({}, 5), 2, 2.01);
    for (const double seconds : {0.05, 0.1, 0.3}) {
        EXPECT_LE(feetAfter(cellar, seconds, {.jump = true}).z, 0.2);
    }
}

TEST(Height, ThePlayerCrouchesUnderABeamAndStandsOnlyPastIt) {
    Level level = openGround();
    test::addBlock(level, {{2, -5}, {4, 5}}, 1.3, 3);
    PlayTest play(level);
    play.advance(1, ahead);
    EXPECT_NEAR(play.feet().x, 1.6, 0.01);
    play.advance(0.6, {.move = {0, 1}, .crouch = true});
    play.advance(1);
    EXPECT_GT(play.feet().x, 2);
    EXPECT_LT(play.view().eye.z, 1.3);
    play.advance(1, ahead);
    EXPECT_FALSE(play.isCrouching());
}

TEST(Height, ThePlayerCrossesACrackAndComesBackFromTheVoid) {
    Level level = openGround();
    level.ground = false;
    test::addBlock(level, {{-2, -2}, {2, 2}}, -1, 0);
    test::addBlock(level, {{2.5, -2}, {6, 2}}, -1, 0);
    PlayTest play(level);
    play.advance(0.9, ahead);
    EXPECT_EQ(play.feet().z, 0);
    play.advance(0.6, ahead);
    EXPECT_LT(play.feet().z, -0.5);
    play.advance(3);
    EXPECT_LT(distance(play.feet(), Vec3{6, 0, 0}), 0.2);
}

TEST(Height, AnEnemyFollowsThePlayerDownAStairOrOverALedge) {
    for (const Vec2 retreat : {Vec2{25, 14}, Vec2{12, 2}}) {
        PlayTest play(galleryWithOneSkeleton({12, 10}));
        play.advance(1.8, ahead);
        EXPECT_EQ(firstOf(play, EntityKind::Enemy).value().elevation, 4);
        play.advance(0.7);
        play.teleport(retreat, 0);
        play.advance(8);
        EXPECT_LT(distance(firstOf(play, EntityKind::Enemy)->feet(), play.feet()), 1.6) << retreat.x;
    }
}

TEST(Height, NobodyStrikesThroughAFloorThatTheySeeThrough) {
    Level level = galleryWithOneSkeleton({8, 14});
    level.rooms.edit(1).elevation = 2;
    level.rooms.edit(0).height = 1.9;
    level.structures.edit(0).transform = Affine::moving({0, 0, -1.95});
    level.structures.edit(0).blocksSight = false;
    level.rooms.edit(1).spawns[0].elevation = 2.05;
    level.walls.push_back({.points = {{0, 8}, {16, 8}, {16, 16}}, .elevation = 2.05});
    PlayTest play(level, {.from = Vec2{7, 14}, .fromElevation = 2.05});
    const Entity before = firstOf(play, EntityKind::Enemy).value();
    play.teleport({7.5, 14}, 0);
    for (int swing = 0; swing < 8; ++swing) {
        face(play, firstOf(play, EntityKind::Enemy)->at);
        play.advance(0.5, {.attack = true});
    }
    EXPECT_EQ(play.world().player().health, level.player.health);
    EXPECT_EQ(firstOf(play, EntityKind::Enemy).value().health, before.health);
}

} // namespace
} // namespace alcove::editor::preview
