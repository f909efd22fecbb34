#include "preview/lens.hpp"

#include <alcove/angles.hpp>

namespace alcove::editor::preview {

std::optional<Vec2> Ray::meetsHeight(double height) const {
    const double reach = (height - origin.z) / direction.z;
    return std::isfinite(reach) && reach > 0 ? std::optional(at(reach).plan()) : std::nullopt;
}

Lens::Lens(const View& view, double verticalFov, double aspect) : view_(view) {
    const Vec2 ahead = directionOf(view.yaw);
    const Vec2 tilt = directionOf(view.pitch);
    right_ = atHeight(-leftOf(ahead), 0);
    up_ = atHeight(ahead * -tilt.y, tilt.x);
    forward_ = atHeight(ahead * tilt.x, tilt.y);
    spread_ = Vec2{aspect, 1} * tangentOf(verticalFov / 2);
}

Vec3 Lens::toEye(Vec3 point) const {
    const Vec2 across = point.plan() - view_.eye.plan();
    const double rise = point.z - view_.eye.z;
    const auto along = [&](Vec3 axis) { return dot(across, axis.plan()) + rise * axis.z; };
    return {along(right_), along(up_), along(forward_)};
}

Vec2 Lens::flatten(Vec3 seen) const {
    return {0.5 + seen.x / (2 * seen.z * spread_.x), 0.5 - seen.y / (2 * seen.z * spread_.y)};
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
        return end.z >= nearest
                   ? end
                   : atHeight(lerp(end.plan(), other.plan(), (nearest - end.z) / (other.z - end.z)), nearest);
    };
    return Segment{flatten(ahead(first, second)), flatten(ahead(second, first))};
}

Ray Lens::rayThrough(Vec2 picturePoint) const {
    const double across = (2 * picturePoint.x - 1) * spread_.x;
    const double above = (1 - 2 * picturePoint.y) * spread_.y;
    return {view_.eye,
            atHeight(forward_.plan() + right_.plan() * across + up_.plan() * above, forward_.z + up_.z * above)};
}

bool Lens::mayShow(Vec3 centre, double radius) const {
    const Vec3 seen = toEye(centre);
    const auto within = [&](double offset, double slope) {
        return std::abs(offset) - slope * seen.z <= radius * std::sqrt(1 + slope * slope);
    };
    return seen.z > -radius && within(seen.x, spread_.x) && within(seen.y, spread_.y);
}

View lookAt(Vec3 eye, Vec3 target) {
    const Vec2 across = target.plan() - eye.plan();
    return {eye, headingOf(across), headingOf({length(across), target.z - eye.z})};
}

} // namespace alcove::editor::preview
