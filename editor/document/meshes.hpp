#pragma once

#include "base/regions.hpp"

#include <alcove/level.hpp>

#include <set>

namespace alcove::editor {

/// The region as a level sheet that faces up.
TriangleMesh sheetOf(const Region& region, double z);

/// The id of an authored mesh of that shape, which is added, under its own id or a like one, if there is none.
std::string adoptMesh(SharedList<NamedMesh>& meshes, const NamedMesh& mesh);

/// Removes those of the named meshes that no structure places.
void dropUnusedMeshes(Level& level, std::set<std::string> meshes);

} // namespace alcove::editor
