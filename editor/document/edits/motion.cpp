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
    lift(wall, rise);
}

void Motion::carry(Structure& structure) const {
    const Affine moving = Affine::moving(atHeight(pivot + shift, rise)) * Affine::turning(turn) *
                          Affine::scaling({mirrored ? -1.0 : 1.0, 1, 1}) * Affine::moving(atHeight(-pivot, 0));
    if (moving != Affine()) {
        structure.transform = tidy(moving * structure.transform);
    }
}

void Motion::carry(Room& room) const {
    room.elevation = rise != 0 ? tidy(room.elevation + rise) : room.elevation;
    for (Vec2& corner : room.outline) {
        corner = point(corner);
    }
    for (Door& door : room.doors) {
        door.span = {point(door.span.a), point(door.span.b)};
        lift(door, rise);
    }
    for (RoomWindow& window : room.windows) {
        window.span = {point(window.span.a), point(window.span.b)};
    }
    forEachContent(room, [this](ObjectKind, auto& item) { this->carry(item); });
    const auto carryPoint = [this](Vec2& corner) { corner = point(corner); };
    for (Spawn& spawn : room.spawns) {
        std::ranges::for_each(spawn.patrol, carryPoint);
    }
    for (Wave& wave : room.waves) {
        std::ranges::for_each(wave.when.area, carryPoint);
        lift(wave.when, rise);
    }
    if (auto& instance = room.instance) {
        instance->at = point(instance->at);
        instance->turn = tidy(wrapDegrees((mirrored ? -instance->turn : instance->turn) + turn));
        instance->mirrored = instance->mirrored != mirrored;
    }
}

double scaleOf(const Structure& structure) {
    return std::cbrt(std::abs(structure.transform.determinant()));
}

void setScale(Structure& structure, double scale, Vec3 about) {
    if (const double old = scaleOf(structure); old > 0) {
        structure.transform = tidy(Affine::moving(about) * Affine::scaling(Vec3{1, 1, 1} * (scale / old)) *
                                   Affine::moving(-about) * structure.transform);
    }
}

} // namespace alcove::editor
