// Opening the large level, and a tenth of it, beside a plain parse of the same text; and the cost of one edit.

#include "document/derive.hpp"
#include "document/document.hpp"
#include "support/scenes.hpp"

#include <alcove/level_io.hpp>

#include <benchmark/benchmark.h>
#include <nlohmann/json.hpp>

#include <malloc.h>

namespace alcove::test {
namespace {

Level floorOfRooms(const benchmark::State& state) {
    constexpr int columns = 100;
    return furnishedFloor(columns, static_cast<int>(state.range(0)) / columns);
}

/// Freeing the result is no part of opening, so it is left out on both sides. The memory then goes back to the system,
/// so that both pay for fresh pages, as a program that has just started does.
template <class Open>
void timeOpening(benchmark::State& state, Open open) {
    const std::string text = levelToText(floorOfRooms(state));
    for ([[maybe_unused]] auto round : state) {
        auto opened = std::optional(open(text));
        state.PauseTiming();
        opened.reset();
        malloc_trim(0);
        state.ResumeTiming();
    }
    state.counters["fileMB"] = static_cast<double>(text.size()) / 1e6;
}

void openLevelFile(benchmark::State& state) {
    timeOpening(state, [](const std::string& text) { return parseLevel(text, "large.json"); });
}

void parseIntoNlohmannTree(benchmark::State& state) {
    timeOpening(state, [](const std::string& text) { return nlohmann::json::parse(text); });
}

/// One step of a drag that changes a room and so has to derive its walls again.
void dragAProp(benchmark::State& state) {
    Level level = floorOfRooms(state);
    const std::size_t middle = level.rooms.size() / 2;
    level.catalog.props.push_back({.id = "dragged", .cover = true});
    level.rooms.edit(middle).props = {{"dragged", "dragged", level.rooms[middle].outline[0]}};
    editor::derive(level);
    editor::Document document(level);
    document.beginGesture("Drag");
    double shift = 0;
    for ([[maybe_unused]] auto round : state) {
        shift = std::fmod(shift + 0.01, 4);
        document.updateGesture([&](Level& edited) { edited.rooms.edit(middle).props[0].at.x += shift; });
    }
}

BENCHMARK(openLevelFile)->Arg(1000)->Arg(10'000)->Unit(benchmark::kMillisecond);
BENCHMARK(parseIntoNlohmannTree)->Arg(1000)->Arg(10'000)->Unit(benchmark::kMillisecond);
BENCHMARK(dragAProp)->Arg(100)->Arg(10'000)->Unit(benchmark::kMicrosecond);

} // namespace
} // namespace alcove::test
