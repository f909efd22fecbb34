#pragma once

#include "ui/plan/pen.hpp"
#include "ui/plan/structure_plans.hpp"

#include <alcove/level.hpp>

#include <unordered_map>

namespace alcove::editor::ui {

/// What is slow to work out about an outline, kept until the outline changes.
class ShapeCache {
public:
    struct Entry {
        Box bounds;
        double area = 0;
        Triangles triangles;
        Box label; ///< Where a room's label last went. It is placed again when its size in metres changes.
        bool mayBeUnderLabel = false; ///< The room's contents have changed since then.
    };

    /// Call before asking about the level's rooms or walls.
    void update(const Level& level);

    Entry& of(const Room& room) { return entryFor(&room, room.outline); }
    Entry& of(const Wall& wall) { return entryFor(&wall, wall.points); }

    StructurePlans onShow;
    StructurePlans ghost;

private:
    Entry& entryFor(const void* owner, const Polygon& corners);

    // Holding the lists keeps an address that is a key here from being used for something else.
    SharedList<Room> rooms_;
    SharedList<Wall> walls_;
    std::unordered_map<const void*, Entry> entries_;
};

} // namespace alcove::editor::ui
