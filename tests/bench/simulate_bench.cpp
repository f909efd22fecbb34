// Full clears on every core, from the level to the report, and the walking service alone.

#include "analysis/walking/walk_area.hpp"
#include "document/storage/storage.hpp"
#include "preview/simulate/simulate.hpp"
#include "support/paths.hpp"
#include "support/scenes.hpp"

#include <benchmark/benchmark.h>

namespace {

using namespace alcove;
using namespace alcove::editor;

constexpr preview::SimulationOptions thousandRuns{.runs = 1000};
constexpr DungeonOptions thirtyRooms{.rooms = 30};

void simulateRepeatedly(benchmark::State& state, const Level& level) {
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(preview::simulateLevel(level, thousandRuns));
    }
}

void furnishedFloorOf30Rooms(benchmark::State& state) {
    simulateRepeatedly(state, test::furnishedFloor(6, 5));
}

void generatedFloorOf30Rooms(benchmark::State& state) {
    simulateRepeatedly(state, preview::generatedFloor(openLevel(test::sourceFolder()), thirtyRooms, 1));
}

void freshFloorOf30RoomsEachRun(benchmark::State& state) {
    const Level base = openLevel(test::sourceFolder());
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(preview::simulateGenerated(base, thirtyRooms, thousandRuns));
    }
}

/// The argument is the rooms asked of the generator: with corridors, 300 give 624 and 3,000 give 6,279.
Level largeFloor(const benchmark::State& state) {
    return preview::generatedFloor(openLevel(test::sourceFolder()), {.rooms = static_cast<int>(state.range(0))}, 1);
}

void hundredRunsOfALargeFloor(benchmark::State& state) {
    const Level level = largeFloor(state);
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(preview::simulateLevel(level, {}));
    }
    state.counters["rooms"] = static_cast<double>(level.rooms.size());
}

void walkAreaOfALargeFloor(benchmark::State& state) {
    const LevelIndex index(largeFloor(state));
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(WalkArea(index, sizeOf(index.level().player), {.within = walkedBounds(index)}).size());
    }
}

/// The argument is the wall's length in kilometres.
void hundredRunsBesideOneLongWall(benchmark::State& state) {
    const double reach = 500.0 * static_cast<double>(state.range(0));
    Level level = test::pillarHall();
    level.walls.push_back(
        {.id = "long", .points = {{-reach * 0.8, 100 - reach * 0.6}, {reach * 0.8, 100 + reach * 0.6}}});
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(preview::simulateLevel(level, {}));
    }
}

BENCHMARK(hundredRunsOfALargeFloor)->Arg(300)->Arg(3000)->Unit(benchmark::kSecond)->UseRealTime();
BENCHMARK(walkAreaOfALargeFloor)->Arg(300)->Arg(3000)->Unit(benchmark::kMillisecond);
BENCHMARK(hundredRunsBesideOneLongWall)->Arg(200)->Arg(2000)->Unit(benchmark::kMillisecond)->UseRealTime();
BENCHMARK(furnishedFloorOf30Rooms)->Unit(benchmark::kSecond)->UseRealTime();
BENCHMARK(generatedFloorOf30Rooms)->Unit(benchmark::kSecond)->UseRealTime();
BENCHMARK(freshFloorOf30RoomsEachRun)->Unit(benchmark::kSecond)->UseRealTime();

} // namespace
