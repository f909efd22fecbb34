#include "preview/play/play_helpers.hpp"

namespace alcove::editor::preview {
namespace {

/// The player stands at the origin facing east, two metres from one piece of the given kind.
Level streetWith(const char* kind) {
    const Vec3 slab{0.3, 4, 3};
    Level level = test::emptyLevel();
    level.player.start = Vec2{};
    level.streaming = StreamingSettings{};
    level.pieceKinds = {
        {.id = "wall", .size = slab, .colliderSize = slab, .colliderCentre = {0, 0, 1.5}, .health = 30},
        {.id = "door", .size = slab, .colliderSize = slab, .colliderCentre = {0, 0, 1.5}, .action = PieceAction::Open},
        {.id = "roof", .mesh = "roof", .size = {4, 4, 1}, .roof = true}};
    level.pieces.push_back({.id = "piece", .kind = kind, .at = {2, 0, 0}});
    return level;
}

void leaveAndComeBack(PlayTest& play) {
    play.teleport({500, 0});
    ASSERT_EQ(play.terrain().streamer()->counters().active, 0U);
    play.teleport({});
}

TEST(StreamedPlay, ABrokenWallCrumblesAndStaysBroken) {
    PlayTest play(streetWith("wall"));
    play.advance(1, ahead);
    EXPECT_NEAR(play.position().x, 1.45, 0.01);
    play.advance(0.6, {.attack = true});
    EXPECT_GT(play.debris().budget().counters(DebrisKind::BuildingChunk).active, 0);
    leaveAndComeBack(play);
    play.advance(1, ahead);
    EXPECT_NEAR(play.position().x, 6, 0.01);
}

TEST(StreamedPlay, AnOpenedDoorStaysOpen) {
    PlayTest play(streetWith("door"));
    play.advance(1, ahead);
    EXPECT_LT(play.position().x, 2);
    play.advance(0, {.use = true});
    leaveAndComeBack(play);
    play.advance(1, ahead);
    EXPECT_NEAR(play.position().x, 6, 0.01);
}

TEST(StreamedPlay, OnlyAssignedObjectsAreDrawnAndRoofsCanBeLeftOff) {
    Level level = streetWith("roof");
    level.pieces.push_back({.id = "behind", .kind = "roof", .at = {-12, 0, 0}});
    const PlayTest play(level);
    EXPECT_EQ(countShape(sceneOf(play), Shape::Roof), 1);
    EXPECT_EQ(countShape(sceneOf(play, {.freeCamera = View{{0, 0, 30}, 0, -89}}), Shape::Roof), 1);
    EXPECT_EQ(countShape(sceneOf(play, {.roofs = false}), Shape::Roof), 0);
}

TEST(StreamedPlay, AnEnemyDoesNotWalkThroughAWallThatHasNoObject) {
    Level level = hallWithOneSkeleton({12, 9});
    level.streaming = StreamingSettings{.poolSize = 0};
    level.pieceKinds = streetWith("wall").pieceKinds;
    level.pieces.push_back({.id = "across", .kind = "wall", .at = {8, 6, 0}, .facing = 90, .scale = {1, 4, 1}});
    PlayTest play(level);
    play.advance(0.5, ahead);
    play.advance(8);
    const Entity enemy = *firstOf(play, EntityKind::Enemy);
    EXPECT_EQ(play.horde().mindOf(enemy).intent, Intent::Chase);
    EXPECT_GT(enemy.at.y, 6.5);
    EXPECT_LT(enemy.at.y, 7.5);
}

TEST(StreamedPlay, ABreakableWallBreaksInALevelThatIsNotStreamed) {
    Level level = test::emptyLevel();
    level.player.start = Vec2{};
    level.walls.push_back({.id = "weak", .points = {{1, -2}, {1, 2}}, .breakable = true});
    level.walls.push_back({.id = "strong", .points = {{5, -2}, {5, 2}}});
    PlayTest play(level);
    play.advance(6, {.move = {0, 1}, .attack = true});
    EXPECT_NEAR(play.position().x, 4.6, 0.01);
    EXPECT_TRUE(sceneOf(play).isGone(play.level().walls[0]));
}

TEST(DebrisPhysics, BodiesStayUnderTheirCapsFallToTheFloorAndGo) {
    const LevelIndex index(test::emptyLevel());
    const Terrain terrain(index);
    DebrisPhysics debris({});
    for (int burst = 0; burst < 5; ++burst) {
        for (const DebrisKind kind : {DebrisKind::BuildingChunk, DebrisKind::Limb, DebrisKind::EnvironmentBit}) {
            debris.burst(kind, {{20'000.0 + 6 * burst, 0, 1.5}, {2, 0.1, 1.5}}, {}, {20'000, -2}, terrain);
        }
    }
    const auto figuresAfter = [&](int ticks) {
        for (int tick = 0; tick < ticks; ++tick) {
            debris.step(PlayTest::tick);
        }
        Scene scene;
        debris.addFigures(scene);
        return scene.figures;
    };
    const std::vector<Figure> settled = figuresAfter(300);
    EXPECT_EQ(settled.size(), 30U + 12 + 6);
    for (const Figure& figure : settled) {
        EXPECT_GT(figure.at.z, 0);
        EXPECT_LT(figure.at.z, 1.2);
    }
    EXPECT_TRUE(figuresAfter(400).empty());
    EXPECT_EQ(debris.budget().activeCount(), 0);
}

} // namespace
} // namespace alcove::editor::preview
