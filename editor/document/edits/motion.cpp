#include "document/edits/motion.hpp"

#include "document/edits/objects.hpp"

#include <alcove/angles.hpp>

namespace alcove::editor {

Vec2 Motion::point(Vec2 from) const {
    Vec2 arm = from - pivot;
    arm.x = mirrored ? -arm.x : arm.x;
    return tidy(pivot + rotated(arm, turn) + shift);
}

double Motion::facing(double from) const {
    return turn == 0 && !mirrored ? from : tidy(wrapDegrees((mirrored ? 180 - from : from) + turn));
}

void Motion::carry(Wall& wall) const {
    for (Vec2& corner : wall.points) {
        corner = point(corner);
    }
}

void Motion::carry(Room& room) const {
    for (Vec2& corner : room.outline) {
        corner = point(corner);
    }
    for (Door& door : room.doors) {
        door.span = {point(door.span.a), point(door.span.b)};
    }
    forEachContent(room, [this](ObjectKind, auto& item) { this->carry(item); });
    if (auto& instance = room.instance) {
        instance->at = point(instance->at);
        instance->turn = tidy(wrapDegrees((mirrored ? -instance->turn : instance->turn) + turn));
        instance->mirrored = instance->mirrored != mirrored;
    }
}

} // namespace alcove::editor
