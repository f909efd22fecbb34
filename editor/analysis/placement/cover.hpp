#pragma once

#include "analysis/placement/cover_style.hpp"
#include "analysis/placement/room_draft.hpp"
#include "base/progress.hpp"

namespace alcove::editor {

/// A wall with no id yet. That of a prop is the one that the editor derives from it.
struct Cover : Wall {
    CoverStyle style = CoverStyle::Screen;
    std::optional<Prop> prop;
};

/// New cover, and the hidden places that it makes.
struct CoverOffer {
    Cover wall;
    std::vector<Vec3> places;
};

struct CoverRequest {
    std::optional<std::size_t> spawn; ///< The number of the room's point that will move there; none for new points.
    std::size_t wanted = 1;
    Progress* progress = nullptr;
    std::size_t least = 1;           ///< Any style that hides this many places beats one that does not.
    std::optional<CoverStyle> style; ///< To try before the others.
    double hover = 0;                ///< See `SpawnFinder`.
};

/// The smallest cover of the first style that hides some of the wanted places, touches nothing and cuts no path. It is
/// no higher than it needs to be.
std::optional<CoverOffer> findCover(const RoomDraft& draft, const CoverRequest& request);

/// Gives it an id that nothing in the level has, and adds it. A prop's room must be no instance.
void addCover(Level& level, Cover cover);

} // namespace alcove::editor
