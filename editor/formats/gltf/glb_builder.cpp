#include "formats/gltf/glb_builder.hpp"

#include "formats/exporting/axes.hpp"

#include <alcove/angles.hpp>

#include <nlohmann/json.hpp>
#include <tiny_gltf.h>

#include <cstring>
#include <sstream>

namespace alcove::editor {
namespace {

double linearFromSrgb(double value) {
    return value <= 0.04045 ? value / 12.92 : std::min(1.0, std::pow((value + 0.055) / 1.055, 2.4));
}

std::vector<double> linearColor(Color color) {
    return {linearFromSrgb(color.red), linearFromSrgb(color.green), linearFromSrgb(color.blue)};
}

std::vector<double> numbersOf(Vec3 vector) {
    return {vector.x, vector.y, vector.z};
}

/// A turn about y after a tilt about x.
std::vector<double> nodeRotation(double facing, double tilt) {
    const Vec2 yaw = directionOf(gltfAxes.yawOfFacing(facing) / 2);
    const Vec2 pitch = directionOf(-tilt / 2);
    return {yaw.x * pitch.y, yaw.y * pitch.x, -yaw.y * pitch.y, yaw.x * pitch.x};
}

/// Column by column. glTF's x, y and z are the level's east, up and south.
std::vector<double> nodeMatrix(const Affine& transform) {
    std::vector<double> matrix;
    for (const Vec3 column : {transform.axis(0), transform.axis(2), -transform.axis(1), transform.origin()}) {
        const Vec3 turned = gltfAxes.fromLevel().direction(column);
        matrix.insert(matrix.end(), {turned.x, turned.y, turned.z, 0});
    }
    matrix.back() = 1;
    return matrix;
}

template <class Item>
GlbBuilder::Index appendItem(std::vector<Item>& items, Item item) {
    items.push_back(std::move(item));
    return static_cast<GlbBuilder::Index>(items.size() - 1);
}

/// tinygltf's values hold no empty list, null or long integer, all of which a designer's properties may. So each
/// node's extras pass through it as text, and become JSON here.
std::string withExtrasAsJson(std::string glb) {
    constexpr std::size_t totalSizeAt = 8;
    constexpr std::size_t textSizeAt = 12;
    constexpr std::size_t textAt = 20;
    std::uint32_t size = 0;
    std::memcpy(&size, &glb[textSizeAt], sizeof size);
    auto document = nlohmann::ordered_json::parse(glb.substr(textAt, size));
    for (auto& node : document["nodes"]) {
        if (node.contains("extras")) {
            node["extras"] = nlohmann::ordered_json::parse(node["extras"].get<std::string>());
        }
    }
    std::string text = document.dump();
    text.append((4 - text.size() % 4) % 4, ' ');
    glb.replace(textAt, size, text);
    for (const auto& [at, length] : {std::pair(textSizeAt, text.size()), std::pair(totalSizeAt, glb.size())}) {
        size = static_cast<std::uint32_t>(length);
        std::memcpy(&glb[at], &size, sizeof size);
    }
    return glb;
}

} // namespace

GlbBuilder::GlbBuilder() : model_(std::make_unique<tinygltf::Model>()) {}
GlbBuilder::~GlbBuilder() = default;

GlbBuilder::Index GlbBuilder::addMaterial(const std::string& name, Color color, double opacity, bool doubleSided) {
    tinygltf::Material material;
    material.name = name;
    material.alphaMode = opacity < 1 ? "BLEND" : "OPAQUE";
    material.doubleSided = doubleSided;
    material.pbrMetallicRoughness.metallicFactor = 0;
    material.pbrMetallicRoughness.baseColorFactor = linearColor(color);
    material.pbrMetallicRoughness.baseColorFactor.push_back(opacity);
    return appendItem(model_->materials, material);
}

GlbBuilder::Index GlbBuilder::addAccessor(const std::vector<Vec3>& vectors) {
    model_->buffers.resize(1);
    std::vector<unsigned char>& bytes = model_->buffers.front().data;
    tinygltf::BufferView view;
    view.buffer = 0;
    view.byteOffset = bytes.size();
    view.target = TINYGLTF_TARGET_ARRAY_BUFFER;
    Box3 bounds;
    for (const Vec3 vector : vectors) {
        const Vec3 turned = gltfAxes.position(vector);
        const std::array parts{static_cast<float>(turned.x), static_cast<float>(turned.y),
                               static_cast<float>(turned.z)};
        const auto* first = reinterpret_cast<const unsigned char*>(parts.data());
        bytes.insert(bytes.end(), first, first + sizeof parts);
        bounds.add(Vec3{parts[0], parts[1], parts[2]});
    }
    view.byteLength = bytes.size() - view.byteOffset;

    tinygltf::Accessor accessor;
    accessor.bufferView = appendItem(model_->bufferViews, view);
    accessor.componentType = TINYGLTF_COMPONENT_TYPE_FLOAT;
    accessor.type = TINYGLTF_TYPE_VEC3;
    accessor.count = vectors.size();
    accessor.minValues = numbersOf(bounds.min);
    accessor.maxValues = numbersOf(bounds.max);
    return appendItem(model_->accessors, accessor);
}

std::optional<GlbBuilder::Index> GlbBuilder::addMesh(const std::string& name, const TriangleMesh& shape,
                                                     Index material) {
    constexpr double noArea = 1e-10;
    std::vector<Vec3> positions;
    std::vector<Vec3> normals;
    for (std::size_t index = 0; index < shape.triangles.size(); ++index) {
        if (const Triangle triangle = shape.triangle(index); length(triangle.areaNormal()) > noArea) {
            positions.insert(positions.end(), {triangle.a, triangle.b, triangle.c});
            normals.resize(positions.size(), normalized(triangle.areaNormal()));
        }
    }
    if (positions.empty()) {
        return std::nullopt;
    }
    tinygltf::Mesh mesh;
    mesh.name = name;
    tinygltf::Primitive& primitive = mesh.primitives.emplace_back();
    primitive.mode = TINYGLTF_MODE_TRIANGLES;
    primitive.material = material;
    primitive.attributes = {{"POSITION", addAccessor(positions)}, {"NORMAL", addAccessor(normals)}};
    return appendItem(model_->meshes, mesh);
}

GlbBuilder::Index GlbBuilder::addLight(Color color, double intensity, std::optional<double> range) {
    tinygltf::Light light;
    light.type = range ? "point" : "directional";
    light.color = linearColor(color);
    light.intensity = intensity;
    light.range = range.value_or(0);
    return appendItem(model_->lights, light);
}

GlbBuilder::Index GlbBuilder::addNode(const Node& node) {
    tinygltf::Node added;
    added.name = node.name;
    added.mesh = node.mesh.value_or(-1);
    added.children = node.children;
    if (node.at != Vec3()) {
        added.translation = numbersOf(gltfAxes.position(node.at));
    }
    if (node.facing) {
        added.rotation = nodeRotation(*node.facing, node.tilt);
    }
    if (node.scale != Vec3{1, 1, 1}) {
        added.scale = numbersOf(node.scale);
    }
    if (node.transform != Affine()) {
        added.matrix = nodeMatrix(node.transform);
    }
    if (node.light) {
        const tinygltf::Value::Object lamp{{"light", tinygltf::Value(*node.light)}};
        added.extensions.emplace("KHR_lights_punctual", lamp);
    }
    if (!node.extras.empty()) {
        added.extras = tinygltf::Value(node.extras);
    }
    return appendItem(model_->nodes, std::move(added));
}

std::string GlbBuilder::finish(Index root) {
    model_->asset.generator = "Alcove";
    model_->scenes.emplace_back().nodes = {root};
    model_->defaultScene = 0;
    std::ostringstream glb;
    tinygltf::TinyGLTF().WriteGltfSceneToStream(model_.get(), glb, false, true);
    return withExtrasAsJson(std::move(glb).str());
}

} // namespace alcove::editor
