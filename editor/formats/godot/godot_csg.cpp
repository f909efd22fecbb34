// A solid is a list of convex cells. A union joins the lists, and cutting one cell by another's planes gives what is
// outside the other and what is inside. Faces between cells stay, but lie inside the solid, where they change nothing.

#include "formats/engine/shapes.hpp"
#include "formats/godot/godot_meshes.hpp"

#include <alcove/angles.hpp>

namespace alcove::editor::engine::godot {
namespace {

using Face = std::vector<Vec3>;

struct Cell {
    std::vector<Face> faces;
    Look look;
};

using Solid = std::vector<Cell>;

struct CannotBuild : std::runtime_error {
    using std::runtime_error::runtime_error;
};

constexpr double onPlane = 1e-6;
constexpr std::size_t mostCuts = 2'000'000;

Cell cellOf(const TriangleMesh& convex, const Affine& transform, Look look) {
    Cell cell{.look = look};
    for (std::size_t index = 0; index < convex.triangles.size(); ++index) {
        if (const Triangle face = transform.triangle(convex.triangle(index));
            length(face.areaNormal()) > onPlane * onPlane) {
            cell.faces.push_back({face.a, face.b, face.c});
        }
    }
    return cell;
}

/// The convex polygon through points that lie in one plane, counter-clockwise about `normal`.
Face capThrough(Face points, Vec3 normal) {
    Vec3 centre;
    for (const Vec3 point : points) {
        centre += point / static_cast<double>(points.size());
    }
    const Vec3 east = normalized(cross(normal, std::abs(normal.x) < 0.5 ? Vec3{1, 0, 0} : Vec3{0, 1, 0}));
    const Vec3 north = cross(normal, east);
    std::ranges::sort(points, {},
                      [&](Vec3 point) { return headingOf({dot(point - centre, east), dot(point - centre, north)}); });
    points.erase(std::unique(points.begin(), points.end(), [](Vec3 a, Vec3 b) { return distance(a, b) < onPlane; }),
                 points.end());
    return points;
}

/// What lies behind the plane through `origin`.
Cell behindPlane(const Cell& cell, Vec3 origin, Vec3 normal) {
    const auto heightOf = [&](Vec3 point) {
        const double height = dot(point - origin, normal);
        return std::abs(height) < onPlane ? 0 : height;
    };
    Cell kept{.look = cell.look};
    Face rim;
    bool isCut = false;
    for (const Face& face : cell.faces) {
        Face clipped;
        for (std::size_t corner = 0; corner < face.size(); ++corner) {
            const Vec3 from = face[corner];
            const Vec3 to = face[(corner + 1) % face.size()];
            isCut = isCut || heightOf(from) > 0;
            if (heightOf(from) <= 0) {
                clipped.push_back(from);
            }
            if (heightOf(from) * heightOf(to) < 0) {
                clipped.push_back(lerp(from, to, heightOf(from) / (heightOf(from) - heightOf(to))));
            }
        }
        std::ranges::copy_if(clipped, std::back_inserter(rim), [&](Vec3 point) { return heightOf(point) == 0; });
        if (std::ranges::any_of(clipped, [&](Vec3 point) { return heightOf(point) < 0; })) {
            kept.faces.push_back(std::move(clipped));
        }
    }
    if (!kept.faces.empty()) {
        kept.faces.push_back(capThrough(std::move(rim), normal));
    }
    return isCut ? kept : cell;
}

class CsgBuilder {
public:
    CsgBuilder(const std::vector<Node>& nodes, Meshes& meshes) : nodes_(nodes), meshes_(meshes) {}

    Solid solidOf(std::size_t index, const Affine& transform) {
        Solid solid = ownSolid(nodes_[index], transform);
        std::vector<std::size_t> operands;
        for (const auto& [name, child] : nodes_[index].children) {
            if (nodes_[child].type.starts_with("CSG") && nodes_[child]["visible"].flagOr(true)) {
                operands.push_back(child);
            }
        }
        std::ranges::sort(operands);
        for (const std::size_t child : operands) {
            const Solid other = solidOf(child, transform * localTransformOf(nodes_[child]));
            const double operation = nodes_[child]["operation"].numberOr(0);
            // A combiner starts from its first child, whatever that one's operation.
            if (operation == 0 || (child == operands.front() && nodes_[index].plainType() == "CSGCombiner")) {
                solid.insert(solid.end(), other.begin(), other.end());
            } else {
                solid = operation == 1 ? intersection(solid, other) : difference(std::move(solid), other);
            }
        }
        return solid;
    }

private:
    Solid ownSolid(const Node& node, const Affine& transform) {
        const std::string_view type = node.plainType();
        if (type == "CSGCombiner") {
            return {};
        }
        if (node["flip_faces"].flagOr(false) || node["invert_faces"].flagOr(false)) {
            throw CannotBuild("its faces are turned inwards");
        }
        Solid solid;
        const Look look = meshes_.look(node.property("material")).value_or(Look());
        for (const TriangleMesh& shape : convexShapesOf(node)) {
            solid.push_back(cellOf(shape, transform, look));
        }
        return solid;
    }

    static std::vector<TriangleMesh> convexShapesOf(const Node& node) {
        constexpr double mostSides = 128;
        const auto count = [&](const char* key, double usual) {
            return static_cast<int>(std::clamp(node[key].numberOr(usual), 3.0, mostSides));
        };
        const std::string_view type = node.plainType();
        const double radius = node["radius"].numberOr(node.isGodot3 ? 1 : 0.5);
        if (type == "CSGBox") {
            const Vec3 old{node["width"].numberOr(2), node["height"].numberOr(2), node["depth"].numberOr(2)};
            return {boxShape(node.isGodot3 ? old : vectorOf(node["size"], {1, 1, 1}))};
        }
        if (type == "CSGCylinder") {
            return {cylinderShape(radius, node["cone"].flagOr(false) ? 0 : radius,
                                  node["height"].numberOr(node.isGodot3 ? 1 : 2), count("sides", 8))};
        }
        if (type == "CSGSphere") {
            return {capsuleShape(radius, 0, count("radial_segments", 12), count("rings", 6))};
        }
        if (type != "CSGPolygon" || node["mode"].flagOr(false)) {
            throw CannotBuild("Alcove does not build this kind of " + node.type);
        }
        const Polygon outline = node["polygon"].exists() ? polygonOf(node["polygon"]) : rectangle({{0, 0}, {1, 1}});
        std::vector<TriangleMesh> shapes;
        for (const auto [a, b, c] : triangulate(outline)) {
            shapes.push_back(
                TriangleMesh::prism(Polygon{outline[a], outline[b], outline[c]}, -node["depth"].numberOr(1), 0));
        }
        return shapes;
    }

    /// Returns what is inside the cutter, and adds the rest to `outside`.
    Cell cut(Cell cell, const Cell& cutter, Solid& outside) {
        for (const Face& face : cutter.faces) {
            if (cuts_ += cell.faces.size(); cuts_ > mostCuts) {
                throw CannotBuild("it is too intricate");
            }
            Vec3 normal;
            for (std::size_t corner = 2; corner < face.size(); ++corner) {
                normal += Triangle{face[0], face[corner - 1], face[corner]}.areaNormal();
            }
            if (normal == Vec3()) {
                continue;
            }
            Cell inside = behindPlane(cell, face[0], normalized(normal));
            if (Cell beyond = behindPlane(cell, face[0], -normalized(normal)); !beyond.faces.empty()) {
                outside.push_back(std::move(beyond));
            }
            cell = std::move(inside);
        }
        return cell;
    }

    Solid difference(Solid solid, const Solid& other) {
        for (const Cell& cutter : other) {
            for (const Cell& cell : std::exchange(solid, {})) {
                Solid pieces;
                if (cut(cell, cutter, pieces).faces.empty()) {
                    pieces = {cell};
                }
                // The faces that a cut makes have the cutter's material.
                for (Cell& piece : pieces) {
                    piece.look.noCover = cutter.look.noCover ? cutter.look.noCover : piece.look.noCover;
                    solid.push_back(std::move(piece));
                }
            }
        }
        return solid;
    }

    Solid intersection(const Solid& solid, const Solid& other) {
        Solid common;
        for (const Cell& cutter : other) {
            for (const Cell& cell : solid) {
                Solid unwanted;
                if (Cell inside = cut(cell, cutter, unwanted); !inside.faces.empty()) {
                    inside.look.noCover = cutter.look.noCover ? cutter.look.noCover : inside.look.noCover;
                    common.push_back(std::move(inside));
                }
            }
        }
        return common;
    }

    const std::vector<Node>& nodes_;
    Meshes& meshes_;
    std::size_t cuts_ = 0;
};

} // namespace

Part csgPart(const std::vector<Node>& nodes, std::size_t top, Meshes& meshes) {
    std::map<Look, TriangleMesh> shapes;
    try {
        for (const Cell& cell : CsgBuilder(nodes, meshes).solidOf(top, {})) {
            for (const Face& face : cell.faces) {
                shapes[cell.look].addFace(face);
            }
        }
    } catch (const CannotBuild& failure) {
        return {.missing = "the CSG shape \"" + nodes[top].name + "\": " + failure.what()};
    }
    Part part;
    imports::SceneMesh mesh{nodes[top].name};
    for (auto& [look, shape] : shapes) {
        mesh.parts.push_back({std::move(shape)});
        part.looks.push_back(look);
    }
    part.mesh = std::make_shared<const imports::SceneMesh>(std::move(mesh));
    return part;
}

} // namespace alcove::editor::engine::godot
