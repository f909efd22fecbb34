#pragma once

#include "formats/scene/scene.hpp"

// A 3D file as one model, rather than as a level: in its rest pose, in metres, with z up and its front towards -y.

namespace alcove::editor::imports {

/// Lower case, with the dot.
const std::vector<std::string>& modelExtensions();

/// By the file's extension; any other is taken for glTF. Throws an InputError, as do the two below.
Scene readScene(const SourceFile& file, SceneDetail detail = SceneDetail::Shapes);

/// What the model draws, with every node and instance in its place. A file that draws nothing is an InputError.
std::vector<MeshPart> loadModelParts(const std::filesystem::path& file, SceneDetail detail);

/// All of those parts together. Only `loadModelParts` tells which are see-through or one-sided.
TriangleMesh loadModelMesh(const std::filesystem::path& file);

/// "file: place: cause", or nothing if the model can be read.
std::optional<std::string> whyUnreadable(const std::filesystem::path& file);

} // namespace alcove::editor::imports
