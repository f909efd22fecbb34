#pragma once

#include "document/edits/motion.hpp"

#include <alcove/level_index.hpp>

// How doors and windows lie along outlines, and along each other.

namespace alcove::editor {

inline bool liesOn(const Segment& span, const Segment& edge) {
    return distance(edge, span.a) < touching && distance(edge, span.b) < touching;
}

inline bool liesOnOutline(const Segment& span, const Room& room) {
    return std::ranges::all_of(std::array{span.a, span.middle(), span.b},
                               [&](Vec2 point) { return distanceToOutline(room.outline, point) < touching; });
}

inline bool sameSpan(const Segment& first, const Segment& second) {
    return liesOn(first, second) && liesOn(second, first);
}

inline bool spansOverlap(const Segment& first, const Segment& second) {
    const Segment common{closestPoint(first, second.a), closestPoint(first, second.b)};
    return common.length() > touching && liesOn(common, second);
}

/// On every storey, in order of id.
inline std::vector<const Room*> roomsTouching(const LevelIndex& index, const Box& box) {
    std::vector<const Room*> rooms;
    index.forEachRoom(box.grown(touching), [&](const Room& room) { rooms.push_back(&room); });
    std::ranges::sort(rooms, {}, [](const Room* room) -> const std::string& { return room->id; });
    return rooms;
}

} // namespace alcove::editor
