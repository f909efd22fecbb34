#pragma once

#include "formats/scene/scene.hpp"

#include <alcove/json/tree.hpp>

#include <tiny_gltf.h>

#include <map>
#include <span>

namespace alcove::editor::imports {

/// A .gltf or .glb file as tinygltf reads it, with the checks of indices and ranges that tinygltf leaves to its user.
class GltfFile {
public:
    using Bytes = std::span<const unsigned char>;

    GltfFile(const SourceFile& file, SceneBuilder& builder);

    const tinygltf::Model& model() const { return model_; }

    /// The file's own text, for extras and extensions, and to name the place of a fault.
    json::Node root() const { return tree_.root(); }

    /// The item of a top-level list such as "nodes" that `index` names. Its number is then in range in `model` too.
    json::Node item(const std::string& list, json::Node index);

    /// After meshopt's compression is undone.
    Bytes viewBytes(json::Node viewIndex);

    /// The first `width` components of each element. Sparse and normalised data are resolved, and all is finite.
    std::vector<double> numbers(json::Node accessorIndex, std::size_t width);

    /// A data URI's bytes or a file's. Nothing if the file is missing.
    std::optional<std::string> bytesAt(json::Node uri);

    /// Call it before making room for that many numbers or bytes.
    void spend(json::Node place, std::size_t amount);

private:
    void checkVersionAndExtensions(SceneBuilder& builder) const;
    void loadModel();
    Bytes bufferRange(json::Node range);
    std::string decodeMeshopt(json::Node packed);
    void applySparse(json::Node sparse, const tinygltf::Accessor& accessor, std::size_t width,
                     std::vector<double>& values);

    const SourceFile& file_;
    std::string_view binaryChunk_;
    json::Tree tree_;
    tinygltf::Model model_;
    std::map<std::string, std::vector<json::Node>> lists_;
    std::map<std::int64_t, std::string> buffers_;
    std::map<std::int64_t, std::string> decodedViews_;
    std::size_t spent_ = 0;
};

/// For an index that `GltfFile::item` has passed.
inline std::size_t gltfIndex(json::Node index) {
    return static_cast<std::size_t>(index.integer());
}

std::optional<json::Node> gltfExtension(json::Node object, std::string_view name);

/// A list of as many numbers as the fallback has.
std::vector<double> gltfNumbersOr(json::Node object, std::string_view key, std::vector<double> numbers);

} // namespace alcove::editor::imports
