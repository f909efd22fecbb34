#include "support/referee_soup.hpp"

#include <numbers>

namespace alcove::test {
namespace {

double squaredGap(Vec3 from, Vec3 to, Vec3 point) {
    const double share = from == to ? 0 : dot(point - from, to - from) / lengthSquared(to - from);
    return lengthSquared(lerp(from, to, std::clamp(share, 0.0, 1.0)) - point);
}

/// Between two segments: at an end of one, or else where the lines through them come nearest.
double squaredGap(Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
    const double atEnds =
        std::min({squaredGap(a, b, c), squaredGap(a, b, d), squaredGap(c, d, a), squaredGap(c, d, b)});
    const Vec3 u = b - a;
    const Vec3 v = d - c;
    const double spread = dot(u, u) * dot(v, v) - dot(u, v) * dot(u, v);
    const double share = spread > 0 ? (dot(u, v) * dot(v, a - c) - dot(v, v) * dot(u, a - c)) / spread : 0;
    return std::min(atEnds, squaredGap(c, d, lerp(a, b, std::clamp(share, 0.0, 1.0))));
}

} // namespace

RefereeSoup::RefereeSoup(const Level& level, const Box& near) {
    for (const Structure& structure : level.structures) {
        const NamedMesh* mesh = findById(level.meshes, structure.mesh);
        const auto& m = structure.transform.rows;
        const auto place = [&](std::uint32_t vertex) {
            const Vec3 v = mesh->shape.vertices.at(vertex);
            return Vec3{m[0] * v.x + m[1] * v.y + m[2] * v.z + m[3], m[4] * v.x + m[5] * v.y + m[6] * v.z + m[7],
                        m[8] * v.x + m[9] * v.y + m[10] * v.z + m[11]};
        };
        const bool mirrors = dot(cross(Vec3{m[0], m[1], m[2]}, Vec3{m[4], m[5], m[6]}), Vec3{m[8], m[9], m[10]}) < 0;
        for (std::size_t index = 0; mesh != nullptr && index < mesh->shape.triangles.size(); ++index) {
            const auto [first, second, third] = mesh->shape.triangles[index];
            const Vec3 a = place(first);
            const Vec3 b = place(mirrors ? third : second);
            const Vec3 c = place(mirrors ? second : third);
            const Vec3 centre = (a + b + c) / 3;
            const double radius = std::max({distance(a, centre), distance(b, centre), distance(c, centre)});
            if (const Vec3 normal = cross(b - a, c - a);
                normal != Vec3{} && near.grown(radius).contains(centre.plan())) {
                faces_.push_back({{a, b, c}, normalized(normal), centre, radius, &structure});
            }
        }
    }
}

bool RefereeSoup::meets(const Face& face, Vec3 from, Vec3 to, double margin) {
    const double before = dot(from - face.corners[0], face.normal);
    const double after = dot(to - face.corners[0], face.normal);
    if (std::min(before, after) > margin || std::max(before, after) < -margin ||
        squaredGap(from, to, face.centre) > (face.radius + margin) * (face.radius + margin)) {
        return false;
    }
    const Vec3 inPlane = lerp(from, to, before == after ? 0 : std::clamp(before / (before - after), 0.0, 1.0));
    bool inside = true;
    for (std::size_t corner = 0; corner < 3; ++corner) {
        const Vec3 a = face.corners.at(corner);
        const Vec3 b = face.corners.at((corner + 1) % 3);
        if (margin > 0 && squaredGap(from, to, a, b) <= margin * margin) {
            return true;
        }
        inside = inside && dot(cross(b - a, inPlane - a), face.normal) >= 0;
    }
    return inside;
}

bool RefereeSoup::hides(Vec3 from, Vec3 to, double margin) const {
    return std::ranges::any_of(faces_, [&](const Face& face) {
        const bool shows = !face.structure->oneSided || dot(from - face.corners[0], face.normal) > -margin;
        return face.structure->blocksSight && shows && meets(face, from, to, margin);
    });
}

bool RefereeSoup::stops(Vec3 from, Vec3 to, double margin) const {
    return std::ranges::any_of(
        faces_, [&](const Face& face) { return face.structure->blocksMovement && meets(face, from, to, margin); });
}

bool RefereeSoup::encloses(Vec3 point) const {
    double solidAngle = 0;
    for (const Face& face : faces_) {
        if (face.structure->blocksMovement && face.structure->oneSided) {
            const Vec3 a = normalized(face.corners[0] - point);
            const Vec3 b = normalized(face.corners[1] - point);
            const Vec3 c = normalized(face.corners[2] - point);
            solidAngle += 2 * std::atan2(dot(a, cross(b, c)), 1 + dot(a, b) + dot(b, c) + dot(c, a));
        }
    }
    return solidAngle > 3 * std::numbers::pi;
}

std::vector<double> RefereeSoup::floorsAt(Vec2 point, double low, double high, double degrees) const {
    std::vector<double> floors;
    const double leastRise = std::cos(degrees * std::numbers::pi / 180);
    for (const Face& face : faces_) {
        const double rise = face.structure->oneSided ? face.normal.z : std::abs(face.normal.z);
        if (face.structure->blocksMovement && rise >= leastRise &&
            meets(face, atHeight(point, high), atHeight(point, low), 0)) {
            floors.push_back(dot(face.corners[0] - atHeight(point, 0), face.normal) / face.normal.z);
        }
    }
    return floors;
}

} // namespace alcove::test
