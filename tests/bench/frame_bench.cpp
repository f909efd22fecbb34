// One whole frame of the play-test at 1280x720: the game's step, the scene, the drawing, and stretching the picture
// over the window. The player turns on the spot in the sample's great hall, among its enemies and torches.

#include "document/storage/storage.hpp"
#include "preview/editing_scene.hpp"
#include "preview/play_scene.hpp"
#include "render/hidden_window.hpp"
#include "render/renderer.hpp"
#include "support/paths.hpp"

#include <benchmark/benchmark.h>

namespace alcove::editor {
namespace {

constexpr int frameWidth = 1280;
constexpr int frameHeight = 720;

void playFrame(benchmark::State& state, render::Quality quality, Rig rig) {
    const test::HiddenWindow window(frameWidth, frameHeight);
    if (!window) {
        state.SkipWithError("No display with OpenGL 3.3: run this under xvfb-run");
        return;
    }
    Level level = openProject(test::sourceFolder()).levels.front().level;
    level.camera.rig = rig;
    preview::PlayTest play(level);
    play.aids.invulnerable = true;
    play.advance(1.6, {.move = {0, 1}});

    render::Renderer renderer;
    const auto drawFrame = [&] {
        play.advance(1.0 / 30, {.turn = 6});
        const render::RenderTarget& picture = renderer.draw(preview::sceneOf(play), frameWidth, frameHeight, quality);
        glBindFramebuffer(GL_READ_FRAMEBUFFER, picture.framebuffer());
        glBlitFramebuffer(0, 0, picture.width(), picture.height(), 0, 0, frameWidth, frameHeight, GL_COLOR_BUFFER_BIT,
                          GL_LINEAR);
        glFinish();
    };
    drawFrame(); // The driver compiles the shaders.
    for ([[maybe_unused]] const auto iteration : state) {
        drawFrame();
    }
    state.counters["fps"] = benchmark::Counter(1, benchmark::Counter::kIsIterationInvariantRate);
}

/// One mesh of about that many triangles: a floor with a round pillar every 3 m.
Level colonnadeOf(std::int64_t triangles) {
    constexpr int sides = 26;
    const auto rows = static_cast<int>(std::sqrt(static_cast<double>(triangles) / (4 * sides - 4)));
    TriangleMesh mesh = TriangleMesh::prism(rectangle({{-2, -2}, {3.0 * rows, 3.0 * rows}}), -1, 0);
    for (int row = 0; row < rows; ++row) {
        for (int column = 0; column < rows; ++column) {
            mesh.append(TriangleMesh::prism(regularPolygon({3.0 * column, 3.0 * row}, 0.5, sides), 0, 4));
        }
    }
    Level level;
    level.ground = false;
    level.meshes.push_back({"colonnade", std::move(mesh)});
    level.structures.push_back({.id = "colonnade", .mesh = "colonnade"});
    return level;
}

/// The editing view as it circles the whole level, or turns at eye height within the fog's reach.
void structureFrame(benchmark::State& state, bool whole) {
    const test::HiddenWindow window(frameWidth, frameHeight);
    if (!window) {
        state.SkipWithError("No display with OpenGL 3.3: run this under xvfb-run");
        return;
    }
    const LevelIndex index(colonnadeOf(state.range(0)));
    const Workspace workspace;
    preview::EditingScene scenery;
    preview::Orbit orbit;
    orbit.frame(boundsOf(index.level()));
    render::Renderer renderer;
    const auto drawFrame = [&] {
        orbit.turn(18, 0);
        const View view = whole ? orbit.view() : View{atHeight(orbit.target + Vec2{1, 1}, 1.7), orbit.yaw, 0};
        const preview::Lens lens(view, index.level().camera);
        const double reach = whole ? 2 * orbit.range : index.level().fog.cutoff;
        renderer.draw(scenery.build(index, workspace, lens, reach, {}), frameWidth, frameHeight,
                      render::Quality::Automatic);
        glFinish();
    };
    drawFrame();
    for ([[maybe_unused]] const auto iteration : state) {
        drawFrame();
    }
    state.counters["fps"] = benchmark::Counter(1, benchmark::Counter::kIsIterationInvariantRate);
}

void oneTurnAtTwoSizes(benchmark::internal::Benchmark* run) {
    run->Arg(50'000)->Arg(1'000'000)->Iterations(20)->UseRealTime()->MeasureProcessCPUTime()->Unit(
        benchmark::kMillisecond);
}

void twoFullTurns(benchmark::internal::Benchmark* run) {
    run->Iterations(120)->UseRealTime()->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(playFrame, low, render::Quality::Low, Rig::FirstPerson)->Apply(twoFullTurns);
BENCHMARK_CAPTURE(playFrame, automatic, render::Quality::Automatic, Rig::FirstPerson)->Apply(twoFullTurns);
BENCHMARK_CAPTURE(playFrame, high, render::Quality::High, Rig::FirstPerson)->Apply(twoFullTurns);
BENCHMARK_CAPTURE(playFrame, automaticTopDown, render::Quality::Automatic, Rig::TopDown)->Apply(twoFullTurns);
BENCHMARK_CAPTURE(structureFrame, whole, true)->Apply(oneTurnAtTwoSizes);
BENCHMARK_CAPTURE(structureFrame, within, false)->Apply(oneTurnAtTwoSizes);

} // namespace
} // namespace alcove::editor
