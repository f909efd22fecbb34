#pragma once

#include "document/edits/motion.hpp"
#include "document/edits/room_walls.hpp"

namespace alcove::editor {

/// Copies of some things on the plan: what is being moved, or what the clipboard holds.
struct Fragment {
    std::vector<Room> rooms;
    std::vector<Room> contents;   ///< Rooms that are not part of it, holding only those contents that are.
    std::vector<WallDraft> walls; ///< Chosen by themselves. Each states its elevation.
    WallClaim roomWalls;          ///< Those that go with `rooms`.
    std::vector<Piece> pieces;
    std::vector<Piece> attachedPieces; ///< Those that show `rooms` and `walls` in a city.
    std::vector<Structure> structures;
    std::vector<Structure> roomStructures; ///< Those that go with `rooms`.
    SharedList<NamedMesh> meshes;          ///< Of the level that it came from.
    bool hasStart = false;
    bool followsFloor = false; ///< It is only things that rest on a floor, and so go up and down with it.
    double storey = 0;         ///< The elevation of the one that it was copied from.

    bool empty() const {
        return rooms.empty() && contents.empty() && walls.empty() && pieces.empty() && structures.empty() && !hasStart;
    }

    /// Of all but the start.
    Box bounds() const;
};

/// Leaves out doors and windows, which belong to their outline, and whatever is derived. A room brings its walls, its
/// structures and the start.
Fragment gather(const LevelIndex& index, const Locator& locator, const Selection& selection, NewIds& ids);

/// Changes the level that the fragment was gathered from, at a cost that follows the fragment and not the level.
/// What lands in another room on its storey becomes that room's. Returns what the things are now called.
Selection moveFragment(Level& level, const LevelIndex& index, const Locator& locator, const Fragment& fragment,
                       const Motion& motion);

/// The same things, moved, under new ids and without the start. Contents go to the room that they land in.
Fragment copyOf(Fragment fragment, const LevelIndex& index, const Motion& motion, NewIds& ids);

/// Adds a copy to the level. Contents that land in no room, and whose own is not there, are left out.
Selection insertFragment(Level& level, const LevelIndex& index, const Locator& locator, const Fragment& copy,
                         const Motion& motion = {});

/// Deletes the things, the walls and meshes that only they need, and the waivers about any of them.
void removeObjects(Level& level, const LevelIndex& index, const Selection& selection, NewIds& ids);

} // namespace alcove::editor
