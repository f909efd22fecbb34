// Godot leaves defaults out of its files, and most of them changed between 3 and 4. Its fronts are clockwise.

#include "formats/godot/godot_meshes.hpp"

#include "base/codecs.hpp"
#include "base/text.hpp"
#include "formats/engine/packed.hpp"
#include "formats/engine/shapes.hpp"
#include "formats/engine/transforms.hpp"

#include <numeric>

namespace alcove::editor::engine::godot {
namespace {

int sidesIn(const Value& value, int fallback) {
    constexpr double most = 1024;
    return static_cast<int>(std::clamp(value.numberOr(fallback), 1.0, most));
}

TriangleMesh movedShape(const TriangleMesh& shape, const Affine& transform) {
    TriangleMesh moved;
    moved.append(shape, transform);
    return moved;
}

void turnOver(TriangleMesh& shape) {
    for (TriangleMesh::Corners& corners : shape.triangles) {
        std::swap(corners[1], corners[2]);
    }
}

/// Godot 3's lies along z, and its height leaves the caps out.
TriangleMesh godotCapsule(double radius, const Value& height, bool isGodot3) {
    return isGodot3 ? movedShape(capsuleShape(radius, height.numberOr(1) + 2 * radius, roundSides, roundSides / 2),
                                 turningAbout({1, 0, 0}, 90))
                    : capsuleShape(radius, height.numberOr(2), roundSides, roundSides / 2);
}

TriangleMesh flatPrimitive(const Resource& mesh) {
    const bool isQuad = mesh.type == "QuadMesh";
    const double orientation = mesh["orientation"].numberOr(isQuad ? 2 : 1);
    const Affine facing = orientation == 0   ? turningAbout({0, 1, 0}, 90)
                          : orientation == 1 ? turningAbout({1, 0, 0}, -90)
                                             : Affine();
    const Vec3 size = vectorOf(mesh["size"], isQuad ? Vec3{1, 1, 0} : Vec3{2, 2, 0});
    return movedShape(quadShape(size.plan()), Affine::moving(vectorOf(mesh["center_offset"], {})) * facing);
}

std::optional<TriangleMesh> primitiveMesh(const Resource& mesh) {
    const bool isGodot3 = mesh.file->isGodot3;
    const double usual = isGodot3 ? 1 : 0.5;
    const Vec3 size = vectorOf(mesh["size"], Vec3{2, 2, 2} * usual);
    const int sides = sidesIn(mesh["radial_segments"], 64);
    const auto radius = [&](const char* key) { return insideFacets(mesh[key].numberOr(usual), sides); };
    if (mesh.type == "BoxMesh" || mesh.type == "CubeMesh") {
        return boxShape(size);
    }
    if (mesh.type == "PlaneMesh" || mesh.type == "QuadMesh") {
        return flatPrimitive(mesh);
    }
    if (mesh.type == "PrismMesh") {
        const double peak = size.x * (mesh["left_to_right"].numberOr(0.5) - 0.5);
        return TriangleMesh::prism(Polygon{{-size.x / 2, -size.y / 2}, {size.x / 2, -size.y / 2}, {peak, size.y / 2}},
                                   -size.z / 2, size.z / 2);
    }
    // Without a cap, a cylinder is a pipe that can be seen through.
    if (mesh.type == "CylinderMesh" && mesh["cap_top"].flagOr(true) && mesh["cap_bottom"].flagOr(true)) {
        return cylinderShape(radius("bottom_radius"), radius("top_radius"), mesh["height"].numberOr(2), roundSides);
    }
    const double round = insideFacets(1, 2 * sidesIn(mesh["rings"], 8));
    if (mesh.type == "SphereMesh" && !mesh["is_hemisphere"].flagOr(false)) {
        const double half = insideFacets(mesh["height"].numberOr(2 * usual) / 2, sides);
        return movedShape(capsuleShape(round, 0, roundSides, roundSides / 2),
                          Affine::scaling({radius("radius"), half, radius("radius")}));
    }
    if (mesh.type == "CapsuleMesh") {
        return godotCapsule(radius("radius") * round, mesh[isGodot3 ? "mid_height" : "height"], isGodot3);
    }
    return std::nullopt;
}

std::optional<TriangleMesh> collisionShape(const Resource& shape) {
    const bool isGodot3 = shape.file->isGodot3;
    const std::string_view kind = std::string_view(shape.type).substr(0, shape.type.find("Shape"));
    const double radius = shape["radius"].numberOr(isGodot3 ? 1 : 0.5);
    if (kind == "Box") {
        return boxShape(isGodot3 || shape["extents"].exists() ? vectorOf(shape["extents"], {1, 1, 1}) * 2
                                                              : vectorOf(shape["size"], {1, 1, 1}));
    }
    if (kind == "Sphere") {
        return capsuleShape(radius, 0, roundSides, roundSides / 2);
    }
    if (kind == "Capsule") {
        return godotCapsule(radius, shape["height"], isGodot3);
    }
    if (kind == "Cylinder") {
        return cylinderShape(radius, radius, shape["height"].numberOr(2), roundSides);
    }
    if (kind == "ConvexPolygon") {
        return convexHullOf(pointsOf(shape["points"]));
    }
    if (kind == "ConcavePolygon") {
        TriangleMesh soup;
        const std::vector<Vec3> points = pointsOf(shape["data"]);
        for (std::size_t last = 2; last < points.size(); last += 3) {
            soup.add({points[last - 2], points[last], points[last - 1]});
        }
        return soup;
    }
    return std::nullopt;
}

std::uint64_t wholeNumber(double number) {
    constexpr double largest = 0x1p53;
    return number >= 0 && number < largest ? static_cast<std::uint64_t>(number) : 0;
}

/// Format 4 writes them as Base64.
std::string bytesOfArray(const Value& array) {
    std::string bytes = decodeBase64(array.at(0).text).value_or("");
    for (const double number : array.numbers) {
        bytes += static_cast<char>(wholeNumber(number));
    }
    return bytes;
}

std::vector<Vec3> packedVertices(const Value& surface, bool isGodot3) {
    constexpr std::uint64_t halvesInGodot3 = 1U << 9;
    constexpr std::uint64_t compressed = 1U << 29;
    constexpr std::uint64_t positionsFirst = std::uint64_t{1} << 35;
    const std::uint64_t format = wholeNumber(surface["format"].numberOr(0));
    const std::string bytes = bytesOfArray(surface[isGodot3 ? "array_data" : "vertex_data"]);
    const std::size_t count = std::max<std::size_t>(wholeNumber(surface["vertex_count"].numberOr(0)), 1);
    const std::vector<double>& aabb = surface["aabb"].numbers;
    const Affine inBox =
        aabb.size() == 6 ? Affine::moving({aabb[0], aabb[1], aabb[2]}) * Affine::scaling({aabb[3], aabb[4], aabb[5]})
                         : Affine();
    const Packing packing = isGodot3 ? ((format & halvesInGodot3) != 0 ? Packing::Halves : Packing::Floats)
                                     : ((format & compressed) != 0 ? Packing::Shares : Packing::Floats);
    const std::size_t alone = packing == Packing::Floats ? 12 : 8;
    std::vector<Vec3> vertices =
        verticesIn(bytes, count, (format & positionsFirst) != 0 ? alone : bytes.size() / count, packing);
    for (Vec3& vertex : vertices) {
        vertex = packing == Packing::Shares ? inBox.point(vertex) : vertex;
    }
    // The surface's own box tells whether its layout was understood.
    const Box3 box = inBox.box({{}, {1, 1, 1}});
    const Box3 allowed = box.grown(0.01 * (1 + length(box.min) + length(box.max)));
    return std::ranges::all_of(vertices, [&](Vec3 vertex) { return allowed.contains(vertex); }) ? vertices
                                                                                                : std::vector<Vec3>();
}

std::optional<TriangleMesh> surfaceShape(const Value& surface, bool isGodot3) {
    constexpr std::size_t indexArray = 8;
    const Value& arrays = surface["arrays"];
    const std::vector<Vec3> vertices = arrays.exists() ? pointsOf(arrays.at(0)) : packedVertices(surface, isGodot3);
    const std::string bytes = bytesOfArray(surface[isGodot3 ? "array_index_data" : "index_data"]);
    std::vector<std::uint32_t> indices =
        indicesIn(bytes, bytes.size() == 4 * wholeNumber(surface["index_count"].numberOr(0)) ? 4 : 2);
    for (const double index : arrays.at(indexArray).numbers) {
        indices.push_back(static_cast<std::uint32_t>(wholeNumber(index)));
    }
    if (indices.empty()) {
        indices.resize(vertices.size());
        std::iota(indices.begin(), indices.end(), std::uint32_t{0});
    }
    std::optional<TriangleMesh> shape = vertices.empty() ? std::nullopt : indexedShape(vertices, indices);
    if (shape) {
        turnOver(*shape);
    }
    return shape;
}

} // namespace

std::vector<Vec3> pointsOf(const Value& array) {
    std::vector<Vec3> points;
    for (std::size_t last = 2; last < array.numbers.size(); last += 3) {
        points.push_back({array.numbers[last - 2], array.numbers[last - 1], array.numbers[last]});
    }
    const auto isNear = [](Vec3 point) { return length(point) < imports::limits::coordinate; };
    return std::ranges::all_of(points, isNear) ? points : std::vector<Vec3>();
}

Polygon polygonOf(const Value& array) {
    constexpr std::size_t mostNumbers = 2000;
    Polygon polygon;
    for (std::size_t last = 1; last < array.numbers.size() && array.numbers.size() <= mostNumbers; last += 2) {
        polygon.push_back({array.numbers[last - 1], array.numbers[last]});
    }
    return std::isfinite(signedArea(polygon)) ? polygon : Polygon();
}

Part Meshes::arrayMesh(const Resource& mesh) {
    const bool isGodot3 = mesh.file->isGodot3;
    std::vector<const Value*> surfaces;
    for (const Value::Member& member : isGodot3 ? mesh.section->properties.members : mesh["_surfaces"].members) {
        if ((*member)["primitive"].numberOr(0) == (isGodot3 ? 4 : 3)) {
            surfaces.push_back(member.value.get());
        } else if ((*member)["primitive"].exists()) {
            skipped_.insert("points, lines and triangle strips in meshes");
        }
    }
    Part part;
    imports::SceneMesh made{mesh["resource_name"].text};
    for (const Value* surface : surfaces) {
        std::optional<TriangleMesh> shape = surfaceShape(*surface, isGodot3);
        if (!shape) {
            return {.missing = "an ArrayMesh in " + resources_.nameOf(mesh.file->path) +
                               ": its vertices are damaged, or packed in a way that Alcove does not know"};
        }
        made.parts.push_back({std::move(*shape)});
        const bool deforms = (*surface)["skin_data"].exists() || !(*surface)["skeleton_aabb"].members.empty();
        Look& its = part.looks.emplace_back();
        if (deforms) {
            its.noCover = NoCover::Moves;
        } else if (const std::optional<Look> material = look({&(*surface)["material"], mesh.file})) {
            its = *material;
        }
    }
    part.mesh = std::make_shared<const imports::SceneMesh>(std::move(made));
    return part;
}

/// Godot imports an OBJ as one mesh.
Part Meshes::modelMesh(const Resource& mesh) {
    const Model& model = resources_.model(mesh.path);
    const Value& settings = resources_.importSettings(mesh.path);
    imports::SceneMesh whole{resources_.nameOf(mesh.path)};
    for (const ModelNode& node : model.nodes) {
        if (node.mesh != nullptr) {
            whole.parts.insert(whole.parts.end(), node.mesh->parts.begin(), node.mesh->parts.end());
        }
    }
    if (!model.trouble.empty()) {
        return {.missing = whole.name + ": " + model.trouble};
    }
    return {.mesh = std::make_shared<const imports::SceneMesh>(std::move(whole)),
            .transform = Affine::moving(vectorOf(settings["offset_mesh"], {})) *
                         Affine::scaling(vectorOf(settings["scale_mesh"], {1, 1, 1}))};
}

std::optional<Part> Meshes::drawn(const Property& property) {
    const Resource mesh = resources_.resolve(property);
    if (mesh.section == nullptr && mesh.trouble.empty()) {
        return std::nullopt;
    }
    const auto [entry, isNew] = parts_.try_emplace({mesh.section, mesh.path});
    Part& part = entry->second;
    if (!isNew) {
        return part;
    }
    if (mesh.section == nullptr) {
        return part = hasExtension(mesh.path, {".obj"}) ? modelMesh(mesh) : Part{.missing = mesh.trouble};
    }
    if (mesh.type == "ArrayMesh") {
        return part = arrayMesh(mesh);
    }
    std::optional<TriangleMesh> shape = primitiveMesh(mesh);
    if (!shape) {
        return part = {.missing = "a " + mesh.type + " of a kind that Alcove does not build"};
    }
    if (mesh["flip_faces"].flagOr(false)) {
        turnOver(*shape);
    }
    return part = {.mesh = meshOf(mesh.type, std::move(*shape)),
                   .looks = {look(mesh.property("material")).value_or(Look())}};
}

std::optional<Part> Meshes::collider(const Property& property) {
    const Resource shape = resources_.resolve(property);
    if (shape.section == nullptr) {
        return shape.trouble.empty() ? std::nullopt
                                     : std::optional(Part{.kind = Part::Kind::Collider, .missing = shape.trouble});
    }
    const auto [entry, isNew] = parts_.try_emplace({shape.section, shape.path});
    if (isNew) {
        std::optional<TriangleMesh> made = collisionShape(shape);
        entry->second = {.kind = Part::Kind::Collider,
                         .mesh = made ? meshOf(shape.type, std::move(*made)) : nullptr,
                         .missing = made ? "" : "a " + shape.type + ", which Alcove does not build"};
    }
    return entry->second;
}

} // namespace alcove::editor::engine::godot
