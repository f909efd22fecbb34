// From an engine's file on disk to its findings. Once each, since the walking service remembers what it has surveyed.

#include "analysis/checks/check.hpp"
#include "formats/importing/import.hpp"
#include "support/paths.hpp"

#include <benchmark/benchmark.h>
#include <fmt/core.h>

namespace alcove::editor {
namespace {

void checkScene(benchmark::State& state, const std::filesystem::path& scene) {
    for ([[maybe_unused]] const auto iteration : state) {
        const Level level = imports::convertSource(imports::loadSource(scene), {}).level;
        state.counters["findings"] = static_cast<double>(checkLevel(level).size());
    }
}

void checkSample(benchmark::State& state, const char* name) {
    const std::filesystem::path scene = test::sharedFolder() / "engines" / name;
    if (!exists(scene)) {
        state.SkipWithError("shared/engines is not there");
        return;
    }
    checkScene(state, scene);
}

/// The tests' room prefab, in a project with that many other assets.
void checkAmongUnusedAssets(benchmark::State& state) {
    const test::TempFolder project;
    copy(test::sourceFolder() / "tests/formats/engine/fixtures/unity/Assets", project / "Assets",
         std::filesystem::copy_options::recursive);
    for (std::int64_t asset = 0; asset < state.range(0); ++asset) {
        const auto file = project / fmt::format("Assets/Art/{}/{}.png", asset / 100, asset);
        create_directories(file.parent_path());
        test::writeBytes(file, "");
        test::writeBytes(file.string() + ".meta", fmt::format("fileFormatVersion: 2\nguid: f{:031x}\n", asset));
    }
    checkScene(state, project / "Assets/Prefabs/Hall.prefab");
}

void once(benchmark::internal::Benchmark* run) {
    run->Iterations(1)->MeasureProcessCPUTime()->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(checkSample, catRoom, "unity/cache-me-if-you-can/Assets/Prefabs/Rooms/CatRoom.prefab")->Apply(once);
BENCHMARK_CAPTURE(checkSample, tpsDemo, "godot/tps-demo/level/level.tscn")->Apply(once);
BENCHMARK_CAPTURE(checkSample, ruins, "godot/fps-tutorial-godot3/assets/Ruin_Level_Objects/Ruins_Level.tscn")
    ->Apply(once);
BENCHMARK(checkAmongUnusedAssets)->Arg(0)->Arg(2000)->Arg(20'000)->Apply(once);

} // namespace
} // namespace alcove::editor
