#pragma once

#include "analysis/placement/cover.hpp"
#include "document/object_ref.hpp"

namespace alcove::editor {

struct FixOptions {
    std::vector<ObjectRef> spawns; ///< Empty for each that is visible or has another error, unless that is waived.
    bool buildCover = false;       ///< Where a room has no hidden place, build the cover instead of offering it.
    bool isTemplate = false;
    Progress* progress = nullptr;
    std::optional<CoverStyle> coverStyle; ///< To try before the others.
};

struct SpawnMove {
    ObjectRef spawn;
    Vec3 from;
    Vec3 to;
    bool detaches = false; ///< Its room is a template's instance, and has to become an ordinary room.
};

struct UnfixedSpawn {
    ObjectRef spawn;
    Vec3 at;
    std::string reason;
    std::optional<CoverOffer> cover; ///< What would make a place for it.
};

struct FixPlan {
    std::vector<SpawnMove> moves;
    std::vector<Cover> cover;
    std::vector<UnfixedSpawn> unfixed;
};

/// Works out how to move each spawn point to the nearest place, on any floor of its room, that would have no finding.
FixPlan planFix(const Level& level, const FixOptions& options = {});

/// For the level that the plan was made for.
void applyFix(Level& level, const FixPlan& plan);

} // namespace alcove::editor
