#include "analysis/checks/check.hpp"
#include "analysis/checks/runner.hpp"
#include "base/parallel.hpp"
#include "ray_caster.hpp"
#include "support/paths.hpp"
#include "support/scenes.hpp"

#include <alcove/angles.hpp>
#include <alcove/camera.hpp>
#include <alcove/level_io.hpp>

#include <benchmark/benchmark.h>

// The exact check beside ray casting with Embree. Both build their index inside the timing.

namespace alcove {
namespace {

enum Scene : std::int64_t { Large, Tenth, TiledFloor, HugeRoom };

const Level* levelOf(benchmark::State& state) {
    const auto floorFile = test::sharedFolder() / "levels/floor-6x6.json";
    if (state.range(0) == TiledFloor && !exists(floorFile)) {
        state.SkipWithError("shared/levels/floor-6x6.json is not there");
        return nullptr;
    }
    static const std::array<Level, 4> levels{test::mazeFloor(100, 100), test::mazeFloor(100, 10),
                                             exists(floorFile) ? test::tiled(loadLevel(floorFile), 17, 17) : Level(),
                                             test::hugeRoom(10'000, 1000)};
    constexpr std::array names{"10,000 rooms", "1,000 rooms", "floor-6x6 tiled 17x17", "one huge room"};
    state.SetLabel(names.at(static_cast<std::size_t>(state.range(0))));
    return &levels.at(static_cast<std::size_t>(state.range(0)));
}

/// All that `check` times as sight: the index, the proofs, and the findings with their messages.
void exactSight(benchmark::State& state) {
    const Level* level = levelOf(state);
    while (state.KeepRunning()) {
        const editor::Findings findings = editor::checkLevel(
            *level, {.threads = static_cast<unsigned>(state.range(1)), .rules = {editor::visibleSpawnId}});
        const auto visible = static_cast<double>(findings.size());
        const auto unproven = static_cast<double>(
            std::ranges::count_if(findings, [](const editor::Finding& finding) { return !finding.sight->proven; }));
        state.counters = {{"visible", visible}, {"unproven", unproven}};
    }
}

void everyRule(benchmark::State& state) {
    const Level* level = levelOf(state);
    while (state.KeepRunning()) {
        benchmark::DoNotOptimize(editor::checkLevel(*level));
    }
}

using test::RayCaster;

/// Rows of eyes from the back of the entry zone to its front, and points around the top of the body.
bool anyRayReaches(const RayCaster& caster, const Level& level, const Room& room, const Door& door, Vec2 at,
                   const Enemy& enemy, std::span<const Vec2> ring) {
    const int rows = ring.size() >= 32 ? 4 : 2;
    const int perRow = static_cast<int>(ring.size()) / rows;
    const Vec2 inward = inwardNormal(room, door);
    const double reach = sightReach(level.camera, level.fog);
    for (int row = 0; row < rows; ++row) {
        const double depth = std::lerp(level.player.entryDepth, -level.player.radius, row / (rows - 1.0));
        for (int column = 0; column < perRow; ++column) {
            const Vec2 eye =
                lerp(door.span.a, door.span.b, std::lerp(0.001, 0.999, column / (perRow - 1.0))) + inward * depth;
            for (const Vec2 outward : ring) {
                const Vec2 target = at + outward * enemy.radius;
                if (distance(eye, target) <= reach &&
                    caster.isClear(atHeight(eye, level.camera.eyeHeight), atHeight(target, enemy.height))) {
                    return true;
                }
            }
        }
    }
    return false;
}

/// Stops at a spawn's first clear ray, so unlike the exact check it does not tell errors from warnings.
int visibleByRays(const RayCaster& caster, const Level& level, const Room& room, std::span<const Vec2> ring) {
    const Territory* territory = combatTerritoryOf(level.catalog, room);
    const auto isVisible = [&](const Spawn& spawn) {
        return std::ranges::any_of(enemiesFor(level.catalog, *territory, spawn), [&](const Enemy* enemy) {
            return std::ranges::any_of(room.doors, [&](const Door& door) {
                return anyRayReaches(caster, level, room, door, spawn.at, *enemy, ring);
            });
        });
    };
    return territory == nullptr ? 0 : static_cast<int>(std::ranges::count_if(room.spawns, isVisible));
}

void embreeRays(benchmark::State& state) {
    const Level* level = levelOf(state);
    const Polygon ring = regularPolygon({}, 1, static_cast<int>(state.range(1)));
    RayCaster::device();
    while (state.KeepRunning()) {
        const RayCaster caster(*level);
        int visible = 0;
        for (const Room& room : level->rooms) {
            visible += visibleByRays(caster, *level, room, ring);
        }
        state.counters["visible"] = visible;
    }
}

BENCHMARK(exactSight)
    ->ArgNames({"scene", "threads"})
    ->ArgsProduct({{Large, Tenth, TiledFloor, HugeRoom}, {1, 2}})
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(embreeRays)
    ->ArgNames({"scene", "points"})
    ->ArgsProduct({{Large, TiledFloor}, {32, 8}})
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(everyRule)->ArgName("scene")->Arg(Large)->Arg(Tenth)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace alcove
