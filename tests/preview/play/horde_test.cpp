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
        const WalkMaps maps(index, terrain.walkOptions());
        const Vec2 goal = shift + Vec2{4, 3};
        Vec2 from = shift + Vec2{4, -3};
        const auto pathFor = [&](double radius) {
            const WalkMap& map = maps.of({radius, 1.8});
            return findPath(map, map.footingNear(atHeight(from, 0), 0).value(),
                            map.footingNear(atHeight(goal, 0), 0).value(), 30);
        };
        EXPECT_LT(pathFor(0.9).back().y, shift.y);

        for (const Vec3 corner : pathFor(0.4)) {
            for (const Wall& wall : index.level().walls) {
                EXPECT_GT(distance(Segment{from, corner.plan()}, wall.segment(0)), 0.399);
            }
            from = corner.plan();
        }
        EXPECT_EQ(from, goal);
    }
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
