// `check` proves by geometry what bots can only sample by playing. These tests hold each against the other.

#include "analysis/checks/check.hpp"
#include "document/storage/storage.hpp"
#include "preview/simulate/simulate.hpp"
#include "support/paths.hpp"
#include "support/scenes.hpp"

#include <gtest/gtest.h>

#include <set>

namespace alcove::editor::preview {
namespace {

class PopInProof : public testing::TestWithParam<Rig> {};

std::map<std::string, Finding> visibleSpawnsOf(const Level& level) {
    std::map<std::string, Finding> visible;
    for (const Finding& finding : checkLevel(level)) {
        if (finding.rule == "visible-spawn") {
            visible.emplace(finding.subject.id, finding);
        }
    }
    return visible;
}

struct Agreement {
    std::size_t hidden = 0;
    std::size_t errors = 0;
    std::size_t errorsSeen = 0;

    void add(const Level& level, const SimulationOptions& options) {
        const auto visible = visibleSpawnsOf(level);
        std::set<std::string> seen;
        for (const PopInReport& popIn : simulateLevel(level, options).popInPoints) {
            EXPECT_TRUE(visible.contains(popIn.spawn)) << popIn.spawn << " is called hidden; seed " << popIn.seed;
            seen.insert(popIn.spawn);
        }
        for (const Room& room : level.rooms) {
            hidden += combatTerritoryOf(level.catalog, room) != nullptr ? room.spawns.size() : 0;
        }
        hidden -= visible.size();
        for (const auto& [spawn, finding] : visible) {
            if (finding.severity == Severity::Error && finding.sight->proven) {
                ++errors;
                errorsSeen += seen.count(spawn);
            }
        }
    }
};

TEST_P(PopInProof, NoSpawnCalledHiddenPopsInAndErrorsDo) {
    Agreement agreement;
    for (std::uint64_t floor = 1; floor <= 4; ++floor) {
        Level level = test::furnishedFloor(3, 3, floor);
        level.camera.rig = GetParam();
        level.camera.yawRange = floor < 3 ? 360 : 120;
        level.fog.mode = floor % 2 == 0 ? FogMode::Depth : FogMode::Radial;
        level.fog.cutoff = 11 + static_cast<double>(floor);
        agreement.add(level,
                      {.seed = floor * 1000, .runs = 250, .assumptions = {.lookAround = 180, .stepSeconds = 0.5}});
    }
    EXPECT_GT(agreement.hidden, 0U);
    EXPECT_GT(agreement.errors, 20U);
    // Not all: bots never come in by some doors, and some points show only through a sliver of one.
    EXPECT_GT(agreement.errorsSeen * 2, agreement.errors);
}

TEST_P(PopInProof, HoldsOnTheSampleFloor) {
    Level level = openLevel(test::sourceFolder());
    level.camera.rig = GetParam();
    Agreement agreement;
    agreement.add(level, {.runs = 300, .assumptions = {.lookAround = 180, .stepSeconds = 0.5}});
    EXPECT_GT(agreement.hidden, 0U);
}

TEST_P(PopInProof, TheUnseenPolicyLeavesNone) {
    Level level = test::furnishedFloor(3, 2);
    level.camera.rig = GetParam();
    level.spawning.policy = SpawnPolicy::Unseen;
    const SimulationReport report = simulateLevel(level, {.runs = 30});
    EXPECT_EQ(report.popIns, 0);
    EXPECT_GT(report.enemiesPerFloor.min(), 0);
}

INSTANTIATE_TEST_SUITE_P(Rigs, PopInProof, testing::Values(Rig::FirstPerson, Rig::ThirdPerson, Rig::TopDown));

} // namespace
} // namespace alcove::editor::preview
