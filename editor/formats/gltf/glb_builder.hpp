#pragma once

#include <alcove/extras.hpp>
#include <alcove/mesh.hpp>

#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace tinygltf {
class Model;
}

namespace alcove::editor {

/// Collects a glTF 2.0 scene and packs it as one .glb. It takes the level's axes and turns them into glTF's.
class GlbBuilder {
public:
    using Index = int;

    struct Node {
        std::string name;
        Vec3 at;
        std::optional<double> facing; ///< Of its +Z.
        double tilt = 0;              ///< Degrees by which its +Z points above the horizon.
        Vec3 scale{1, 1, 1};          ///< In glTF's axes.
        Affine transform;             ///< In place of the four above. glTF allows it no shear.
        std::optional<Index> mesh;
        std::optional<Index> light;
        std::vector<Index> children;
        std::string extras; ///< A JSON object.
    };

    GlbBuilder();
    ~GlbBuilder();

    Index addMaterial(const std::string& name, Color color, double opacity = 1, bool doubleSided = false);

    /// Flat-shaded. Nothing if no triangle has any area.
    std::optional<Index> addMesh(const std::string& name, const TriangleMesh& shape, Index material);

    /// A point light in candela if it has a range, otherwise a directional one in lux that shines along -Z.
    Index addLight(Color color, double intensity, std::optional<double> range);

    Index addNode(const Node& node);

    std::string finish(Index root);

private:
    Index addAccessor(const std::vector<Vec3>& vectors);

    std::unique_ptr<tinygltf::Model> model_;
};

} // namespace alcove::editor
