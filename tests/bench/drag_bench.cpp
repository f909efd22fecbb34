// One frame of dragging a pillar, short of drawing it: the select tool, the document's transaction, the live check
// and the hidden-ground overlay, each run until it is current. The time should not depend on the size of the level.

#include "analysis/checks/live_check.hpp"
#include "analysis/placement/ground_overlay.hpp"
#include "document/document.hpp"
#include "support/scenes.hpp"
#include "tools/toolbox.hpp"

#include <alcove/angles.hpp>

#include <benchmark/benchmark.h>

namespace alcove::editor {
namespace {

/// In the middle of room r5-5, which every size of floor has.
constexpr Vec2 dragCentre{88, 88};

Level floorWithPillar(int roomsPerSide) {
    Level level = test::furnishedFloor(roomsPerSide, roomsPerSide);
    level.walls.push_back({.id = "dragged", .points = rectangle(Box::around(dragCentre, 0.75)), .solid = true});
    return level;
}

void dragPillar(benchmark::State& state) {
    const auto roomsPerSide = static_cast<int>(state.range(0));
    Document document(floorWithPillar(roomsPerSide));
    Workspace workspace;
    LiveCheck check;
    GroundOverlay ground;
    const Box view = Box::around(dragCentre, 24);
    const auto catchUp = [&] {
        check.update(document.level());
        do {
            ground.update(check.index(), "", view);
        } while (ground.busy());
    };
    catchUp();
    check.wait();

    const ToolContext context{document, check.index(), workspace};
    const auto tool = makeTool("select");
    tool->press(context, {.at = dragCentre, .target = ObjectRef{ObjectKind::Wall, "dragged"}});
    double angle = 0;
    double staleFrames = 0;
    for ([[maybe_unused]] const auto iteration : state) {
        angle += 7;
        tool->move(context, {.at = dragCentre + directionOf(angle) * 3, .alt = true});
        catchUp();
        benchmark::DoNotOptimize(check.findings().data());
        staleFrames += check.isChecked("r5-5") ? 0 : 1;
    }
    if (!document.modified()) {
        state.SkipWithError("The pillar did not move");
    }
    state.counters["rooms"] = roomsPerSide * roomsPerSide;
    state.counters["staleFrames"] = staleFrames;
}

// A fixed count, so that the large level is built and checked once. The CPU time counts every thread.
BENCHMARK(dragPillar)
    ->Arg(10)
    ->Arg(32)
    ->Arg(100)
    ->Iterations(500)
    ->MeasureProcessCPUTime()
    ->Unit(benchmark::kMillisecond);

} // namespace
} // namespace alcove::editor
