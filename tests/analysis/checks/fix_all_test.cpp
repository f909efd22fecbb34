#include "analysis/checks/check.hpp"
#include "analysis/checks/clean_hall.hpp"
#include "analysis/checks/fix_all.hpp"
#include "analysis/checks/hiding.hpp"

#include <gmock/gmock.h>

namespace alcove::editor {
namespace {

/// A visible spawn point, too few of them, crossed prop caps, a shallow entry and no final room.
Level troubledHall() {
    Level level = cleanHall();
    secondSpawn(level).at = {13, 9};
    undead(level).density = {3, 3};
    undead(level).props = {{"barrel", 1}};
    undead(level).propDensity = {3, 1};
    level.player.entryDepth = 0.01;
    level.rooms.edit(1).final = false;
    return level;
}

TEST(FixAll, MakesEveryFixThatThereIs) {
    const Level level = troubledHall();
    EXPECT_THAT(rulesIn(checkLevel(level)), testing::IsSupersetOf({"visible-spawn", "too-few-spawns", "min-above-max",
                                                                   "entry-too-shallow", "no-final-room"}));
    const FixAllPlan plan = planFixAll(level);
    EXPECT_THAT(rulesIn(checkLevel(plan.result)), testing::IsEmpty());
    EXPECT_EQ(plan.spawns.moves.size(), 1U);
    EXPECT_EQ(plan.newPoints.size(), 1U);
}

TEST(FixAll, SparesWhatIsLeftOut) {
    const Level level = troubledHall();
    const Finding exit = checkLevel(level, {.rules = {"no-final-room"}}).at(0);
    const FixAllPlan plan = planFixAll(level, {}, {keyOf(exit)});
    EXPECT_THAT(rulesIn(checkLevel(plan.result)), testing::ElementsAre("no-final-room"));
    EXPECT_THAT(rulesIn(plan.leftOut), testing::ElementsAre("no-final-room"));
}

TEST(FixAll, DoesNotSilenceAVisibleSpawnByMakingItsRoomFinal) {
    const FixAllPlan plan = planFixAll(test::pillarHall());
    EXPECT_FALSE(plan.result.rooms.front().final);
    EXPECT_EQ(plan.spawns.moves.size(), 1U);
    EXPECT_THAT(rulesIn(plan.leftOut), testing::ElementsAre("no-final-room"));
}

TEST(Hiding, TellsFogFromCoverAndNamesTheCover) {
    Level level = cleanHall();
    level.fog.start = 2;
    level.fog.cutoff = 9;
    secondSpawn(level).at = {15, 15};
    const LevelIndex index(level);
    const Room& hall = level.rooms.front();
    const Cast cast(level.catalog, hall);
    FogHiding fog;
    ASSERT_TRUE(fog.catchUp(index, hall, false, 1));

    EXPECT_FALSE(fog.needsFog(hall, hall.spawns[0]));
    EXPECT_THAT(describe(hindrancesTo(index, hall, hall.spawns[0], cast)),
                testing::ElementsAre("From the south door: the obstacle pillar."));
    EXPECT_TRUE(fog.needsFog(hall, hall.spawns[1]));
    EXPECT_THAT(describe(hindrancesTo(index, hall, hall.spawns[1], cast)),
                testing::ElementsAre("From the south door: the fog."));
}

} // namespace
} // namespace alcove::editor
