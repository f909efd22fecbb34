#pragma once

#include "analysis/placement/room_ground.hpp"

namespace alcove::editor {

inline bool isShaded(const RoomGround& ground, Vec2 point, double z = 0) {
    return std::ranges::any_of(ground.hidden, [&](const GroundLayer& layer) {
        return std::abs(layer.elevation - z) <= 0.5 &&
               std::ranges::any_of(layer.patches, [&](const Polygon& patch) { return contains(patch, point); });
    });
}

} // namespace alcove::editor
