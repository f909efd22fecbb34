#include "document/storage/storage.hpp"
#include "preview/simulate/report_formats.hpp"
#include "preview/simulate/simulate.hpp"
#include "support/paths.hpp"
#include "support/scenes.hpp"

#include <gmock/gmock.h>

namespace alcove::editor::preview {
namespace {

using testing::HasSubstr;

const PoolReport& poolIn(const SimulationReport& report, const char* prefab) {
    return *std::ranges::find(report.pools, prefab, &PoolReport::prefab);
}

/// Two skeletons every time, one of them in plain view.
Level hallOfTwo() {
    Level level = test::pillarHall();
    *findById(level.catalog.territories, "undead") = {.id = "undead", .density = {2, 2}, .enemies = {{"skeleton"}}};
    return level;
}

TEST(Histogram, TakesPercentilesByRank) {
    Histogram values;
    for (int value = 200; value > 0; --value) {
        values.add(value);
    }
    EXPECT_EQ(values.median(), 100);
    EXPECT_EQ(values.percentile(99), 198);
    EXPECT_EQ(values.mean(), 100.5);
}

TEST(Report, OfOneRoomIsWhatCanBeWorkedOutByHand) {
    const SimulationReport report =
        simulateLevel(hallOfTwo(), {.runs = 10, .assumptions = {.timeToKill = 20, .lookAround = 0}});
    EXPECT_EQ(report.spawned, (std::map<std::string, std::int64_t>{{"skeleton", 20}}));
    EXPECT_EQ(report.rooms.at(0).enemies.counts(), (std::map<int, std::int64_t>{{2, 10}}));
    EXPECT_EQ(report.popInPoints.size(), 1U);
    EXPECT_EQ(report.popInPoints.at(0).spawn, "open");
    EXPECT_NEAR(report.seconds.median(), 2 * 20 + 10.0 / 6, 1);
    EXPECT_EQ(report.threat.front().max(), 0);
    EXPECT_EQ(report.threat.back().max(), 2 * 5);

    const PoolReport& pool = poolIn(report, "skeleton");
    EXPECT_EQ(std::tuple(pool.peaks.max(), pool.bound, pool.grew, pool.recommended), std::tuple(2, 2, 20, 2));
}

TEST(Report, DoesNotDependOnTheThreadCount) {
    const Level level = test::furnishedFloor(2, 2);
    const auto json = [&](unsigned threads, std::uint64_t seed) {
        return reportAsJson(
            simulateLevel(level, {.seed = seed, .runs = 300, .route = Route::Backtrack, .threads = threads}));
    };
    EXPECT_EQ(json(1, 1), json(5, 1));
    EXPECT_NE(simulateLevel(level, {.seed = 1, .runs = 1}).hash, simulateLevel(level, {.seed = 2, .runs = 1}).hash);
}

TEST(Report, RecommendsCountsWithWhichNoPoolGrows) {
    for (const RouteInfo& info : routes) {
        Level level = openLevel(test::sourceFolder());
        level.catalog.pools.clear();
        const SimulationOptions options{.runs = 50, .route = info.route};
        const SimulationReport cold = simulateLevel(level, options);
        applyRecommendations(level.catalog, cold);
        EXPECT_GT(poolIn(cold, "skeleton").grew, 0);
        for (const PoolReport& pool : simulateLevel(level, options).pools) {
            EXPECT_EQ(pool.grew, 0) << info.id << ' ' << pool.prefab;
            EXPECT_LE(pool.peaks.max(), pool.bound) << info.id << ' ' << pool.prefab;
        }
    }
}

TEST(Report, SeesPastAPoolThatRefusesAndLeavesUnusedPoolsAlone) {
    Level level = hallOfTwo();
    level.catalog.pools = {{"skeleton", 1, Overflow::Refuse}, {"brute", 7}};
    const SimulationReport report = simulateLevel(level, {.runs = 3});
    EXPECT_EQ(report.roomsShort, 3);
    EXPECT_EQ(poolIn(report, "skeleton").peaks.max(), 1);

    applyRecommendations(level.catalog, report);
    EXPECT_EQ(level.catalog.pools, (std::vector<PoolSettings>{{"skeleton", 2, Overflow::Refuse}, {"brute", 7}}));
}

TEST(Report, ShowsTheRealMixBesideTheWeights) {
    const SimulationReport report = simulateLevel(test::pillarHall(), {.runs = 1000});
    ASSERT_EQ(report.mix.size(), 2U);
    EXPECT_EQ(report.mix[1].enemy, "skeleton");
    EXPECT_DOUBLE_EQ(report.mix[1].expected, 0.75);
    EXPECT_NEAR(report.mix[1].actual, 0.75, 0.04);
}

TEST(Report, TheWorstSeedPlaysTheSameAlone) {
    const Level level = test::furnishedFloor(3, 2);
    const WorstRun worst = simulateLevel(level, {.runs = 50}).worst;
    EXPECT_GT(worst.popIns, 0);
    EXPECT_EQ(simulateLevel(level, {.seed = worst.seed, .runs = 1}).popIns, worst.popIns);
}

TEST(Report, OfGeneratedFloorsGoesByTemplateAndHasNoPopIns) {
    const Level base = openLevel(test::sourceFolder());
    const SimulationReport report = simulateGenerated(base, {.rooms = 8}, {.runs = 12, .threads = 3});
    EXPECT_EQ(report.hash, simulateGenerated(base, {.rooms = 8}, {.runs = 12, .threads = 1}).hash);
    EXPECT_EQ(report.popIns, 0);
    std::int64_t entered = 0;
    for (const RoomReport& room : report.rooms) {
        entered += findById(base.catalog.templates, room.id) != nullptr ? room.enemies.total() : 0;
    }
    EXPECT_EQ(entered, 12 * 8);
}

TEST(Report, OfAFolderKeepsItsLevelsApart) {
    const test::TempFolder folder;
    EXPECT_THROW(simulateFolder(folder.path(), {}), InputError);
    saveLevelFile(hallOfTwo(), folder / "b.JSON");
    saveLevelFile(hallOfTwo(), folder / "a.json");
    test::writeBytes(folder / "notes.txt", "no level");

    const SimulationReport report = simulateFolder(folder.path(), {.runs = 4});
    EXPECT_EQ(report.runs, 8);
    EXPECT_THAT(report.rooms, testing::ElementsAre(testing::Field(&RoomReport::level, "a.json"),
                                                   testing::Field(&RoomReport::level, "b.JSON")));
}

TEST(Report, OfATourCountsTheStreamedPiecesAndReachesTheFarCorner) {
    Level level = test::emptyLevel();
    level.player.start = Vec2{0, 0};
    level.streaming = {.poolSize = 4, .releaseUnseen = false};
    level.camera.rig = Rig::TopDown;
    level.pieceKinds = {{.id = "rock"}};
    level.pieces.push_back({.id = "near", .kind = "rock", .at = {2, 2, 0}});
    for (int rock = 0; rock < 10; ++rock) {
        level.pieces.push_back({.id = std::to_string(rock), .kind = "rock", .at = {184.0 + rock / 10.0, 186, 0}});
    }
    const SimulationReport report = simulateLevel(level, {.runs = 1, .route = Route::Tour});
    EXPECT_EQ(report.streaming.value().pieces, 11U);
    EXPECT_EQ(report.streaming->peakActive, 4U);
    EXPECT_GT(report.streaming->missing, 0U);
}

TEST(Report, CanBeCancelled) {
    Progress progress;
    progress.cancel();
    EXPECT_THROW(simulateLevel(hallOfTwo(), {.runs = 1'000'000}, &progress), Cancelled);
}

TEST(Report, KeepsTextAsTextInCsv) {
    Level level = hallOfTwo();
    level.rooms.edit(0).id = "=1+1, \"hall\"";
    const test::TempFolder folder;
    const SimulationReport report = simulateLevel(level, {.runs = 2});
    saveReportAsCsv(report, folder / "tables");
    saveReportAsCsv(report, folder / "all.csv");
    const char* const rooms = "id,territory,entered,min,max,mean,popIns,short,name\r\n"
                              "\"'=1+1, \"\"hall\"\"\",undead,2,2,2,2,2,0,\"'=1+1, \"\"hall\"\"\"\r\n";
    EXPECT_THAT(test::readBytes(folder / "tables/rooms.csv"), HasSubstr(rooms));
    EXPECT_THAT(test::readBytes(folder / "all.csv"), HasSubstr(rooms));
}

} // namespace
} // namespace alcove::editor::preview
