// Meshes here have one colour for each triangle, so a texture is sampled once, in the triangle's middle. That suits the
// palette textures of low-polygon models, and gives others their overall colours.

#include "render/model_loader.hpp"

#include "render/mesh_builder.hpp"

#include <alcove/text_file.hpp>

#include <glm/gtc/quaternion.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <tiny_gltf.h>

#include <algorithm>
#include <cstring>
#include <numeric>

namespace alcove::editor::render {
namespace {

constexpr std::size_t mostModelCorners = 1'500'000;

/// Throws std::out_of_range for an index that the file should not hold.
template <class Item>
const Item& itemAt(const std::vector<Item>& items, int index) {
    return items.at(static_cast<std::size_t>(index));
}

template <class Number>
double numberAt(const unsigned char* bytes, bool normalized) {
    Number number{};
    std::memcpy(&number, bytes, sizeof number);
    return normalized ? static_cast<double>(number) / std::numeric_limits<Number>::max() : number;
}

double componentAt(const unsigned char* bytes, const tinygltf::Accessor& accessor) {
    switch (accessor.componentType) {
    case TINYGLTF_COMPONENT_TYPE_BYTE:
        return numberAt<std::int8_t>(bytes, accessor.normalized);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_BYTE:
        return numberAt<std::uint8_t>(bytes, accessor.normalized);
    case TINYGLTF_COMPONENT_TYPE_SHORT:
        return numberAt<std::int16_t>(bytes, accessor.normalized);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_SHORT:
        return numberAt<std::uint16_t>(bytes, accessor.normalized);
    case TINYGLTF_COMPONENT_TYPE_UNSIGNED_INT:
        return numberAt<std::uint32_t>(bytes, false);
    case TINYGLTF_COMPONENT_TYPE_FLOAT:
        return numberAt<float>(bytes, false);
    default:
        throw std::out_of_range("component type");
    }
}

/// The first three components of each element.
std::vector<glm::dvec3> readAccessor(const tinygltf::Model& model, int index) {
    const tinygltf::Accessor& accessor = itemAt(model.accessors, index);
    const tinygltf::BufferView& view = itemAt(model.bufferViews, accessor.bufferView);
    const std::vector<unsigned char>& bytes = itemAt(model.buffers, view.buffer).data;
    const int stride = accessor.ByteStride(view);
    const auto width = static_cast<std::size_t>(tinygltf::GetComponentSizeInBytes(accessor.componentType));
    const int components = std::min(3, tinygltf::GetNumComponentsInType(accessor.type));
    if (stride <= 0 || accessor.count > mostModelCorners ||
        std::max(view.byteOffset, accessor.byteOffset) > bytes.size()) {
        throw std::out_of_range("accessor");
    }
    std::vector<glm::dvec3> elements(accessor.count, glm::dvec3{0});
    for (std::size_t element = 0; element < elements.size(); ++element) {
        for (int component = 0; component < components; ++component) {
            const std::size_t start = view.byteOffset + accessor.byteOffset + element * stride + component * width;
            elements[element][component] = componentAt(&bytes.at(start + width - 1) - (width - 1), accessor);
        }
    }
    return elements;
}

std::vector<glm::dvec3> readAttribute(const tinygltf::Model& model, const tinygltf::Primitive& primitive,
                                      const char* name) {
    const auto found = primitive.attributes.find(name);
    return found == primitive.attributes.end() ? std::vector<glm::dvec3>() : readAccessor(model, found->second);
}

/// In sRGB; white if the image could not be read.
glm::dvec3 sampleTexture(const tinygltf::Model& model, int texture, glm::dvec3 place) {
    const int source = itemAt(model.textures, texture).source;
    const tinygltf::Image* image = source >= 0 ? &itemAt(model.images, source) : nullptr;
    if (image == nullptr || image->image.empty() || image->component < 3 || image->bits != 8 ||
        !std::isfinite(place.x + place.y)) {
        return glm::dvec3{1};
    }
    const auto pixelOf = [](double along, int pixels) {
        return static_cast<std::size_t>(glm::fract(along) * pixels) % pixels;
    };
    const std::size_t start =
        (pixelOf(place.y, image->height) * image->width + pixelOf(place.x, image->width)) * image->component;
    return glm::dvec3{image->image.at(start), image->image.at(start + 1), image->image.at(start + 2)} / 255.0;
}

std::vector<std::size_t> cornersOf(const tinygltf::Model& model, const tinygltf::Primitive& primitive,
                                   std::size_t vertices) {
    std::vector<std::size_t> corners;
    if (primitive.indices < 0) {
        corners.resize(vertices);
        std::iota(corners.begin(), corners.end(), std::size_t{0});
        return corners;
    }
    for (const glm::dvec3& index : readAccessor(model, primitive.indices)) {
        corners.push_back(index.x >= 0 && index.x < static_cast<double>(vertices) ? static_cast<std::size_t>(index.x)
                                                                                  : vertices);
    }
    return corners;
}

void addPrimitive(const tinygltf::Model& model, const tinygltf::Primitive& primitive, const glm::dmat4& placement,
                  MeshBuilder& mesh) {
    const auto positions = readAttribute(model, primitive, "POSITION");
    const auto colors = readAttribute(model, primitive, "COLOR_0");
    const auto places = readAttribute(model, primitive, "TEXCOORD_0");
    const auto corners = cornersOf(model, primitive, positions.size());
    const tinygltf::Material material =
        primitive.material >= 0 ? itemAt(model.materials, primitive.material) : tinygltf::Material();
    const auto& factor = material.pbrMetallicRoughness.baseColorFactor;
    const int texture = material.pbrMetallicRoughness.baseColorTexture.index;
    const bool mirrored = glm::determinant(placement) < 0;

    // glTF is y up and faces +z.
    const auto placed = [&](std::size_t corner) {
        const glm::dvec4 point = placement * glm::dvec4(positions.at(corner), 1);
        return Vec3{point.z, point.x, point.y};
    };
    for (std::size_t first = 0; first + 2 < corners.size(); first += 3) {
        const std::size_t a = corners[first];
        const std::size_t b = corners[first + 1];
        const std::size_t c = corners[first + 2];
        const auto middleOf = [&](const std::vector<glm::dvec3>& values) {
            return (values.at(a) + values.at(b) + values.at(c)) / 3.0;
        };
        const glm::dvec3 linear =
            glm::dvec3{factor.at(0), factor.at(1), factor.at(2)} * (colors.empty() ? glm::dvec3{1} : middleOf(colors));
        const glm::dvec3 color =
            glm::sqrt(glm::abs(linear)) *
            (texture < 0 || places.empty() ? glm::dvec3{1} : sampleTexture(model, texture, middleOf(places)));
        mesh.paint.color = {color.x, color.y, color.z};
        if (!mirrored || material.doubleSided) {
            mesh.triangle(placed(a), placed(b), placed(c));
        }
        if (mirrored || material.doubleSided) {
            mesh.triangle(placed(a), placed(c), placed(b));
        }
    }
}

glm::dmat4 transformOf(const tinygltf::Node& node) {
    if (node.matrix.size() == 16) {
        return glm::make_mat4(node.matrix.data());
    }
    glm::dmat4 transform(1);
    if (node.translation.size() == 3) {
        transform = glm::translate(transform, glm::make_vec3(node.translation.data()));
    }
    if (const auto& turn = node.rotation; turn.size() == 4) {
        transform *= glm::mat4_cast(glm::dquat(turn[3], turn[0], turn[1], turn[2]));
    }
    return node.scale.size() == 3 ? glm::scale(transform, glm::make_vec3(node.scale.data())) : transform;
}

PaintedMesh flattenScene(const tinygltf::Model& model) {
    std::vector<std::pair<int, glm::dmat4>> waiting;
    for (const int root : itemAt(model.scenes, std::max(0, model.defaultScene)).nodes) {
        waiting.emplace_back(root, glm::dmat4(1));
    }
    MeshBuilder mesh;
    // A node has one parent, so more visits than nodes means a loop.
    for (std::size_t visits = 0; !waiting.empty() && visits < model.nodes.size(); ++visits) {
        const tinygltf::Node& node = itemAt(model.nodes, waiting.back().first);
        const glm::dmat4 placement = waiting.back().second * transformOf(node);
        waiting.pop_back();
        std::ranges::for_each(node.children, [&](int child) { waiting.emplace_back(child, placement); });
        for (const tinygltf::Primitive& primitive :
             node.mesh >= 0 ? itemAt(model.meshes, node.mesh).primitives : std::vector<tinygltf::Primitive>()) {
            if (primitive.mode == TINYGLTF_MODE_TRIANGLES) {
                addPrimitive(model, primitive, placement, mesh);
            }
        }
    }
    return mesh.take();
}

void standOnOrigin(PaintedMesh& mesh) {
    const Box3 bounds = mesh.shape.bounds();
    for (Vec3& vertex : mesh.shape.vertices) {
        vertex -= atHeight(bounds.plan().centre(), bounds.min.z);
    }
}

} // namespace

PaintedMesh loadModel(const std::filesystem::path& file) {
    try {
        const std::string bytes = readFileBytes(file);
        const std::string folder = toUtf8(file.parent_path());
        const bool binary = bytes.starts_with("glTF");
        const std::string text = binary ? "" : decodeText(bytes, toUtf8(file));
        tinygltf::TinyGLTF reader;
        tinygltf::Model model;
        std::string complaints;
        const bool read = binary ? reader.LoadBinaryFromMemory(&model, &complaints, &complaints,
                                                               reinterpret_cast<const unsigned char*>(bytes.data()),
                                                               static_cast<unsigned>(bytes.size()), folder)
                                 : reader.LoadASCIIFromString(&model, &complaints, &complaints, text.data(),
                                                              static_cast<unsigned>(text.size()), folder);
        PaintedMesh mesh = read ? flattenScene(model) : PaintedMesh();
        standOnOrigin(mesh);
        fitToCylinder(mesh);
        return mesh;
    } catch (const std::exception&) {
        // The figure falls back to its shape.
        return {};
    }
}

} // namespace alcove::editor::render
