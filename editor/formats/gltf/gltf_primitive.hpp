#pragma once

#include "formats/gltf/gltf_file.hpp"

#include <memory>

namespace draco {
class Mesh;
}

namespace alcove::editor::imports {

/// The vertices and triangles of one primitive, whether they are stored plainly or by Draco.
class GltfPrimitive {
public:
    /// It has positions, and is made of triangles, a strip or a fan.
    GltfPrimitive(GltfFile& gltf, json::Node primitive);

    /// In glTF's axes.
    const std::vector<double>& positions() const { return positions_; }

    /// `width` numbers for each vertex, or none if it lacks the attribute.
    std::vector<double> attribute(const std::string& name, std::size_t width);

    std::vector<TriangleMesh::Corners> triangles();

private:
    std::vector<double> read(const std::string& name, std::size_t width);
    std::vector<double> indices();

    GltfFile& gltf_;
    json::Node primitive_;
    std::optional<json::Node> packed_;
    std::shared_ptr<const draco::Mesh> unpacked_;
    std::vector<double> positions_;
};

} // namespace alcove::editor::imports
