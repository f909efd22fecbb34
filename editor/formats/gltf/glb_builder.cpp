#include "formats/gltf/glb_builder.hpp"

#include "formats/exporting/axes.hpp"
#include "formats/exporting/json_values.hpp"

#include <alcove/angles.hpp>

#include <algorithm>
#include <bit>
#include <cstdint>

namespace alcove::editor {
namespace {

// The glTF specification's own numbers.
constexpr double floatComponent = 5126;
constexpr double vertexBufferTarget = 34962;
constexpr std::size_t glbHeaderBytes = 12;
constexpr std::size_t chunkHeaderBytes = 8;
constexpr const char* lightsExtension = "KHR_lights_punctual";

void appendWord(std::string& bytes, std::size_t word) {
    for (int shift = 0; shift < 32; shift += 8) {
        bytes += static_cast<char>(word >> shift & 0xFF);
    }
}

double linearFromSrgb(double value) {
    return value <= 0.04045 ? value / 12.92 : std::min(1.0, std::pow((value + 0.055) / 1.055, 2.4));
}

Vec3 linearColor(Color color) {
    return {linearFromSrgb(color.red), linearFromSrgb(color.green), linearFromSrgb(color.blue)};
}

std::optional<Vec3> facetNormal(const Facet& facet) {
    const auto& [a, b, c] = facet;
    const Vec3 u{b.x - a.x, b.y - a.y, b.z - a.z};
    const Vec3 v{c.x - a.x, c.y - a.y, c.z - a.z};
    const Vec3 normal{u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z, u.x * v.y - u.y * v.x};
    const double size = std::hypot(normal.x, normal.y, normal.z);
    return size > 1e-10 ? std::optional(Vec3{normal.x / size, normal.y / size, normal.z / size}) : std::nullopt;
}

/// A turn about y after a tilt about x.
std::array<double, 4> nodeRotation(double facing, double tilt) {
    const Vec2 yaw = directionOf(gltfAxes.yawOfFacing(facing) / 2);
    const Vec2 pitch = directionOf(-tilt / 2);
    return {yaw.x * pitch.y, yaw.y * pitch.x, -yaw.y * pitch.y, yaw.x * pitch.x};
}

json::Writer& writeIndex(json::Writer& writer, std::size_t index) {
    return writer.number(static_cast<double>(index));
}

std::size_t appendItem(std::vector<std::string>& items, std::string item) {
    items.push_back(std::move(item));
    return items.size() - 1;
}

/// glTF forbids empty lists.
void writeItems(json::Writer& writer, std::string_view key, const std::vector<std::string>& items) {
    if (!items.empty()) {
        writer.key(key).beginArray();
        for (const std::string& item : items) {
            writer.raw(item);
        }
        writer.end();
    }
}

} // namespace

GlbBuilder::Index GlbBuilder::addMaterial(const std::string& name, Color color, double opacity) {
    const Vec3 linear = linearColor(color);
    return appendItem(materials_, objectText([&](json::Writer& writer) {
                          writer.key("name").text(name).key("alphaMode").text(opacity < 1 ? "BLEND" : "OPAQUE");
                          writer.key("pbrMetallicRoughness").beginObject().key("metallicFactor").number(0);
                          writeNumbers(writer.key("baseColorFactor"),
                                       std::array{linear.x, linear.y, linear.z, opacity});
                          writer.end();
                      }));
}

GlbBuilder::Index GlbBuilder::addAccessor(const std::vector<Vec3>& vectors) {
    const std::size_t offset = binary_.size();
    std::array<double, 3> least{HUGE_VAL, HUGE_VAL, HUGE_VAL};
    std::array<double, 3> most{-HUGE_VAL, -HUGE_VAL, -HUGE_VAL};
    for (const Vec3 vector : vectors) {
        const Vec3 turned = gltfAxes.position(vector);
        const std::array parts{static_cast<float>(turned.x), static_cast<float>(turned.y),
                               static_cast<float>(turned.z)};
        for (std::size_t axis = 0; axis < parts.size(); ++axis) {
            appendWord(binary_, std::bit_cast<std::uint32_t>(parts[axis]));
            least[axis] = std::min<double>(least[axis], parts[axis]);
            most[axis] = std::max<double>(most[axis], parts[axis]);
        }
    }
    const std::string accessor = objectText([&](json::Writer& writer) {
        writer.key("bufferView").number(0).key("componentType").number(floatComponent).key("type").text("VEC3");
        writeIndex(writer.key("byteOffset"), offset);
        writeIndex(writer.key("count"), vectors.size());
        writeNumbers(writer.key("min"), least);
        writeNumbers(writer.key("max"), most);
    });
    return appendItem(accessors_, accessor);
}

std::optional<GlbBuilder::Index> GlbBuilder::addMesh(const std::string& name, const std::vector<Facet>& facets,
                                                     Index material) {
    std::vector<Vec3> positions;
    std::vector<Vec3> normals;
    for (const Facet& facet : facets) {
        if (const auto normal = facetNormal(facet)) {
            positions.insert(positions.end(), facet.begin(), facet.end());
            normals.insert(normals.end(), facet.size(), *normal);
        }
    }
    if (positions.empty()) {
        return std::nullopt;
    }
    const std::string mesh = objectText([&](json::Writer& writer) {
        writer.key("name").text(name).key("primitives").beginArray().beginObject().key("attributes").beginObject();
        writeIndex(writer.key("POSITION"), addAccessor(positions));
        writeIndex(writer.key("NORMAL"), addAccessor(normals)).end();
        writeIndex(writer.key("material"), material).end().end();
    });
    return appendItem(meshes_, mesh);
}

GlbBuilder::Index GlbBuilder::addLight(Color color, double intensity, std::optional<double> range) {
    const std::string light = objectText([&](json::Writer& writer) {
        writer.key("type").text(range ? "point" : "directional").key("intensity").number(intensity);
        writeNumbers(writer.key("color"), linearColor(color));
        if (range) {
            writer.key("range").number(*range);
        }
    });
    return appendItem(lights_, light);
}

GlbBuilder::Index GlbBuilder::addNode(const Node& node) {
    const std::string text = objectText([&](json::Writer& writer) {
        writer.key("name").text(node.name);
        if (node.at != Vec3()) {
            writeNumbers(writer.key("translation"), gltfAxes.position(node.at));
        }
        if (node.facing) {
            writeNumbers(writer.key("rotation"), nodeRotation(*node.facing, node.tilt));
        }
        if (node.scale != Vec3{1, 1, 1}) {
            writeNumbers(writer.key("scale"), node.scale);
        }
        if (node.mesh) {
            writeIndex(writer.key("mesh"), *node.mesh);
        }
        if (node.light) {
            writer.key("extensions").beginObject().key(lightsExtension).beginObject();
            writeIndex(writer.key("light"), *node.light).end().end();
        }
        if (!node.children.empty()) {
            writer.key("children").beginArray();
            for (const Index child : node.children) {
                writeIndex(writer, child);
            }
            writer.end();
        }
        if (!node.extras.empty()) {
            writer.key("extras").raw(node.extras);
        }
    });
    return appendItem(nodes_, text);
}

std::string GlbBuilder::finish(Index root) const {
    std::string text = objectText([&](json::Writer& writer) {
        writer.key("asset").beginObject().key("version").text("2.0").key("generator").text("Alcove").end();
        writer.key("scene").number(0).key("scenes").beginArray().beginObject().key("nodes").beginArray();
        writeIndex(writer, root).end().end().end();
        writeItems(writer, "nodes", nodes_);
        writeItems(writer, "meshes", meshes_);
        writeItems(writer, "materials", materials_);
        writeItems(writer, "accessors", accessors_);
        if (!binary_.empty()) {
            writeIndex(writer.key("buffers").beginArray().beginObject().key("byteLength"), binary_.size()).end().end();
            writer.key("bufferViews").beginArray().beginObject().key("buffer").number(0);
            writer.key("byteStride").number(3 * sizeof(float)).key("target").number(vertexBufferTarget);
            writeIndex(writer.key("byteLength"), binary_.size()).end().end();
        }
        if (!lights_.empty()) {
            writer.key("extensionsUsed").beginArray().text(lightsExtension).end();
            writeItems(writer.key("extensions").beginObject().key(lightsExtension).beginObject(), "lights", lights_);
            writer.end().end();
        }
    });
    text.append((4 - text.size() % 4) % 4, ' ');

    const std::size_t binaryChunkBytes = binary_.empty() ? 0 : chunkHeaderBytes + binary_.size();
    std::string bytes = "glTF";
    appendWord(bytes, 2);
    appendWord(bytes, glbHeaderBytes + chunkHeaderBytes + text.size() + binaryChunkBytes);
    appendWord(bytes, text.size());
    bytes.append("JSON").append(text);
    if (!binary_.empty()) {
        appendWord(bytes, binary_.size());
        bytes.append("BIN\0", 4).append(binary_);
    }
    return bytes;
}

} // namespace alcove::editor
