// Opening, saving and merging a project whose level holds one big mesh.

#include "document/merge/merge.hpp"
#include "document/storage/store.hpp"
#include "support/paths.hpp"

#include <benchmark/benchmark.h>

namespace alcove::test {
namespace {

using editor::Project;
using editor::Store;

Store storeOfTriangles(const benchmark::State& state, const TempFolder& folder) {
    Level level{.name = "Hills", .structures = {{.id = "hills", .mesh = "hills"}}};
    TriangleMesh& shape = level.meshes.push_back({.id = "hills"}).shape;
    for (std::int64_t index = 0; index < state.range(0); ++index) {
        const std::int64_t row = index / 1000;
        const Vec3 corner{static_cast<double>(index % 1000), static_cast<double>(row), 0};
        shape.add(Triangle{corner, corner + Vec3{1, 0, 0}, corner + Vec3{0, 1, 1}});
    }
    return Store::create(editor::projectOf(level), folder.path(), Store::Kind::Folder);
}

Project withFogAt(Project project, double cutoff) {
    project.levels.edit(0).level.fog.cutoff = cutoff;
    return project;
}

void openProjectWithMesh(benchmark::State& state) {
    const TempFolder folder;
    const Store store = storeOfTriangles(state, folder);
    for ([[maybe_unused]] auto round : state) {
        benchmark::DoNotOptimize(store.reopened());
    }
}

void saveEditBesideMesh(benchmark::State& state) {
    const TempFolder folder;
    Store store = storeOfTriangles(state, folder);
    double cutoff = 20;
    for ([[maybe_unused]] auto round : state) {
        store = store.save(withFogAt(store.project(), ++cutoff));
    }
}

void mergeEditsBesideMesh(benchmark::State& state) {
    const TempFolder folder;
    const Store store = storeOfTriangles(state, folder);
    const Project ours = withFogAt(store.project(), 20);
    Project theirs = store.reopened().project();
    theirs.levels.edit(0).level.name = "Dales";
    for ([[maybe_unused]] auto round : state) {
        benchmark::DoNotOptimize(editor::mergeProjects(&store.project(), ours, theirs));
    }
}

BENCHMARK(openProjectWithMesh)->Arg(100'000)->Arg(1'000'000)->Unit(benchmark::kMillisecond);
BENCHMARK(saveEditBesideMesh)->Arg(100'000)->Arg(1'000'000)->Unit(benchmark::kMillisecond);
BENCHMARK(mergeEditsBesideMesh)->Arg(100'000)->Arg(1'000'000)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace alcove::test
