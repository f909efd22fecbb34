// One step of the runtime, on the same walk through the same 100 rooms, alone and as a corner of larger levels.

#include "preview/simulate/bot.hpp"
#include "support/scenes.hpp"

#include <benchmark/benchmark.h>

namespace {

using namespace alcove;
using namespace alcove::editor::preview;

constexpr double frameSeconds = 1.0 / 60;

std::vector<PlayerPose> walkThrough(const Level& level) {
    const Assumptions assumptions{.stepSeconds = frameSeconds};
    const Course course(level, Route::Clear, 1, nullptr);
    std::vector<PlayerPose> poses;
    Walker walker(course, level, 1, assumptions, [&](const World& world, std::span<const Event>) {
        poses.push_back({.at = world.player().at, .yaw = world.player().facing});
    });
    walkRoute(walker, course, Route::Clear, 1, assumptions);
    return poses;
}

/// The argument is how many copies of the floor lie along each side of the level.
void worldStep(benchmark::State& state) {
    Level floor = test::furnishedFloor(10, 10);
    floor.catalog.pools = {{"skeleton", 16}, {"brute", 16}, {"rat", 16}};
    const std::vector<PlayerPose> poses = walkThrough(floor);
    const auto copies = static_cast<int>(state.range(0));
    const Level level = test::tiled(floor, copies, copies);

    World world(level);
    while (state.KeepRunningBatch(static_cast<benchmark::IterationCount>(poses.size()))) {
        for (const PlayerPose& pose : poses) {
            for (const Event& event : world.step(frameSeconds, pose)) {
                if (event.kind == EventKind::Spawned) {
                    world.kill(event.entity.handle);
                }
            }
        }
        state.PauseTiming();
        world.nextFloor(level);
        state.ResumeTiming();
    }
    state.counters["rooms"] = static_cast<double>(level.rooms.size());
}

BENCHMARK(worldStep)->Arg(1)->Arg(3)->Arg(10);

} // namespace
