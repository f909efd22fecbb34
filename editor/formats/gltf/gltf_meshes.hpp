#pragma once

#include "formats/gltf/gltf_primitive.hpp"

namespace alcove::editor::imports {

/// How a node shapes the mesh that it shows.
struct GltfPose {
    std::vector<double> morphWeights;
    std::vector<Affine> joints; ///< From the bind pose into the scene, in glTF's axes. Empty if there is no skin.
};

/// Makes glTF's meshes into a Scene's.
class GltfMeshes {
public:
    GltfMeshes(GltfFile& gltf, SceneBuilder& builder, SceneDetail detail)
        : gltf_(gltf), builder_(builder), detail_(detail) {}

    /// Its number in the scene.
    std::size_t add(json::Node meshIndex, const GltfPose& pose);

private:
    struct Picture {
        int width = 0;
        int height = 0;
        std::shared_ptr<unsigned char> rgb;

        /// White if the picture could not be read.
        Color at(Vec2 place) const;
    };

    MeshPart readPart(json::Node primitive, const GltfPose& pose);
    void applyMaterial(MeshPart& part, json::Node materialIndex);
    void paint(MeshPart& part, json::Node primitive, GltfPrimitive& data);
    const Picture& pictureOf(json::Node textureIndex);

    GltfFile& gltf_;
    SceneBuilder& builder_;
    SceneDetail detail_;
    std::map<std::pair<std::size_t, std::vector<double>>, std::size_t> added_;
    std::map<std::int64_t, Picture> pictures_;
};

} // namespace alcove::editor::imports
