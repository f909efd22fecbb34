#include "preview/lens.hpp"

#include <alcove/angles.hpp>

namespace alcove::editor::preview {

std::optional<Vec2> Ray::meetsHeight(double height) const {
    const double reach = (height - origin.z) / direction.z;
    return std::isfinite(reach) && reach > 0 ? std::optional(at(reach).plan()) : std::nullopt;
}

Vec3 Lens::toEye(Vec3 point) const {
    const Vec3 offset = point - view_.eye;
    return {dot(offset, right()), dot(offset, up()), dot(offset, forward())};
}

Vec2 Lens::flatten(Vec3 seen) const {
    return {0.5 + seen.x / (2 * seen.z * spread().x), 0.5 - seen.y / (2 * seen.z * spread().y)};
}

std::optional<Vec2> Lens::project(Vec3 point) const {
    const Vec3 seen = toEye(point);
    return seen.z >= nearest ? std::optional(flatten(seen)) : std::nullopt;
}

std::optional<Segment> Lens::project(Vec3 from, Vec3 to) const {
    const Vec3 first = toEye(from);
    const Vec3 second = toEye(to);
    if (first.z < nearest && second.z < nearest) {
        return std::nullopt;
    }
    const auto ahead = [](Vec3 end, Vec3 other) {
        return end.z >= nearest ? end : lerp(end, other, (nearest - end.z) / (other.z - end.z));
    };
    return Segment{flatten(ahead(first, second)), flatten(ahead(second, first))};
}

Ray Lens::rayThrough(Vec2 picturePoint) const {
    return {view_.eye, frustum_.through({2 * picturePoint.x - 1, 1 - 2 * picturePoint.y})};
}

bool Lens::mayShow(const Box3& box) const {
    const Vec3 half = box.size() / 2;
    return std::ranges::all_of(frustum_.outwardNormals, [&](Vec3 normal) {
        const Vec3 spread{std::abs(normal.x), std::abs(normal.y), std::abs(normal.z)};
        return dot(normal, box.centre() - view_.eye) <= dot(spread, half);
    });
}

bool Lens::mayShowOver(const Box& ground) const {
    // On the plan the picture covers a wedge, whose sides are the ways through its top or its bottom corners.
    const Vec2 corner = frustum_.through({1, view_.pitch < 0 ? -1.0 : 1.0}).plan();
    const Vec2 side = normalized(Vec2{dot(corner, frustum_.heading), frustum_.spread.x});
    const Vec2 offset = ground.centre() - view_.eye.plan();
    const Vec2 centre{dot(offset, frustum_.heading), std::abs(cross(frustum_.heading, offset))};
    return side.x <= 0 || cross(side, centre) <= length(ground.size()) / 2;
}

View lookAt(Vec3 eye, Vec3 target) {
    const Vec2 across = target.plan() - eye.plan();
    return {eye, headingOf(across), headingOf({length(across), target.z - eye.z})};
}

} // namespace alcove::editor::preview
