#include "play_helpers.hpp"

#include <gtest/gtest.h>

namespace alcove::test {
namespace {

TEST(Trigger, ARoomIsEmptyUntilTheDiscTouchesItsDoor) {
    World world(rowOfRooms(2));
    EXPECT_TRUE(walkInto(world, {-0.41, 5}).empty());
    EXPECT_EQ(world.pool().size(), 0U);

    const auto woke = only(stepTo(world, {-0.39, 5}), EventKind::RoomWoke);
    ASSERT_EQ(woke.size(), 1U);
    EXPECT_EQ(woke[0].cause, Cause::Door);
    EXPECT_EQ(woke[0].door, 0U);
    EXPECT_NEAR(woke[0].entity.at.x, -0.4, 1e-9);
    EXPECT_FALSE(world.status(1).spawned);
}

TEST(Trigger, NoSpeedSkipsARoom) {
    World world(rowOfRooms(30));
    const auto woke = only(walkInto(world, {1000, 5}), EventKind::RoomWoke);
    ASSERT_EQ(woke.size(), 30U);
    for (std::uint32_t room = 0; room < woke.size(); ++room) {
        EXPECT_EQ(woke[room].entity.room, room);
    }
}

TEST(Trigger, PacingOverAThresholdSpawnsOnce) {
    World world(skeletonRow(1, 3));
    walkInto(world, {1, 5});
    for (int pass = 0; pass < 20; ++pass) {
        if (pass == 10) {
            killEnemies(world);
        }
        EXPECT_TRUE(only(stepTo(world, {pass % 2 == 0 ? -2.0 : 2.0, 5}), EventKind::Spawned).empty());
    }
    EXPECT_TRUE(world.status(0).cleared);
}

TEST(Trigger, LeaningOnAWallWakesNothing) {
    World world(rowOfRooms(1));
    stepTo(world, {-0.39, 1});
    EXPECT_TRUE(stepTo(world, {-0.39, 3}).empty());
}

TEST(Trigger, ADoorThatEndsAtACornerIsNotTouchedThroughTheWall) {
    Level level = rowOfRooms(1);
    level.walls.push_back({.id = "corridor", .points = {{-6, 4}, {0, 4}}});
    World world(level);
    stepTo(world, {-3, 3.8});
    EXPECT_TRUE(stepTo(world, {-0.2, 3.8}).empty());
}

TEST(Trigger, AWalledUpDoorDoesNotFire) {
    Level level = rowOfRooms(1);
    level.walls.push_back({.id = "bricks", .points = {{0, 4}, {0, 6}}});
    World world(level);
    EXPECT_TRUE(walkInto(world, {-0.3, 5}).empty());
}

TEST(Trigger, AStepThatGrazesTheJambFirstStillEnters) {
    Level level = rowOfRooms(1);
    level.rooms.edit(0).doors[0].span = {{0, 1}, {0, 6}};
    World world(level);
    stepTo(world, {-0.45, 1});
    const auto woke = only(stepTo(world, {-0.3, 5}), EventKind::RoomWoke);
    ASSERT_EQ(woke.size(), 1U);
    EXPECT_EQ(woke[0].cause, Cause::Door);
}

TEST(Trigger, OnlyThePlayerWakesARoom) {
    World world(skeletonRow(2, 1));
    walkInto(world, {1, 5});
    world.move(entitiesOf(world, EntityKind::Enemy).at(0).handle, {15, 5}, 0);
    EXPECT_TRUE(stepTo(world, {1, 5}).empty());
}

TEST(Trigger, StartingInARoomWakesIt) {
    Level level = rowOfRooms(2);
    level.player.start = Vec2{15, 5};
    World world(level);
    const auto woke = only(stepTo(world, {15.05, 5}), EventKind::RoomWoke);
    ASSERT_EQ(woke.size(), 1U);
    EXPECT_EQ(woke[0].cause, Cause::Start);
    EXPECT_EQ(woke[0].entity.room, 1U);
}

TEST(Trigger, ATeleportWakesOnlyTheRoomItEndsIn) {
    World world(rowOfRooms(3));
    stepTo(world, {-3, 5});
    const auto events = world.step(frame, {.at = {25, 5}, .teleported = true});
    EXPECT_EQ(events.front().cause, Cause::Teleport);
    EXPECT_FALSE(world.status(0).spawned || world.status(1).spawned);
    EXPECT_TRUE(world.status(2).spawned);
}

TEST(Trigger, ARoomWithNoDoorsWakesAtItsOutline) {
    Level level = rowOfRooms(1);
    level.rooms.edit(0).doors.clear();
    World world(level);
    EXPECT_TRUE(walkInto(world, {-0.1, 5}).empty());
    EXPECT_EQ(stepTo(world, {50, 5}).at(0).cause, Cause::Gap);
}

TEST(Trigger, KeepingToAWallDoesNotKeepARoomAsleep) {
    Level level = test::emptyLevel();
    level.rooms.push_back(
        {.id = "hall", .outline = rectangle({{0, 0}, {10, 10}}), .doors = {{"far", {{4, 10}, {6, 10}}}}});
    level.walls.push_back({.id = "west", .points = {{0, -5}, {0, 10}}});
    World world(level);
    const double hugging = level.player.radius - 0.01;
    world.step(frame, {.at = {hugging, -1}, .teleported = true});
    EXPECT_TRUE(stepTo(world, {hugging, 0.3}).empty());
    EXPECT_EQ(stepTo(world, {hugging, 0.5}).at(0).cause, Cause::Gap);
}

TEST(Trigger, ABadFrameIsIgnored) {
    World world(rowOfRooms(1));
    EXPECT_TRUE(walkInto(world, {std::nan(""), 5}).empty());
    EXPECT_EQ(stepTo(world, {1, 5}).at(0).cause, Cause::Door);
}

} // namespace
} // namespace alcove::test
