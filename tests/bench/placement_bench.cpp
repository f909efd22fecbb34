// Fix, scatter and the whole check, each at a usual size and at ten times it. The CPU time counts every thread.

#include "analysis/checks/live_check.hpp"
#include "analysis/placement/fix.hpp"
#include "analysis/placement/scatter.hpp"
#include "document/derive.hpp"
#include "document/document.hpp"
#include "document/storage/storage.hpp"
#include "formats/importing/import.hpp"
#include "generate/dungeon.hpp"
#include "support/paths.hpp"
#include "support/scenes.hpp"

#include <alcove/angles.hpp>

#include <benchmark/benchmark.h>

#include <ctime>

namespace alcove::editor {
namespace {

/// A floor generated from the sample, of ordinary rooms. With its corridors it has about twice as many as asked for.
Level generatedFloor(std::int64_t rooms) {
    Level level = generateDungeon(openLevel(test::sourceFolder()), {.rooms = static_cast<int>(rooms)}).level;
    std::unordered_set<std::string> all;
    for (const Room& room : level.rooms) {
        all.insert(room.id);
    }
    detachInstances(level, all);
    return level;
}

/// Two points of each room are put in its middle.
void fixFloor(benchmark::State& state) {
    Level level = generatedFloor(state.range(0));
    for (std::size_t place = 0; place < level.rooms.size(); ++place) {
        Room& room = level.rooms.edit(place);
        for (Spawn& spawn : std::span(room.spawns).first(std::min<std::size_t>(2, room.spawns.size()))) {
            spawn.at = interiorPoint(room.outline);
        }
    }
    for ([[maybe_unused]] const auto iteration : state) {
        state.counters["moved"] = static_cast<double>(planFix(level).moves.size());
    }
    state.counters["rooms"] = static_cast<double>(level.rooms.size());
}

void scatterAll(benchmark::State& state, const Level& empty) {
    for ([[maybe_unused]] const auto iteration : state) {
        Level level = empty;
        double added = 0;
        for (const ScatteredRoom& room : scatterSpawns(level)) {
            added += room.added;
        }
        state.counters["added"] = added;
    }
    state.counters["rooms"] = static_cast<double>(empty.rooms.size());
}

void scatterFloor(benchmark::State& state) {
    Level level = generatedFloor(state.range(0));
    for (std::size_t place = 0; place < level.rooms.size(); ++place) {
        level.rooms.edit(place).spawns.clear();
    }
    scatterAll(state, level);
}

Level bareHall(double side, int points) {
    Level level = test::emptyLevel();
    findById(level.catalog.territories, "undead")->density = {1, points};
    level.player.start = Vec2{5, -3};
    level.rooms.push_back({.id = "hall",
                           .territory = "undead",
                           .outline = rectangle({{0, 0}, {side, side}}),
                           .doors = {{.id = "south", .span = {{4, 0}, {6, 0}}}},
                           .wallHeight = 4});
    derive(level);
    return level;
}

void scatterInOneRoom(benchmark::State& state) {
    scatterAll(state, bareHall(200, static_cast<int>(state.range(0))));
}

/// A small room, and a slanted wall of that many kilometres.
void checkAndScatterByALongWall(benchmark::State& state) {
    Level level = bareHall(10, 5);
    const double reach = 1000 * static_cast<double>(state.range(0)) / std::sqrt(8);
    level.walls.push_back({.id = "long", .points = {{-reach, -reach - 500}, {reach, reach - 500}}});
    for ([[maybe_unused]] const auto iteration : state) {
        Level filled = level;
        scatterSpawns(filled);
        benchmark::DoNotOptimize(checkLevel(filled));
    }
}

void checkFloor(benchmark::State& state) {
    const Level level = generatedFloor(state.range(0));
    for ([[maybe_unused]] const auto iteration : state) {
        benchmark::DoNotOptimize(checkLevel(level, {.threads = static_cast<unsigned>(state.range(1))}));
    }
}

/// Each of a real level's points is dragged round a circle: the document's step, and the live check up to its verdict.
void dragSpawns(benchmark::State& state, const char* file) {
    const std::filesystem::path path = test::sharedFolder() / "levels-3d" / file;
    if (!exists(path)) {
        state.SkipWithError("The real levels are not here");
        return;
    }
    Level level = imports::convertSource(imports::loadSource(path), {}).level;
    if (std::ranges::all_of(level.rooms, [](const Room& room) { return room.spawns.empty(); })) {
        scatterSpawns(level);
    }
    Document document(level);
    LiveCheck check;
    check.update(document.level());
    check.wait();

    std::vector<double> steps;
    double stale = 0;
    const auto drag = [&](std::size_t room, std::size_t spawn) {
        document.beginGesture("Drag");
        for (int angle = 0; angle < 360; angle += 45) {
            const std::clock_t began = std::clock();
            document.updateGesture([&](Level& next) { next.rooms.edit(room).spawns[spawn].at += directionOf(angle); });
            check.update(document.level());
            steps.push_back(1000.0 * static_cast<double>(std::clock() - began) / CLOCKS_PER_SEC);
            stale += check.isChecked(level.rooms[room].id) ? 0 : 1;
        }
        document.cancelGesture();
        check.update(document.level());
    };
    for ([[maybe_unused]] const auto iteration : state) {
        for (std::size_t room = 0; room < level.rooms.size(); ++room) {
            for (std::size_t spawn = 0; spawn < level.rooms[room].spawns.size(); ++spawn) {
                drag(room, spawn);
            }
        }
    }
    std::ranges::sort(steps);
    state.counters = {{"steps", static_cast<double>(steps.size())},
                      {"staleSteps", stale},
                      {"medianMs", steps.at(steps.size() / 2)},
                      {"p99Ms", steps.at(steps.size() * 99 / 100)},
                      {"worstMs", steps.back()}};
}

void inMilliseconds(benchmark::internal::Benchmark* run) {
    run->MeasureProcessCPUTime()->UseRealTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(dragSpawns, e2m2, "quake/lq-e2m2-standard/e2m2.map")->Iterations(1)->Apply(inMilliseconds);
BENCHMARK_CAPTURE(dragSpawns, zdm2, "meshes/godot-zdm2/zdm2.glb")->Iterations(1)->Apply(inMilliseconds);
BENCHMARK(fixFloor)->Arg(300)->Arg(3000)->Apply(inMilliseconds);
BENCHMARK(scatterFloor)->Arg(300)->Arg(3000)->Apply(inMilliseconds);
BENCHMARK(scatterInOneRoom)->ArgName("points")->Arg(100)->Arg(1000)->Arg(10'000)->Apply(inMilliseconds);
BENCHMARK(checkAndScatterByALongWall)->ArgName("km")->Arg(250)->Arg(2500)->Apply(inMilliseconds);
BENCHMARK(checkFloor)->ArgNames({"rooms", "threads"})->ArgsProduct({{300, 3000}, {1, 2}})->Apply(inMilliseconds);

} // namespace
} // namespace alcove::editor
