#include "document/storage/storage.hpp"
#include "formats/exporting/exporter.hpp"
#include "formats/importing/import.hpp"
#include "generate/dungeon.hpp"
#include "support/paths.hpp"

#include <benchmark/benchmark.h>

namespace alcove::test {
namespace {

namespace imports = editor::imports;

void timeImport(benchmark::State& state, const imports::SourceFile& file, const imports::ImportOptions& options) {
    for ([[maybe_unused]] const auto iteration : state) {
        const Level level = convertSource(readSource(file), options).level;
        std::size_t triangles = 0;
        for (const PlacedMesh& placed : placedMeshes(level)) {
            triangles += placed.mesh->shape.triangles.size();
        }
        state.counters["rooms"] = static_cast<double>(level.rooms.size());
        state.counters["triangles"] = static_cast<double>(triangles);
    }
}

/// A generated floor, exported to glTF. Without its triggers, the rooms have to be found from the triangles.
void importGeneratedFloor(benchmark::State& state) {
    const Level level =
        editor::generateDungeon(editor::openLevel(sourceFolder()), {.rooms = static_cast<int>(state.range(0))}).level;
    const imports::Choices withoutTriggers{{imports::Role::Rooms, {}}, {imports::Role::Doors, {}}};
    timeImport(state, {"floor.glb", editor::gltfExporter().write({level})},
               {.choices = state.range(1) == 0 ? withoutTriggers : imports::Choices()});
}
BENCHMARK(importGeneratedFloor)
    ->ArgNames({"rooms", "triggers"})
    ->ArgsProduct({{100, 1000}, {0, 1}})
    ->Iterations(1)
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kMillisecond);

/// Once each, since the walking service remembers what it has surveyed.
void importRealLevel(benchmark::State& state, const char* name) {
    const std::filesystem::path path = sharedFolder() / "levels-3d" / name;
    if (!std::filesystem::exists(path)) {
        state.SkipWithError("the shared levels are missing");
        return;
    }
    timeImport(state, imports::loadSourceFile(path), {});
}
BENCHMARK_CAPTURE(importRealLevel, zdm2, "meshes/godot-zdm2/zdm2.glb")
    ->Iterations(1)
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(importRealLevel, e1m5, "quake/lq-e1m5/lq_e1m5.map")
    ->Iterations(1)
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace alcove::test
