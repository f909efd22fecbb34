#pragma once

#include "analysis/checks/finding.hpp"

#include <alcove/world.hpp>

#include <deque>

namespace alcove::editor::preview {

struct LogEntry {
    Event event;
    std::string text;
    ObjectRef subject;                  ///< The spawn point or room to go to; the level if there is neither.
    std::optional<SightEvidence> sight; ///< For a pop-in: the camera that saw it, and the enemy.
};

/// One pool's counters over time, at even steps from the start.
using PoolHistory = std::vector<PoolCounters>;

/// What a play-test has done so far. Its memory is bounded, however long it runs.
class Journal {
public:
    static constexpr std::size_t mostEntries = 2000;

    /// Call before the World moves to another floor, since events name rooms by their index.
    void record(const World& world, const Event& event);
    void sample(const World& world);

    /// Oldest first.
    const std::deque<LogEntry>& entries() const { return entries_; }

    /// The same for pop-ins alone, so that other events never push them out.
    const std::deque<LogEntry>& popIns() const { return popIns_; }

    /// Of enemies, and of all else: see `isMetInPlay`.
    int popInCount() const { return popInCount_; }
    int propPopInCount() const { return propPopInCount_; }
    int enemiesSpawned() const { return enemiesSpawned_; }

    /// By PrefabId.
    const std::vector<PoolHistory>& histories() const { return histories_; }
    double secondsPerSample() const { return secondsPerSample_; }

private:
    std::deque<LogEntry> entries_;
    std::deque<LogEntry> popIns_;
    int popInCount_ = 0;
    int propPopInCount_ = 0;
    int enemiesSpawned_ = 0;
    std::vector<PoolHistory> histories_;
    std::size_t samples_ = 0;
    double secondsPerSample_ = 0.25;
};

} // namespace alcove::editor::preview
