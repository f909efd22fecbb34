#include "sight/space/patches.hpp"

#include "sight/tolerances.hpp"

namespace alcove::sight {

Hull EyeQuad::hull() const {
    Hull hull;
    for (const Vec3 corner : corners) {
        if (hull.size == 0 || corner != hull.corners().back()) {
            hull.add(corner);
        }
    }
    return hull;
}

std::array<EyeQuad, 2> EyeQuad::halves() const {
    std::array turned = corners;
    if (distance(turned[0], turned[1]) + distance(turned[2], turned[3]) <
        distance(turned[1], turned[2]) + distance(turned[3], turned[0])) {
        std::ranges::rotate(turned, turned.begin() + 1);
    }
    const auto [a, b, c, d] = turned;
    const Vec3 near = lerp(a, b, 0.5);
    const Vec3 far = lerp(d, c, 0.5);
    return {EyeQuad{{a, near, far, d}, outward}, EyeQuad{{near, b, c, far}, outward}};
}

void EyeTree::add(const Facet& facet, bool closed) {
    const Vec3 outward = closed ? normalized(areaNormalOf(facet)) : Vec3();
    for (std::size_t next = 1; next + 1 < facet.size(); next += 2) {
        quads_.push_back(
            {{facet[0], facet[next], facet[next + 1], facet[std::min(next + 2, facet.size() - 1)]}, outward});
    }
    bounds_.add(boundsIn3d(facet));
}

void EyeTree::build(Vec2 axis) {
    if (!empty()) {
        addNode(0, quads_.size(), axis);
    }
}

void EyeTree::assign(Vec3 eye) {
    quads_.assign(1, {{eye, eye, eye, eye}});
    nodes_.assign(1, {.count = 1});
    bounds_ = {eye, eye};
}

void EyeTree::addNode(std::size_t first, std::size_t count, Vec2 axis) {
    constexpr std::size_t mostQuadsInLeaf = 6;
    const auto turnedIn = [&](Vec3 point) {
        const Vec2 flat = point.plan() - bounds_.min.plan();
        return Vec3{dot(flat, axis), cross(axis, flat), point.z};
    };
    const std::span quads = std::span(quads_).subspan(first, count);
    Box3 box;
    for (const EyeQuad& quad : quads) {
        for (const Vec3 corner : quad.corners) {
            box.add(turnedIn(corner));
        }
    }
    Node node{.first = first, .count = count};
    for (const Vec2 corner : rectangle(box.plan())) {
        const Vec2 at = bounds_.min.plan() + axis * corner.x + leftOf(axis) * corner.y;
        node.hull.add(atHeight(at, box.min.z));
        if (box.max.z > box.min.z) {
            node.hull.add(atHeight(at, box.max.z));
        }
    }
    const std::size_t index = nodes_.size();
    nodes_.push_back(node);
    if (count <= mostQuadsInLeaf) {
        return;
    }
    const Vec3 size = box.size();
    const auto longest = std::ranges::max({&Vec3::x, &Vec3::y, &Vec3::z}, {}, [&](auto part) { return size.*part; });
    std::ranges::sort(quads, {}, [&](const EyeQuad& quad) {
        const Vec3 middle = centreOf(quad.corners);
        return std::pair(turnedIn(middle).*longest, orderOf(middle));
    });
    addNode(first, count / 2, axis);
    nodes_[index].second = nodes_.size();
    addNode(first + count / 2, count - count / 2, axis);
}

BodyPatch BodyPatch::whole(const Body& body, Vec2 axis) {
    const double sole = std::min(closedGap, body.height / 4);
    return {axis,
            axis,
            {0, std::max(body.radius - spaceSkin, spaceSkin)},
            {sole, std::max(body.height - spaceSkin, sole + spaceSkin)}};
}

Hull BodyPatch::hull() const {
    Hull hull;
    const auto addColumn = [&](Vec2 at) {
        hull.add(atHeight(at, heights.low));
        if (heights.size() > 0) {
            hull.add(atHeight(at, heights.high));
        }
    };
    if (isWhole()) {
        for (const Vec2 corner : {from + leftOf(from), from - leftOf(from)}) {
            addColumn(corner * radii.high);
            addColumn(corner * -radii.high);
        }
        return hull;
    }
    addColumn(from * radii.high);
    addColumn((from + to) * (radii.high / (1 + dot(from, to))));
    addColumn(to * radii.high);
    if (radii.size() > 0) {
        addColumn(to * radii.low);
        if (radii.low > 0) {
            addColumn(from * radii.low);
        }
    }
    return hull;
}

bool BodyPatch::faces(const Hull& eyes, const BodyPatch& body) const {
    return isWhole() || std::ranges::any_of(eyes.corners(), [&](Vec3 eye) {
               if (heights.size() == 0) {
                   return heights.low == body.heights.high ? eye.z > heights.low : eye.z < heights.low;
               }
               const Vec2 flat = eye.plan();
               const bool opposite = cross(from, flat) >= 0 && cross(flat, to) >= 0;
               return (opposite ? length(flat) : std::max(dot(from, flat), dot(to, flat))) > radii.high;
           });
}

std::size_t BodyPatch::divide(std::array<BodyPatch, 12>& parts, bool round) const {
    if (isWhole()) {
        Vec2 start = from;
        for (std::size_t part = 0; part < parts.size(); part += 3) {
            const Vec2 end = leftOf(start);
            parts[part] = {start, end, {radii.high, radii.high}, heights};
            parts[part + 1] = {start, end, radii, {heights.high, heights.high}};
            parts[part + 2] = {start, end, radii, {heights.low, heights.low}};
            start = end;
        }
        return parts.size();
    }
    parts[0] = parts[1] = *this;
    const double arc = distance(from, to) * radii.high;
    if (arc >= std::max(radii.size(), heights.size()) || (round && arc > closedGap)) {
        parts[0].to = parts[1].from = normalized(from + to);
    } else if (heights.size() > 0) {
        parts[0].heights.high = parts[1].heights.low = heights.middle();
    } else {
        parts[0].radii.high = parts[1].radii.low = radii.middle();
    }
    return 2;
}

} // namespace alcove::sight
