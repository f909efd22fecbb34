#pragma once

#include "document/object_ref.hpp"

#include <alcove/level.hpp>

#include <set>
#include <unordered_map>

namespace alcove::editor {

/// A wall's or room's ObjectRef has no `room`.
using Selection = std::set<ObjectRef>;

/// Finds rooms, walls and pieces by id without reading the whole level each time. It remembers where each was and
/// checks that it still is, so one Locator serves a level through any edit or undo. For one thread.
class Locator {
public:
    /// Null if there is none.
    const Room* room(const Level& level, const std::string& id) const;
    const Wall* wall(const Level& level, const std::string& id) const;
    const Piece* piece(const Level& level, const std::string& id) const;
    Room* editRoom(Level& level, const std::string& id) const;
    Wall* editWall(Level& level, const std::string& id) const;
    Piece* editPiece(Level& level, const std::string& id) const;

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
};

} // namespace alcove::editor
