#include <alcove/piece_map.hpp>

namespace alcove {

std::array<Vec2, 4> Block::corners() const {
    const Vec2 along = axis * half.x;
    const Vec2 across = leftOf(axis) * half.y;
    const Vec2 middle = centre.plan();
    return {middle - along - across, middle + along - across, middle + along + across, middle - along + across};
}

Box Block::bounds() const {
    const Vec2 spread{std::abs(axis.x) * half.x + std::abs(axis.y) * half.y,
                      std::abs(axis.y) * half.x + std::abs(axis.x) * half.y};
    return {centre.plan() - spread, centre.plan() + spread};
}

double Block::distanceTo(Vec2 point) const {
    const Vec2 offset = point - centre.plan();
    return length(
        {std::max(0.0, std::abs(dot(offset, axis)) - half.x), std::max(0.0, std::abs(cross(axis, offset)) - half.y)});
}

} // namespace alcove
