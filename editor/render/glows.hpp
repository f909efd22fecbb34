#pragma once

#include "preview/scene.hpp"
#include "render/mesh.hpp"

namespace alcove::editor::render {

/// Flames, their halos and sparks, and the soft shadow under each figure, relative to the floor under the eye.
GlowMesh buildGlows(const preview::Scene& scene);

} // namespace alcove::editor::render
