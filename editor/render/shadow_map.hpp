#pragma once

#include "preview/scene.hpp"

#include <span>

namespace alcove::editor::render {

/// What one lamp's light meets in one direction on the plan. Since walls and figures stand upright, a ring of these
/// does the work of a cube map for them, and is made afresh for each frame without drawing anything.
struct ShadowTexel {
    float wall = 0;     ///< The distance to the nearest wall at least as high as the lamp.
    float low = 0;      ///< The distance to a lower wall or a figure in front of that.
    float lowSlope = 0; ///< Beyond it, what lies more steeply below the lamp than this is in shadow.
    float unused = 0;
};

inline constexpr std::size_t shadowBearings = 1024;

/// Where a direction falls in the ring. Equal steps round a diamond, not a circle, need no trigonometry.
std::size_t bearingOf(Vec2 direction);

/// Fills the ring for a lamp from the scene's walls and figures. Returns a box round all the ground that it lights.
Box castShadows(const preview::Scene& scene, const preview::Lamp& lamp, std::span<ShadowTexel> ring);

} // namespace alcove::editor::render
