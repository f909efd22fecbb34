#pragma once

#include "analysis/walking/walk_area.hpp"

#include <mutex>

namespace alcove::editor {

/// How the player can come to each room while it still sleeps. Breakable walls count as broken. Any number of threads
/// may ask at once, and the index must outlive it.
class Approaches {
public:
    /// 0 `threads` uses every core.
    Approaches(const LevelIndex& index, unsigned threads, Progress* progress)
        : index_(index), threads_(threads), progress_(progress) {}

    const LevelIndex& index() const { return index_; }

    /// All of the player's floor, made when it is first needed.
    const WalkArea& area() const;

    /// What the start leads to if every door is open; everything, if there is no start.
    const Reach& fromStart() const;

    /// Where the room can be woken without a door, as doors whose entry zones hold the player then. Each one's id says
    /// what it is, such as "a drop".
    std::vector<Door> gapsInto(const Room& room) const;

private:
    std::vector<std::uint32_t> seedsAround(const WalkArea& near, const Box& window, const Room& room) const;

    const LevelIndex& index_;
    unsigned threads_;
    Progress* progress_;
    mutable std::once_flag made_;
    mutable std::optional<WalkArea> area_;
    mutable std::optional<Reach> fromStart_;
};

} // namespace alcove::editor
