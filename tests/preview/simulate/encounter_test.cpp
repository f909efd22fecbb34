#include "document/storage/storage.hpp"
#include "preview/simulate/simulate.hpp"
#include "runtime/world/play_helpers.hpp"
#include "support/paths.hpp"

#include <gtest/gtest.h>

namespace alcove::editor::preview {
namespace {

const PoolReport& poolOf(const SimulationReport& report, const char* prefab) {
    return *std::ranges::find(report.pools, prefab, &PoolReport::prefab);
}

TEST(SimulatedEncounter, EveryRouteFightsThroughTheSamplesBossRoomAndSeesNothingAppear) {
    const Level level = openLevel(test::sourceFolder(), "throne");
    for (const RouteInfo& info : routes) {
        const SimulationReport report =
            simulateLevel(level, {.runs = 50, .route = info.route, .assumptions = {.lookAround = 180}});
        EXPECT_EQ(report.popIns + report.popInsApart + report.propPopIns, 0) << info.id;
        EXPECT_EQ(report.spawned.at("brute"), 50) << info.id;
        EXPECT_EQ(report.spawned.at("spider"), 4 * 50) << info.id;
        EXPECT_EQ(findById(report.rooms, "treasury")->enemies.total(), 50) << info.id;
    }
}

TEST(SimulatedEncounter, ADoorWhoseKeyNobodyGivesStopsTheBots) {
    Level level = test::skeletonRow(3, 1);
    level.walls.push_back({.id = "end", .points = {{30, 4}, {30, 6}}});
    level.rooms.edit(2).doors[0].key = "iron";
    EXPECT_EQ(simulateLevel(level, {.runs = 5}).enemiesPerFloor.max(), 2);
    level.rooms.edit(0).key = "iron";
    EXPECT_EQ(simulateLevel(level, {.runs = 5}).enemiesPerFloor.min(), 3);
}

TEST(SimulatedEncounter, AdviceCoversAPlayerWhoKillsNothingUnlessToldOtherwise) {
    const Level level = test::skeletonRow(4, 2);
    EXPECT_EQ(poolOf(simulateLevel(level, {.runs = 5}), "skeleton").recommended, 8);
    EXPECT_LT(poolOf(simulateLevel(level, {.runs = 5, .advisesForEveryRoute = false}), "skeleton").recommended, 8);
}

TEST(SimulatedEncounter, BoundsCountWavesThatCanBeAliveTogether) {
    Level level = test::skeletonRow(1, 2);
    level.rooms.edit(0).waves = {{.id = "soon", .enemies = {"skeleton"}}, {.id = "after", .when = {.livingAtMost = 0}}};
    const SimulationReport report = simulateLevel(level, {.runs = 5});
    EXPECT_EQ(report.enemiesPerFloor.min(), 5);
    EXPECT_EQ(poolOf(report, "skeleton").bound, 3);
}

} // namespace
} // namespace alcove::editor::preview
