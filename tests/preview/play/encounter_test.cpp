#include "preview/play/play_helpers.hpp"

namespace alcove::editor::preview {
namespace {

constexpr Vec2 behindThePillar{8, 11};

TEST(PlayedEncounter, ALockedDoorHoldsThePlayerUntilTheRoomIsCleared) {
    Level level = hallWithOneSkeleton(behindThePillar);
    level.rooms.edit(0).lock = RoomLock::UntilCleared;
    PlayTest play(level);
    play.aids.enemiesHoldStill = true;
    play.advance(1, ahead);
    play.advance(2, {.move = {0, -1}});
    EXPECT_NEAR(play.position().y, level.player.radius, 0.01);
    play.killAll();
    play.advance(1, {.move = {0, -1}});
    EXPECT_LT(play.position().y, -1);
}

TEST(PlayedEncounter, AOneWayDoorLetsThePlayerInAndNotOut) {
    Level level = hallWithOneSkeleton(behindThePillar);
    level.rooms.edit(0).doors[0].way = DoorWay::In;
    PlayTest play(level);
    play.advance(1, ahead);
    EXPECT_GT(play.position().y, 1);
    play.advance(2, {.move = {0, -1}});
    EXPECT_GT(play.position().y, 0);
}

TEST(PlayedEncounter, AHiddenEnemyComesOnlyIfItHunts) {
    for (const Orders orders : {Orders::Wait, Orders::Hunt}) {
        Level level = hallWithOneSkeleton({2, 15});
        level.rooms.edit(0).orders = orders;
        PlayTest play(level);
        play.advance(0.5, ahead);
        play.advance(15);
        EXPECT_EQ(play.world().player().health < level.player.health, orders == Orders::Hunt);
    }
}

TEST(PlayedEncounter, APatrolWalksItsRoundAndComesBack) {
    Level level = hallWithOneSkeleton({2, 15});
    level.rooms.edit(0).orders = Orders::Patrol;
    level.rooms.edit(0).spawns[0].patrol = {{14, 15}};
    PlayTest play(level);
    play.advance(0.5, ahead);
    std::vector<double> xs;
    for (int second = 0; second < 60; ++second) {
        play.advance(0.5);
        play.world().forEachEntity([&](const Entity& entity) { xs.push_back(entity.at.x); });
    }
    const auto furthest = std::ranges::find_if(xs, [](double x) { return x > 13; });
    ASSERT_NE(furthest, xs.end());
    EXPECT_LT(*std::min_element(furthest, xs.end()), 3);
}

TEST(PlayedEncounter, APropThatAppearsInViewIsCountedApartUnlessItIsDressedAhead) {
    for (const bool dressAhead : {false, true}) {
        Level level = hallWithOneSkeleton(behindThePillar);
        level.spawning.dressAhead = dressAhead;
        level.rooms.edit(0).torches = {{.id = "torch", .at = {10, 5}}};
        PlayTest play(level);
        play.advance(0.5, ahead);
        EXPECT_EQ(play.journal().popInCount(), 0);
        EXPECT_EQ(play.journal().propPopInCount(), dressAhead ? 0 : 1);
    }
}

} // namespace
} // namespace alcove::editor::preview
