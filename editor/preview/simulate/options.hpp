#pragma once

#include <alcove/level.hpp>

#include <array>
#include <cstdint>

namespace alcove::editor::preview {

enum class Route { Clear, Dash, Backtrack, Tour };

struct RouteInfo {
    Route route;
    const char* id;
    const char* name;
    const char* description;
};

/// In the order of `Route`.
inline constexpr std::array routes{
    RouteInfo{Route::Clear, "clear", "Full clear", "Enters every room, kills everything and ends in the final room."},
    RouteInfo{Route::Dash, "dash", "Dash",
              "Runs to the final room, or through every room if there is none, and kills nothing."},
    RouteInfo{Route::Backtrack, "backtrack", "Backtracking", "A full clear that keeps going back to earlier rooms."},
    RouteInfo{Route::Tour, "tour", "Tour", "A full clear that also crosses all the open ground of the map."},
};

constexpr const RouteInfo& infoOf(Route route) {
    return routes.at(static_cast<std::size_t>(route));
}

/// What stands in for enemy AI, physics and a player's whims, none of which bots have.
struct Assumptions {
    double timeToKill = 2;
    double lookAround = 30;
    double backtrackChance = 0.3;
    double stepSeconds = 0.1;
    double headroom = 0.1;

    bool operator==(const Assumptions&) const = default;
};

/// One assumption, as the command line, the reports and the Balance panel show it.
struct AssumptionInfo {
    double Assumptions::* value;
    const char* option;
    const char* key;
    const char* name;
    const char* unit;
    double least;
    double most;
    const char* description;
};

inline constexpr std::array assumptionInfos{
    AssumptionInfo{&Assumptions::timeToKill, "--time-to-kill", "timeToKill", "Time to kill", "s", 0, 600,
                   "Seconds that each enemy takes to kill, one after another"},
    AssumptionInfo{&Assumptions::lookAround, "--look-around", "lookAround", "Look around", "°", 0, 180,
                   "Degrees that a bot may look to either side of the way it walks"},
    AssumptionInfo{&Assumptions::backtrackChance, "--backtrack-chance", "backtrackChance", "Backtrack chance", "", 0, 1,
                   "On the backtrack route, the chance of going back after each room"},
    AssumptionInfo{&Assumptions::stepSeconds, "--step", "step", "Step", "s", 0.005, 1,
                   "Seconds between steps of the runtime while a bot walks"},
    AssumptionInfo{&Assumptions::headroom, "--headroom", "headroom", "Headroom", "", 0, 10,
                   "The share added to a pool's worst use to make its recommended warm-up"},
};

struct SimulationOptions {
    static constexpr int mostRuns = 1'000'000;
    static constexpr int usualRuns = 100;

    /// One run of a streamed map takes as long as hundreds of a dungeon floor.
    static int usualRunsOn(const Level& level) { return level.streaming ? 2 : usualRuns; }

    std::uint64_t seed = 1; ///< Run number n, from 0, plays with `seed + n`.
    int runs = usualRuns;
    Route route = Route::Clear;
    Assumptions assumptions;
    unsigned threads = 0;             ///< 0 uses every core. No result depends on it.
    bool advisesForEveryRoute = true; ///< Otherwise the pools are sized for `route` alone.

    bool operator==(const SimulationOptions&) const = default;
};

} // namespace alcove::editor::preview
