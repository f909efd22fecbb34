#include "formats/unity/unity_meshes.hpp"

#include "formats/engine/packed.hpp"
#include "formats/engine/shapes.hpp"

#include <charconv>

namespace alcove::editor::engine::unity {
namespace {

std::string bytesOfHex(std::string_view hex) {
    std::string bytes(hex.size() / 2, '\0');
    for (std::size_t index = 0; index < bytes.size(); ++index) {
        unsigned char byte = 0;
        std::from_chars(&hex[2 * index], &hex[2 * index] + 2, byte, 16);
        bytes[index] = static_cast<char>(byte);
    }
    return bytes;
}

std::size_t countIn(const Value& value) {
    return static_cast<std::size_t>(std::clamp<Id>(idIn(value.text), 0, INT32_MAX));
}

Mesh meshOfParts(std::string name, const std::vector<Vec3>& vertices,
                 const std::vector<std::vector<std::uint32_t>>& parts) {
    imports::SceneMesh mesh{std::move(name)};
    for (const std::vector<std::uint32_t>& indices : parts) {
        std::optional<TriangleMesh> shape = indexedShape(vertices, indices);
        if (!shape) {
            return nullptr;
        }
        mesh.parts.push_back({std::move(*shape)});
    }
    return std::make_shared<const imports::SceneMesh>(std::move(mesh));
}

/// The bytes from one vertex to the next, in the stream that starts with the positions.
std::size_t strideOf(const Value& channels) {
    constexpr std::array<std::size_t, 12> bytesOfFormat{4, 2, 1, 1, 2, 2, 1, 1, 2, 2, 4, 4};
    constexpr std::size_t dimensionBits = 15;
    std::size_t stride = 0;
    for (const Value::Member& channel : channels.members) {
        const std::size_t format = std::min(countIn((*channel)["format"]), bytesOfFormat.size() - 1);
        const std::size_t size = (countIn((*channel)["dimension"]) & dimensionBits) * bytesOfFormat[format];
        if (countIn((*channel)["stream"]) == 0 && size > 0) {
            stride = std::max(stride, countIn((*channel)["offset"]) + size);
        }
    }
    return stride;
}

} // namespace

Mesh builtInMesh(Id id) {
    constexpr int cylinderSides = 20;
    constexpr int ballSides = 12; // Fewer than it has either way round, since its facets slope both ways.
    const double ball = insideFacets(0.5, ballSides);
    const double drum = insideFacets(0.5, cylinderSides);
    TriangleMesh flat;
    switch (id) {
    case 10202:
        return meshOf("Cube", boxShape({1, 1, 1}));
    case 10206:
        return meshOf("Cylinder", cylinderShape(drum, drum, 2, roundSides));
    case 10207:
        return meshOf("Sphere", capsuleShape(ball, 0, roundSides, roundSides / 2));
    case 10208:
        return meshOf("Capsule", capsuleShape(ball, 1 + 2 * ball, roundSides, roundSides / 2));
    case 10209:
        flat.append(quadShape({10, 10}), turningAbout({1, 0, 0}, -90));
        return meshOf("Plane", flat);
    case 10210:
        flat.append(quadShape({1, 1}), Affine::scaling({1, 1, -1}));
        return meshOf("Quad", flat);
    default:
        return nullptr;
    }
}

Mesh proBuilderMesh(const Value& script) {
    constexpr std::size_t mostMaterials = 64;
    std::vector<Vec3> vertices;
    for (const Value::Member& position : script["m_Positions"].members) {
        vertices.push_back(vectorIn(*position));
    }
    std::vector<std::vector<std::uint32_t>> parts;
    for (const Value::Member& face : script["m_Faces"].members) {
        const std::size_t part = std::min(countIn((*face)["m_SubmeshIndex"]), mostMaterials);
        parts.resize(std::max(parts.size(), part + 1));
        const Value& corners = (*face)["m_Indexes"];
        std::ranges::copy(indicesIn(bytesOfHex(corners.text), sizeof(std::uint32_t)), std::back_inserter(parts[part]));
        for (const Value::Member& corner : corners.members) {
            parts[part].push_back(static_cast<std::uint32_t>(countIn(*corner)));
        }
    }
    return meshOfParts("ProBuilder", vertices, parts);
}

Mesh storedMesh(const Value& mesh) {
    const Value& data = mesh["m_VertexData"];
    const Value& position = data["m_Channels"].at(0);
    const bool isPlain = countIn(position["format"]) == 0 && countIn(position["dimension"]) == 3 &&
                         countIn(position["stream"]) == 0 && countIn(position["offset"]) == 0;
    const std::vector<Vec3> vertices =
        verticesIn(bytesOfHex(data["_typelessdata"].text), countIn(data["m_VertexCount"]), strideOf(data["m_Channels"]),
                   Packing::Floats);
    if (!isPlain || vertices.empty()) {
        return nullptr;
    }
    const std::string indexBytes = bytesOfHex(mesh["m_IndexBuffer"].text);
    const std::size_t width = mesh["m_IndexFormat"].flagOr(false) ? 4 : 2;
    std::vector<std::vector<std::uint32_t>> parts;
    for (const Value::Member& part : mesh["m_SubMeshes"].members) {
        const std::size_t first = std::min(countIn((*part)["firstByte"]), indexBytes.size());
        const std::size_t count = countIn((*part)["topology"]) == 0 ? countIn((*part)["indexCount"]) : 0;
        parts.push_back(indicesIn(std::string_view(indexBytes).substr(first, count * width), width));
        for (std::uint32_t& index : parts.back()) {
            index += static_cast<std::uint32_t>(countIn((*part)["baseVertex"]));
        }
    }
    return meshOfParts(mesh["m_Name"].text, vertices, parts);
}

Part primitiveCollider(ClassId type, const Value& collider, const Affine& world) {
    Part part{.transform = Affine::moving(vectorIn(collider["m_Center"]))};
    if (type == ClassId::BoxCollider) {
        static const Mesh cube = meshOf("Box", boxShape({1, 1, 1}));
        part.mesh = cube;
        part.transform = part.transform * Affine::scaling(vectorIn(collider["m_Size"], {1, 1, 1}));
        return part;
    }
    // A round collider stays round under any scale, and takes the largest.
    const Vec3 scale{length(world.axis(0)), length(world.axis(1)), length(world.axis(2))};
    const std::array scales{scale.x, scale.y, scale.z};
    const std::size_t along = collider["m_Direction"].exists() ? countIn(collider["m_Direction"]) % 3 : 1;
    const double across = std::max(
        {scales[(along + 1) % 3], scales[(along + 2) % 3], type == ClassId::SphereCollider ? scales[along] : 0});
    const Affine upright = along == 1 ? Affine() : turningAbout(along == 0 ? Vec3{0, 0, 1} : Vec3{1, 0, 0}, 90);
    part.mesh =
        meshOf("Capsule", capsuleShape(collider["m_Radius"].numberOr(0.5) * across,
                                       collider["m_Height"].numberOr(0) * scales[along], roundSides, roundSides / 2));
    part.transform = part.transform * inverseOf(Affine::scaling(scale)).value_or(Affine()) * upright;
    return part;
}

} // namespace alcove::editor::engine::unity
