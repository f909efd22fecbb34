#pragma once

#include "render/mesh.hpp"

#include <filesystem>

namespace alcove::editor::render {

/// A model file's scene, in its rest pose and its materials' base colours, stood on the origin and stretched to
/// the unit cylinder like a built-in shape. Empty if the file cannot be read.
PaintedMesh loadModel(const std::filesystem::path& file);

} // namespace alcove::editor::render
