#include "analysis/streaming_budget.hpp"

#include "analysis/checks/runner.hpp"
#include "support/streamed.hpp"

#include <alcove/random.hpp>
#include <alcove/streaming.hpp>

#include <gmock/gmock.h>

namespace alcove::test {
namespace {

using namespace editor;

StreamCounters countersOfTour(const Level& level) {
    const OpenCamera camera(level);
    Streamer streamer(level);
    Random random(1);
    for (const Vec2 place : tourOf({{-70, -70}, {70, 70}}, 3.1, 1.3)) {
        streamer.step(place, camera.at(place, random.uniform(0, 360), random.uniform(-60, 20)));
    }
    return streamer.counters();
}

Findings streamingFindings(const Level& level) {
    Findings findings = runLevelRules(LevelIndex(level), {});
    std::erase_if(findings, [](const Finding& finding) { return !finding.rule.starts_with("streaming-"); });
    return findings;
}

TEST(StreamingChecks, FindNothingInALevelThatFits) {
    EXPECT_TRUE(streamingFindings(crateYard(500, 120)).empty());
    EXPECT_TRUE(streamingFindings(Level{}).empty());
}

TEST(StreamingChecks, TheSizesThatTheyNameAreEnoughInPlay) {
    for (int variant = 0; variant < 12; ++variant) {
        SCOPED_TRACE(variant);
        Level level = crateYard(500, 120, static_cast<std::uint64_t>(variant));
        level.camera.rig = static_cast<Rig>(variant % 3);
        level.camera.heading = 30 * variant;
        level.streaming = StreamingSettings{
            .tileSize = 9, .window = 2 + variant % 2, .poolSize = 10, .releaseUnseen = variant % 4 != 0};
        EXPECT_GT(countersOfTour(level).missingFrames, 0);

        const std::vector<Finding> findings = streamingFindings(level);
        ASSERT_EQ(findings.size(), 2);
        ruleFor(findings.back().rule)->fix(level, findings.back());
        EXPECT_TRUE(streamingFindings(level).empty());
        const StreamCounters fixed = countersOfTour(level);
        EXPECT_EQ(fixed.missingFrames, 0);
        EXPECT_EQ(fixed.peakShortfall, 0);
    }
}

TEST(StreamingChecks, SayWhereAndHowMuch) {
    Level level = crateYard(0, 0);
    for (int crate = 0; crate < 320; ++crate) {
        level.pieces.push_back({"c" + std::to_string(crate), "crate", {210, 210, 0}});
    }
    level.pieces.push_back({"far", "crate"});
    const std::vector<Finding> findings = streamingFindings(level);
    ASSERT_EQ(findings.size(), 1);
    EXPECT_THAT(findings[0].message, testing::EndsWith("a pool of 320 would do"));
    EXPECT_LT(distance(*findings[0].at, {210, 210}), 30);

    level.streaming->tileSize = 10;
    level.pieces.push_back({"beside", "crate", {25, 5, 0}});
    EXPECT_THAT(streamingFindings(level).back().message, testing::EndsWith("a 5x5 window would do"));
}

TEST(StreamingBudget, IsCloseUnderATopDownCamera) {
    const Level level = crateYard(1500, 120);
    const int busiest = std::ranges::max(demandByTile(PieceMap(level)), {}, &TileDemand::objects).objects;
    EXPECT_LT(busiest, 1.6 * static_cast<double>(countersOfTour(level).peakActive));
}

} // namespace
} // namespace alcove::test
