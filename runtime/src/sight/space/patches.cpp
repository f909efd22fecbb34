#include "sight/space/patches.hpp"

#include "sight/tolerances.hpp"

namespace alcove::sight {
namespace {

/// Depth along a line hardly changes what the line passes, so it counts for little.
double squaredSizeSeen(Vec3 extent, Vec3 way) {
    const double depth = dot(extent, way);
    return lengthSquared(extent) - 0.98 * depth * depth;
}

} // namespace

double Hull::width(Vec3 way) const {
    double widest = 0;
    for (std::size_t first = 0; first < size; ++first) {
        for (std::size_t second = first + 1; second < size; ++second) {
            widest = std::max(widest, squaredSizeSeen(points[second] - points[first], way));
        }
    }
    return std::sqrt(widest);
}

void Hull::clip(const Plane& plane) {
    constexpr std::size_t mostCorners = 8;
    Hull kept;
    Vec3 from = corners().back();
    for (const Vec3 to : corners()) {
        const double atFrom = plane.heightOf(from);
        const double atTo = plane.heightOf(to);
        if ((atFrom > 0) != (atTo > 0)) {
            kept.add(lerp(from, to, atFrom / (atFrom - atTo)));
        }
        if (atTo <= 0) {
            kept.add(to);
        }
        if (kept.size > mostCorners) {
            return;
        }
        from = to;
    }
    *this = kept.size > 0 ? kept : *this;
}

void Column::clipPlan(const Plane& plane) {
    const double lowest = std::min(plane.normal.z * heights.low, plane.normal.z * heights.high);
    if (const Convex<6> kept = plan.clipped({plane.normal.plan(), plane.offset - lowest + graze}); !kept.empty()) {
        plan = kept;
    }
}

void Column::clipHeights(const Plane& plane) {
    if (std::abs(plane.normal.z) > 0.1) {
        const double room = plan.greatestExcess({-plane.normal.plan(), -plane.offset});
        (plane.normal.z > 0 ? heights.high : heights.low) =
            std::clamp(room / plane.normal.z, heights.low, heights.high);
    }
}

Hull Column::hull() const {
    Hull hull;
    for (const Vec2 corner : plan.corners()) {
        hull.add(atHeight(corner, heights.low));
        if (heights.size() > 0) {
            hull.add(atHeight(corner, heights.high));
        }
    }
    return hull;
}

Hull EyeQuad::hull() const {
    Hull hull;
    for (const Vec3 corner : corners) {
        if (hull.size == 0 || corner != hull.corners().back()) {
            hull.add(corner);
        }
    }
    return hull;
}

std::array<EyeQuad, 2> EyeQuad::halves(Vec3 way) const {
    const auto side = [&](std::size_t from) { return squaredSizeSeen(corners[(from + 1) % 4] - corners[from], way); };
    std::array turned = corners;
    if (side(0) + side(2) < side(1) + side(3)) {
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
    Node node{.column = {.heights = {box.min.z, box.max.z}}, .first = first, .count = count};
    for (const Vec2 corner : {box.min.plan(), Vec2{box.max.x, box.min.y}, box.max.plan(), Vec2{box.min.x, box.max.y}}) {
        node.column.plan.add(bounds_.min.plan() + axis * corner.x + leftOf(axis) * corner.y);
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

Column BodyPatch::column() const {
    if (isWhole()) {
        const Vec2 corner = (from + leftOf(from)) * radii.high;
        return {{corner, leftOf(corner), -corner, -leftOf(corner)}, heights};
    }
    Column column{{from * radii.high, (from + to) * (radii.high / (1 + dot(from, to))), to * radii.high}, heights};
    if (radii.size() > 0) {
        column.plan.add(to * radii.low);
        if (radii.low > 0) {
            column.plan.add(from * radii.low);
        }
    }
    return column;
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

std::size_t BodyPatch::divide(std::array<BodyPatch, 12>& parts, Vec3 way, bool round) const {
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
    const Vec3 across = atHeight(normalized(from + to) * radii.size(), heights.size());
    const double bulge = arc * distance(from, to) / 4;
    if (squaredSizeSeen(atHeight((to - from) * radii.high, 0), way) + bulge * bulge >= squaredSizeSeen(across, way) ||
        (round && arc > closedGap)) {
        parts[0].to = parts[1].from = normalized(from + to);
    } else if (heights.size() > 0) {
        parts[0].heights.high = parts[1].heights.low = heights.middle();
    } else {
        parts[0].radii.high = parts[1].radii.low = radii.middle();
    }
    return 2;
}

} // namespace alcove::sight
