#include "formats/gltf/gltf_file.hpp"

#include <fmt/core.h>
#include <meshoptimizer.h>

#include <cmath>
#include <cstring>
#include <limits>

namespace alcove::editor::imports {
namespace {

constexpr std::int64_t mostGltfElements = 3 * limits::triangles;

template <class Number>
double gltfNumberAt(const unsigned char* bytes, bool normalized) {
    Number number{};
    std::memcpy(&number, bytes, sizeof number);
    return normalized ? std::max(-1.0, static_cast<double>(number) / std::numeric_limits<Number>::max()) : number;
}

/// A run of elements in a buffer view, known to lie inside it.
class GltfElements {
public:
    struct Layout {
        int componentType = 0;
        std::size_t components = 1;
        std::size_t count = 0;
        std::size_t stride = 0; ///< 0 if they are packed.
        bool normalized = false;
    };

    GltfElements(json::Node place, GltfFile::Bytes view, const Layout& layout) : layout_(layout) {
        const int type = layout.componentType;
        if (type < TINYGLTF_COMPONENT_TYPE_BYTE || type > TINYGLTF_COMPONENT_TYPE_FLOAT ||
            type == TINYGLTF_COMPONENT_TYPE_INT) {
            place.fail(fmt::format("{} is not one of glTF's component types", type));
        }
        size_ = static_cast<std::size_t>(tinygltf::GetComponentSizeInBytes(static_cast<std::uint32_t>(type)));
        layout_.stride = std::max(layout.stride, size_ * layout.components);
        const auto start = static_cast<std::size_t>(place.integerOr("byteOffset", 0));
        const std::size_t length =
            layout.count == 0 ? 0 : (layout.count - 1) * layout_.stride + size_ * layout.components;
        if (start > view.size() || length > view.size() - start) {
            place.fail("it reaches past the end of its buffer view");
        }
        bytes_ = view.subspan(start);
    }

    double at(std::size_t element, std::size_t component) const {
        const unsigned char* bytes = &bytes_[element * layout_.stride + component * size_];
        switch (layout_.componentType) {
        case TINYGLTF_COMPONENT_TYPE_BYTE:
            return gltfNumberAt<std::int8_t>(bytes, layout_.normalized);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
            return gltfNumberAt<std::uint8_t>(bytes, layout_.normalized);
        case TINYGLTF_COMPONENT_TYPE_SHORT:
            return gltfNumberAt<std::int16_t>(bytes, layout_.normalized);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
            return gltfNumberAt<std::uint16_t>(bytes, layout_.normalized);
        case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
            return gltfNumberAt<std::uint32_t>(bytes, false);
        default:
            return gltfNumberAt<float>(bytes, false);
        }
    }

private:
    Layout layout_;
    GltfFile::Bytes bytes_;
    std::size_t size_ = 0;
};

std::size_t componentsOf(const tinygltf::Accessor& accessor) {
    return static_cast<std::size_t>(tinygltf::GetNumComponentsInType(static_cast<std::uint32_t>(accessor.type)));
}

/// False for a filter that is unknown, or does not fit the stride. The library asserts on those.
bool undoMeshoptFilter(const std::string& filter, std::string& bytes, std::size_t count, std::size_t stride) {
    if (filter == "OCTAHEDRAL" && (stride == 4 || stride == 8)) {
        meshopt_decodeFilterOct(bytes.data(), count, stride);
    } else if (filter == "QUATERNION" && stride == 8) {
        meshopt_decodeFilterQuat(bytes.data(), count, stride);
    } else if (filter == "EXPONENTIAL" && stride % 4 == 0) {
        meshopt_decodeFilterExp(bytes.data(), count, stride);
    } else {
        return filter == "NONE";
    }
    return true;
}

} // namespace

std::string GltfFile::decodeMeshopt(json::Node packed) {
    const Bytes source = bufferRange(packed);
    const auto count = static_cast<std::size_t>(packed["count"].integer(1, mostGltfElements));
    const auto stride = static_cast<std::size_t>(packed["byteStride"].integer(2, 256));
    const std::string_view mode = packed["mode"].view();
    spend(packed, count * stride);
    std::string bytes(count * stride, '\0');
    const bool holdsIndices = stride == 2 || stride == 4;
    int status = -1;
    if (mode == "ATTRIBUTES" && stride % 4 == 0) {
        status = meshopt_decodeVertexBuffer(bytes.data(), count, stride, source.data(), source.size());
    } else if (mode == "TRIANGLES" && holdsIndices && count % 3 == 0) {
        status = meshopt_decodeIndexBuffer(bytes.data(), count, stride, source.data(), source.size());
    } else if (mode == "INDICES" && holdsIndices) {
        status = meshopt_decodeIndexSequence(bytes.data(), count, stride, source.data(), source.size());
    }
    if (status != 0 || !undoMeshoptFilter(packed.textOr("filter", "NONE"), bytes, count, stride)) {
        packed.fail("the meshopt data is damaged, or of a later version than can be read");
    }
    return bytes;
}

GltfFile::Bytes GltfFile::viewBytes(json::Node viewIndex) {
    const json::Node view = item("bufferViews", viewIndex);
    auto packed = gltfExtension(view, "EXT_meshopt_compression");
    packed = packed ? packed : gltfExtension(view, "KHR_meshopt_compression");
    if (!packed) {
        return bufferRange(view);
    }
    std::string& bytes = decodedViews_[viewIndex.integer()];
    if (bytes.empty()) {
        bytes = decodeMeshopt(*packed);
    }
    return {reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size()};
}

void GltfFile::applySparse(json::Node sparse, const tinygltf::Accessor& accessor, std::size_t width,
                           std::vector<double>& values) {
    const auto count = static_cast<std::size_t>(sparse["count"].integer(0, static_cast<std::int64_t>(accessor.count)));
    const GltfElements targets(sparse["indices"], viewBytes(sparse["indices"]["bufferView"]),
                               {static_cast<int>(sparse["indices"]["componentType"].integer()), 1, count});
    const GltfElements changed(sparse["values"], viewBytes(sparse["values"]["bufferView"]),
                               {accessor.componentType, componentsOf(accessor), count, 0, accessor.normalized});
    for (std::size_t index = 0; index < count; ++index) {
        const double target = targets.at(index, 0);
        if (!(target >= 0 && target < static_cast<double>(accessor.count))) {
            sparse["indices"].fail("an index names an element that the accessor does not have");
        }
        for (std::size_t component = 0; component < width; ++component) {
            values[static_cast<std::size_t>(target) * width + component] = changed.at(index, component);
        }
    }
}

std::vector<double> GltfFile::numbers(json::Node accessorIndex, std::size_t width) {
    const json::Node place = item("accessors", accessorIndex);
    const tinygltf::Accessor& accessor = model_.accessors[gltfIndex(accessorIndex)];
    if (componentsOf(accessor) < width || (width == 1 && componentsOf(accessor) > 1)) {
        place.fail("it has the wrong type for its use");
    }
    if (accessor.count > mostGltfElements / (width > 4 ? width : 1)) {
        place.fail(fmt::format("too large: the limit is {} triangles", limits::triangles));
    }
    spend(place, accessor.count * width);
    std::optional<GltfElements> stored;
    if (const auto view = place.find("bufferView")) {
        const Bytes bytes = viewBytes(*view);
        stored = GltfElements(place, bytes,
                              {accessor.componentType, componentsOf(accessor), accessor.count,
                               model_.bufferViews[gltfIndex(*view)].byteStride, accessor.normalized});
    }
    std::vector<double> values(accessor.count * width);
    for (std::size_t index = 0; stored && index < values.size(); ++index) {
        values[index] = stored->at(index / width, index % width);
    }
    if (const auto sparse = place.find("sparse")) {
        applySparse(*sparse, accessor, width, values);
    }
    if (!std::ranges::all_of(values, [](double value) { return std::isfinite(value); })) {
        place.fail("it holds a number that is not finite");
    }
    return values;
}

} // namespace alcove::editor::imports
