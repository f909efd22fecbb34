#include "preview/floors.hpp"
#include "preview/play/play_helpers.hpp"

namespace alcove::editor::preview {
namespace {

constexpr Vec2 inPlainView{11, 7};

Level hallOf(const char* territory, bool final) {
    Level level = hallWithOneSkeleton(inPlainView);
    level.rooms.edit(0).territory = territory;
    level.rooms.edit(0).final = final;
    return level;
}

TEST(PlayTest, WalkingThroughTheDoorTakesAnEnemyFromThePoolAndKillingItPutsItBack) {
    PlayTest play(hallWithOneSkeleton(inPlainView));
    EXPECT_EQ(play.livingEnemies(), 0);
    play.advance(0.5, ahead);
    ASSERT_EQ(play.livingEnemies(), 1);

    play.advance(8, {.attack = true});
    const Pool& pool = play.world().pool();
    EXPECT_EQ(pool.counters(*pool.findShelf("skeleton")).active, 0);
    EXPECT_TRUE(play.world().status(0).cleared);
    EXPECT_EQ(play.coins(), 1);
    EXPECT_GT(play.debris().budget().activeCount(), 0);
}

TEST(PlayTest, NoSpeedCarriesThePlayerThroughAWall) {
    for (const double speed : {2.0, 6.0, 400.0}) {
        Level level = hallWithOneSkeleton(inPlainView);
        level.player.start = Vec2{12, -2};
        level.player.speed = speed;
        PlayTest play(level);
        play.advance(2, ahead);
        EXPECT_NEAR(play.position().y, -level.player.radius, 0.01) << speed;
        EXPECT_FALSE(play.world().status(0).spawned);
    }
}

TEST(PlayTest, ARandomWalkNeverOverlapsAWall) {
    const Level level = test::furnishedFloor(3, 3);
    PlayTest play(level);
    play.aids = {.invulnerable = true};
    Random random(5);
    for (int leg = 0; leg < 60; ++leg) {
        play.advance(0.5, {.move = {0, 1}, .turn = random.uniform(-70, 70)});
        ASSERT_TRUE(play.world().index().isClear(play.position(), level.player.radius - 0.01));
        play.world().forEachEntity(
            [&](const Entity& entity) { EXPECT_TRUE(play.world().index().isClear(entity.at, entity.radius - 0.01)); });
    }
    EXPECT_GT(play.journal().enemiesSpawned(), 0);
}

TEST(PlayTest, APopInIsLoggedWithItsPointAndCameraButAHiddenSpawnIsNot) {
    PlayTest seen(hallWithOneSkeleton(inPlainView));
    seen.advance(0.5, ahead);
    ASSERT_EQ(seen.journal().popInCount(), 1);
    const LogEntry& entry = seen.journal().popIns().front();
    EXPECT_EQ(entry.subject, (ObjectRef{ObjectKind::Spawn, "only", "hall"}));
    EXPECT_EQ(entry.sight->enemy, "skeleton");
    EXPECT_NEAR(entry.sight->eye.y, -0.4, 0.01);

    PlayTest hidden(hallWithOneSkeleton(findById(test::pillarHall().rooms[0].spawns, "hidden")->at));
    hidden.advance(0.5, ahead);
    EXPECT_EQ(hidden.livingEnemies(), 1);
    EXPECT_EQ(hidden.journal().popInCount(), 0);
}

TEST(PlayTest, TheSameSeedAndControlsPlayAlike) {
    const auto hashOf = [](std::uint64_t seed) {
        PlayTest play(test::furnishedFloor(2, 2), {.seed = seed, .from = Vec2{24, 8}});
        play.advance(4, {.move = {0.3, 1}, .attack = true});
        return play.world().stateHash();
    };
    EXPECT_EQ(hashOf(3), hashOf(3));
    EXPECT_NE(hashOf(3), hashOf(4));
}

TEST(PlayTest, TheFallenPlayerRisesAtTheLastCampfire) {
    Level level = hallWithOneSkeleton(inPlainView);
    level.rooms.push_back({.id = "camp", .territory = "campfire", .outline = rectangle({{0, -12}, {16, -1}})});
    findById(level.catalog.enemies, "skeleton")->damage = 1000;
    PlayTest play(level);
    play.teleport(firstOf(play, EntityKind::Campfire)->at + Vec2{0, 1.2});
    ASSERT_EQ(play.offer()->kind, Offer::Kind::Rest);
    play.advance(0, {.use = true});
    const Vec2 camp = play.position();

    play.teleport({8, 5});
    play.advance(5);
    ASSERT_TRUE(play.defeated());
    play.advance(1, ahead);
    EXPECT_EQ(play.position(), (Vec2{8, 5}));
    play.advance(0, {.use = true});
    EXPECT_EQ(play.position(), camp);
    EXPECT_EQ(play.world().player().health, level.player.health);
}

TEST(PlayTest, TheMerchantAsksForCoins) {
    PlayTest play(hallOf("campfire", false));
    play.advance(0.5, ahead);
    const Vec2 merchant = firstOf(play, EntityKind::Merchant)->at;
    play.teleport(merchant + normalized(merchant - firstOf(play, EntityKind::Campfire)->at) * 1.1);
    ASSERT_EQ(play.offer()->kind, Offer::Kind::Trade);
    play.advance(0, {.use = true});
    EXPECT_NE(play.message().find("3 coins"), std::string::npos);
}

TEST(PlayTest, ThePortalLeadsToTheNextFloorWithThePoolsKept) {
    PlayTest play(hallOf("undead", true),
                  {.nextFloor = [](const Level&, int) { return hallWithOneSkeleton(inPlainView); }});
    play.advance(0.5, ahead);
    const Vec2 portal = firstOf(play, EntityKind::Portal)->at;
    play.teleport(portal + normalized(portal - Vec2{8, 8}) * 2);
    face(play, portal);
    while (play.world().floor() == 0 && play.world().time() < 5) {
        play.advance(PlayTest::tick, ahead);
    }
    ASSERT_EQ(play.world().floor(), 1);
    EXPECT_EQ(play.position(), (Vec2{8, -2}));
    const Pool& pool = play.world().pool();
    EXPECT_EQ(pool.counters(*pool.findShelf("portal")).peak, 1);
    EXPECT_EQ(pool.counters(*pool.findShelf("portal")).active, 0);
}

TEST(PlayTest, TheFloorAfterIsTheProjectsNextLevelOrElseTheSame) {
    Project project;
    project.levels = {{"upper", test::pillarHall()}, {"lower", test::furnishedFloor(2, 1)}};
    EXPECT_EQ(floorAfter(project, project.levels[0], 1, 1), project.levels[1]);
    EXPECT_EQ(floorAfter(project, project.levels[1], 1, 2), project.levels[1]);
}

TEST(PlayTest, EditsToTablesAndFogApplyWhilePlaying) {
    Level level = hallWithOneSkeleton(inPlainView);
    PlayTest play(level);
    findById(level.catalog.territories, "undead")->enemies = {{.prefab = "brute"}};
    level.fog.cutoff = 9;
    play.applySettings(level);
    play.advance(0.5, ahead);
    const Scene scene = sceneOf(play);
    EXPECT_EQ(countShape(scene, Shape::Brute), 1);
    EXPECT_EQ(scene.fog.cutoff, 9);
}

TEST(PlayTest, EveryRigIsDrawnFromTheCameraThatTheProofsAreAbout) {
    for (const Rig rig : {Rig::FirstPerson, Rig::ThirdPerson, Rig::TopDown}) {
        Level level = hallWithOneSkeleton(inPlainView);
        level.camera.rig = rig;
        PlayTest play(level);
        play.advance(0.5, ahead);
        const Scene scene = sceneOf(play);
        EXPECT_NEAR(play.position().y, 1, 1e-6);
        EXPECT_EQ(scene.lens.view().eye, placeCamera(play.world().index(), play.position(), 90).eye);
        EXPECT_NEAR(headingOf({1, scene.lens.spread().x}), halfHorizontalFov(level.camera), 1e-9);
        EXPECT_EQ(countShape(scene, Shape::Hero), rig == Rig::FirstPerson ? 0 : 1);
    }
}

TEST(PlayTest, ATorchIsDrawnOnlyOnceItIsOutOfThePool) {
    Level level = hallWithOneSkeleton(inPlainView);
    level.rooms.edit(0).torches = {{.id = "torch", .at = {0, 4}}};
    PlayTest play(level);
    EXPECT_EQ(sceneOf(play).lamps.size(), 0U);
    play.advance(0.5, ahead);
    EXPECT_TRUE(firstOf(play, EntityKind::Torch));
    EXPECT_EQ(sceneOf(play).lamps.size(), 1U);
}

TEST(PlayTest, AnEmptyLevelPlaysAndAStartInAPillarMovesOut) {
    PlayTest empty(Level{});
    empty.advance(1, {.move = {0, 1}, .attack = true, .use = true});
    EXPECT_NEAR(empty.position().x, 6, 1e-6);

    Level level = test::emptyLevel();
    level.walls.push_back({.id = "pillar", .points = rectangle({{-1, -1}, {1, 1}}), .solid = true});
    PlayTest moved(level, {.from = Vec2{}});
    EXPECT_TRUE(moved.world().index().isClear(moved.position(), level.player.radius));
}

TEST(Journal, KeepsItsMemoryBoundedAndItsSpikes) {
    PlayTest play(hallWithOneSkeleton(inPlainView));
    play.advance(0.6, ahead);
    play.killAll();
    play.advance(300);
    const PoolHistory& history = play.journal().histories().at(*play.world().pool().findShelf("skeleton"));
    EXPECT_LE(history.size(), 512U);
    EXPECT_NEAR(static_cast<double>(history.size()) * play.journal().secondsPerSample(), 300, 3);
    EXPECT_EQ(std::ranges::max(history, {}, &PoolCounters::active).active, 1);
}

} // namespace
} // namespace alcove::editor::preview
