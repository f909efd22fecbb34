#include "play_helpers.hpp"

#include <gmock/gmock.h>

#include <set>

namespace alcove::test {
namespace {

std::vector<Entity> drawn(const Level& level, std::uint64_t seed, EntityKind kind = EntityKind::Enemy) {
    World world(level, seed);
    walkInto(world, {1, 5});
    return entitiesOf(world, kind);
}

Level withBarrels(Level level, int fewest, int most) {
    level.catalog.props = {{.id = "barrel", .health = 10}, {.id = "statue"}};
    undeadOf(level).props = {{"barrel", 1}, {"statue", 0}};
    undeadOf(level).propDensity = {fewest, most};
    return level;
}

TEST(Population, DrawsEveryCountWithinTheCapsOnDistinctPoints) {
    const Level level = rowOfRooms(1);
    std::set<std::size_t> counts;
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
        std::set<std::uint32_t> points;
        const auto enemies = drawn(level, seed);
        for (const Entity& enemy : enemies) {
            EXPECT_TRUE(points.insert(enemy.point).second);
            EXPECT_EQ(enemy.at, level.rooms[0].spawns.at(enemy.point).at);
        }
        counts.insert(enemies.size());
    }
    EXPECT_THAT(counts, testing::ElementsAre(2, 3, 4, 5));
}

TEST(Population, ClampsTheCountToThePoints) {
    EXPECT_EQ(drawn(skeletonRow(1, 1000), 1).size(), 6U);
}

TEST(Population, FollowsTheWeightsEvenWhenFewPointsAllowAnEnemy) {
    Level level = skeletonRow(1, 1);
    undeadOf(level).enemies = {{"skeleton", 3}, {"brute", 1}, {"rat", 0}};
    for (std::size_t point = 1; point < 6; ++point) {
        level.rooms.edit(0).spawns[point].allowed = {"skeleton", "rat"};
    }
    constexpr int runs = 4000;
    int brutes = 0;
    for (std::uint64_t seed = 0; seed < runs; ++seed) {
        const Entity enemy = drawn(level, seed).at(0);
        ASSERT_NE(enemy.maxHealth, 5) << "a rat, whose weight is 0";
        if (enemy.maxHealth == 120) {
            ASSERT_EQ(enemy.point, 0U);
            ++brutes;
        }
    }
    EXPECT_NEAR(brutes, runs / 4.0, 110); // Four standard deviations.
}

TEST(Population, AnAllZeroTableClearsAtOnceAndAnUnknownRowIsReported) {
    Level level = rowOfRooms(1);
    undeadOf(level).enemies = {{"skeleton", 0}, {"ghost", 1}};
    World world(level);
    const auto events = walkInto(world, {1, 5});
    EXPECT_EQ(only(events, EventKind::Misused).at(0).misuse, Misuse::UnknownPrefab);
    EXPECT_EQ(only(events, EventKind::RoomCleared).size(), 1U);
    EXPECT_EQ(world.pool().size(), 0U);
}

TEST(Population, NeitherRouteNorRoomOrderChangesADraw) {
    const Level level = withBarrels(rowOfRooms(5), 1, 3);
    Level reversed = level;
    for (std::size_t room = 0; room < 5; ++room) {
        reversed.rooms.edit(room) = level.rooms[4 - room];
    }
    const auto contents = [](const World& world) {
        std::set<std::tuple<std::string, double, double>> all;
        world.forEachEntity(
            [&](const Entity& one) { all.emplace(world.pool().nameOf(one.prefab), one.at.x, one.at.y); });
        return all;
    };
    World eastward(level, 9);
    World reordered(reversed, 9);
    World westward(level, 9);
    World otherSeed(level, 10);
    walkInto(eastward, {60, 5});
    walkInto(reordered, {60, 5});
    walkInto(otherSeed, {60, 5});
    stepTo(westward, {60, 5});
    stepTo(westward, {-3, 5});

    EXPECT_EQ(contents(eastward), contents(westward));
    EXPECT_EQ(eastward.eventHash(), reordered.eventHash());
    EXPECT_NE(eastward.eventHash(), otherSeed.eventHash());
}

TEST(Population, ACampfireRoomHasAFireAndAMerchantAndNoEnemies) {
    Level level = rowOfRooms(1);
    level.rooms.edit(0).territory = "campfire";
    level.walls.push_back({.id = "pillar", .points = rectangle({{4, 4}, {6, 6}}), .solid = true});
    const Entity fire = drawn(level, 1, EntityKind::Campfire).at(0);
    const Entity merchant = drawn(level, 1, EntityKind::Merchant).at(0);
    EXPECT_TRUE(drawn(level, 1).empty());
    EXPECT_TRUE(LevelIndex(level).isClear(fire.at, fire.radius));
    EXPECT_GT(distance(fire.at, merchant.at), fire.radius + merchant.radius);
}

TEST(Population, TheFinalRoomIsSafeAndHoldsThePortalWhereTheDesignerPutIt) {
    Level level = rowOfRooms(1);
    level.rooms.edit(0).final = true;
    EXPECT_TRUE(drawn(level, 1).empty());
    EXPECT_EQ(drawn(level, 1, EntityKind::Portal).size(), 1U);

    level.catalog.props = {{.id = "portal"}};
    level.rooms.edit(0).props = {{.id = "p", .kind = "portal", .at = {8, 2}}};
    EXPECT_EQ(drawn(level, 1, EntityKind::Portal).at(0).at, (Vec2{8, 2}));
    EXPECT_TRUE(drawn(level, 1, EntityKind::Prop).empty());
}

TEST(Population, PropsTakeTheirSlotsAndTorchesArePooled) {
    Level level = withBarrels(rowOfRooms(1), 5, 5);
    Room& room = level.rooms.edit(0);
    room.propSlots = {{"a", {2, 2}}, {"b", {8, 2}}};
    room.props = {{"p", "statue", {5, 2}}};
    room.torches = {{"t", {5, 0.1}}};
    World world(level);
    walkInto(world, {1, 5});
    EXPECT_EQ(countersOf(world, "barrel").active, 2);
    EXPECT_EQ(countersOf(world, "statue").active, 1);
    EXPECT_EQ(countersOf(world, "torch").active, 1);
    for (const Entity& barrel : entitiesOf(world, EntityKind::DrawnProp)) {
        EXPECT_EQ(barrel.at, room.propSlots.at(barrel.point).at);
    }
}

TEST(Population, ScatteredPropsLeaveAWayRound) {
    const Level level = withBarrels(rowOfRooms(1), 4, 4);
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const auto barrels = drawn(level, seed, EntityKind::DrawnProp);
        ASSERT_EQ(barrels.size(), 4U);
        for (const Entity& barrel : barrels) {
            EXPECT_GE(distanceToOutline(level.rooms[0].outline, barrel.at), 0.4 + 0.8);
            const auto crowds = [&](const Entity& other) { return distance(other.at, barrel.at) < 0.4 + 0.8 + 0.4; };
            EXPECT_EQ(std::ranges::count_if(barrels, crowds), 1);
        }
    }
}

} // namespace
} // namespace alcove::test
