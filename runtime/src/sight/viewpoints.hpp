#pragma once

#include "sight/scene.hpp"

#include <functional>

namespace alcove::sight {

/// Where the eye can be when the player comes in by one door, or starts in the room.
struct Viewpoints {
    const Door* door = nullptr;
    std::vector<Polygon> areas; ///< Convex pieces that between them hold every such eye.
    std::vector<Vec2> cameras;  ///< If the areas hold more than that: some eyes that can really occur.
    std::optional<Wedge> ahead; ///< What is on screen without turning; nothing if every line counts as that.
};

std::vector<Viewpoints> viewpointsOf(const LevelIndex& index, const Room& room);

std::optional<Wedge> wedgeAhead(const CameraSettings& camera, const Door* door, Vec2 inward);

/// The plan of a door's entry zone in convex pieces, without what walls cut off. `cutsOff` gives nothing for a wall
/// that does not matter, and false for one at which pieces should only end.
std::vector<Polygon> floodedZone(const LevelIndex& index, const Door& door, Vec2 inward,
                                 const std::function<std::optional<bool>(const Wall&)>& cutsOff);

/// The same where every wall stands on the door's floor.
std::vector<Polygon> flatZone(const LevelIndex& index, const Door& door, Vec2 inward);

/// The search takes areas, so one eye is a square too small to matter.
std::array<Vec2, 4> speckAt(Vec2 eye);

} // namespace alcove::sight
