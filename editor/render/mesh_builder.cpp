#include "render/mesh_builder.hpp"

#include <alcove/angles.hpp>

#include <algorithm>
#include <cmath>

namespace alcove::editor::render {
namespace {

std::vector<Vec3> ringAround(Vec3 centre, Vec3 across, Vec3 along, int sides) {
    std::vector<Vec3> ring;
    for (int side = 0; side < sides; ++side) {
        const Vec2 way = directionOf(360 * (side + 0.5) / sides);
        ring.push_back(centre + across * way.x + along * way.y);
    }
    return ring;
}

} // namespace

void MeshBuilder::triangle(Vec3 a, Vec3 b, Vec3 c) {
    if (const Triangle face{a, b, c}; length(face.areaNormal()) > 1e-12) {
        mesh_.shape.add(face);
        mesh_.finishes.push_back({paint, joint, textureShift});
    }
}

void MeshBuilder::quad(Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
    triangle(a, b, c);
    triangle(a, c, d);
}

void MeshBuilder::join(const std::vector<Vec3>& lower, const std::vector<Vec3>& upper) {
    for (std::size_t index = 0; index < lower.size(); ++index) {
        const std::size_t next = (index + 1) % lower.size();
        quad(lower[index], lower[next], upper[next], upper[index]);
    }
}

void MeshBuilder::box(Vec3 centre, Vec3 size) {
    const Vec3 half = size / 2.0;
    const auto ring = [&](double z) {
        return std::vector{centre + Vec3{-half.x, -half.y, z}, centre + Vec3{half.x, -half.y, z},
                           centre + Vec3{half.x, half.y, z}, centre + Vec3{-half.x, half.y, z}};
    };
    const auto lower = ring(-half.z);
    const auto upper = ring(half.z);
    join(lower, upper);
    quad(upper[0], upper[1], upper[2], upper[3]);
    quad(lower[3], lower[2], lower[1], lower[0]);
}

void MeshBuilder::ball(Vec3 centre, Vec3 radii, int sides) {
    const double z = radii.z;
    lathe(centre, {{0, -z}, {0.62, -0.8 * z}, {1, -0.28 * z}, {1, 0.28 * z}, {0.62, 0.8 * z}, {0, z}}, sides,
          {radii.x, radii.y});
}

void MeshBuilder::limb(Vec3 from, Vec3 to, double fromRadius, double toRadius, int sides) {
    const Vec3 axis = normalized(to - from);
    const Vec3 across = normalized(cross(std::abs(axis.y) < 0.9 ? Vec3{0, 1, 0} : Vec3{1, 0, 0}, axis));
    const Vec3 along = cross(axis, across);
    const auto start = ringAround(from, across * fromRadius, along * fromRadius, sides);
    const auto end = ringAround(to, across * toRadius, along * toRadius, sides);
    join(std::vector(start.size(), from), start);
    join(start, end);
    join(end, std::vector(end.size(), to));
}

void MeshBuilder::lathe(Vec3 base, std::initializer_list<Vec2> profile, int sides, Vec2 squash) {
    std::vector<Vec3> lower;
    for (const Vec2& point : profile) {
        auto upper =
            ringAround(base + Vec3{0, 0, point.y}, {point.x * squash.x, 0, 0}, {0, point.x * squash.y, 0}, sides);
        join(lower, upper);
        lower = std::move(upper);
    }
}

void MeshBuilder::bothSides(const std::function<void(double)>& build) {
    const Paint before = paint;
    for (const double side : {1.0, -1.0}) {
        build(side);
        paint = before;
        joint = {};
    }
}

void fitToCylinder(PaintedMesh& mesh) {
    double radius = 1e-6;
    double height = 1e-6;
    for (const Vec3 vertex : mesh.shape.vertices) {
        radius = std::max(radius, length(vertex.plan()));
        height = std::max(height, vertex.z);
    }
    for (Vec3& vertex : mesh.shape.vertices) {
        vertex = atHeight(vertex.plan() / (2 * radius), std::max(vertex.z / height, 0.0));
    }
    for (Finish& finish : mesh.finishes) {
        finish.joint.pivot /= height;
    }
}

} // namespace alcove::editor::render
