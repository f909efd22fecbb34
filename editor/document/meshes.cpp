#include "document/meshes.hpp"

#include "base/convex_parts.hpp"
#include "base/rounding.hpp"
#include "document/ids.hpp"

namespace alcove::editor {

TriangleMesh sheetOf(const Region& region, double z) {
    TriangleMesh mesh;
    for (const Polygon& part : convexPartsOf(region)) {
        std::vector<Vec3> corners;
        std::ranges::transform(part, std::back_inserter(corners), [z](Vec2 at) { return tidy(atHeight(at, z)); });
        mesh.addFace(corners);
    }
    return mesh;
}

std::string adoptMesh(SharedList<NamedMesh>& meshes, const NamedMesh& mesh) {
    for (const NamedMesh& other : meshes) {
        if (!other.derived && other.shape == mesh.shape) {
            return other.id;
        }
    }
    std::string id = unusedId(mesh.id, [&](const std::string& each) { return indexOfId(meshes, each).has_value(); });
    meshes.push_back({.id = id, .shape = mesh.shape, .extras = mesh.extras});
    return id;
}

void dropUnusedMeshes(Level& level, std::set<std::string> meshes) {
    if (meshes.empty()) {
        return;
    }
    for (const Structure& structure : level.structures) {
        meshes.erase(structure.mesh);
    }
    level.meshes.eraseIf([&](const NamedMesh& mesh) { return meshes.contains(mesh.id); });
}

} // namespace alcove::editor
