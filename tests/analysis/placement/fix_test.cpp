#include "analysis/checks/rule.hpp"
#include "analysis/checks/waivers.hpp"
#include "analysis/placement/fix.hpp"
#include "analysis/placement/scatter.hpp"
#include "document/derive.hpp"
#include "document/engine_link.hpp"
#include "support/referee.hpp"
#include "support/scenes.hpp"

#include <alcove/json/model.hpp>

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

/// Whether a disc can slide between two places, by a flood over a fine grid that owes nothing to the walking service.
bool floodsTo(const Level& level, Vec2 from, Vec2 goal, double radius) {
    constexpr double cell = 0.04;
    const LevelIndex index(level);
    std::set<std::pair<int, int>> seen{{0, 0}};
    for (std::vector<std::pair<int, int>> open{{0, 0}}; !open.empty();) {
        const auto [x, y] = open.back();
        open.pop_back();
        for (const auto& next : {std::pair(x, y + 1), std::pair(x + 1, y), std::pair(x - 1, y), std::pair(x, y - 1)}) {
            const Vec2 at = from + Vec2{next.first * cell, next.second * cell};
            if (at.y > 0 && index.isClear(at, radius - cell) && seen.insert(next).second) {
                if (distance(at, goal) < 0.3) {
                    return true;
                }
                open.push_back(next);
            }
        }
    }
    return false;
}

TEST(Fix, HidesAnEnginesMarkerAtTheHeightThatItKeeps) {
    for (const double hover : {-0.05, 1.0}) {
        Level level = bareRoom(14);
        level.extras.unknownKeys.push_back({.key = std::string(engineLinkKey)});
        level.rooms.edit(0).spawns = {{.id = "first", .at = {7, 7}, .elevation = hover},
                                      {.id = "second", .at = {4, 10}, .elevation = hover}};
        applyFix(level, planFix(level, {.buildCover = true}));
        for (const Spawn& spawn : level.rooms[0].spawns) {
            EXPECT_EQ(spawn.elevation, hover);
        }
        EXPECT_THAT(checkLevel(level, {.rules = {"visible-spawn"}}), testing::IsEmpty()) << hover;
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

TEST(Fix, BuildsTheChosenStyleOfCoverNoHigherThanItNeeds) {
    for (const CoverStyle style : {CoverStyle::Prop, CoverStyle::Buttress, CoverStyle::Pillar}) {
        Level level = bareRoom(10);
        level.rooms.edit(0).doors.pop_back();
        derive(level);
        level.spawning.dressAhead = true;
        level.catalog.props.push_back({.id = "statue", .radius = 0.9, .height = 2.4, .cover = true});
        findById(level.catalog.territories, "undead")->props = {{"statue", 1}};
        level.rooms.edit(0).spawns.push_back({.id = "s", .at = {5, 5}});
        const FixPlan plan = planFix(level, {.buildCover = true, .coverStyle = style});
        ASSERT_EQ(plan.cover.size(), 1U) << nameOf(style);
        EXPECT_EQ(plan.cover[0].style, style);
        EXPECT_LT(plan.cover[0].height, 2.6);
        EXPECT_LT(distanceToOutline(level.rooms[0].outline, boundsOf(plan.cover[0].points).centre()), 2.5);

        applyFix(level, plan);
        derive(level);
        EXPECT_EQ(level.rooms[0].props.size(), style == CoverStyle::Prop ? 1U : 0U);
        EXPECT_FALSE(hasErrors(checkLevel(level)));
        expectNoRayReachesAnySpawn(level, level.rooms.front());
    }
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

TEST(Scatter, LeavesAWideEnemyAWayOutOfItsCover) {
    for (const double width : {3.0, 3.3, 3.6, 4.5}) {
        Level level = test::emptyLevel();
        level.rooms.push_back({.id = "passage",
                               .territory = "brutes",
                               .outline = rectangle({{0, 0}, {width, 8}}),
                               .doors = {{.id = "south", .span = {{0.5, 0}, {2.5, 0}}}},
                               .wallHeight = 4});
        derive(level);
        scatterSpawns(level);
        const Room& room = level.rooms.front();
        EXPECT_TRUE(width < 4 || !room.spawns.empty());
        for (const Spawn& spawn : room.spawns) {
            EXPECT_TRUE(floodsTo(level, spawn.at, {1.5, 0.5}, findById(level.catalog.enemies, "brute")->radius));
        }
    }
}

TEST(Scatter, PlacesAThousandPointsApartInOneRoom) {
    Level level = bareRoom(120);
    findById(level.catalog.territories, "undead")->density = {1, 1000};
    EXPECT_EQ(scatterSpawns(level).at(0).added, 1000);
    EXPECT_THAT(problemsOf(level), testing::ElementsAre("no-final-room "));
}

TEST(Fix, MovesAPointOutOfAWallUnlessThatIsWaived) {
    Level level = test::pillarHall();
    level.rooms.edit(0).spawns = {{.id = "buried", .at = {8, 8}}};
    ASSERT_EQ(planFix(level).moves.size(), 1U);
    waive(level, checkLevel(level, {.rules = {"spawn-blocked"}}).at(0), "a statue that comes alive");
    EXPECT_TRUE(planFix(level).moves.empty());
}

TEST(Fix, KeepsAFlatLevelInVersionOne) {
    Level level = bareRoom(9);
    level.rooms.edit(0).spawns.push_back({.id = "s", .at = {5, 5}});
    applyFix(level, planFix(level, {.buildCover = true}));
    scatterSpawns(level);
    EXPECT_EQ(level.rooms.front().spawns.size(), 5U);
    EXPECT_EQ(json::versionNeeded(level), 1);
}

} // namespace
} // namespace alcove::editor
