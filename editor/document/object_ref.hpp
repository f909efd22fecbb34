#pragma once

#include <compare>
#include <string>

namespace alcove::editor {

enum class ObjectKind {
    Level,
    Start,
    Room,
    Door,
    Spawn,
    Prop,
    PropSlot,
    Torch,
    Wall,
    Piece,
    Enemy,
    PropKind,
    Territory,
    Pool,
    Template,
    PieceKind,
    District,
    Structure,
    Fixture,
    Window,
    Note,
};

/// Names one thing in a level in a way that outlives edits and undo.
struct ObjectRef {
    ObjectKind kind = ObjectKind::Level;
    std::string id;   ///< A pool goes by its prefab; the level and the start have none.
    std::string room; ///< The room that lists it, for a door, a window or one of a room's contents.

    auto operator<=>(const ObjectRef&) const = default;
};

} // namespace alcove::editor
