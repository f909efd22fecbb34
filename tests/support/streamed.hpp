#pragma once

#include <alcove/camera.hpp>

#include <cstdint>

namespace alcove::test {

/// Crates of random sizes and facings on a square that is centred on the origin, under a top-down camera whose view
/// fits the window. Kinds: "crate" (breakable), "door" and "slab" (no collider).
Level crateYard(int crates, double side, std::uint64_t seed = 1);

/// Places `stride` apart on a walk up and down the box, in lanes `laneGap` apart.
std::vector<Vec2> tourOf(const Box& box, double laneGap, double stride);

/// The level's camera, with no wall to pull it in.
class OpenCamera {
public:
    explicit OpenCamera(const Level& level) : index_(Level{.camera = level.camera}) {}

    View at(Vec2 player, double yaw = 0, double pitch = 0) const { return placeCamera(index_, player, yaw, pitch); }

private:
    LevelIndex index_;
};

} // namespace alcove::test
