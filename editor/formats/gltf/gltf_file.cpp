#include "formats/gltf/gltf_file.hpp"

#include <alcove/input_error.hpp>
#include <alcove/text_file.hpp>

#include <fmt/core.h>

#include <bit>
#include <charconv>

namespace alcove::editor::imports {
namespace {

constexpr std::size_t glbHeaderBytes = 12;
constexpr std::size_t chunkHeaderBytes = 8;
constexpr std::int64_t largestOffset = std::int64_t{1} << 32;
constexpr std::size_t mostAccessorValues = 12 * limits::triangles;

enum class Component : std::int64_t { Byte = 5120, UnsignedByte, Short, UnsignedShort, UnsignedInt = 5125, Float };
enum class Topology : std::int64_t { Triangles = 4, Strip, Fan };

std::uint32_t littleEndian(std::string_view bytes) {
    std::uint32_t bits = 0;
    for (std::size_t index = 0; index < bytes.size(); ++index) {
        bits |= std::uint32_t{static_cast<unsigned char>(bytes[index])} << (8 * index);
    }
    return bits;
}

/// The JSON of either kind of file. A .glb also has a binary chunk.
std::string_view splitChunks(const SourceFile& file, std::string_view& binary) {
    std::string_view rest = file.bytes;
    if (!rest.starts_with("glTF")) {
        return rest;
    }
    const std::string name = toUtf8(file.path);
    if (rest.size() < glbHeaderBytes || littleEndian(rest.substr(4, 4)) != 2) {
        throw InputError(name, "byte 4", "only version 2 of the GLB container is supported");
    }
    rest.remove_prefix(glbHeaderBytes);
    std::string_view text;
    while (rest.size() >= chunkHeaderBytes) {
        const std::size_t size = littleEndian(rest.substr(0, 4));
        if (size > rest.size() - chunkHeaderBytes) {
            throw InputError(name, fmt::format("byte {}", file.bytes.size() - rest.size()), "the file is cut short");
        }
        if (rest.substr(4, 4) == "JSON" || rest.substr(4, 3) == "BIN") {
            (rest[4] == 'J' ? text : binary) = rest.substr(chunkHeaderBytes, size);
        }
        rest.remove_prefix(chunkHeaderBytes + size);
    }
    return text;
}

std::string withoutPercentCodes(std::string_view uri) {
    std::string name;
    for (std::size_t index = 0; index < uri.size(); ++index) {
        unsigned char code = 0;
        const bool coded = uri[index] == '%' && index + 2 < uri.size() &&
                           std::from_chars(&uri[index + 1], &uri[index + 2] + 1, code, 16).ptr == &uri[index + 2] + 1;
        name += coded ? static_cast<char>(code) : uri[index];
        index += coded ? 2 : 0;
    }
    return name;
}

std::size_t bytesOf(json::Node type) {
    switch (Component{type.integer()}) {
    case Component::Byte:
    case Component::UnsignedByte:
        return 1;
    case Component::Short:
    case Component::UnsignedShort:
        return 2;
    case Component::UnsignedInt:
    case Component::Float:
        return 4;
    }
    type.fail("not one of glTF's component types");
}

double componentValue(std::string_view bytes, Component type, bool normalized) {
    const std::uint32_t bits = littleEndian(bytes);
    if (type == Component::Float) {
        return std::bit_cast<float>(bits);
    }
    const auto range = static_cast<double>(std::uint64_t{1} << (8 * bytes.size()));
    const bool isSigned = type == Component::Byte || type == Component::Short;
    const double value = isSigned && bits >= range / 2 ? bits - range : bits;
    return normalized ? std::max(-1.0, value / ((isSigned ? range / 2 : range) - 1)) : value;
}

std::size_t sizeOr(json::Node object, std::string_view key, std::size_t fallback) {
    return object.has(key) ? static_cast<std::size_t>(object[key].integer(0, largestOffset)) : fallback;
}

void addTriangles(std::vector<Triangle>& triangles, const std::vector<Vec3>& corners, Topology topology) {
    for (std::size_t last = 2; last < corners.size(); last += topology == Topology::Triangles ? 3 : 1) {
        Triangle triangle{corners[topology == Topology::Fan ? 0 : last - 2], corners[last - 1], corners[last]};
        if (topology == Topology::Strip && last % 2 == 1) {
            std::swap(triangle[0], triangle[1]);
        }
        triangles.push_back(triangle);
    }
}

} // namespace

GltfFile::GltfFile(const SourceFile& file, SourceBuilder& builder)
    : file_(file), builder_(builder),
      tree_(json::Tree::parse(std::string(splitChunks(file, binaryChunk_)), toUtf8(file.path))) {
    const json::Node version = root().object()["asset"]["version"];
    if (!version.view().starts_with("2.")) {
        version.fail(fmt::format("glTF {} is not supported, only 2.0", version.view()));
    }
    for (const json::Node extension : root().arrayOrEmpty("extensionsRequired")) {
        if (extension.view().ends_with("_compression") || extension.view() == "EXT_mesh_gpu_instancing") {
            extension.fail(fmt::format("{} is not supported; export the scene without it", extension.view()));
        }
    }
}

json::Node GltfFile::item(const std::string& list, json::Node index) {
    const auto [entry, isNew] = lists_.try_emplace(list);
    if (isNew) {
        const auto extensions = root().find("extensions");
        const auto lights = extensions && list == "lights" ? extensions->find("KHR_lights_punctual") : std::nullopt;
        const json::Node items = lights.value_or(root()).arrayOrEmpty(list);
        entry->second.assign(items.begin(), items.end());
    }
    if (index.integer() < 0 || index.integer() >= std::ssize(entry->second)) {
        index.fail(fmt::format("there is no {}[{}]", list, index.integer()));
    }
    return entry->second[static_cast<std::size_t>(index.integer())].object();
}

std::string_view GltfFile::bufferAt(json::Node index) {
    const auto uri = item("buffers", index).find("uri");
    if (!uri) {
        return binaryChunk_;
    }
    if (!buffers_.contains(index.integer())) {
        const std::string_view text = uri->view();
        const bool embedded = text.starts_with("data:");
        std::optional<std::string> bytes =
            embedded ? decodeBase64(text.substr(text.find(',') + 1))
                     : builder_.readLinked(SourceBuilder::linkedPath(file_.path, withoutPercentCodes(text)));
        if (!bytes) {
            uri->fail(embedded ? "not valid Base64" : fmt::format("the buffer's file is missing: {}", text));
        }
        buffers_[index.integer()] = std::move(*bytes);
    }
    return buffers_[index.integer()];
}

std::vector<double> GltfFile::valuesOf(json::Node accessorIndex, std::size_t width) {
    const json::Node accessor = item("accessors", accessorIndex);
    if (accessor.has("sparse") || accessor["type"].view() != (width == 1 ? "SCALAR" : "VEC3")) {
        accessor.fail(accessor.has("sparse") ? "sparse accessors are not supported"
                                             : "it has the wrong type for its use");
    }
    const json::Node view = item("bufferViews", accessor["bufferView"]);
    const std::string_view buffer = bufferAt(view["buffer"]);
    const std::size_t viewStart = sizeOr(view, "byteOffset", 0);
    const std::size_t viewSize = sizeOr(view, "byteLength", 0);
    if (viewStart + viewSize > buffer.size()) {
        view.fail("it reaches past the end of its buffer");
    }
    const std::size_t size = bytesOf(accessor["componentType"]);
    const std::size_t count = sizeOr(accessor, "count", 0);
    const std::size_t start = sizeOr(accessor, "byteOffset", 0);
    const std::size_t stride = std::max(size * width, sizeOr(view, "byteStride", 0));
    valuesRead_ += count * width;
    if (valuesRead_ > mostAccessorValues || count > 3 * limits::triangles) {
        accessor.fail(fmt::format("too large: the limit is {} triangles", limits::triangles));
    }
    if (count > 0 && start + (count - 1) * stride + size * width > viewSize) {
        accessor.fail("it reaches past the end of its buffer view");
    }
    const Component type{accessor["componentType"].integer()};
    const bool normalized = accessor.booleanOr("normalized", false);
    std::vector<double> values(count * width);
    for (std::size_t index = 0; index < values.size(); ++index) {
        const std::size_t offset = viewStart + start + index / width * stride + index % width * size;
        values[index] = componentValue(buffer.substr(offset, size), type, normalized);
        if (!std::isfinite(values[index])) {
            accessor.fail("it holds a number that is not finite");
        }
    }
    return values;
}

std::vector<Triangle> GltfFile::trianglesOf(json::Node mesh) {
    std::vector<Triangle> triangles;
    for (const json::Node primitive : mesh.arrayOrEmpty("primitives")) {
        const Topology topology{primitive.integerOr("mode", static_cast<std::int64_t>(Topology::Triangles))};
        const auto position = primitive["attributes"].find("POSITION");
        if (!position || topology < Topology::Triangles || topology > Topology::Fan) {
            continue;
        }
        const std::vector<double> places = valuesOf(*position, 3);
        const std::size_t placeCount = places.size() / 3;
        const bool indexed = primitive.has("indices");
        const std::vector<double> indices = indexed ? valuesOf(primitive["indices"], 1) : std::vector<double>();
        std::vector<Vec3> corners(indexed ? indices.size() : placeCount);
        if (triangles.size() + corners.size() / (topology == Topology::Triangles ? 3 : 1) > limits::triangles) {
            mesh.fail(fmt::format("too large: the limit is {} triangles", limits::triangles));
        }
        for (std::size_t corner = 0; corner < corners.size(); ++corner) {
            if (indexed && (indices[corner] < 0 || indices[corner] >= static_cast<double>(placeCount))) {
                primitive["indices"].fail("an index names a vertex that the primitive does not have");
            }
            const std::size_t first = 3 * (indexed ? static_cast<std::size_t>(indices[corner]) : corner);
            corners[corner] = {places[first], places[first + 1], places[first + 2]};
        }
        addTriangles(triangles, corners, topology);
    }
    return triangles;
}

} // namespace alcove::editor::imports
