#pragma once

#include "analysis/cast.hpp"

#include <alcove/level_index.hpp>

#include <chrono>
#include <map>
#include <set>

// Why a spawn point that is proven hidden is so. Nothing here gives a verdict.

namespace alcove::editor {

/// One line from a way in to an enemy's head, and what stops it.
struct Hindrance {
    std::string from; ///< Such as "the north door".
    std::string what; ///< Such as "the obstacle pier-west", or "the fog".
    Vec3 eye;
    Vec3 stop;
};

/// A few lines from each way in to the tallest enemy that can stand on the point.
std::vector<Hindrance> hindrancesTo(const LevelIndex& index, const Room& room, const Spawn& spawn, const Cast& cast);

/// A sentence for each way in, such as "From the north door: the Statue and the fog."
std::vector<std::string> describe(std::span<const Hindrance> hindrances);

/// Remembers which spawn points would not be proven hidden if there were no fog.
class FogHiding {
public:
    using Deadline = std::chrono::steady_clock::time_point;

    /// Works on the room until the deadline, and says whether it is done. `revision` changes whenever the level does.
    bool catchUp(const LevelIndex& index, const Room& room, bool isTemplate, std::uint64_t revision,
                 Deadline deadline = Deadline::max());

    /// As last worked out.
    bool needsFog(const Room& room, const Spawn& spawn) const;

private:
    struct Known {
        std::optional<std::uint64_t> revision;
        std::size_t done = 0;
        std::set<std::string> inFog;
    };

    std::map<std::string, Known> rooms_;
};

} // namespace alcove::editor
