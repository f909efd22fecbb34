#include "core/edits/motion.hpp"

#include "core/edits/objects.hpp"

#include <alcove/angles.hpp>

namespace alcove::editor {

double tidy(double number) {
    constexpr double millionths = 1e6;
    return std::round(number * millionths) / millionths + 0.0; // Adding zero turns -0 into 0.
}

Vec2 tidy(Vec2 point) {
    return {tidy(point.x), tidy(point.y)};
}
double roundTo(double number, double step) {
    return tidy(step > 0 ? std::round(number / step) * step : number);
}
Vec2 roundTo(Vec2 point, double step) {
    return {roundTo(point.x, step), roundTo(point.y, step)};
}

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
