#include "formats/gltf/gltf_primitive.hpp"

#include <draco/compression/decode.h>
#include <fmt/core.h>

#include <numeric>

namespace alcove::editor::imports {

GltfPrimitive::GltfPrimitive(GltfFile& gltf, json::Node primitive)
    : gltf_(gltf), primitive_(primitive), packed_(gltfExtension(primitive, "KHR_draco_mesh_compression")) {
    if (packed_) {
        const GltfFile::Bytes bytes = gltf.viewBytes((*packed_)["bufferView"]);
        draco::DecoderBuffer buffer;
        buffer.Init(reinterpret_cast<const char*>(bytes.data()), bytes.size());
        auto decoded = draco::Decoder().DecodeMeshFromBuffer(&buffer);
        if (!decoded.ok()) {
            packed_->fail("the Draco data is damaged: " + decoded.status().error_msg_string());
        }
        unpacked_ = std::move(decoded).value();
        gltf.spend(*packed_, std::size_t{3} * unpacked_->num_faces());
    }
    positions_ = read("POSITION", 3);
}

std::vector<double> GltfPrimitive::read(const std::string& name, std::size_t width) {
    const json::Node accessor = primitive_["attributes"][name];
    const auto id = packed_ ? (*packed_)["attributes"].find(name) : std::nullopt;
    if (!id) {
        return gltf_.numbers(accessor, width);
    }
    const draco::PointAttribute* stored = unpacked_->GetAttributeByUniqueId(static_cast<std::uint32_t>(id->integer()));
    if (stored == nullptr) {
        id->fail("the Draco data has no such attribute");
    }
    gltf_.spend(*id, unpacked_->num_points() * width);
    std::vector<double> values(unpacked_->num_points() * width);
    for (std::uint32_t point = 0; point < unpacked_->num_points(); ++point) {
        const draco::AttributeValueIndex index = stored->mapped_index(draco::PointIndex(point));
        if (index.value() >= stored->size() ||
            !stored->ConvertValue(index, static_cast<std::int8_t>(width), &values[point * width])) {
            id->fail("the Draco data is damaged");
        }
    }
    // Whether whole numbers stand for fractions is the accessor's to say, and not every encoder tells Draco.
    if (gltf_.item("accessors", accessor).booleanOr("normalized", false) && !stored->normalized()) {
        const draco::DataType type = stored->data_type();
        const int signBits = type == draco::DT_INT8 || type == draco::DT_INT16 ? 1 : 0;
        const double largest = std::ldexp(1, 8 * draco::DataTypeLength(type) - signBits) - 1;
        for (double& value : values) {
            value /= type == draco::DT_FLOAT32 ? 1 : largest;
        }
    }
    return values;
}

std::vector<double> GltfPrimitive::attribute(const std::string& name, std::size_t width) {
    if (!primitive_["attributes"].has(name)) {
        return {};
    }
    std::vector<double> values = read(name, width);
    if (values.size() / width != positions_.size() / 3) {
        primitive_["attributes"][name].fail("it has not one element for each position");
    }
    return values;
}

std::vector<double> GltfPrimitive::indices() {
    std::vector<double> listed;
    if (unpacked_) {
        for (draco::FaceIndex face(0); face < unpacked_->num_faces(); ++face) {
            for (const draco::PointIndex& corner : unpacked_->face(face)) {
                listed.push_back(corner.value());
            }
        }
    } else if (primitive_.has("indices")) {
        listed = gltf_.numbers(primitive_["indices"], 1);
    } else {
        listed.resize(positions_.size() / 3);
        std::iota(listed.begin(), listed.end(), 0.0);
    }
    const std::size_t vertices = positions_.size() / 3;
    for (const double index : listed) {
        if (index < 0 || index >= static_cast<double>(vertices)) {
            primitive_.find("indices")
                .value_or(primitive_)
                .fail(fmt::format("an index names vertex {}, and the primitive has {}", index, vertices));
        }
    }
    return listed;
}

std::vector<TriangleMesh::Corners> GltfPrimitive::triangles() {
    const std::int64_t mode =
        unpacked_ ? TINYGLTF_MODE_TRIANGLES : primitive_.integerOr("mode", TINYGLTF_MODE_TRIANGLES);
    const std::vector<double> listed = indices();
    const auto at = [&](std::size_t index) { return static_cast<std::uint32_t>(listed[index]); };
    std::vector<TriangleMesh::Corners> triangles;
    for (std::size_t last = 2; last < listed.size(); last += mode == TINYGLTF_MODE_TRIANGLES ? 3 : 1) {
        triangles.push_back({at(mode == TINYGLTF_MODE_TRIANGLE_FAN ? 0 : last - 2), at(last - 1), at(last)});
        if (mode == TINYGLTF_MODE_TRIANGLE_STRIP && last % 2 == 1) {
            std::swap(triangles.back()[0], triangles.back()[1]);
        }
    }
    return triangles;
}

} // namespace alcove::editor::imports
