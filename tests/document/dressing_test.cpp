#include "document/derive.hpp"
#include "document/edits/dressing.hpp"
#include "support/scenes.hpp"

#include <alcove/world.hpp>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

namespace alcove::editor {
namespace {

Level dressed(Level level, std::uint64_t seed, const Density& caps) {
    level.catalog.props = {{.id = "keg"}, {.id = "altar", .radius = 1.1}, {.id = "never"}};
    for (Territory& territory : level.catalog.territories) {
        territory.props = {{"keg", 3}, {"altar", 1}, {"never", 0}, {"missing", 5}};
        territory.propDensity = caps;
    }
    std::vector<std::string> rooms;
    std::ranges::transform(level.rooms, std::back_inserter(rooms), &Room::id);
    dressRooms(level, LevelIndex(level), rooms, seed);
    derive(level);
    return level;
}

/// The referee: floods the floor on a fine grid from the start, and lists the spawn points and doors that it reaches.
std::set<std::string> reachedOnFoot(const Level& level) {
    constexpr double cell = 0.25;
    const LevelIndex index(level);
    const auto cellAt = [](Vec2 at) { return std::pair(std::lround(at.x / cell), std::lround(at.y / cell)); };
    std::set visited{cellAt(*level.player.start)};
    for (std::vector open{*visited.begin()}; !open.empty();) {
        const auto [x, y] = open.back();
        open.pop_back();
        for (const auto& next : {std::pair(x + 1, y), {x - 1, y}, {x, y + 1}, {x, y - 1}}) {
            const Vec2 at = Vec2{static_cast<double>(next.first), static_cast<double>(next.second)} * cell;
            if (!visited.contains(next) && Box{{0, 0}, {32, 32}}.contains(at) &&
                index.isClear(at, level.player.radius)) {
                visited.insert(next);
                open.push_back(next);
            }
        }
    }
    std::set<std::string> reached;
    for (const Room& room : level.rooms) {
        for (const Spawn& spawn : room.spawns) {
            reached.insert(visited.contains(cellAt(spawn.at)) ? spawn.id : "");
        }
        for (const Door& door : room.doors) {
            reached.insert(visited.contains(cellAt(door.span.middle())) ? door.id : "");
        }
    }
    return reached;
}

TEST(Dressing, EvenAFullRoomBlocksNoDoorOrSpawnPoint) {
    for (std::uint64_t seed = 1; seed <= 6; ++seed) {
        const Level bare = test::furnishedFloor(2, 2, seed);
        const Level full = dressed(bare, seed, {60, 60});
        const std::set<std::string> reached = reachedOnFoot(bare);
        ASSERT_GT(reached.size(), 20U);
        EXPECT_GT(full.rooms[0].props.size(), 5U);
        EXPECT_EQ(reachedOnFoot(full), reached) << "seed " << seed;
    }
}

TEST(Dressing, KeepsToTheCapsAndTheTable) {
    std::set<std::size_t> counts;
    for (std::uint64_t seed = 1; seed <= 40; ++seed) {
        const Room room = dressed(test::pillarHall(), seed, {2, 4}).rooms[0];
        counts.insert(room.props.size());
        for (const Prop& prop : room.props) {
            EXPECT_TRUE(prop.kind == "keg" || prop.kind == "altar") << prop.kind;
        }
    }
    EXPECT_EQ(counts, (std::set<std::size_t>{2, 3, 4}));
}

TEST(Dressing, TogetherWithTheRoomsOwnDrawKeepsToTheCap) {
    Level level = test::pillarHall();
    for (int slot = 0; slot < 8; ++slot) {
        level.rooms.edit(0).propSlots.push_back({.id = std::to_string(slot), .at = {1.0 + 2 * slot, 14}});
    }
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        Level furnished = dressed(level, seed, {2, 4});
        for (Territory& territory : furnished.catalog.territories) {
            territory.props = {{"keg", 1}};
        }
        World world(furnished, seed);
        const auto isProp = [](const Event& event) {
            return event.kind == EventKind::Spawned && event.entity.kind != EntityKind::Enemy;
        };
        EXPECT_THAT(std::ranges::count_if(world.step(0.1, {{8, 0.5}}), isProp),
                    testing::AllOf(testing::Ge(2), testing::Le(4)));
    }
}

TEST(Dressing, DependsOnlyOnTheSeedAndSparesPropsPlacedByHand) {
    Level level = test::pillarHall();
    level.rooms.edit(0).props.push_back({"mine", "keg", {12, 4}});
    const Level first = dressed(level, 1, {5, 5});
    const Level second = dressed(first, 2, {5, 5});
    EXPECT_EQ(second.rooms[0].props.size(), 6U);
    EXPECT_EQ(second.rooms[0].props[0].id, "mine");
    EXPECT_FALSE(second.rooms == first.rooms);
    EXPECT_TRUE(dressed(second, 1, {5, 5}).rooms == first.rooms);
}

} // namespace
} // namespace alcove::editor
