#include "render/mesh_builder.hpp"

#include <glm/geometric.hpp>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace alcove::editor::render {
namespace {

constexpr float fullTurn = 2 * std::numbers::pi_v<float>;

std::vector<glm::vec3> ringAround(glm::vec3 centre, glm::vec3 across, glm::vec3 along, int sides) {
    std::vector<glm::vec3> ring;
    for (int side = 0; side < sides; ++side) {
        const float angle = fullTurn * (static_cast<float>(side) + 0.5F) / static_cast<float>(sides);
        ring.push_back(centre + across * std::cos(angle) + along * std::sin(angle));
    }
    return ring;
}

} // namespace

void MeshBuilder::triangle(glm::vec3 a, glm::vec3 b, glm::vec3 c) {
    const glm::vec3 across = glm::cross(b - a, c - a);
    const float size = glm::length(across);
    if (!(size > 1e-12F)) {
        return;
    }
    const glm::vec4 finish{static_cast<float>(paint.surface), paint.glow, paint.dye, textureShift};
    for (const glm::vec3& corner : {a, b, c}) {
        mesh_.push_back({corner, across / size, paint.color, finish, {joint.pivot, joint.step, joint.strike}});
    }
}

void MeshBuilder::quad(glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 d) {
    triangle(a, b, c);
    triangle(a, c, d);
}

void MeshBuilder::join(const std::vector<glm::vec3>& lower, const std::vector<glm::vec3>& upper) {
    for (std::size_t index = 0; index < lower.size(); ++index) {
        const std::size_t next = (index + 1) % lower.size();
        quad(lower[index], lower[next], upper[next], upper[index]);
    }
}

void MeshBuilder::box(glm::vec3 centre, glm::vec3 size) {
    const glm::vec3 half = size / 2.0F;
    const auto ring = [&](float z) {
        return std::vector{centre + glm::vec3{-half.x, -half.y, z}, centre + glm::vec3{half.x, -half.y, z},
                           centre + glm::vec3{half.x, half.y, z}, centre + glm::vec3{-half.x, half.y, z}};
    };
    const auto lower = ring(-half.z);
    const auto upper = ring(half.z);
    join(lower, upper);
    quad(upper[0], upper[1], upper[2], upper[3]);
    quad(lower[3], lower[2], lower[1], lower[0]);
}

void MeshBuilder::ball(glm::vec3 centre, glm::vec3 radii, int sides) {
    const float z = radii.z;
    lathe(centre, {{0, -z}, {0.62F, -0.8F * z}, {1, -0.28F * z}, {1, 0.28F * z}, {0.62F, 0.8F * z}, {0, z}}, sides,
          {radii.x, radii.y});
}

void MeshBuilder::limb(glm::vec3 from, glm::vec3 to, float fromRadius, float toRadius, int sides) {
    const glm::vec3 axis = glm::normalize(to - from);
    const glm::vec3 across =
        glm::normalize(glm::cross(std::abs(axis.y) < 0.9F ? glm::vec3{0, 1, 0} : glm::vec3{1, 0, 0}, axis));
    const glm::vec3 along = glm::cross(axis, across);
    const auto start = ringAround(from, across * fromRadius, along * fromRadius, sides);
    const auto end = ringAround(to, across * toRadius, along * toRadius, sides);
    join(std::vector(start.size(), from), start);
    join(start, end);
    join(end, std::vector(end.size(), to));
}

void MeshBuilder::lathe(glm::vec3 base, std::initializer_list<glm::vec2> profile, int sides, glm::vec2 squash) {
    std::vector<glm::vec3> lower;
    for (const glm::vec2& point : profile) {
        auto upper =
            ringAround(base + glm::vec3{0, 0, point.y}, {point.x * squash.x, 0, 0}, {0, point.x * squash.y, 0}, sides);
        join(lower, upper);
        lower = std::move(upper);
    }
}

void MeshBuilder::bothSides(const std::function<void(float)>& build) {
    const Paint before = paint;
    for (const float side : {1.0F, -1.0F}) {
        build(side);
        paint = before;
        joint = {};
    }
}

void fitToCylinder(Mesh& mesh) {
    float radius = 1e-6F;
    float height = 1e-6F;
    for (const Vertex& vertex : mesh) {
        radius = std::max(radius, std::hypot(vertex.position.x, vertex.position.y));
        height = std::max(height, vertex.position.z);
    }
    const glm::vec3 size{2 * radius, 2 * radius, height};
    for (Vertex& vertex : mesh) {
        vertex.position /= size;
        vertex.position.z = std::max(vertex.position.z, 0.0F);
        vertex.normal = glm::normalize(vertex.normal * size);
        vertex.joint.x /= height;
    }
}

} // namespace alcove::editor::render
