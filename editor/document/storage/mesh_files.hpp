#pragma once

#include <alcove/level.hpp>

#include <filesystem>
#include <functional>
#include <map>

// A big mesh has a binary file of its own, named after its content. Such a file never changes, so nothing rewrites it
// and no two branches conflict in it. The text keeps the mesh's record, with no triangles and the name of the file.

namespace alcove::editor {

inline constexpr const char* meshFileExtension = ".mesh";

/// Shapes by the name of their file. They belong to the level that they were found in.
using MeshFiles = std::map<std::string, const TriangleMesh*>;

/// The meshes as text holds them. The shapes that are left out are added to `files`, under `folder`.
SharedList<NamedMesh> withShapesApart(const SharedList<NamedMesh>& meshes, const std::string& folder, MeshFiles& files);

/// The reverse. `pathOf` is given a file's bare name, and `textFile` is where the meshes were read, for messages.
void loadShapes(SharedList<NamedMesh>& meshes, const std::string& textFile,
                const std::function<std::filesystem::path(const std::string&)>& pathOf);

std::string meshFileBytes(const TriangleMesh& shape);

} // namespace alcove::editor
