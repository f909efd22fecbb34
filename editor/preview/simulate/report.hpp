#pragma once

#include "preview/simulate/histogram.hpp"
#include "preview/simulate/options.hpp"

#include <alcove/level.hpp>

// What many runs add up to. Wherever it appears, `level` is a file's name when a folder was simulated, and else empty.

namespace alcove::editor::preview {

/// On generated floors, one of these stands for all the rooms of one template.
struct RoomReport {
    std::string level;
    std::string id;
    std::string name;
    std::string territory;
    Histogram enemies; ///< One sample for each run that entered it.
    std::int64_t popIns = 0;
    std::int64_t timesShort = 0;
    bool isOutOfReach = false; ///< No way on foot leads there from the start.
};

struct PoolReport {
    std::string prefab;
    int warmUp = 0;
    Overflow overflow = Overflow::Grow;
    Histogram peaks;        ///< One sample for each run.
    int demand = 0;         ///< The worst peak that it would have reached had it been free to grow.
    std::int64_t bound = 0; ///< What the caps allow with every room awake and nothing killed.
    std::int64_t grew = 0;  ///< Objects made during play, over all runs. So too the next two.
    std::int64_t refused = 0;
    std::int64_t recycled = 0;
    int recommended = 0;
};

/// One enemy's share of what a territory spawned, beside the share that its weight asks for. Both from 0 to 1.
struct MixReport {
    std::string territory;
    std::string enemy;
    std::int64_t spawned = 0;
    double expected = 0;
    double actual = 0;
};

struct PopInReport {
    std::string level;
    std::string room;
    std::string spawn;
    std::int64_t count = 0;
    std::uint64_t seed = 0; ///< Of the first run in which it happened.
};

struct StreamingReport {
    std::size_t pieces = 0;
    std::size_t peakActive = 0;
    std::size_t peakShortfall = 0;
    std::uint64_t missing = 0;
    std::uint64_t frames = 0;
};

/// The run with the most pop-ins; among equals, the most rooms left short, and then the most enemies alive at once.
struct WorstRun {
    std::string level;
    std::uint64_t seed = 0;
    std::int64_t popIns = 0;
    std::int64_t roomsShort = 0;
    int mostAlive = 0;
};

struct SimulationReport {
    SimulationOptions options;
    std::int64_t runs = 0;
    std::uint64_t hash = 0; ///< Of every event of every run, in order.
    std::int64_t popIns = 0;
    std::int64_t popInsApart = 0; ///< After a teleport.
    std::int64_t propPopIns = 0;  ///< Of props, torches and landmarks.
    std::int64_t roomsShort = 0;
    std::int64_t restarts = 0; ///< Times that a bot had dropped to where it could not go on, and began again.
    std::map<std::string, std::int64_t> spawned;
    Histogram enemiesPerFloor;
    Histogram seconds;
    Histogram metres;
    std::vector<Histogram> threat; ///< For each equal length of the route, in order.
    std::vector<RoomReport> rooms; ///< Those that no run entered too.
    std::vector<PoolReport> pools;
    std::vector<MixReport> mix;
    std::vector<PopInReport> popInPoints; ///< Most often first.
    std::optional<StreamingReport> streaming;
    WorstRun worst;
};

/// Sets the warm-up of every pool that the simulated floors can draw on. The others may serve other levels, and stay.
void applyRecommendations(Catalog& catalog, const SimulationReport& report);

} // namespace alcove::editor::preview
