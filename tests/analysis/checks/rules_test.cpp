#include "analysis/checks/rule.hpp"
#include "analysis/checks/template_grid.hpp"
#include "analysis/checks/waivers.hpp"
#include "clean_hall.hpp"
#include "support/scenes.hpp"

#include <gmock/gmock.h>

namespace alcove::editor {
namespace {

TEST(Rules, ACleanLevelHasNoFindings) {
    EXPECT_THAT(rulesIn(checkLevel(cleanHall())), testing::IsEmpty());
}

TEST(Rules, FindingsComeWorstFirstWhateverTheThreads) {
    const Level level = test::furnishedFloor(5, 5);
    const std::vector<Finding> findings = checkLevel(level, {.threads = 1});
    EXPECT_GT(findings.size(), 150U);
    EXPECT_TRUE(std::ranges::is_sorted(findings, {}, &Finding::severity));
    EXPECT_EQ(findings, checkLevel(level, {.threads = 4}));
}

TEST(Rules, RoomsThatNeverSpawnHaveNoVisibleSpawns) {
    for (const char* territory : {"campfire", "safe-zone", ""}) {
        Level level = test::pillarHall();
        level.rooms.edit(0).territory = territory;
        EXPECT_THAT(rulesIn(checkLevel(level)), testing::Not(testing::Contains(visibleSpawnId)));
    }
    Level level = test::pillarHall();
    level.rooms.edit(0).final = true;
    EXPECT_THAT(rulesIn(checkLevel(level)), testing::Not(testing::Contains(visibleSpawnId)));
}

TEST(Rules, OnlyEnemiesThatCanBeDrawnAreJudged) {
    Level level = cleanHall();
    secondSpawn(level).at = {8.5, 12};
    undead(level).enemies.push_back({"brute", 0});
    EXPECT_FALSE(hasErrors(checkLevel(level)));

    undead(level).enemies.back().weight = 1;
    EXPECT_EQ(checkLevel(level).front().sight.value().enemy, "brute");

    secondSpawn(level).allowed = {"rat"};
    EXPECT_FALSE(hasErrors(checkLevel(level)));
}

TEST(Waivers, AWaivedErrorIsListedLastAndFailsNothing) {
    Level level = test::pillarHall();
    const Finding error = checkLevel(level).front();
    waive(level, error, "first thought");
    waive(level, error, "scripted ambush");
    EXPECT_EQ(level.waivers.size(), 1U);
    EXPECT_FALSE(hasErrors(checkLevel(level)));
    EXPECT_EQ(checkLevel(level).back().waivedBecause, "scripted ambush");

    removeWaiver(level, error);
    EXPECT_TRUE(hasErrors(checkLevel(level)));
}

TEST(TemplateGrid, CountsHiddenPointsAgainstEachTerritorysCaps) {
    Level level = cleanHall();
    secondSpawn(level).at = {8.5, 12};
    RoomTemplate source{.id = "hall", .room = level.rooms.front(), .walls = {level.walls[1]}};
    source.room.wallHeight = 4;
    level.catalog.templates.push_back(source);

    using enum TemplateFit::Verdict;
    const std::vector<TemplateFit> grid = templateGrid(level);
    ASSERT_EQ(grid.size(), 3U);
    EXPECT_THAT(grid[0], testing::FieldsAre("hall", "undead", 2, 2, Enough));
    EXPECT_THAT(grid[1], testing::FieldsAre("hall", "brutes", 2, 1, BelowMaximum));
    EXPECT_THAT(grid[2], testing::FieldsAre("hall", "vermin", 2, 2, BelowMinimum));
}

} // namespace
} // namespace alcove::editor
