#include "document/storage/storage.hpp"
#include "generate/city.hpp"
#include "generate/dungeon.hpp"
#include "support/paths.hpp"

#include <benchmark/benchmark.h>

namespace alcove::test {
namespace {

void generateFloor(benchmark::State& state) {
    const Level base = editor::openLevel(sourceFolder());
    editor::DungeonOptions options{.rooms = static_cast<int>(state.range(0))};
    for ([[maybe_unused]] const auto iteration : state) {
        state.counters["corridors"] = editor::generateDungeon(base, options).counts.corridors;
        ++options.seed;
    }
}
BENCHMARK(generateFloor)->ArgName("rooms")->Arg(100)->Arg(1000)->Arg(10'000)->Unit(benchmark::kMillisecond);

void generateAndSaveCity(benchmark::State& state) {
    const editor::CityOptions options = editor::loadCityOptions(editor::citySettingsFile(sourceFolder()));
    const TempFolder folder;
    for ([[maybe_unused]] const auto iteration : state) {
        const auto [level, counts] = editor::generateCity(options);
        editor::saveLevelFile(level, folder / "city.json");
        state.counters["pieces"] = counts.pieces;
        state.counters["buildings"] = counts.buildings;
    }
}
BENCHMARK(generateAndSaveCity)->Unit(benchmark::kMillisecond)->UseRealTime();

} // namespace
} // namespace alcove::test
