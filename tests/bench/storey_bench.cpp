#include "analysis/storey_plan.hpp"

#include <benchmark/benchmark.h>

namespace alcove::test {
namespace {

/// Blocks of uneven height, twelve triangles each, in one mesh: floors, steps, drops and walls.
void planOfStorey(benchmark::State& state) {
    const auto side = static_cast<int>(std::sqrt(static_cast<double>(state.range(0)) / 12));
    TriangleMesh mesh;
    for (int row = 0; row < side; ++row) {
        for (int column = 0; column < side; ++column) {
            const Vec2 corner{2.0 * column, 2.0 * row};
            const double top = (row * 7 + column * 3) % 11 == 0 ? 3 : (row + column) % 4 * 0.2;
            mesh.append(TriangleMesh::prism(rectangle({corner, corner + Vec2{2, 2}}), -1, top));
        }
    }
    const LevelIndex index(Level{.meshes = {{"blocks", mesh}}, .structures = {{.id = "blocks", .mesh = "blocks"}}});
    for ([[maybe_unused]] const auto iteration : state) {
        state.counters["floors"] = static_cast<double>(editor::planOf(index, {}).floors.size());
    }
}
BENCHMARK(planOfStorey)->ArgName("triangles")->Arg(50'000)->Arg(500'000)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace alcove::test
