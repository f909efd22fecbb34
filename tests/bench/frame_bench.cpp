// One whole frame of the play-test at 1280x720: the game's step, the scene, the drawing, and stretching the picture
// over the window. The player turns on the spot in the sample's great hall, among its enemies and torches.

#include "document/storage/storage.hpp"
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

void twoFullTurns(benchmark::internal::Benchmark* run) {
    run->Iterations(120)->UseRealTime()->MeasureProcessCPUTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(playFrame, low, render::Quality::Low, Rig::FirstPerson)->Apply(twoFullTurns);
BENCHMARK_CAPTURE(playFrame, automatic, render::Quality::Automatic, Rig::FirstPerson)->Apply(twoFullTurns);
BENCHMARK_CAPTURE(playFrame, high, render::Quality::High, Rig::FirstPerson)->Apply(twoFullTurns);
BENCHMARK_CAPTURE(playFrame, automaticTopDown, render::Quality::Automatic, Rig::TopDown)->Apply(twoFullTurns);

} // namespace
} // namespace alcove::editor
