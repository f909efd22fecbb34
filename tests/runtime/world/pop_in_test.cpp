#include "play_helpers.hpp"

#include <gtest/gtest.h>

namespace alcove::test {
namespace {

Level hallOfSkeletons(int count, SpawnPolicy policy) {
    Level level = pillarHall();
    undeadOf(level).density = {count, count};
    undeadOf(level).enemies = {{"skeleton"}};
    level.spawning.policy = policy;
    return level;
}

TEST(PopIn, FlagsThePointInViewFromThePointOfContact) {
    World world(hallOfSkeletons(2, SpawnPolicy::Any));
    const auto popIns = only(walkInto(world, {8, 5}, 90), EventKind::PopIn);
    ASSERT_EQ(popIns.size(), 1U);
    EXPECT_TRUE(countsAsPopIn(popIns[0]));
    EXPECT_NEAR(popIns[0].view.eye.y, -0.4, 0.01);
    EXPECT_EQ(describe(popIns[0], world.level(), world.pool()), "skeleton popped in at open in hall");
}

TEST(PopIn, APlayerWhoBacksInSeesNone) {
    World world(hallOfSkeletons(2, SpawnPolicy::Any));
    EXPECT_TRUE(only(walkInto(world, {8, 1}, -90), EventKind::PopIn).empty());
}

TEST(PopIn, ATeleportIsLoggedApart) {
    World world(hallOfSkeletons(2, SpawnPolicy::Any));
    const auto popIns = only(stepTo(world, {8, 14}, -90), EventKind::PopIn);
    ASSERT_FALSE(popIns.empty());
    EXPECT_TRUE(std::ranges::none_of(popIns, countsAsPopIn));
}

TEST(UnseenPolicy, MovesAnEnemyToAPointOutOfView) {
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        World world(hallOfSkeletons(1, SpawnPolicy::Unseen), seed);
        walkInto(world, {8, 0}, 90);
        EXPECT_EQ(entitiesOf(world, EntityKind::Enemy).at(0).at, (Vec2{8, 10}));
    }
}

TEST(UnseenPolicy, ReportsAShortRoomOnceAndFillsItWhenThePlayerTurns) {
    World world(hallOfSkeletons(2, SpawnPolicy::Unseen));
    walkInto(world, {8, 0}, 90);
    killEnemies(world);
    EXPECT_FALSE(world.status(0).cleared);

    EXPECT_TRUE(only(stepTo(world, {8, 0}, 90, 4.9), EventKind::RoomShort).empty());
    EXPECT_EQ(only(stepTo(world, {8, 0}, 90, 0.2), EventKind::RoomShort).at(0).amount, 1);
    EXPECT_TRUE(stepTo(world, {8, 0}, 90, 10).empty());

    EXPECT_TRUE(stepTo(world, {8, 0}, -90, 0.1).empty()) << "too soon after the last try";
    const auto events = stepTo(world, {8, 0}, -90, 0.2);
    EXPECT_EQ(only(events, EventKind::Spawned).at(0).cause, Cause::Retry);
    EXPECT_TRUE(only(events, EventKind::PopIn).empty());
    EXPECT_EQ(world.status(0).waiting, 0);
}

TEST(UnseenPolicy, AvoidsTheGamesOwnCamera) {
    World world(hallOfSkeletons(2, SpawnPolicy::Unseen));
    stepTo(world, {8, -3});
    world.step(frame, {.at = {8, 0}, .yaw = -90, .camera = View{{10, 15, 1.7}, -90}});
    EXPECT_EQ(world.status(0).waiting, 2);
}

} // namespace
} // namespace alcove::test
