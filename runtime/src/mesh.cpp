#include <alcove/angles.hpp>
#include <alcove/mesh.hpp>

namespace alcove {

std::optional<double> crossing(Vec3 from, Vec3 to, const Triangle& triangle) {
    // Two triangles compute the side of their shared edge from the same products, so no line slips between them.
    const Vec3 along = to - from;
    const Vec3 a = triangle.a - from;
    const Vec3 b = triangle.b - from;
    const Vec3 c = triangle.c - from;
    const std::array sides{dot(along, cross(b, c)), dot(along, cross(c, a)), dot(along, cross(a, b))};
    const auto [least, most] = std::ranges::minmax(sides);
    const Vec3 normal = triangle.areaNormal();
    const double approach = dot(along, normal);
    if ((least < 0 && most > 0) || approach == 0) {
        return std::nullopt;
    }
    const double share = dot(a, normal) / approach;
    return share >= 0 && share <= 1 ? std::optional(share) : std::nullopt;
}

Affine Affine::fromAxes(Vec3 x, Vec3 y, Vec3 z, Vec3 origin) {
    return {{x.x, y.x, z.x, origin.x, x.y, y.y, z.y, origin.y, x.z, y.z, z.z, origin.z}};
}

Affine Affine::turning(double degrees) {
    const Vec2 east = directionOf(degrees);
    return fromAxes(atHeight(east, 0), atHeight(leftOf(east), 0), {0, 0, 1});
}

Triangle Affine::triangle(const Triangle& local) const {
    Triangle placed{point(local.a), point(local.b), point(local.c)};
    if (determinant() < 0) {
        std::swap(placed.b, placed.c);
    }
    return placed;
}

Box3 Affine::box(const Box3& local) const {
    Box3 placed;
    if (!local.empty()) {
        for (const double x : {local.min.x, local.max.x}) {
            for (const double y : {local.min.y, local.max.y}) {
                placed.add(point({x, y, local.min.z}));
                placed.add(point({x, y, local.max.z}));
            }
        }
    }
    return placed;
}

Affine Affine::operator*(const Affine& inner) const {
    return fromAxes(direction(inner.axis(0)), direction(inner.axis(1)), direction(inner.axis(2)),
                    point(inner.origin()));
}

TriangleMesh TriangleMesh::prism(std::span<const Vec2> outline, double bottom, double top) {
    // Corner n is vertex 2n below and 2n + 1 above.
    const auto below = [](std::size_t corner) { return static_cast<std::uint32_t>(2 * corner); };
    const auto above = [](std::size_t corner) { return static_cast<std::uint32_t>(2 * corner + 1); };
    const bool clockwise = signedArea(outline) < 0;
    TriangleMesh mesh;
    for (std::size_t corner = 0; corner < outline.size(); ++corner) {
        mesh.vertices.push_back(atHeight(outline[corner], bottom));
        mesh.vertices.push_back(atHeight(outline[corner], top));
        std::size_t left = corner;
        std::size_t right = (corner + 1) % outline.size();
        if (clockwise) {
            std::swap(left, right);
        }
        mesh.triangles.push_back({below(left), below(right), above(right)});
        mesh.triangles.push_back({below(left), above(right), above(left)});
    }
    for (const auto [a, b, c] : triangulate(outline)) {
        mesh.triangles.push_back({above(a), above(b), above(c)});
        mesh.triangles.push_back({below(a), below(c), below(b)});
    }
    return mesh;
}

Box3 TriangleMesh::bounds() const {
    Box3 box;
    for (const Vec3 vertex : vertices) {
        box.add(vertex);
    }
    return box;
}

void TriangleMesh::add(const Triangle& triangle) {
    addFace(std::array{triangle.a, triangle.b, triangle.c});
}

void TriangleMesh::addFace(std::span<const Vec3> corners) {
    const auto first = static_cast<std::uint32_t>(vertices.size());
    vertices.insert(vertices.end(), corners.begin(), corners.end());
    for (std::uint32_t last = first + 2; last < vertices.size(); ++last) {
        triangles.push_back({first, last - 1, last});
    }
}

void TriangleMesh::append(const TriangleMesh& other, const Affine& transform) {
    const auto first = static_cast<std::uint32_t>(vertices.size());
    const bool mirrors = transform.determinant() < 0;
    for (const Vec3 vertex : other.vertices) {
        vertices.push_back(transform.point(vertex));
    }
    for (const auto [a, b, c] : other.triangles) {
        triangles.push_back({first + a, first + (mirrors ? c : b), first + (mirrors ? b : c)});
    }
}

} // namespace alcove
