#include "formats/engine/packed.hpp"

#include <glm/gtc/packing.hpp>

#include <cstring>
#include <unordered_map>

namespace alcove::editor::engine {
namespace {

template <class Number>
Number numberAtByte(std::string_view bytes, std::size_t at) {
    Number number{};
    std::memcpy(&number, &bytes[at], sizeof number);
    return number;
}

} // namespace

std::vector<Vec3> verticesIn(std::string_view bytes, std::size_t count, std::size_t stride, Packing packing) {
    const std::size_t width = packing == Packing::Floats ? sizeof(float) : sizeof(std::uint16_t);
    if (stride < 3 * width || count > bytes.size() / stride) {
        return {};
    }
    const auto coordinate = [&](std::size_t at) -> double {
        if (packing == Packing::Floats) {
            return numberAtByte<float>(bytes, at);
        }
        const auto word = numberAtByte<std::uint16_t>(bytes, at);
        return packing == Packing::Halves ? glm::unpackHalf1x16(word) : word / double{UINT16_MAX};
    };
    std::vector<Vec3> vertices;
    for (std::size_t at = 0; vertices.size() < count; at += stride) {
        vertices.push_back({coordinate(at), coordinate(at + width), coordinate(at + 2 * width)});
    }
    return vertices;
}

std::vector<std::uint32_t> indicesIn(std::string_view bytes, std::size_t width) {
    std::vector<std::uint32_t> indices;
    for (std::size_t at = 0; at + width <= bytes.size(); at += width) {
        indices.push_back(width == 2 ? numberAtByte<std::uint16_t>(bytes, at) : numberAtByte<std::uint32_t>(bytes, at));
    }
    return indices;
}

std::optional<TriangleMesh> indexedShape(const std::vector<Vec3>& vertices, const std::vector<std::uint32_t>& indices) {
    TriangleMesh shape;
    shape.triangles.resize(indices.size() / 3);
    std::unordered_map<std::uint32_t, std::uint32_t> kept;
    for (std::size_t corner = 0; corner < 3 * shape.triangles.size(); ++corner) {
        const std::uint32_t index = indices[corner];
        if (index >= vertices.size() || !std::isfinite(lengthSquared(vertices[index]))) {
            return std::nullopt;
        }
        const auto [entry, isNew] = kept.emplace(index, static_cast<std::uint32_t>(shape.vertices.size()));
        if (isNew) {
            shape.vertices.push_back(vertices[index]);
        }
        shape.triangles[corner / 3][corner % 3] = entry->second;
    }
    return shape;
}

} // namespace alcove::editor::engine
