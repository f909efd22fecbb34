#pragma once

#include "formats/scene/scene.hpp"

namespace alcove::editor::imports {

/// Engines read from a name what an exchange format cannot say: that a mesh is only for collision or navigation, or is
/// a body that moves. Lowers the matter of such nodes, of all under them, and of materials such as "clip".
void applyNamingConventions(Scene& scene);

/// What Quake's compilers and engines make of a texture of this name, which may have folders before it.
Matter matterOfTexture(std::string_view texture);

} // namespace alcove::editor::imports
