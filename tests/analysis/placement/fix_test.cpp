#include "analysis/checks/rule.hpp"
#include "analysis/checks/waivers.hpp"
#include "analysis/placement/fix.hpp"
#include "analysis/placement/scatter.hpp"
#include "analysis/placement/spawn_finder.hpp"
#include "document/derive.hpp"
#include "support/referee.hpp"
#include "support/scenes.hpp"

#include <gmock/gmock.h>

#include <set>

namespace alcove::editor {
namespace {

std::set<std::string> problemsOf(const Level& level) {
    std::set<std::string> problems;
    for (const Finding& finding : checkLevel(level)) {
        problems.insert(finding.rule + " " + finding.subject.id);
    }
    return problems;
}

/// A walled box with nothing to hide behind, a door on two sides, and the start outside.
Level bareRoom(double side) {
    Level level = test::emptyLevel();
    level.player.start = Vec2{2, -3};
    level.rooms.push_back(
        {.id = "box",
         .territory = "undead",
         .outline = rectangle({{0, 0}, {side, side}}),
         .doors = {{.id = "south", .span = {{1, 0}, {3, 0}}}, {.id = "east", .span = {{side, 1}, {side, 3}}}},
         .wallHeight = 4});
    derive(level);
    return level;
}

void expectNoRayReachesAnySpawn(const Level& level, const Room& room, const std::set<std::string>& except = {}) {
    Random random(1);
    const test::Referee referee(level, room);
    for (const Spawn& spawn : room.spawns) {
        for (const Enemy* enemy : enemiesFor(level.catalog, *territoryOf(level.catalog, room), spawn)) {
            EXPECT_TRUE(except.contains(spawn.id) || !referee.castRays(spawn.at, *enemy, 1000, random)) << spawn.id;
        }
    }
}

TEST(Fix, MovesASpawnToTheNearestEdgeOfTheShadow) {
    Level level = test::pillarHall();
    level.fog.cutoff = 30;
    level.rooms.edit(0).spawns.back().at = {13, 12};
    const FixPlan plan = planFix(level);

    // The pillar's shadow ends at x = 9, and the skeleton is 0.4 m wide on each side.
    ASSERT_EQ(plan.moves.size(), 1U);
    EXPECT_NEAR(distance(plan.moves[0].from, plan.moves[0].to), 4.41, 0.02);
    EXPECT_TRUE(plan.unfixed.empty());
}

TEST(Fix, NeverCausesANewFindingAndLeavesOnlyWhatItReports) {
    Level level = test::furnishedFloor(3, 2);
    const std::set<std::string> before = problemsOf(level);
    const FixPlan plan = planFix(level);
    applyFix(level, plan);
    EXPECT_GT(plan.moves.size(), 10U);
    EXPECT_THAT(problemsOf(level), testing::IsSubsetOf(before));

    std::set<std::string> unfixed;
    for (const UnfixedSpawn& left : plan.unfixed) {
        unfixed.insert(left.spawn.id);
    }
    const std::vector<Finding> after = checkLevel(level);
    EXPECT_EQ(std::ranges::count(after, visibleSpawnId, &Finding::rule), std::ssize(unfixed));
    for (const Room& room : level.rooms) {
        if (!room.final) {
            expectNoRayReachesAnySpawn(level, room, unfixed);
        }
    }
}

TEST(Fix, DoesNotUseHiddenGroundThatCannotBeReached) {
    Level level = bareRoom(10);
    level.walls.push_back({.id = "cell", .points = {{0, 7}, {3, 7}, {3, 10}}});
    level.rooms.edit(0).spawns.push_back({.id = "s", .at = {4, 6}});
    const FixPlan plan = planFix(level);
    EXPECT_TRUE(plan.moves.empty());
    EXPECT_EQ(plan.unfixed.at(0).reason, "box has no reachable place where skeleton fits and is hidden");
}

TEST(Fix, OffersCoverThatHidesTheSpawnAndCutsNoPath) {
    Level level = bareRoom(8);
    level.rooms.edit(0).spawns.push_back({.id = "s", .at = {5, 5}});
    const std::set<std::string> before = problemsOf(level);
    EXPECT_TRUE(planFix(level).unfixed.at(0).cover);

    applyFix(level, planFix(level, {.buildCover = true}));
    EXPECT_FALSE(hasErrors(checkLevel(level)));
    EXPECT_THAT(problemsOf(level), testing::IsSubsetOf(before));
    expectNoRayReachesAnySpawn(level, level.rooms.front());
}

TEST(Fix, LeavesAWaivedSpawnAlone) {
    Level level = test::pillarHall();
    waive(level, checkLevel(level).front(), "meant to be seen");
    EXPECT_TRUE(planFix(level).moves.empty());
}

TEST(Scatter, FillsABareRoomWithCoverAndHiddenSpawns) {
    for (const char* territory : {"undead", "brutes", "vermin"}) {
        Level level = bareRoom(9);
        level.rooms.edit(0).territory = territory;
        const ScatteredRoom result = scatterSpawns(level).at(0);
        EXPECT_EQ(result.added, findById(level.catalog.territories, territory)->density.max);
        EXPECT_GT(result.coverAdded, 0);
        EXPECT_THAT(problemsOf(level), testing::ElementsAre("no-final-room "));
        expectNoRayReachesAnySpawn(level, level.rooms.front());
    }
}

TEST(Scatter, WithoutCoverSaysHowShortARoomIs) {
    Level level = bareRoom(9);
    const Level before = level;
    EXPECT_THAT(scatterSpawns(level, {.addCover = false}).at(0), testing::FieldsAre("box", 0, 0, 5));
    EXPECT_EQ(level, before);
}

TEST(Scatter, SpreadsPointsAndIsRepeatable) {
    Level level = test::pillarHall();
    level.rooms.edit(0).spawns.clear();
    Level again = level;
    scatterSpawns(level, {.seed = 3});
    scatterSpawns(again, {.seed = 3});
    EXPECT_EQ(level, again);

    const std::vector<Spawn>& spawns = level.rooms.front().spawns;
    ASSERT_EQ(spawns.size(), 5U);
    for (const Spawn& spawn : spawns) {
        EXPECT_EQ(std::ranges::count_if(spawns, [&](const Spawn& other) { return distance(other.at, spawn.at) < 1.5; }),
                  1);
    }
    EXPECT_TRUE(scatterSpawns(level).empty());
}

TEST(FloorMap, AGapPassesThePlayerOnlyIfItIsWideEnough) {
    for (const double turn : {0, 17, 45, 90}) {
        for (const auto& [gap, passes] : {std::pair(0.65, false), std::pair(0.95, true)}) {
            Level level = test::emptyLevel();
            Polygon pen{{gap / 2, 0}, {4, 0}, {4, 4}, {-4, 4}, {-4, 0}, {-gap / 2, 0}};
            const Vec2 along{std::cos(turn / 57.3), std::sin(turn / 57.3)};
            std::ranges::transform(pen, pen.begin(),
                                   [&](Vec2 point) { return along * point.x + leftOf(along) * point.y; });
            level.walls.push_back({.points = pen});
            for (const FloorMap::Doubt doubt : {FloorMap::Doubt::Passable, FloorMap::Doubt::Blocked}) {
                const FloorMap floor(LevelIndex(level), Box::around({}, 8), doubt);
                EXPECT_EQ(floor.partAt(leftOf(along) * 2).value() == floor.partAt(leftOf(along) * -2).value(), passes);
            }
        }
    }
}

} // namespace
} // namespace alcove::editor
