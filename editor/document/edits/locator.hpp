#pragma once

#include "document/object_ref.hpp"

#include <alcove/level.hpp>

#include <set>
#include <unordered_map>

namespace alcove::editor {

/// A wall's, structure's or room's ObjectRef has no `room`.
using Selection = std::set<ObjectRef>;

/// Finds rooms, walls, pieces and structures by id without reading the whole level each time. It remembers where each
/// was and checks that it still is, so one Locator serves a level through any edit or undo. For one thread.
class Locator {
public:
    /// Null if there is none.
    const Room* room(const Level& level, const std::string& id) const;
    const Wall* wall(const Level& level, const std::string& id) const;
    const Piece* piece(const Level& level, const std::string& id) const;
    const Structure* structure(const Level& level, const std::string& id) const;
    Room* editRoom(Level& level, const std::string& id) const;
    Wall* editWall(Level& level, const std::string& id) const;
    Piece* editPiece(Level& level, const std::string& id) const;
    Structure* editStructure(Level& level, const std::string& id) const;

    /// In the level's space; empty if its mesh is missing. Each mesh is measured once.
    Box3 boundsOf(const Level& level, const Structure& structure) const;

private:
    struct Places {
        std::unordered_map<std::string, std::size_t> indices;
        int searches = 0;

        template <class T>
        std::optional<std::size_t> find(const SharedList<T>& items, const std::string& id);
    };

    mutable Places rooms_;
    mutable Places walls_;
    mutable Places pieces_;
    mutable Places structures_;
    mutable Places meshes_;
    mutable SharedList<NamedMesh> measured_; ///< Keeps the keys of `meshBounds_` alive.
    mutable std::unordered_map<const NamedMesh*, Box3> meshBounds_;
};

} // namespace alcove::editor
