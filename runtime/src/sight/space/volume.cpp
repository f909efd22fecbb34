#include "sight/space/eye_volume.hpp"
#include "sight/tolerances.hpp"

namespace alcove::sight {
namespace {

/// The point of a convex facet, between the body's heights, that is nearest to its axis, if that is in the body.
std::optional<Vec3> pointInBody(Facet facet, const Body& body, const BodyPatch& shape) {
    facet = within(std::move(facet), std::array{Plane{{0, 0, 1}, body.elevation + shape.heights.high},
                                                Plane{{0, 0, -1}, -body.elevation - shape.heights.low}});
    if (facet.empty()) {
        return std::nullopt;
    }
    const Polygon outline = planOf(facet);
    if (const Plane plane = planeOf(facet); std::abs(plane.normal.z) > 0.01 && contains(outline, body.at)) {
        return atHeight(body.at, -plane.heightOf(atHeight(body.at, 0)) / plane.normal.z);
    }
    const std::size_t index = nearestEdge(outline, body.at);
    const Segment edge = edgeOf(outline, index);
    const Vec2 nearest = closestPoint(edge, body.at);
    const double share = edge.a == edge.b ? 0 : distance(edge.a, nearest) / edge.length();
    const Vec3 point = lerp(facet[index], facet[(index + 1) % facet.size()], share);
    return distance(nearest, body.at) <= shape.radii.high ? std::optional(point) : std::nullopt;
}

/// The parts of a face that lead neither straight into a barrier nor into another prism.
std::vector<Facet> exitsIn(const Facet& face, const FloodedSpace& space, std::span<const Region> prisms) {
    const Vec3 step = normalized(areaNormalOf(face)) * (3 * spaceSkin);
    std::vector<Facet> beyond{moved(face, step)};
    for (const Region& prism : prisms) {
        subtract(beyond, prism, closedGap);
    }
    std::vector<Facet> exits;
    for (const Facet& part : beyond) {
        space.addWetParts(part, exits);
    }
    for (Facet& exit : exits) {
        exit = moved(std::move(exit), -step);
    }
    return exits;
}

} // namespace

std::vector<Facet> Prism::faces() const {
    if (above.high <= above.low) {
        return {moved(base, {0, 0, above.low})};
    }
    const Vec3 low{0, 0, above.low};
    const Vec3 high{0, 0, above.high};
    std::vector faces{moved(base, high), reversed(moved(base, low))};
    Vec3 from = base.back();
    for (const Vec3 to : base) {
        faces.push_back({from + low, to + low, to + high, from + high});
        from = to;
    }
    return faces;
}

Region Prism::region() const {
    const Plane plane = planeOf(base);
    Region region = columnThrough(base, {0, 0, 1});
    region.push_back(plane.raised(above.high * plane.normal.z));
    region.push_back(plane.raised(above.low * plane.normal.z).flipped());
    return region;
}

std::vector<Facet> Volume::partsOf(const Facet& facet) const {
    std::vector<Facet> wet;
    space.addWetParts(facet, wet);
    std::vector<Facet> parts;
    for (std::size_t index = 0; !wet.empty() && index < prisms.size(); ++index) {
        if (prisms[index].above.high <= prisms[index].above.low) {
            continue;
        }
        const Region region = prisms[index].region();
        for (const Facet& piece : wet) {
            if (Facet part = within(piece, region); !part.empty()) {
                parts.push_back(std::move(part));
            }
        }
    }
    return parts;
}

EyeTree Volume::surface(Vec2 axis) const {
    EyeTree tree;
    std::vector<Region> solids;
    for (const Prism& prism : prisms) {
        if (prism.above.high > prism.above.low && prisms.size() > 1) {
            solids.push_back(prism.region());
        }
    }
    for (const Prism& prism : prisms) {
        const bool closed = prism.above.high > prism.above.low;
        std::vector<Facet> parts;
        for (const Facet& face : prism.faces()) {
            for (const Facet& exit : closed ? exitsIn(face, space, solids) : std::vector<Facet>{face}) {
                space.addWetParts(exit, parts);
            }
        }
        for (const Facet& part : parts) {
            tree.add(part, closed);
        }
    }
    for (const Facet& window : windows) {
        // Far enough in to be within any prism whose face was left out for leading into this.
        for (const Facet& part : partsOf(moved(window, planeOf(window).normal * -(closedGap + 4 * spaceSkin)))) {
            tree.add(part, true);
        }
    }
    tree.build(axis);
    return tree;
}

std::optional<Vec3> Volume::eyeInside(const Body& body, const EyeTree& eyes) const {
    const Box3 bounds = Box3::over(Box::around(body.at, body.radius), body.elevation, body.elevation + body.height);
    if (!bounds.overlaps(eyes.bounds())) {
        return std::nullopt;
    }
    const BodyPatch shape = BodyPatch::whole(body, {1, 0});
    for (const EyeQuad& quad : eyes.quads()) {
        if (const auto eye = pointInBody({quad.corners.begin(), quad.corners.end()}, body, shape)) {
            return eye;
        }
    }
    // A small body can be inside, or reach in through a wall, and touch none of the surface.
    constexpr int sides = 48;
    const Prism inner{facetAt(regularPolygon(body.at, shape.radii.high, sides), body.elevation),
                      {shape.heights.low, shape.heights.high}};
    for (const Facet& face : inner.faces()) {
        if (const std::vector<Facet> parts = partsOf(face); !parts.empty()) {
            return centreOf(parts.front());
        }
    }
    return std::nullopt;
}

} // namespace alcove::sight
