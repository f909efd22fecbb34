#pragma once

#include "analysis/placement/room_draft.hpp"
#include "base/progress.hpp"

namespace alcove::editor {

/// A new wall, and the hidden places that it makes.
struct CoverOffer {
    Wall wall; ///< With no id yet.
    std::vector<Vec3> places;
};

struct CoverRequest {
    std::optional<std::size_t> spawn; ///< The number of the room's point that will move there; none for new points.
    std::size_t wanted = 1;
    Progress* progress = nullptr;
};

/// The shortest screen, nook or stub that hides the most of the wanted places, touches nothing and cuts no path.
std::optional<CoverOffer> findCover(const RoomDraft& draft, const CoverRequest& request);

/// Gives the wall an id that no wall of the level has, and adds it.
void addCover(Level& level, Wall wall);

} // namespace alcove::editor
