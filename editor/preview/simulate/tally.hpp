#pragma once

#include "analysis/pool_bounds.hpp"
#include "preview/simulate/report.hpp"
#include "preview/simulate/run_record.hpp"

#include <alcove/random.hpp>

namespace alcove::editor::preview {

/// Adds runs up into a report. It is fed from one thread, in the order of the runs.
class Tally {
public:
    enum class Rooms { ById, ByTemplate };

    Tally(const SimulationOptions& options, Rooms grouping);

    /// The runs that follow were played on this level.
    void beginLevel(const Level& level, const std::string& name);
    void add(const RunRecord& run);
    SimulationReport finish();

private:
    void addRooms(const RunRecord& run, WorstRun& standing);
    void addPools(const RunRecord& run);
    void addMix(const RunRecord& run);
    void finishPools();
    void finishMix();

    SimulationReport report_;
    Rooms grouping_;
    Hasher hash_;

    Level level_;
    std::string levelName_;
    std::vector<std::size_t> rowOfRoom_; ///< For each room of `level_`, its place in the report.

    std::map<std::pair<std::string, std::string>, std::size_t> roomRows_;
    std::map<std::string, PoolReport> pools_;
    std::map<std::string, PoolBound> bounds_;
    std::map<std::pair<std::string, std::string>, MixReport> mix_;
    std::map<std::tuple<std::string, std::string, std::string>, PopInReport> popIns_;
};

} // namespace alcove::editor::preview
