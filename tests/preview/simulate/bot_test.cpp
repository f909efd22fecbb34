#include "preview/simulate/bot.hpp"
#include "preview/simulate/simulate.hpp"
#include "support/scenes.hpp"
#include "support/storeys.hpp"

#include <alcove/angles.hpp>

#include <gtest/gtest.h>

#include <set>

namespace alcove::editor::preview {
namespace {

struct Trail {
    std::vector<Vec2> places;
    std::vector<Event> wakings;
    int spawned = 0;
    int killed = 0;

    double length() const {
        double metres = 0;
        for (std::size_t step = 1; step < places.size(); ++step) {
            metres += distance(places[step - 1], places[step]);
        }
        return metres;
    }
};

Trail trailOf(const Level& level, Route route, std::uint64_t seed = 1) {
    const Course course(level, route, 1, nullptr);
    Trail trail;
    Walker walker(course, level, seed, {}, [&](const World& world, std::span<const Event> events) {
        trail.places.push_back(world.player().at);
        for (const Event& event : events) {
            trail.spawned += event.kind == EventKind::Spawned && event.entity.kind == EntityKind::Enemy ? 1 : 0;
            trail.killed += event.kind == EventKind::Died ? 1 : 0;
            if (event.kind == EventKind::RoomWoke) {
                trail.wakings.push_back(event);
            }
        }
    });
    walkRoute(walker, course, route, seed, {});
    return trail;
}

/// By brute force, with no index.
double closestApproach(const Level& level, const Trail& trail) {
    double closest = 1e9;
    for (std::size_t step = 1; step < trail.places.size(); ++step) {
        for (const Wall& wall : level.walls) {
            for (std::size_t side = 0; side < wall.segmentCount(); ++side) {
                closest = std::min(closest, distance({trail.places[step - 1], trail.places[step]}, wall.segment(side)));
            }
        }
    }
    return closest;
}

/// The hall, turned and far from the origin, with a door this wide at the end of a long bent corridor.
Level hallBehindCorridor(double width, double turn) {
    Level level = test::pillarHall();
    const double west = 8 - width / 2;
    const double east = 8 + width / 2;
    level.rooms.edit(0).doors[0].span = {{west, 0}, {east, 0}};
    level.walls.edit(0).points = {{-30, -40}, {west, -40}, {west, 0},     {0, 0},       {0, 16},   {16, 16},
                                  {16, 0},    {east, 0},   {east, -41.2}, {-30, -41.2}, {-30, -40}};
    level.player.start = Vec2{-29, -40.6};

    const auto place = [&](Vec2& point) { point = rotated(point, turn) + Vec2{20'000, -20'000}; };
    Room& room = level.rooms.edit(0);
    std::ranges::for_each(room.outline, place);
    for (Vec2* point :
         {&room.doors[0].span.a, &room.doors[0].span.b, &room.spawns[0].at, &room.spawns[1].at, &*level.player.start}) {
        place(*point);
    }
    std::ranges::for_each(level.walls.edit(0).points, place);
    std::ranges::for_each(level.walls.edit(1).points, place);
    return level;
}

TEST(Bot, ClearsEveryRoomThroughItsDoorsAndTouchesNoWall) {
    const Level level = test::furnishedFloor(3, 3);
    for (const Route route : {Route::Clear, Route::Backtrack, Route::Tour}) {
        const Trail trail = trailOf(level, route);
        ASSERT_EQ(trail.wakings.size(), 9U);
        EXPECT_EQ(std::ranges::count(trail.wakings, Cause::Door, &Event::cause), 8);
        EXPECT_GT(closestApproach(level, trail), 0.399);
        EXPECT_GT(trail.spawned, 0);
        EXPECT_EQ(trail.killed, trail.spawned);
        EXPECT_TRUE(contains(level.rooms.back().outline, trail.places.back()));
    }
}

TEST(Bot, ADashKillsNothingAndTakesTheShortWay) {
    const Level level = test::furnishedFloor(4, 4);
    const Trail dash = trailOf(level, Route::Dash);
    EXPECT_EQ(dash.killed, 0);
    EXPECT_EQ(dash.wakings.size(), 7U);
    EXPECT_TRUE(contains(level.rooms.back().outline, dash.places.back()));
    EXPECT_GT(trailOf(level, Route::Backtrack).length(), trailOf(level, Route::Clear).length());
}

TEST(Bot, ADashWithNoFinalRoomWakesThemAll) {
    Level level = test::furnishedFloor(3, 3);
    level.rooms.edit(8).final = false;
    EXPECT_EQ(trailOf(level, Route::Dash).wakings.size(), 9U);
}

TEST(Bot, FitsThroughWhatThePlayerFitsThroughAndNoLess) {
    for (const double turn : {0.0, 17.0, 45.0, 200.0}) {
        EXPECT_EQ(trailOf(hallBehindCorridor(0.85, turn), Route::Clear).wakings.size(), 1U) << turn;
        EXPECT_EQ(trailOf(hallBehindCorridor(0.75, turn), Route::Clear).wakings.size(), 0U) << turn;
    }
}

TEST(Bot, EntersAllAlongADoor) {
    std::set<int> decimetres;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
        decimetres.insert(
            static_cast<int>(trailOf(test::pillarHall(), Route::Clear, seed).wakings.at(0).entity.at.x * 10));
    }
    EXPECT_GE(decimetres.size(), 6U);
}

TEST(Bot, WalksAwayFromAStartAgainstAWallAndCopesWithNone) {
    Level level = test::furnishedFloor(2, 1);
    level.player.start = Vec2{0.1, 8};
    EXPECT_EQ(trailOf(level, Route::Clear).wakings.size(), 2U);
    level.player.start.reset();
    EXPECT_EQ(trailOf(level, Route::Clear).wakings.size(), 2U);
    EXPECT_TRUE(trailOf(test::emptyLevel(), Route::Tour).wakings.empty());
}

TEST(Bot, ClimbsToTheGalleryAndWakesItThroughItsDoor) {
    const Trail trail = trailOf(test::hallWithGallery(), Route::Clear);
    ASSERT_EQ(trail.wakings.size(), 2U);
    EXPECT_EQ(trail.wakings[1].cause, Cause::Door);
    EXPECT_NEAR(trail.wakings[1].entity.elevation, 4, 0.26);
}

TEST(Bot, BeginsAgainAfterADropAndReportsWhatItCannotReach) {
    Level level = test::emptyLevel();
    level.ground = false;
    level.player.start = Vec2{};
    const auto addIsland = [&](const char* id, const Box& plan, double elevation) {
        test::addBlock(level, plan, elevation - 1, elevation);
        level.rooms.push_back({.id = id, .outline = rectangle(plan), .elevation = elevation, .height = 3});
    };
    addIsland("top", Box::around({}, 3), 0);
    addIsland("west", Box::around({-6, 0}, 3), -4);
    test::addBlock(level, {{3, -3}, {5, 3}}, -3, -2);
    addIsland("east", Box::around({8, 0}, 3), -4);
    addIsland("lift", Box::around({0, 6}, 3), 4);

    const SimulationReport report = simulateLevel(level, {.runs = 3});
    for (const RoomReport& room : report.rooms) {
        EXPECT_EQ(room.isOutOfReach, room.id == "lift");
        EXPECT_EQ(room.enemies.total(), room.id == "lift" ? 0 : 3) << room.id;
    }
    EXPECT_EQ(report.restarts, 3);
}

TEST(Bot, AWorldThatSharesTheCoursesIndexPlaysAlikeAndLeavesItAlone) {
    const LevelIndex index(test::pillarHall());
    World sharing(7, index);
    World alone(index.level(), 7);
    for (World* world : {&sharing, &alone}) {
        world->step(0, {.at = {8, -2}});
        world->addWall({.id = "screen", .points = {{2, 3}, {14, 3}}});
        EXPECT_FALSE(world->step(1, {.at = {8, 2}, .yaw = 90}).empty());
    }
    EXPECT_EQ(sharing.stateHash(), alone.stateHash());
    EXPECT_EQ(sharing.level().walls.size(), index.level().walls.size() + 1);
}

TEST(Bot, SeesEnemiesWhereThePlayTestWouldSnapThem) {
    Level level = test::pillarHall();
    level.rooms.edit(0).spawns = {{.id = "against-wall", .at = {0.1, 12}}};
    const Course course(level, Route::Clear, 1, nullptr);
    std::optional<Entity> enemy;
    Walker walker(course, level, 1, {}, [&](const World& world, std::span<const Event>) {
        world.forEachEntity([&](const Entity& entity) { enemy = entity.kind == EntityKind::Enemy ? entity : enemy; });
    });
    walkRoute(walker, course, Route::Clear, 1, {});
    EXPECT_NEAR(enemy.value().at.x, enemy.value().radius, 0.01);
}

} // namespace
} // namespace alcove::editor::preview
