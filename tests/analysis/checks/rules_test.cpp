#include "analysis/checks/rule.hpp"
#include "analysis/checks/template_grid.hpp"
#include "analysis/checks/waivers.hpp"
#include "document/derive.hpp"
#include "support/scenes.hpp"

#include <gmock/gmock.h>

namespace alcove::editor {
namespace {

/// The hall with nothing to report: two hidden points for a territory of two, and a final room beside it.
Level cleanHall() {
    Level level = test::pillarHall();
    level.catalog.territories.front().density = {2, 2};
    level.catalog.props.push_back({.id = "barrel"});
    level.rooms.edit(0).spawns.back().at = {8, 12};
    level.rooms.push_back({.id = "exit",
                           .final = true,
                           .outline = rectangle({{20, 0}, {26, 6}}),
                           .doors = {{.id = "exit-south", .span = {{22, 0}, {24, 0}}}},
                           .wallHeight = 4});
    derive(level);
    return level;
}

std::vector<std::string> rulesIn(const std::vector<Finding>& findings) {
    std::vector<std::string> rules;
    rules.reserve(findings.size());
    for (const Finding& finding : findings) {
        rules.push_back(finding.rule);
    }
    return rules;
}

Spawn& secondSpawn(Level& level) {
    return level.rooms.edit(0).spawns.back();
}
Territory& undead(Level& level) {
    return level.catalog.territories.front();
}

struct Fault {
    const char* rule;
    const char* message;
    void (*introduce)(Level&);
};

const std::vector<Fault> faults{
    {"visible-spawn", "Skeleton at open in hall is visible from the south door at ",
     [](Level& level) { secondSpawn(level).at = {13, 9}; }},
    {"spawn-outside-room", "Spawn open in hall is outside its room",
     [](Level& level) { secondSpawn(level).at = {8, 17}; }},
    {"spawn-blocked", "Spawn open in hall is inside a wall", [](Level& level) { secondSpawn(level).at = {8, 8}; }},
    {"spawn-blocked", "is inside the barrel",
     [](Level& level) { level.rooms.edit(0).props.push_back({.id = "b", .kind = "barrel", .at = {8, 12.1}}); }},
    {"enemy-does-not-fit", "it is 0.8 m wide and overlaps a wall",
     [](Level& level) { secondSpawn(level).at = {8, 15.8}; }},
    {"spawns-overlap", "Spawn open in hall overlaps hidden", [](Level& level) { secondSpawn(level).at = {8, 10.7}; }},
    {"spawn-near-door", "is 1.5 m from a door", [](Level& level) { secondSpawn(level).at = {8, 1.5}; }},
    {"too-few-spawns", "hall has 2 spawn points for undead, which asks for at least 3",
     [](Level& level) { undead(level).density = {3, 4}; }},
    {"too-few-spawns", "which asks for up to 4", [](Level& level) { undead(level).density = {2, 4}; }},
    {"too-few-spawns", "has 1 spawn point for", [](Level& level) { secondSpawn(level).allowed = {"brute"}; }},
    {"spawns-in-safe-room", "hall is a safe room", [](Level& level) { level.rooms.edit(0).territory = "campfire"; }},
    {"open-trigger", "hall can be entered at (8.0, 0.0)", [](Level& level) { level.rooms.edit(0).doors.clear(); }},
    {"unreachable", "hall cannot be reached from the start",
     [](Level& level) { level.walls.push_back({.id = "narrows", .points = {{7, 0}, {8.4, 0}}}); }},
    {"unreachable", "The player cannot walk to spawn open in hall",
     [](Level& level) { level.walls.push_back({.id = "grate", .points = {{0, 11}, {16, 11}}, .blocksSight = false}); }},
    {"missing-reference", "hall names the territory \"gone\"",
     [](Level& level) { level.rooms.edit(0).territory = "gone"; }},
    {"missing-reference", "undead names the enemy \"gone\"",
     [](Level& level) { undead(level).enemies[1].prefab = "gone"; }},
    {"min-above-max", "at least 2 enemies but at most 1", [](Level& level) { undead(level).density = {2, 1}; }},
    {"empty-table", "its table is empty", [](Level& level) { undead(level).enemies.clear(); }},
    {"empty-table", "every weight is 0", [](Level& level) { undead(level).enemies = {{"rat", 0}}; }},
    {"cold-pool", "warmed to 1, but hall alone can ask for 2",
     [](Level& level) { level.catalog.pools = {{"rat", 1}}; }},
    {"no-start", "The level has no start", [](Level& level) { level.player.start.reset(); }},
    {"no-start", "is inside a wall", [](Level& level) { level.player.start = Vec2{8, 8}; }},
    {"no-final-room", "no final room", [](Level& level) { level.rooms.edit(1).final = false; }},
    {"missing-model", "\"gone.glb\" is missing",
     [](Level& level) { level.catalog.enemies[0].appearance.model = "gone.glb"; }},
};

TEST(Rules, ACleanLevelHasNoFindings) {
    EXPECT_THAT(rulesIn(checkLevel(cleanHall())), testing::IsEmpty());
}

TEST(Rules, EachFaultIsFoundAndItsFixClearsIt) {
    for (const Fault& fault : faults) {
        SCOPED_TRACE(fault.message);
        Level level = cleanHall();
        fault.introduce(level);
        const std::vector<Finding> findings = checkLevel(level);
        const auto found = std::ranges::find(findings, fault.rule, &Finding::rule);
        ASSERT_NE(found, findings.end());
        EXPECT_THAT(found->message, testing::HasSubstr(fault.message));

        if (const Rule* rule = ruleFor(fault.rule); rule->fix != nullptr) {
            rule->fix(level, *found);
            EXPECT_THAT(rulesIn(checkLevel(level)), testing::Not(testing::Contains(fault.rule)));
        }
    }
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
