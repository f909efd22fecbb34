#pragma once

#include <alcove/level.hpp>

#include <map>

// An import's record cannot hold a second copy of the level, so it holds a short mark for each aspect of each wall,
// door, outline, torch and prop. That is enough to tell later who changed what.

namespace alcove::editor::imports {

/// Something about a thing that is edited as a whole, such as a wall's shape or its height.
template <class Thing>
struct Aspect {
    /// Places count in cells, so that a mark outlives a change of cell size.
    std::string (*mark)(const Thing&, double cellSize);
    void (*copy)(Thing& to, const Thing& from, double scale);
};

/// The first is its shape or place, and the last its properties. A room's are without its contents.
template <class Thing>
std::span<const Aspect<Thing>> aspectsOf();
template <>
std::span<const Aspect<Wall>> aspectsOf<Wall>();
template <>
std::span<const Aspect<Room>> aspectsOf<Room>();
template <>
std::span<const Aspect<Door>> aspectsOf<Door>();
template <>
std::span<const Aspect<Torch>> aspectsOf<Torch>();
template <>
std::span<const Aspect<Prop>> aspectsOf<Prop>();
template <>
std::span<const Aspect<Structure>> aspectsOf<Structure>();

using Marks = std::vector<std::string>;

/// By `markKeyOf`.
using LayoutMarks = std::map<std::string, Marks>;

template <class Thing>
Marks marksOf(const Thing& thing, double cellSize) {
    Marks marks;
    for (const Aspect<Thing>& aspect : aspectsOf<Thing>()) {
        marks.push_back(aspect.mark(thing, cellSize));
    }
    return marks;
}

// Such as "wall src-12", which is also how a report names the thing.
inline std::string markKeyOf(const Wall& wall) {
    return "wall " + wall.id;
}
inline std::string markKeyOf(const Room& room) {
    return "room " + room.id;
}
inline std::string markKeyOf(const Door& door) {
    return "door " + door.id;
}
inline std::string markKeyOf(const Torch& torch) {
    return "torch " + torch.id;
}
inline std::string markKeyOf(const Prop& prop) {
    return "prop " + prop.id;
}
inline std::string markKeyOf(const Structure& structure) {
    return "structure " + structure.id;
}

/// Of all rooms and doors, and of the walls, structures, torches and props that were imported.
LayoutMarks layoutMarksOf(const Level& level, double cellSize);

} // namespace alcove::editor::imports
