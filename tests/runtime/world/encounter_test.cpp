#include "allocations/allocations.hpp"
#include "play_helpers.hpp"

#include <alcove/level_io.hpp>

#include <gmock/gmock.h>

namespace alcove::test {
namespace {

constexpr Vec2 middle{5, 2};
constexpr double facingThePoints = 90;
constexpr double facingAway = -90;

int living(const World& world, std::uint32_t room = 0) {
    return world.status(room).living;
}

/// One skeleton on waking, and a wave of two rats on the first two points.
Level roomWithWave(WaveCue cue, double delay = 0) {
    Level level = skeletonRow(2, 1);
    level.camera.fov = 100;
    level.rooms.edit(0).waves = {{.id = "rats",
                                  .enemies = {"rat", "rat"},
                                  .spawns = {"r0-s0", "r0-s1"},
                                  .when = std::move(cue),
                                  .delay = delay}};
    return level;
}

World wokenIn(const Level& level, std::uint64_t seed = 1) {
    World world(level, seed);
    walkInto(world, {1, 5}, facingAway);
    stepTo(world, middle, facingAway);
    return world;
}

TEST(Waves, WaitForTheRoomToThinAndThenForTheirDelayAndTheLastClearsIt) {
    World world = wokenIn(roomWithWave({.livingAtMost = 0}, 2));
    stepTo(world, middle, facingAway, 10);
    EXPECT_EQ(living(world), 1);

    killEnemies(world);
    EXPECT_THAT(only(stepTo(world, middle, facingAway), EventKind::RoomCleared), testing::IsEmpty());
    stepTo(world, middle, facingAway, 1.9);
    EXPECT_EQ(living(world), 0);
    const std::vector<Event> events = stepTo(world, middle, facingAway, 0.2);
    EXPECT_EQ(only(events, EventKind::WaveBegan).at(0).amount, 2);
    EXPECT_EQ(only(events, EventKind::Spawned).at(0).cause, Cause::Wave);
    EXPECT_EQ(living(world), 2);

    killEnemies(world);
    EXPECT_EQ(only(stepTo(world, middle), EventKind::RoomCleared).size(), 1U);
}

TEST(Waves, NeverTakeAPointInViewWhateverThePolicy) {
    World world = wokenIn(roomWithWave({.livingAtMost = 0}));
    killEnemies(world);
    stepTo(world, middle, facingThePoints, 1);
    EXPECT_EQ(world.status(0).waiting, 2);
    EXPECT_FALSE(world.status(0).cleared);
    stepTo(world, middle, facingAway, 1);
    EXPECT_EQ(living(world), 2);
}

TEST(Waves, HaveThePointsThatTheyNameToThemselves) {
    Level level = roomWithWave({});
    undeadOf(level).density = {6, 6};
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const World world = wokenIn(level, seed);
        EXPECT_EQ(living(world), 6);
        for (const Entity& enemy : entitiesOf(world, EntityKind::Enemy)) {
            EXPECT_EQ(enemy.point < 2, enemy.wave == 0);
            EXPECT_EQ(enemy.orders, enemy.wave == 0 ? Orders::Hunt : Orders::Wait);
        }
    }
}

TEST(Waves, UseAPointAgainOnceItIsFree) {
    Level level = roomWithWave({});
    level.rooms.edit(0).waves[0].spawns = {"r0-s0"};
    World world = wokenIn(level);
    stepTo(world, middle, facingAway, 1);
    ASSERT_EQ(world.status(0).waiting, 1);
    world.move(entitiesOf(world, EntityKind::Enemy).back().handle, {5, 5}, 0);
    stepTo(world, middle, facingAway, 1);
    EXPECT_EQ(living(world), 3);
}

TEST(Waves, AnAreaIsNotSkippedAtAnySpeedButIsOnItsOwnStorey) {
    const Polygon strip = rectangle({{7, 0}, {7.1, 4}});
    World world = wokenIn(roomWithWave({.area = strip}));
    EXPECT_EQ(world.status(0).wavesBegun, 0);
    stepTo(world, {9, 2}, facingAway);
    EXPECT_EQ(world.status(0).wavesBegun, 1);

    World below = wokenIn(roomWithWave({.area = strip, .elevation = 4}));
    stepTo(below, {9, 2}, facingAway);
    EXPECT_EQ(below.status(0).wavesBegun, 0);
}

TEST(Waves, ASignalIsRememberedUntilItsWaveHasItsTurn) {
    World world = wokenIn(roomWithWave({.livingAtMost = 0, .signal = "gong"}));
    EXPECT_FALSE(world.signal("bell"));
    EXPECT_TRUE(world.signal("gong"));
    EXPECT_FALSE(world.signal("gong"));
    stepTo(world, middle, facingAway);
    EXPECT_EQ(world.status(0).wavesBegun, 0);
    killEnemies(world);
    stepTo(world, middle, facingAway);
    EXPECT_EQ(living(world), 2);
}

TEST(NamedEnemies, LeaveTheBossTheOnePointThatAllowsIt) {
    Level level = skeletonRow(1, 6);
    Room& room = level.rooms.edit(0);
    room.enemies = {"skeleton", "skeleton", "skeleton", "skeleton", "skeleton", "brute"};
    std::ranges::for_each(std::span(room.spawns).first(5), [](Spawn& spawn) { spawn.allowed = {"skeleton"}; });
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const World world = wokenIn(level, seed);
        EXPECT_EQ(countersOf(world, "brute").active, 1);
        EXPECT_EQ(countersOf(world, "skeleton").active, 5);
    }
}

Level lockingRow() {
    Level level = skeletonRow(2, 1);
    level.rooms.edit(0).lock = RoomLock::UntilCleared;
    return level;
}

TEST(Locks, ShutOnlyBehindThePlayerAndOpenWhenTheRoomIsCleared) {
    World world(lockingRow());
    walkInto(world, {-0.3, 5});
    ASSERT_TRUE(world.status(0).spawned);
    EXPECT_TRUE(world.letsThrough(0, 0, true));
    EXPECT_EQ(only(stepTo(world, {1, 5}), EventKind::DoorsLocked).size(), 1U);
    EXPECT_FALSE(world.letsThrough(0, 0, false));
    EXPECT_FALSE(world.letsThrough(0, 1, false));
    killEnemies(world);
    EXPECT_EQ(only(stepTo(world, {1, 5}), EventKind::DoorsUnlocked).size(), 1U);
    EXPECT_TRUE(world.letsThrough(0, 1, false));
}

TEST(Locks, DyingInsideLeavesNoDeadEnd) {
    World world = wokenIn(lockingRow());
    world.kill(World::playerHandle);
    stepTo(world, world.revive());
    EXPECT_TRUE(world.letsThrough(0, 0, true));
    stepTo(world, {1, 5});
    EXPECT_TRUE(world.status(0).locked);
    EXPECT_EQ(living(world), 1);
}

TEST(Keys, ComeFromAClearedRoomAndADoorThatIsShutWakesNothing) {
    Level level = skeletonRow(2, 1);
    level.rooms.edit(0).key = "iron";
    level.rooms.edit(1).doors[0].key = "iron";
    level.rooms.edit(1).doors[1].way = DoorWay::Out;
    World world = wokenIn(level);
    stepTo(world, {9.7, 5});
    EXPECT_FALSE(world.letsThrough(1, 0, true));
    EXPECT_FALSE(world.status(1).spawned);

    killEnemies(world);
    EXPECT_EQ(only(stepTo(world, {9.8, 5}), EventKind::KeyGained).size(), 1U);
    EXPECT_TRUE(world.status(1).spawned);
    EXPECT_TRUE(world.letsThrough(1, 1, false));
    EXPECT_FALSE(world.letsThrough(1, 1, true));
    world.nextFloor(level);
    EXPECT_FALSE(world.hasKey("iron"));
}

TEST(EnemyCap, HoldsEnemiesBackUntilThereIsRoomAndLocksNobodyIn) {
    Level level = skeletonRow(2, 3);
    level.camera.fov = 100;
    level.spawning.mostAlive = 3;
    level.rooms.edit(1).lock = RoomLock::UntilCleared;
    World world = wokenIn(level);
    stepTo(world, {9, 5});
    stepTo(world, {11, 5});
    stepTo(world, {15, 2}, facingAway, 10);
    EXPECT_EQ(world.status(1).waiting, 3);
    EXPECT_FALSE(world.status(1).locked);
    EXPECT_FALSE(world.status(1).wasShort);

    killEnemies(world);
    stepTo(world, {15, 2}, facingThePoints, 1);
    EXPECT_EQ(living(world, 1), 0);
    stepTo(world, {15, 2}, facingAway, 1);
    stepTo(world, {15, 2}, facingAway);
    EXPECT_EQ(living(world, 1), 3);
    EXPECT_TRUE(world.status(1).locked);
}

TEST(Depth, ScalesCountsHealthAndWeights) {
    Level level = skeletonRow(1, 2);
    undeadOf(level).enemies = {{.prefab = "rat", .weight = 100, .growth = -0.5}, {"skeleton", 0.001}};
    level.spawning.countGrowth = 0.25;
    level.spawning.healthGrowth = 0.5;
    EXPECT_EQ(countersOf(wokenIn(level), "rat").active, 2);

    level.spawning.depth = 1;
    World world(level);
    world.nextFloor(level);
    world.setDifficulty(2);
    walkInto(world, {1, 5});
    EXPECT_EQ(countersOf(world, "skeleton").active, 6);
    EXPECT_EQ(entitiesOf(world, EntityKind::Enemy).front().maxHealth,
              4 * findById(level.catalog.enemies, "skeleton")->health);
}

Level furnishedRow() {
    Level level = skeletonRow(12, 2);
    level.catalog.props = {{.id = "urn", .health = 5}};
    for (std::size_t room = 0; room < level.rooms.size(); ++room) {
        const Vec2 at{10.0 * static_cast<double>(room) + 5, 1};
        level.rooms.edit(room).props = {{.id = "urn" + std::to_string(room), .kind = "urn", .at = at}};
    }
    level.spawning.dressAhead = true;
    level.spawning.despawnDistance = 3;
    return level;
}

/// To the far end and back.
template <class Hear>
void walkTheRow(World& world, Hear hear) {
    constexpr int strides = 480;
    for (int stride = 1; stride <= 2 * strides; ++stride) {
        const Vec2 at{-3 + 0.25 * std::min(stride, 2 * strides - stride), 5};
        std::ranges::for_each(world.step(0.05, {.at = at, .yaw = 180}), hear);
    }
}

TEST(DressAhead, NothingComesOrGoesWithinTheFogAndWhatBrokeStaysBroken) {
    World world(furnishedRow());
    stepTo(world, {-3, 5});
    world.kill(entitiesOf(world, EntityKind::Prop).front().handle);
    int moved = 0;
    walkTheRow(world, [&](const Event& event) {
        if (event.cause == Cause::Ahead || event.cause == Cause::Far || event.cause == Cause::Restored) {
            EXPECT_GT(distance(event.entity.at, world.player().at), world.level().fog.cutoff + 1);
            EXPECT_FALSE(event.kind == EventKind::Spawned && event.entity.kind == EntityKind::Prop &&
                         event.entity.room == 0);
            ++moved;
        }
    });
    EXPECT_GT(moved, 60);
    EXPECT_LE(countersOf(world, "urn").peak, 6);
}

TEST(Encounters, AWarmStepAllocatesNothing) {
    Level level = furnishedRow();
    level.catalog.pools = {{"skeleton", 40}, {"rat", 40}, {"urn", 12}};
    level.spawning.countGrowth = 1;
    level.spawning.depth = 1;
    for (std::size_t room = 0; room < level.rooms.size(); ++room) {
        level.rooms.edit(room).lock = RoomLock::UntilCleared;
        level.rooms.edit(room).key = "a key with a name too long to lie inside its string";
        level.rooms.edit(room).waves = {{.id = "first", .when = {.livingAtMost = 0}},
                                        {.id = "second", .enemies = {"rat"}}};
    }
    World world(level);
    stepTo(world, {-3, 5});
    int waves = 0;
    const std::int64_t before = allocationsMade();
    walkTheRow(world, [&](const Event& event) {
        waves += event.kind == EventKind::WaveBegan ? 1 : 0;
        if (event.kind == EventKind::Spawned && event.entity.kind == EntityKind::Enemy) {
            world.kill(event.entity.handle);
        }
    });
    EXPECT_EQ(allocationsMade(), before);
    EXPECT_EQ(waves, 24);
}

TEST(Encounters, AreSavedAsVersion2AndReadBack) {
    Level level = roomWithWave({.livingAtMost = 1, .area = rectangle({{1, 1}, {2, 2}}), .signal = "gong"}, 2);
    level.rooms.edit(0).lock = RoomLock::UntilCleared;
    const std::string text = levelToText(level);
    EXPECT_THAT(text, AllOf(testing::HasSubstr(R"("version": 2)"), testing::HasSubstr(R"("lock": "until-cleared")")));
    EXPECT_EQ(parseLevel(text, "level.json").rooms[0], level.rooms[0]);
}

} // namespace
} // namespace alcove::test
