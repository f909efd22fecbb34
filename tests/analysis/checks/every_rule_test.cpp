// What holds for each of allRules(). A new rule needs a line in `samples`.

#include "analysis/checks/rule.hpp"
#include "clean_hall.hpp"
#include "document/duplicate_ids.hpp"
#include "support/gallery.hpp"
#include "support/streamed.hpp"

#include <gmock/gmock.h>

namespace alcove::editor {
namespace {

struct Sample {
    const char* rule;
    const char* message;       ///< A part of what the rule must say.
    void (*introduce)(Level&); ///< Puts the fault into `cleanHall`.
};

const std::vector<Sample> samples{
    {"visible-spawn", "Skeleton at open in hall is visible from the south door at ",
     [](Level& level) { secondSpawn(level).at = {13, 9}; }},
    {"spawn-outside-room", "Spawn open in hall is outside its room",
     [](Level& level) { secondSpawn(level).at = {8, 17}; }},
    {"spawn-blocked", "Spawn open in hall is inside a wall", [](Level& level) { secondSpawn(level).at = {8, 8}; }},
    {"spawn-blocked", "is inside the barrel",
     [](Level& level) { level.rooms.edit(0).props.push_back({.id = "b", .kind = "barrel", .at = {8, 12.1}}); }},
    {"spawn-outside-room", "Spawn open in hall is above its room",
     [](Level& level) {
         level.rooms.edit(0).height = 3;
         secondSpawn(level).elevation = 5;
     }},
    {"spawn-blocked", "is inside a structure",
     [](Level& level) { test::addNamedBlock(level, "b", {{7, 11.5, 0}, {9, 13, 3}}); }},
    {"spawn-off-floor", "is 1.00 m above the floor", [](Level& level) { secondSpawn(level).elevation = 1; }},
    {"spawn-off-floor", "is 0.30 m under the floor", [](Level& level) { secondSpawn(level).elevation = -0.3; }},
    {"open-trigger", "hall can be entered at",
     [](Level& level) {
         level = test::galleryHall();
         level.rooms.edit(0).doors.clear();
         level.rooms.erase(2);
     }},
    {"stairs-without-door", "hall can be entered by the stairs at (6.1, 3.0)",
     [](Level& level) {
         Room& cellar = level.rooms.push_back(
             {.id = "cellar", .outline = rectangle({{0, 0}, {8, 6}}), .elevation = -3, .height = 3});
         cellar.fixtures = {{"up", FixtureKind::Stairs, {4, 3}, 0, {4, 2}, 3}};
         level.player.start = {1, 3};
         level.player.elevation = -3;
     }},
    {"no-start", "under the floor", [](Level& level) { level.player.elevation = -1; }},
    {"missing-reference", "The structure arch names the mesh \"gone\"",
     [](Level& level) { level.structures.push_back({.id = "arch", .mesh = "gone"}); }},
    {"ignored-key", "its \"elevation\", \"structures\" are ignored",
     [](Level& level) {
         secondSpawn(level).extras.unknownKeys = {{"elevation", {"2"}}, {"mood", {"1"}}};
         level.extras.unknownKeys = {{"structures", {"[]"}}};
     }},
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
    {"streaming-budget", "The streaming pool of 1 objects can overflow",
     [](Level& level) {
         level = test::crateYard(60, 40);
         level.streaming->poolSize = 1;
     }},
    {"duplicate-id", "The id \"hidden\" is used twice, as a merge can leave it; the second spawn point, in hall,",
     [](Level& level) {
         secondSpawn(level).id = "hidden";
         markDuplicateIds(level);
     }},
    {"streaming-window", "The camera sees",
     [](Level& level) {
         level = test::crateYard(60, 40);
         level.streaming->tileSize = 4;
     }},
};

class EveryRule : public testing::TestWithParam<std::string> {
protected:
    const Rule& rule() const { return *ruleFor(GetParam()); }

    std::vector<Sample> ownSamples() const {
        std::vector<Sample> own = samples;
        std::erase_if(own, [](const Sample& sample) { return sample.rule != GetParam(); });
        return own;
    }
};

TEST_P(EveryRule, HasASample) {
    EXPECT_FALSE(ownSamples().empty());
}

TEST_P(EveryRule, FiresOnItsSamplesAndItsFixClearsThem) {
    EXPECT_EQ(rule().fix != nullptr, rule().fixTitle != nullptr);
    for (const Sample& sample : ownSamples()) {
        SCOPED_TRACE(sample.message);
        Level level = cleanHall();
        sample.introduce(level);
        const std::vector<Finding> findings = checkLevel(level);
        const auto found = std::ranges::find(findings, sample.rule, &Finding::rule);
        ASSERT_NE(found, findings.end());
        EXPECT_THAT(found->message, testing::HasSubstr(sample.message));
        EXPECT_FALSE(rule().warnsOnly && found->severity == Severity::Error);

        std::vector<Finding> own = findings;
        std::erase_if(own, [&](const Finding& finding) { return finding.rule != sample.rule; });
        EXPECT_EQ(checkLevel(level, {.rules = {sample.rule}}), own);

        if (rule().fix != nullptr) {
            rule().fix(level, *found);
            EXPECT_THAT(rulesIn(checkLevel(level)), testing::Not(testing::Contains(sample.rule)));
        }
    }
}

std::vector<std::string> ruleIds() {
    std::vector<std::string> ids;
    std::ranges::transform(allRules(), std::back_inserter(ids), &Rule::id);
    return ids;
}

INSTANTIATE_TEST_SUITE_P(Rules, EveryRule, testing::ValuesIn(ruleIds()), [](const auto& rule) {
    std::string name = rule.param;
    std::ranges::replace(name, '-', '_');
    return name;
});

TEST(Rules, EachSampleIsOfARuleThatExists) {
    for (const Sample& sample : samples) {
        EXPECT_NE(ruleFor(sample.rule), nullptr) << sample.rule;
    }
}

} // namespace
} // namespace alcove::editor
