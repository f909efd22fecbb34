#include "analysis/checks/check.hpp"
#include "analysis/sighting.hpp"
#include "door_pairs.hpp"
#include "formats/importing/import.hpp"
#include "support/paths.hpp"
#include "support/scenes.hpp"

#include <alcove/level_io.hpp>

#include <benchmark/benchmark.h>
#include <sys/resource.h>

#include <chrono>
#include <map>

// Sight among triangles: on a made level of two sizes, and beside Embree on real ones. Indexes are inside every timing.

namespace alcove {
namespace {

/// A maze whose walls are rough rock, of about a thousand triangles a room, on a floor of its own.
Level rockMaze(int columns, int rows) {
    constexpr double cell = 0.68;
    constexpr int courses = 5;
    Level level = test::mazeFloor(columns, rows);
    level.camera.eyeRange = {1, 2.6};
    Random random(1);
    TriangleMesh rock = TriangleMesh::prism(rectangle(boundsOf(level).grown(1)), -1, 0);
    for (const Wall& wall : level.walls) {
        for (std::size_t index = 0; index < wall.segmentCount(); ++index) {
            const auto [a, b] = wall.segment(index);
            const int steps = static_cast<int>(distance(a, b) / cell) + 1;
            for (int corner = 0; corner < (steps + 1) * (courses + 1); ++corner) {
                const int step = corner / (courses + 1);
                const int course = corner % (courses + 1);
                const double bump = step % steps == 0 ? 0 : random.uniform(-0.05, 0.05);
                const auto last = static_cast<std::uint32_t>(rock.vertices.size());
                rock.vertices.push_back(
                    atHeight(lerp(a, b, static_cast<double>(step) / steps) + leftOf(normalized(b - a)) * bump,
                             wall.height * course / courses));
                if (step > 0 && course > 0) {
                    rock.triangles.push_back({last, last - courses - 1, last - courses - 2});
                    rock.triangles.push_back({last, last - courses - 2, last - 1});
                }
            }
        }
    }
    level.walls = {};
    level.meshes.push_back({.id = "rock", .shape = std::move(rock)});
    level.structures.push_back({.id = "rock", .mesh = "rock"});
    return level;
}

/// The peak is the whole program's, so this runs first, and the smaller level before the larger.
void openAndProve(benchmark::State& state) {
    const test::TempFolder folder;
    test::writeBytes(folder / "level.json", levelToText(rockMaze(static_cast<int>(state.range(0)) / 10, 10)));
    while (state.KeepRunning()) {
        const Level level = loadLevel(folder / "level.json");
        double sight = 0;
        const auto findings = editor::checkLevel(level, {.threads = static_cast<unsigned>(state.range(1)),
                                                         .sightSeconds = &sight,
                                                         .rules = {editor::visibleSpawnId}});
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        const auto isUnproven = [](const editor::Finding& finding) { return !finding.sight->proven; };
        state.counters = {{"triangles", static_cast<double>(level.meshes.front().shape.triangles.size())},
                          {"sightMs", sight * 1000},
                          {"visible", static_cast<double>(findings.size())},
                          {"unproven", static_cast<double>(std::ranges::count_if(findings, isUnproven))},
                          {"peakMB", static_cast<double>(usage.ru_maxrss) / 1024}};
    }
}

constexpr std::array realFiles{"quake/lq-e0m3/lq_e0m3.map",
                               "quake/lq-e1m5/lq_e1m5.map",
                               "quake/lq-e2m2-standard/e2m2.map",
                               "meshes/godot-zdm2/zdm2.glb",
                               "meshes/navcat-tower/tower-big.glb",
                               "meshes/recast-dungeon/dungeon.gltf",
                               "meshes/navcat-proto-level/proto-level.glb"};

struct RealLevel {
    Level level;
    std::vector<test::DoorPairs> pairs;
};

const RealLevel* realLevelOf(benchmark::State& state) {
    static std::map<std::int64_t, RealLevel> known;
    const auto file = test::sharedFolder() / "levels-3d" / realFiles.at(static_cast<std::size_t>(state.range(0)));
    if (!exists(file)) {
        state.SkipWithError("shared/levels-3d is not there");
        return nullptr;
    }
    state.SetLabel(file.filename().string());
    if (!known.contains(state.range(0))) {
        Level level = editor::imports::convertSource(editor::imports::loadSource(file), {}).level;
        level.player.start.reset();
        known[state.range(0)] = {level, test::hardPairsOf(level)};
    }
    return &known.at(state.range(0));
}

/// Embree works in floats and slips between triangles, so the referee has the last word on each of its rays.
double wronglyHidden(const RealLevel& real) {
    const Level& level = real.level;
    const LevelIndex index(level);
    const test::RayCaster caster(level);
    const std::vector<Vec3> targets = test::unitTargets(5, 16);
    double wrong = 0;
    for (const auto& [room, bodies, eyes] : real.pairs) {
        RoomSight sight(index, room);
        const test::Referee referee(level, room);
        const auto confirms = [&](Vec3 eye, Vec3 target) { return referee.isClear(eye, target, 2e-3); };
        for (const Body& body : bodies) {
            const double reach = sightReach(level.camera, level.fog);
            wrong += sight.isHidden(body) && test::anyRayReaches(caster, eyes, body, targets, reach, confirms) ? 1 : 0;
        }
    }
    return wrong;
}

void proof(benchmark::State& state) {
    const RealLevel* real = realLevelOf(state);
    while (state.KeepRunning()) {
        Level level = real->level;
        level.camera.rig = static_cast<Rig>(state.range(1));
        const LevelIndex index(level);
        std::array<double, 3> counts{};
        for (const test::DoorPairs& pairs : real->pairs) {
            RoomSight sight(index, pairs.room);
            for (const Body& body : pairs.bodies) {
                const std::optional<SightLine> line = sight.worstLine(body);
                ++counts.at(!line ? 0 : line->proven ? 1 : 2);
            }
        }
        state.counters = {{"hidden", counts[0]}, {"visible", counts[1]}, {"unproven", counts[2]}};
    }
    if (real != nullptr && static_cast<Rig>(state.range(1)) == Rig::FirstPerson) {
        state.counters["wronglyHidden"] = wronglyHidden(*real);
    }
}

/// The eyes are worked out beforehand, and unlike the proof it does not tell errors from warnings.
void embree(benchmark::State& state) {
    const RealLevel* real = realLevelOf(state);
    const std::vector<Vec3> targets = state.range(1) == 1024 ? test::unitTargets(4, 8) : test::unitTargets(5, 16);
    const std::size_t eyeCount = static_cast<std::size_t>(state.range(1)) / targets.size();
    while (state.KeepRunning()) {
        const test::RayCaster caster(real->level);
        const double reach = sightReach(real->level.camera, real->level.fog);
        double visible = 0;
        for (const auto& [room, bodies, eyes] : real->pairs) {
            for (const Body& body : bodies) {
                bool seen = false;
                test::anyRayReaches(caster, std::span(eyes).first(std::min(eyeCount, eyes.size())), body, targets,
                                    reach, [&](Vec3, Vec3) {
                                        seen = true;
                                        return state.range(2) != 0;
                                    });
                visible += seen ? 1 : 0;
            }
        }
        state.counters["visible"] = visible;
    }
}

/// One body against every door of its room, with nothing kept from before: what a step of a drag asks.
void oneVerdict(benchmark::State& state) {
    const RealLevel* real = realLevelOf(state);
    const LevelIndex index(real != nullptr ? real->level : Level());
    while (state.KeepRunning()) {
        std::vector<double> times{0};
        for (const Room& room : real->level.rooms) {
            for (const Body& body : test::bodiesIn(index, room)) {
                const auto start = std::chrono::steady_clock::now();
                benchmark::DoNotOptimize(RoomSight(index, room).worstLine(body));
                times.push_back(
                    std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count());
            }
        }
        std::ranges::sort(times);
        state.counters = {{"medianMs", times[times.size() / 2]},
                          {"p99Ms", times[times.size() * 99 / 100]},
                          {"worstMs", times.back()}};
    }
}

const std::vector<std::int64_t> everyFile = benchmark::CreateDenseRange(0, realFiles.size() - 1, 1);

BENCHMARK(openAndProve)
    ->ArgNames({"rooms", "threads"})
    ->Args({100, 1})
    ->Args({1000, 1})
    ->Args({1000, 2})
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(proof)->ArgNames({"level", "rig"})->ArgsProduct({everyFile, {0, 1, 2}})->Unit(benchmark::kMillisecond);
BENCHMARK(embree)
    ->ArgNames({"level", "rays", "stopsAtFirst"})
    ->ArgsProduct({everyFile, {10'240, 1024}, {0, 1}})
    ->Unit(benchmark::kMillisecond);
BENCHMARK(oneVerdict)->ArgName("level")->ArgsProduct({everyFile})->Iterations(1)->Unit(benchmark::kMillisecond);

} // namespace
} // namespace alcove
