#pragma once

#include "preview/scene.hpp"
#include "render/vertices.hpp"

namespace alcove::editor::render {

/// Flames, their halos and sparks, and the soft shadow under each figure, relative to the floor under the eye.
std::vector<GlowVertex> buildGlows(const preview::Scene& scene);

} // namespace alcove::editor::render
