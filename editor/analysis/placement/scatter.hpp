#pragma once

#include "analysis/placement/cover_style.hpp"
#include "base/progress.hpp"

#include <alcove/level.hpp>

#include <cstdint>
#include <string>
#include <vector>

namespace alcove::editor {

struct ScatterOptions {
    std::vector<std::string> rooms; ///< Empty for every room.
    std::uint64_t seed = 1;
    bool addCover = true; ///< Build cover in a room whose own hidden ground is too little.
    Progress* progress = nullptr;
    bool isTemplate = false;
    std::optional<CoverStyle> coverStyle; ///< To try before the others.
};

struct ScatteredRoom {
    std::string room;
    int added = 0;
    int coverAdded = 0;
    int missing = 0; ///< How far it still is from its territory's maximum.
};

/// Adds well-spread, proven-hidden spawn points to combat rooms, up to their territory's maximum.
/// Returns the rooms that were below it. Template instances are left alone: their points belong to the template.
std::vector<ScatteredRoom> scatterSpawns(Level& level, const ScatterOptions& options = {});

} // namespace alcove::editor
