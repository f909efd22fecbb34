#include "allocations/allocations.hpp"
#include "play_helpers.hpp"

#include <alcove/input_error.hpp>

#include <gmock/gmock.h>

namespace alcove::test {
namespace {

std::vector<EventKind> kindsOf(const std::vector<Event>& events) {
    std::vector<EventKind> kinds;
    std::ranges::transform(events, std::back_inserter(kinds), &Event::kind);
    return kinds;
}

struct CountingHost : WorldHost {
    Vec2 snapToNavigation(Vec2 point, double /*radius*/) override { return point - Vec2{0, 0.25}; }
    void onCreate(std::string_view /*prefab*/, std::uint32_t /*index*/) override { ++created; }
    void onSpawn(const Entity& /*entity*/) override { ++active; }
    void onDespawn(const Entity& /*entity*/) override { --active; }

    int created = 0;
    int active = 0;
};

TEST(Lifecycle, TheLastDeathClearsTheRoom) {
    World world(skeletonRow(1, 2));
    walkInto(world, {1, 5});
    const auto enemies = entitiesOf(world, EntityKind::Enemy);
    EXPECT_FALSE(world.damage(enemies[0].handle, 29));
    EXPECT_TRUE(world.damage(enemies[0].handle, 1));
    EXPECT_FALSE(world.status(0).cleared);
    world.kill(enemies[1].handle);

    using enum EventKind;
    EXPECT_THAT(kindsOf(stepTo(world, {1, 5})),
                testing::ElementsAre(Damaged, Damaged, Died, Despawned, Died, Despawned, RoomCleared));
    EXPECT_EQ(countersOf(world, "skeleton").idle, 2);
}

TEST(Lifecycle, AReusedEnemyStartsAfreshInItsNewRoom) {
    CountingHost host;
    Level level = skeletonRow(2, 1);
    level.catalog.pools = {{"skeleton", 1}};
    World world(level, 1, &host);
    EXPECT_EQ(host.created, 1);
    walkInto(world, {1, 5});
    const Handle old = entitiesOf(world, EntityKind::Enemy).at(0).handle;
    world.move(old, {3, 3}, 45, {1, 1});
    world.damage(old, 100);
    stepTo(world, {11, 5});

    const Entity reused = entitiesOf(world, EntityKind::Enemy).at(0);
    EXPECT_EQ(reused.handle.index, old.index);
    EXPECT_EQ(reused.health, 30);
    EXPECT_EQ(reused.velocity, Vec2{});
    EXPECT_EQ(reused.room, 1U);
    EXPECT_EQ(reused.at.y, 8.75) << "snapped by the host";
    EXPECT_EQ(host.created, 1);
    EXPECT_EQ(host.active, 1);

    EXPECT_FALSE(world.damage(old, 100));
    EXPECT_EQ(world.despawn(old), Misuse::StaleHandle);
    EXPECT_FALSE(world.spawn("ghost", {}));
    EXPECT_THAT(kindsOf(stepTo(world, {11, 5})), testing::AllOf(testing::SizeIs(3), testing::Each(EventKind::Misused)));
    EXPECT_EQ(world.find(reused.handle)->health, 30);
}

TEST(Lifecycle, ARefusingPoolLeavesARoomShortAndARecyclingOneTakesTheOldest) {
    Level level = skeletonRow(2, 3);
    level.catalog.pools = {{"skeleton", 4, Overflow::Refuse}};
    World refusing(level);
    const Event shortfall = only(walkInto(refusing, {11, 5}), EventKind::RoomShort).at(0);
    EXPECT_EQ(describe(shortfall, level, refusing.pool()), "r1 is short of 2 enemies: the pool is full");

    level.catalog.pools = {{"skeleton", 1, Overflow::Recycle}};
    World recycling(level);
    walkInto(recycling, {11, 5});
    EXPECT_TRUE(recycling.status(0).cleared);
    EXPECT_FALSE(recycling.status(1).cleared);
    EXPECT_EQ(recycling.status(1).living, 1);
}

TEST(Lifecycle, PlayerAndPropsTakeDamageAsEnemiesDo) {
    Level level = rowOfRooms(1);
    level.catalog.props = {{.id = "urn", .health = 10}, {.id = "statue"}};
    World world(level);
    EXPECT_TRUE(world.damage(world.spawn("urn", {}), 10));
    EXPECT_FALSE(world.damage(world.spawn("statue", {}), 1e9));

    walkInto(world, {-2, 5});
    world.damage(World::playerHandle, 60);
    world.rest();
    EXPECT_EQ(world.player().health, 100);
    stepTo(world, {-9, 5});
    EXPECT_TRUE(world.damage(World::playerHandle, 500));
    EXPECT_FALSE(world.damage(World::playerHandle, 500));
    EXPECT_EQ(world.revive(), (Vec2{-2, 5}));
    EXPECT_EQ(world.player().health, 100);
}

TEST(Lifecycle, FarSurvivorsWaitInThePoolAndComeBackAsTheyWere) {
    Level level = skeletonRow(1, 2);
    level.spawning.despawnDistance = 20;
    World world(level);
    walkInto(world, {1, 5});
    const auto enemies = entitiesOf(world, EntityKind::Enemy);
    world.kill(enemies[0].handle);
    world.damage(enemies[1].handle, 12);
    world.move(enemies[1].handle, {-15, 5}, 77);

    stepTo(world, {-25, 5});
    EXPECT_FALSE(world.status(0).stowed) << "its survivor is still near the player";
    stepTo(world, {-40, 5});
    EXPECT_EQ(countersOf(world, "skeleton").active, 0);
    EXPECT_FALSE(world.status(0).cleared);

    const Event popIn = only(stepTo(world, {-17, 5}), EventKind::PopIn).at(0);
    EXPECT_FALSE(countsAsPopIn(popIn));
    const Entity restored = entitiesOf(world, EntityKind::Enemy).at(0);
    EXPECT_EQ(std::tuple(restored.at, restored.facing, restored.health), std::tuple(Vec2{-15, 5}, 77.0, 18.0));
    world.kill(restored.handle);
    EXPECT_TRUE(world.status(0).cleared);
}

TEST(Lifecycle, TheNextFloorKeepsThePoolsAndDrawsAnew) {
    World world(skeletonRow(4, 3));
    const auto first = only(walkInto(world, {50, 5}), EventKind::Spawned);
    world.nextFloor(world.level());
    EXPECT_EQ(countersOf(world, "skeleton").idle, 12);

    const auto second = only(walkInto(world, {50, 5}), EventKind::Spawned);
    EXPECT_EQ(countersOf(world, "skeleton").reused, 12);
    EXPECT_FALSE(
        std::ranges::equal(first, second, [](const Event& a, const Event& b) { return a.entity.at == b.entity.at; }));
}

TEST(Lifecycle, AnEditedTableAppliesToRoomsStillAsleep) {
    Level level = skeletonRow(2, 1);
    World world(level);
    walkInto(world, {1, 5});
    undeadOf(level) = {.id = "undead", .density = {4, 4}, .enemies = {{"rat"}}};
    level.fog.cutoff = 9;
    world.applySettings(level);
    stepTo(world, {11, 5});
    EXPECT_EQ(countersOf(world, "skeleton").active, 1);
    EXPECT_EQ(countersOf(world, "rat").active, 4);
    EXPECT_EQ(world.level().fog.cutoff, 9);
}

TEST(Lifecycle, ALevelBuiltAtRunTimePlaysLikeALoadedOne) {
    const Level level = rowOfRooms(3);
    Level bare = emptyLevel();
    bare.player = level.player;
    World built(bare, 5);
    for (Room room : level.rooms) {
        room.territory.clear();
        built.setTerritory(built.addRoom(room), "undead");
    }
    std::ranges::for_each(level.walls, [&](const Wall& wall) { built.addWall(wall); });
    EXPECT_EQ(built.pool().size(), 0U) << "a territory creates no object";
    EXPECT_THROW(built.addRoom(level.rooms[0]), InputError);
    EXPECT_THROW(built.addRoom({.id = "line", .outline = {{0, 0}, {1, 1}}}), InputError);
    EXPECT_THROW(built.setTerritory(0, "nowhere"), InputError);
    EXPECT_THROW(built.setTerritory(3, "undead"), InputError);

    World loaded(level, 5);
    walkInto(built, {40, 5});
    walkInto(loaded, {40, 5});
    EXPECT_EQ(built.stateHash(), loaded.stateHash());
}

/// Everything that a step can do: props, torches, landmarks, retries and far rooms.
Level busyRow() {
    Level level = rowOfRooms(12);
    level.catalog.props = {{.id = "barrel", .health = 10}};
    undeadOf(level).props = {{"barrel"}};
    undeadOf(level).propDensity = {1, 3};
    level.rooms.edit(1).torches = {{"t", {15, 0.1}}};
    level.rooms.edit(4).territory = "campfire";
    level.rooms.edit(11).final = true;
    level.spawning = {.policy = SpawnPolicy::Unseen, .despawnDistance = 12};
    for (const char* prefab : {"skeleton", "rat", "barrel", "torch", "campfire", "merchant", "portal"}) {
        level.catalog.pools.push_back({prefab, 30});
    }
    return level;
}

/// There and back in 40 s, killing now and then. Returns how many events there were.
std::size_t walkBusyRow(World& world) {
    constexpr int frames = 2400;
    std::size_t events = 0;
    for (int tick = 0; tick < frames; ++tick) {
        const double east = -3 + 0.1 * std::min(tick, frames - tick);
        events += world.step(frame, {.at = {east, 5}, .yaw = tick * 0.7}).size();
        if (tick % 500 == 499) {
            killEnemies(world);
        }
    }
    return events;
}

TEST(Memory, AWarmStepAllocatesNothing) {
    World world(busyRow(), 3);
    const auto before = allocationsMade();
    const std::size_t events = walkBusyRow(world);
    EXPECT_EQ(allocationsMade(), before);
    EXPECT_GT(events, 200U);
}

TEST(Memory, AnHourOfPlayLeaksNoHandleOrMemory) {
    const Level level = busyRow();
    CountingHost host;
    World world(level, 3, &host);
    const auto playFloor = [&] {
        walkBusyRow(world);
        world.nextFloor(level);
    };
    playFloor();
    const auto held = allocationsHeld();
    while (world.time() < 3600) {
        playFloor();
    }
    EXPECT_EQ(allocationsHeld(), held);
    EXPECT_EQ(host.active, 0);
    EXPECT_EQ(host.created, 7 * 30);
    for (PrefabId prefab = 0; prefab < world.pool().shelfCount(); ++prefab) {
        EXPECT_EQ(world.pool().counters(prefab).idle, 30);
    }
}

} // namespace
} // namespace alcove::test
