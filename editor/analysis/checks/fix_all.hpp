#pragma once

#include "analysis/checks/finding.hpp"
#include "analysis/placement/fix.hpp"

#include <set>

namespace alcove::editor {

/// Tells a finding from the others of its level, whatever its message.
using FindingKey = std::pair<std::string, ObjectRef>;

inline FindingKey keyOf(const Finding& finding) {
    return {finding.rule, finding.subject};
}

struct FixAllPlan {
    FixPlan spawns;               ///< The moves, and their cover.
    std::vector<Finding> mended;  ///< Every other finding that a fix was made for.
    std::vector<Finding> leftOut; ///< Those that have a fix, and were not to get it.
    std::vector<Vec3> newPoints;
    std::vector<Wall> newCover; ///< For the new points.
    int stillShort = 0;         ///< Rooms with too little hidden ground to be filled.
    Level result;

    std::ptrdiff_t fixCount() const { return std::ssize(spawns.moves) + std::ssize(mended); }
};

/// Makes the fix of every finding that has one and is not waived. Spawn points move once all that bears on sight has
/// been mended, and rooms are filled after that. `options.spawns` is not used.
///
/// In a level from an engine, fixes that add or remove points are left out, since those would go into the game's own
/// files. So is making a room final that has spawn points. For the findings in `otherwise`, the opposite is done.
FixAllPlan planFixAll(const Level& level, const FixOptions& options = {}, const std::set<FindingKey>& otherwise = {});

} // namespace alcove::editor
