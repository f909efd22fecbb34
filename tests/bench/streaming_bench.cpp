// A tour of the sample city, and of one with ten times the pieces, timed step by step.
//
// `plainTour` is the peer: every piece is an object, and each frame tests them all against the same frustum.

#include "allocations/allocations.hpp"
#include "generate/city.hpp"
#include "support/paths.hpp"
#include "support/streamed.hpp"

#include <alcove/streaming.hpp>
#include <alcove/view_volume.hpp>

#include <benchmark/benchmark.h>

#include <chrono>
#include <numeric>

namespace alcove::test {
namespace {

constexpr double framesPerSecond = 60;
constexpr int lanes = 12;
constexpr int sampleTiles = 64;
constexpr int tenfoldTiles = 203;

Level benchedCity(const benchmark::State& state) {
    editor::CityOptions options = editor::loadCityOptions(editor::citySettingsFile(sourceFolder()));
    options.tiles = static_cast<int>(state.range(0));
    return editor::generateCity(options).level;
}

/// Calls `step(player, view)` along the tour, at `pace` times the player's speed, and reports the times it took.
template <class Step>
void timeTour(benchmark::State& state, const Level& level, double pace, Step step) {
    using Clock = std::chrono::steady_clock;
    const Box bounds = boundsOf(level);
    const std::vector<Vec2> tour =
        tourOf(bounds, bounds.size().y / (lanes - 0.5), pace * level.player.speed / framesPerSecond);
    const OpenCamera camera(level);
    std::vector<double> microseconds(tour.size());
    std::int64_t allocations = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        const std::int64_t before = allocationsMade();
        for (std::size_t frame = 0; frame < tour.size(); ++frame) {
            const View view = camera.at(tour[frame]);
            const Clock::time_point start = Clock::now();
            step(tour[frame], view);
            microseconds[frame] = std::chrono::duration<double, std::micro>(Clock::now() - start).count();
        }
        allocations += allocationsMade() - before;
    }
    std::ranges::sort(microseconds);
    const auto frames = static_cast<double>(tour.size());
    state.counters["frames"] = frames;
    state.counters["pieces"] = static_cast<double>(level.pieces.size());
    state.counters["allocations"] = static_cast<double>(allocations);
    state.counters["mean_us"] = std::accumulate(microseconds.begin(), microseconds.end(), 0.0) / frames;
    state.counters["p999_us"] = microseconds[static_cast<std::size_t>(0.999 * frames)];
}

void streamedTour(benchmark::State& state) {
    const Level level = benchedCity(state);
    Streamer streamer(level);
    timeTour(state, level, 1, [&](Vec2 player, const View& view) { streamer.step(player, view); });
    state.counters["peak_objects"] = static_cast<double>(streamer.counters().peakActive);
    state.counters["missing_frames"] = static_cast<double>(streamer.counters().missingFrames);
}
BENCHMARK(streamedTour)
    ->ArgName("tiles")
    ->Arg(sampleTiles)
    ->Arg(tenfoldTiles)
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);

void plainTour(benchmark::State& state) {
    // Its frames cost the same wherever the player is, so it takes the same tour in fewer of them.
    constexpr double pace = 200;
    struct PlainObject {
        Block shape;
        bool drawn = false;
    };

    const Level level = benchedCity(state);
    const PieceMap map(level);
    std::vector<PlainObject> objects;
    for (const PieceRecord& piece : map.pieces()) {
        objects.push_back({piece.shape});
    }
    timeTour(state, level, pace, [&](Vec2 /*player*/, const View& view) {
        const ViewVolume volume(level.camera, level.fog, view, map.lowest(), map.highest());
        for (PlainObject& object : objects) {
            object.drawn = volume.touches(object.shape);
        }
        benchmark::DoNotOptimize(objects.data());
    });
    state.counters["peak_objects"] = static_cast<double>(objects.size());
}
BENCHMARK(plainTour)
    ->ArgName("tiles")
    ->Arg(sampleTiles)
    ->Arg(tenfoldTiles)
    ->Iterations(1)
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace alcove::test
