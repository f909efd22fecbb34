#pragma once

#include "formats/importing/readers.hpp"

#include <array>

namespace alcove::editor::imports {

/// Counter-clockwise seen from outside.
using Triangle = std::array<Vec3, 3>;

/// The JSON and buffers of a .gltf or .glb file.
///
/// Only positions and indices are needed. Reading them through the shared JSON layer checks every offset, names the
/// place of a fault, and never touches a texture, none of which a general loader does.
class GltfFile {
public:
    GltfFile(const SourceFile& file, SourceBuilder& builder);

    json::Node root() const { return tree_.root(); }

    /// The item of a top-level list such as "nodes" that `index` names.
    json::Node item(const std::string& list, json::Node index);

    /// In the mesh's own space.
    std::vector<Triangle> trianglesOf(json::Node mesh);

private:
    std::string_view bufferAt(json::Node index);
    std::vector<double> valuesOf(json::Node accessorIndex, std::size_t width);

    const SourceFile& file_;
    SourceBuilder& builder_;
    std::string_view binaryChunk_;
    json::Tree tree_;
    std::map<std::string, std::vector<json::Node>> lists_;
    std::map<std::int64_t, std::string> buffers_;
    std::size_t valuesRead_ = 0;
};

} // namespace alcove::editor::imports
