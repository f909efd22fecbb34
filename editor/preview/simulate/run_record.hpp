#pragma once

#include "preview/simulate/course.hpp"
#include "preview/simulate/options.hpp"

#include <alcove/streaming.hpp>
#include <alcove/world.hpp>

#include <map>

namespace alcove::editor::preview {

/// The route is cut into this many equal lengths for the plot of threat.
inline constexpr std::size_t threatSamples = 50;

struct RoomRecord {
    int enemies = 0;
    bool wasShort = false;
};

struct PoolRecord {
    PoolCounters counters;
    int demand = 0;  ///< The peak that it would have reached had it been free to grow.
    int spawned = 0; ///< Enemies in all, which is the peak of a route that kills none.
};

/// What happened in one run. Rooms are indices into the level's.
struct RunRecord {
    std::uint64_t seed = 0;
    std::uint64_t hash = 0;
    double seconds = 0;
    double metres = 0;
    int mostAlive = 0;
    int popInsApart = 0;
    int propPopIns = 0;
    int restarts = 0;
    std::vector<std::uint32_t> outOfReach;
    std::map<std::uint32_t, RoomRecord> rooms;                     ///< Those that woke.
    std::map<std::pair<std::string, std::string>, int> spawned;    ///< By territory and enemy.
    std::map<std::pair<std::uint32_t, std::uint32_t>, int> popIns; ///< By room and spawn point.
    std::map<std::string, PoolRecord> pools;
    std::array<double, threatSamples> threat{};
    std::optional<StreamCounters> streaming;
};

RunRecord playRun(const Course& course, std::uint64_t seed, Route route, const Assumptions& assumptions,
                  Progress* progress = nullptr);

/// Raises each pool's demand in a full clear to what a player who leaves enemies alive would ask of it.
void addOtherRoutes(RunRecord& record, const Course& course, const Assumptions& assumptions, Progress* progress);

} // namespace alcove::editor::preview
