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
    {"visible-through-gap", "in hall is visible from an opening at",
     [](Level& level) {
         level.walls.eraseIf([](const Wall& wall) { return !wall.solid && wall.source == WallSource::Authored; });
         level.walls.push_back({.id = "holed", .points = {{7, 0}, {0, 0}, {0, 11}}});
         level.walls.push_back({.id = "rest", .points = {{0, 13}, {0, 16}, {16, 16}, {16, 0}, {9, 0}}});
         level.rooms.edit(0).spawns.pop_back();
         level.walls.push_back({.id = "nook", .points = {{13, 16}, {13, 12}, {14.5, 12}}});
     }},
    {"visible-after-snap", "once it has been moved",
     [](Level& level) {
         // A slot too narrow for it, whose mouth is in plain view.
         level.walls.push_back({.id = "slot", .points = {{11, 6}, {13.5, 6}, {13.5, 6.7}, {11, 6.7}}});
         level.walls.push_back({.id = "lip", .points = {{11, 6}, {11, 6.2}}});
         secondSpawn(level).at = {13, 6.6};
     }},
    {"visible-prop", "The barrel in hall appears in view from the south door",
     [](Level& level) {
         level.spawning.dressAhead = false;
         level.rooms.erase(1);
         level.rooms.edit(0).props.push_back({.id = "b", .kind = "barrel", .at = {12, 5}});
     }},
    {"cover-may-be-missing", "once the statue pool has run out",
     [](Level& level) {
         level.catalog.props.push_back({.id = "statue", .radius = 1.5, .height = 3, .cover = true});
         level.catalog.pools = {{"statue", 0, Overflow::Refuse}};
         level.rooms.edit(0).props.push_back({.id = "s", .kind = "statue", .at = {12, 8}});
         secondSpawn(level).at = {13, 10};
         derive(level);
     }},
    {"despawn-in-view", "at 10 m, where the player can see them go",
     [](Level& level) {
         level.spawning.dressAhead = false;
         level.spawning.despawnDistance = 10;
     }},
    {"entry-too-shallow", "goes 1.50 m in one", [](Level& level) { level.player.speed = 30; }},
    {"wave-can-be-watched", "sees every point of the wave guards in hall",
     [](Level& level) { level.rooms.edit(0).waves = {{.id = "guards"}}; }},
    {"enemy-trapped", "too large to walk to any door",
     [](Level& level) {
         level.walls.push_back({.id = "cell", .points = {{1.1, 12}, {3, 12}, {3, 16}}});
         level.walls.push_back({.id = "jamb", .points = {{0, 12}, {0.4, 12}}});
         secondSpawn(level).at = {2, 13};
     }},
    {"exit-only-reachable", "can come to the south door of hall before",
     [](Level& level) { level.rooms.edit(0).doors[0].exitOnly = true; }},
    {"could-be-exit-only", "seen from the north door of hall", [](Level& level) { level = hallWithCloset(); }},
    {"door-to-nowhere", "leave the level by the south door of hall",
     [](Level& level) {
         level.player.start = {2, 2};
         level.rooms.erase(1);
     }},
    {"rooms-overlap", "share 4.0 m² of floor",
     [](Level& level) { level.rooms.push_back({.id = "rug", .outline = rectangle({{1, 1}, {3, 3}})}); }},
    {"cannot-finish", "every way to exit has a door", [](Level& level) { level.rooms.edit(1).doors[0].key = "lost"; }},
    {"cannot-finish", "hall is never cleared",
     [](Level& level) {
         level.rooms.edit(0).lock = RoomLock::UntilCleared;
         level.rooms.edit(0).waves = {{.id = "late", .when = {.area = rectangle({{0, -5}, {4, -2}})}}};
     }},
    {"unreachable", "exit lies behind a door that goes the other way",
     [](Level& level) { level.rooms.edit(1).doors[0].way = DoorWay::Out; }},
    {"missing-reference", "The wave late of hall names the spawn point \"gone\"",
     [](Level& level) { level.rooms.edit(0).waves = {{.id = "late", .spawns = {"gone"}}}; }},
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
