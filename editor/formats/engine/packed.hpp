#pragma once

#include <alcove/mesh.hpp>

#include <string_view>

// Vertex and index buffers as the engines store them, in little-endian bytes.

namespace alcove::editor::engine {

enum class Packing {
    Floats,
    Halves,
    Shares, ///< 16 bits each, from 0 to 1.
};

/// Empty if the bytes are too few.
std::vector<Vec3> verticesIn(std::string_view bytes, std::size_t count, std::size_t stride, Packing packing);

/// `width` is 2 or 4.
std::vector<std::uint32_t> indicesIn(std::string_view bytes, std::size_t width);

/// With only the vertices that are used. Nothing if an index is out of range or a vertex is not finite.
std::optional<TriangleMesh> indexedShape(const std::vector<Vec3>& vertices, const std::vector<std::uint32_t>& indices);

} // namespace alcove::editor::engine
