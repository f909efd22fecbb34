// 1,000 full clears on every core, from the level to the report.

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

BENCHMARK(furnishedFloorOf30Rooms)->Unit(benchmark::kSecond)->UseRealTime();
BENCHMARK(generatedFloorOf30Rooms)->Unit(benchmark::kSecond)->UseRealTime();
BENCHMARK(freshFloorOf30RoomsEachRun)->Unit(benchmark::kSecond)->UseRealTime();

} // namespace
