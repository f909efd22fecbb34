#include "play_helpers.hpp"

#include <alcove/input_error.hpp>
#include <alcove/streaming.hpp>

#include <gmock/gmock.h>

namespace alcove::test {
namespace {

/// "r0" on the ground, 3 m high, and "loft", the same again at 4 m.
Level stackedRooms() {
    Level level = skeletonRow(1, 2);
    level.rooms.edit(0).height = 3;
    Room loft = level.rooms[0];
    loft.id = "loft";
    loft.elevation = 4;
    level.rooms.push_back(loft);
    return level;
}

std::vector<Event> stepToFeet(World& world, Vec3 feet, bool teleported = false) {
    const auto events = world.step(frame, {.at = feet.plan(), .teleported = teleported, .stance = {feet.z}});
    return {events.begin(), events.end()};
}

TEST(Storeys, ADoorWakesOnlyTheRoomOnThePlayersStorey) {
    for (const std::uint32_t storey : {0U, 1U}) {
        World world(stackedRooms());
        stepToFeet(world, {-3, 5, 4.0 * storey});
        const auto woke = only(stepToFeet(world, {5, 5, 4.0 * storey}), EventKind::RoomWoke);
        ASSERT_EQ(woke.size(), 1U);
        EXPECT_EQ(woke[0].entity.room, storey);
        EXPECT_EQ(woke[0].cause, Cause::Door);
        EXPECT_THAT(
            entitiesOf(world, EntityKind::Enemy),
            testing::AllOf(testing::SizeIs(2), testing::Each(testing::Field(&Entity::elevation, 4.0 * storey))));
    }
}

TEST(Storeys, ADropFromAboveWakesTheRoomBelowAsAGap) {
    World world(stackedRooms());
    stepToFeet(world, {5, 5, 4}, true);
    EXPECT_FALSE(world.status(0).spawned);
    const auto woke = only(stepToFeet(world, {5, 5, 2}), EventKind::RoomWoke);
    ASSERT_EQ(woke.size(), 1U);
    EXPECT_EQ(woke[0].cause, Cause::Gap);
}

TEST(Storeys, TheStartTakesItsRoomsElevationUnlessItHasItsOwn) {
    Level level = stackedRooms();
    level.player.start = Vec2{5, 5};
    EXPECT_EQ(World(level).player().elevation, 0);
    level.rooms.edit(0).elevation = -6;
    EXPECT_EQ(World(level).player().elevation, 4);
    level.player.elevation = -6;
    World world(level);
    const auto woke = only(stepToFeet(world, {5, 5, -6}), EventKind::RoomWoke);
    ASSERT_EQ(woke.size(), 1U);
    EXPECT_EQ(woke[0].cause, Cause::Start);
    EXPECT_EQ(woke[0].entity.room, 0U);
}

TEST(Storeys, ADoorIsNotTouchedThroughAStructure) {
    World world(stackedRooms());
    world.addMesh({"slab", TriangleMesh::prism(rectangle({{-0.2, 3}, {-0.1, 7}}), 0, 3)});
    world.addStructure({"shutter", "slab"});
    stepToFeet(world, {-3, 5, 0});
    stepToFeet(world, {-0.35, 5, 0});
    EXPECT_FALSE(world.status(0).spawned);
    EXPECT_THROW(world.addStructure({"flat", "slab", Affine::scaling({1, 0, 1})}), InputError);
}

TEST(Storeys, DrawnPropsStandOnTheFloorAndNotOverAHole) {
    Level level = stackedRooms();
    level.ground = false;
    level.meshes.push_back({"half", TriangleMesh::prism(rectangle({{0, 0}, {5, 10}}), 3.8, 4.25)});
    level.structures.push_back({"half", "half"});
    level.catalog.props.push_back({.id = "jar", .radius = 0.2, .height = 0.5, .blocksMovement = false});
    undeadOf(level).props = {{"jar"}};
    undeadOf(level).propDensity = {8, 8};
    World world(level);
    stepToFeet(world, {1, 5, 4.25}, true);
    const std::vector<Entity> jars = entitiesOf(world, EntityKind::DrawnProp);
    ASSERT_EQ(jars.size(), 8U);
    for (const Entity& jar : jars) {
        EXPECT_NEAR(jar.elevation, 4.25, 1e-9);
        EXPECT_LE(jar.at.x, 5);
    }
}

TEST(Storeys, ARoomFarBelowIsStowedAndItsEnemiesComeBackAtTheirHeight) {
    Level level = stackedRooms();
    level.spawning.despawnDistance = 20;
    World world(level);
    stepToFeet(world, {5, 5, 4}, true);
    const Entity enemy = entitiesOf(world, EntityKind::Enemy).front();
    const std::uint64_t before = world.stateHash();
    world.move(enemy.handle, enemy.at, enemy.facing, {}, 5.5);
    EXPECT_NE(world.stateHash(), before);

    stepToFeet(world, {5, 5, 40});
    EXPECT_TRUE(world.status(1).stowed);
    stepToFeet(world, {5, 5, 10});
    EXPECT_THAT(entitiesOf(world, EntityKind::Enemy), testing::Contains(testing::Field(&Entity::elevation, 5.5)));
}

TEST(Storeys, StreamedWallsStandAndCollideOnTheirRoomsStorey) {
    Level level = stackedRooms();
    level.walls = {{.id = "rail", .points = {{5, 0}, {5, 10}}, .height = 1, .room = "loft"}};
    level.streaming = StreamingSettings{.wallsAndProps = true};
    const Streamer streamer(level);
    EXPECT_EQ(streamer.map().pieces().front().at.z, 4);
    EXPECT_FALSE(streamer.sweep({{0, 5}, {10, 5}}, 0.4));
    EXPECT_TRUE(streamer.sweep({{0, 5}, {10, 5}}, 0.4, 4));
}

} // namespace
} // namespace alcove::test
