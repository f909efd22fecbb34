#include "preview/play/play_helpers.hpp"

namespace alcove::editor::preview {
namespace {

Intent intentOf(const PlayTest& play) {
    return play.horde().mindOf(*firstOf(play, EntityKind::Enemy)).intent;
}

/// A wall along y = 0 with one gap, from x = 10 to x = 11.2, all moved by `shift`.
Level wallWithGap(Vec2 shift) {
    Level level = test::emptyLevel();
    level.walls.push_back({.id = "west", .points = {shift + Vec2{-60, 0}, shift + Vec2{10, 0}}});
    level.walls.push_back({.id = "east", .points = {shift + Vec2{11.2, 0}, shift + Vec2{60, 0}}});
    return level;
}

TEST(Navigation, APathGoesThroughTheGapIfTheBodyFits) {
    for (const Vec2 shift : {Vec2{}, Vec2{20'000.37, -20'000.11}}) {
        const LevelIndex index(wallWithGap(shift));
        const Terrain terrain(index);
        Navigation navigation(terrain);
        const Vec2 goal = shift + Vec2{4, 3};
        Vec2 from = shift + Vec2{4, -3};
        EXPECT_LT(navigation.findPath(from, goal, 0.9).back().y, shift.y);

        const std::vector<Vec2> path = navigation.findPath(from, goal, 0.4);
        ASSERT_FALSE(path.empty());
        EXPECT_LT(distance(path.back(), goal), 0.01);
        for (const Vec2 corner : path) {
            for (const Wall& wall : index.level().walls) {
                EXPECT_GT(distance(Segment{from, corner}, wall.segment(0)), 0.1);
            }
            from = corner;
        }
    }
}

TEST(Navigation, BuildsOnlyTheTilesThatAreAskedAbout) {
    const LevelIndex index(test::furnishedFloor(20, 20));
    const Terrain terrain(index);
    Navigation navigation(terrain);
    EXPECT_EQ(navigation.tilesBuilt(), 0U);
    EXPECT_FALSE(navigation.findPath({161, 161}, {165, 161}, 0.4).empty());
    EXPECT_LE(navigation.tilesBuilt(), 16U);
}

TEST(Navigation, SnapsOnlyABodyThatDoesNotFit) {
    const LevelIndex index(wallWithGap({}));
    const Terrain terrain(index);
    Navigation navigation(terrain);
    EXPECT_EQ(navigation.snap({3, 0.4}, 0.4), (Vec2{3, 0.4}));
    EXPECT_NEAR(navigation.snap({3, 0.1}, 0.4).y, 0.4, 0.01);
}

TEST(Horde, AnEnemyChasesAttacksAndGoesHomeWhenItLosesThePlayer) {
    const Vec2 home{12, 9};
    PlayTest play(hallWithOneSkeleton(home));
    play.advance(0.5, ahead);
    play.advance(1);
    EXPECT_EQ(intentOf(play), Intent::Chase);
    play.advance(5);
    EXPECT_LT(play.world().player().health, play.level().player.health);

    play.teleport({8, -35});
    play.advance(1);
    EXPECT_EQ(intentOf(play), Intent::Return);
    play.advance(8);
    EXPECT_LT(distance(firstOf(play, EntityKind::Enemy)->at, home), 3.1);
}

TEST(Horde, AnEnemyThatSeesNobodyWandersInsideItsRoom) {
    const Vec2 home{14, 14};
    PlayTest play(hallWithOneSkeleton(home));
    play.advance(0.5, ahead);
    play.teleport({1, -3});
    double furthest = 0;
    for (int second = 0; second < 30; ++second) {
        play.advance(1);
        const Vec2 at = firstOf(play, EntityKind::Enemy)->at;
        EXPECT_TRUE(contains(play.level().rooms[0].outline, at));
        furthest = std::max(furthest, distance(at, home));
    }
    EXPECT_GT(furthest, 0.5);
}

TEST(Horde, AnEnemyWalksRoundAGrateThatItSeesThrough) {
    Level level = hallWithOneSkeleton({12, 7});
    level.walls.push_back({.id = "grate", .points = {{9, 4}, {16, 4}}, .blocksSight = false});
    PlayTest play(level);
    play.teleport({13, 1.5});
    play.advance(8);
    EXPECT_LT(distance(firstOf(play, EntityKind::Enemy)->at, play.position()), 1.5);
}

TEST(Horde, AReusedEnemyRemembersNothing) {
    Level level = hallWithOneSkeleton({8, 6});
    level.catalog.pools = {{.prefab = "skeleton", .warmUp = 1}};
    level.rooms.push_back({.id = "far",
                           .territory = "undead",
                           .outline = rectangle({{100, 0}, {140, 10}}),
                           .spawns = {{.id = "far-spawn", .at = {138, 5}}}});
    PlayTest play(level);
    play.advance(0.5, ahead);
    play.advance(1);
    const Handle firstLife = firstOf(play, EntityKind::Enemy)->handle;
    ASSERT_EQ(intentOf(play), Intent::Chase);
    play.killAll();
    play.teleport({102, 5});
    const Entity reused = *firstOf(play, EntityKind::Enemy);
    EXPECT_EQ(reused.handle.index, firstLife.index);
    EXPECT_EQ(intentOf(play), Intent::Idle);
    EXPECT_TRUE(play.horde().mindOf(reused).path.empty());
}

} // namespace
} // namespace alcove::editor::preview
