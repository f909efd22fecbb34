#include "formats/gltf/gltf_meshes.hpp"

#include <fmt/core.h>
#include <stb_image.h>

#include <cmath>

namespace alcove::editor::imports {
namespace {

constexpr int widestPicture = 8192;

Vec3 gltfPointAt(const std::vector<double>& numbers, std::size_t index) {
    return {numbers[3 * index], numbers[3 * index + 1], numbers[3 * index + 2]};
}

void applyMorphs(GltfFile& gltf, json::Node primitive, const GltfPose& pose, std::vector<Vec3>& vertices) {
    std::size_t index = 0;
    for (const json::Node target : primitive.arrayOrEmpty("targets")) {
        const double weight = index < pose.morphWeights.size() ? pose.morphWeights[index++] : 0;
        if (weight == 0 || !target.has("POSITION")) {
            continue;
        }
        const std::vector<double> moves = gltf.numbers(target["POSITION"], 3);
        if (moves.size() != 3 * vertices.size()) {
            target.fail("it has not one element for each position");
        }
        for (std::size_t vertex = 0; vertex < vertices.size(); ++vertex) {
            vertices[vertex] = vertices[vertex] + gltfPointAt(moves, vertex) * weight;
        }
    }
}

void applySkin(GltfPrimitive& data, json::Node primitive, const GltfPose& pose, std::vector<Vec3>& vertices) {
    std::vector<Vec3> sums(vertices.size());
    std::vector<double> totals(vertices.size());
    for (int set = 0; primitive["attributes"].has(fmt::format("JOINTS_{}", set)); ++set) {
        const std::vector<double> joints = data.attribute(fmt::format("JOINTS_{}", set), 4);
        const std::vector<double> weights = data.attribute(fmt::format("WEIGHTS_{}", set), 4);
        for (std::size_t index = 0; index < weights.size(); ++index) {
            if (weights[index] == 0) {
                continue;
            }
            if (!(joints[index] >= 0 && joints[index] < static_cast<double>(pose.joints.size()))) {
                primitive["attributes"].fail("a vertex names a joint that the skin does not have");
            }
            const Affine& joint = pose.joints[static_cast<std::size_t>(joints[index])];
            sums[index / 4] = sums[index / 4] + joint.point(vertices[index / 4]) * weights[index];
            totals[index / 4] += weights[index];
        }
    }
    for (std::size_t vertex = 0; vertex < vertices.size(); ++vertex) {
        vertices[vertex] = totals[vertex] > 0 ? sums[vertex] * (1 / totals[vertex]) : vertices[vertex];
    }
}

} // namespace

std::size_t GltfMeshes::add(json::Node meshIndex, const GltfPose& pose) {
    const json::Node mesh = gltf_.item("meshes", meshIndex);
    const std::pair key(gltfIndex(meshIndex), pose.morphWeights);
    if (pose.joints.empty() && added_.contains(key)) {
        return added_.at(key);
    }
    SceneMesh made{.name = gltf_.model().meshes[key.first].name};
    const std::string place = fmt::format("meshes[{}]", key.first);
    std::size_t triangles = 0;
    for (const json::Node primitive : mesh.arrayOrEmpty("primitives")) {
        const std::int64_t mode = primitive.integerOr("mode", TINYGLTF_MODE_TRIANGLES);
        if (!primitive["attributes"].has("POSITION") || mode < TINYGLTF_MODE_TRIANGLES ||
            mode > TINYGLTF_MODE_TRIANGLE_FAN) {
            builder_.skip(fmt::format("points or lines in {} \"{}\"", place, made.name));
            continue;
        }
        gltf_.spend(primitive, sizeof(MeshPart));
        made.parts.push_back(readPart(primitive, pose));
        triangles += std::max(made.parts.back().shape.triangles.size(), made.parts.back().shape.vertices.size() / 3);
        if (triangles > limits::triangles) {
            mesh.fail(fmt::format("too large: the limit is {} triangles", limits::triangles));
        }
    }
    const std::size_t number = builder_.add(std::move(made), place);
    if (pose.joints.empty()) {
        added_[key] = number;
    }
    return number;
}

MeshPart GltfMeshes::readPart(json::Node primitive, const GltfPose& pose) {
    GltfPrimitive data(gltf_, primitive);
    MeshPart part{.shape = {.triangles = data.triangles()}};
    std::vector<Vec3>& vertices = part.shape.vertices;
    vertices.resize(data.positions().size() / 3);
    for (std::size_t vertex = 0; vertex < vertices.size(); ++vertex) {
        vertices[vertex] = gltfPointAt(data.positions(), vertex);
    }
    applyMorphs(gltf_, primitive, pose, vertices);
    if (!pose.joints.empty()) {
        applySkin(data, primitive, pose, vertices);
    }
    for (Vec3& vertex : vertices) {
        vertex = fromYUp(vertex);
    }
    if (const auto material = primitive.find("material")) {
        applyMaterial(part, *material);
    }
    // It hides only what every one of its variants would.
    if (const auto variants = gltfExtension(primitive, "KHR_materials_variants")) {
        for (const json::Node mapping : variants->arrayOrEmpty("mappings")) {
            MeshPart variant;
            applyMaterial(variant, mapping["material"]);
            part.matter = variant.matter.within(part.matter);
            part.doubleSided = part.doubleSided && variant.doubleSided;
        }
    }
    if (detail_ == SceneDetail::Colors) {
        paint(part, primitive, data);
    }
    return part;
}

void GltfMeshes::applyMaterial(MeshPart& part, json::Node materialIndex) {
    const json::Node place = gltf_.item("materials", materialIndex);
    const tinygltf::Material& material = gltf_.model().materials[gltfIndex(materialIndex)];
    part.material = material.name;
    part.doubleSided = material.doubleSided;
    const auto transmission = gltfExtension(place, "KHR_materials_transmission");
    if (transmission && transmission->numberOr("transmissionFactor", 0) > 0) {
        part.matter.noCover = NoCover::Glass;
    } else if (material.alphaMode != "OPAQUE") {
        part.matter.noCover = material.alphaMode == "MASK" ? NoCover::Masked : NoCover::Blended;
    }
}

// A texture is sampled once, in the triangle's middle. That suits the palette textures of low-polygon models, and gives
// others their overall colours.
void GltfMeshes::paint(MeshPart& part, json::Node primitive, GltfPrimitive& data) {
    const auto material = primitive.find("material");
    const auto pbr = material ? gltf_.item("materials", *material).find("pbrMetallicRoughness") : std::nullopt;
    const std::vector<double> white(4, 1);
    const Vec3 factor = gltfPointAt(pbr ? gltfNumbersOr(*pbr, "baseColorFactor", white) : white, 0);
    const auto texture = pbr ? pbr->find("baseColorTexture") : std::nullopt;
    const auto moved = texture ? gltfExtension(*texture, "KHR_texture_transform") : std::nullopt;
    const std::vector<double> offset = moved ? gltfNumbersOr(*moved, "offset", {0, 0}) : std::vector<double>{0, 0};
    const std::vector<double> scale = moved ? gltfNumbersOr(*moved, "scale", {1, 1}) : white;
    const std::vector<double> tints = data.attribute("COLOR_0", 3);
    const std::vector<double> places =
        texture ? data.attribute(fmt::format("TEXCOORD_{}", texture->integerOr("texCoord", 0)), 2)
                : std::vector<double>();
    const Picture picture = places.empty() ? Picture() : pictureOf((*texture)["index"]);
    for (const TriangleMesh::Corners& corners : part.shape.triangles) {
        Vec3 tint;
        Vec2 place;
        for (const std::size_t corner : corners) {
            tint = tint + (tints.empty() ? Vec3{1, 1, 1} : gltfPointAt(tints, corner)) * (1.0 / 3);
            place += places.empty() ? Vec2() : Vec2{places[2 * corner], places[2 * corner + 1]} / 3;
        }
        const Color plain = colorFromLinear({factor.x * tint.x, factor.y * tint.y, factor.z * tint.z});
        const Color texel = picture.at({offset[0] + scale[0] * place.x, offset[1] + scale[1] * place.y});
        part.colors.push_back({plain.red * texel.red, plain.green * texel.green, plain.blue * texel.blue});
    }
}

const GltfMeshes::Picture& GltfMeshes::pictureOf(json::Node textureIndex) {
    const auto source = gltf_.item("textures", textureIndex).find("source");
    const auto [entry, isNew] = pictures_.try_emplace(source ? source->integer() : -1);
    Picture& picture = entry->second;
    if (!source || !isNew) {
        return picture;
    }
    const json::Node image = gltf_.item("images", *source);
    const std::string linked = image.has("uri") ? gltf_.bytesAt(image["uri"]).value_or("") : "";
    const GltfFile::Bytes bytes =
        image.has("uri") ? GltfFile::Bytes(reinterpret_cast<const unsigned char*>(linked.data()), linked.size())
                         : gltf_.viewBytes(image["bufferView"]);
    const auto size = static_cast<int>(bytes.size());
    if (stbi_info_from_memory(bytes.data(), size, &picture.width, &picture.height, nullptr) != 0 &&
        std::max(picture.width, picture.height) <= widestPicture) {
        picture.rgb.reset(stbi_load_from_memory(bytes.data(), size, &picture.width, &picture.height, nullptr, 3),
                          stbi_image_free);
    }
    return picture;
}

Color GltfMeshes::Picture::at(Vec2 place) const {
    if (rgb == nullptr || !std::isfinite(place.x + place.y)) {
        return {1, 1, 1};
    }
    const auto pixelOf = [](double along, int pixels) {
        return static_cast<std::ptrdiff_t>((along - std::floor(along)) * pixels) % pixels;
    };
    const unsigned char* texel = rgb.get() + 3 * (pixelOf(place.y, height) * width + pixelOf(place.x, width));
    return {texel[0] / 255.0, texel[1] / 255.0, texel[2] / 255.0};
}

} // namespace alcove::editor::imports
