#include "analysis/walking/patch.hpp"

namespace alcove::editor {

Vec2 Patch::centre() const {
    Vec2 sum;
    for (const Vec2 corner : corners) {
        sum += corner;
    }
    return sum / static_cast<double>(corners.size());
}

Vec2 Patch::nearestTo(Vec2 point) const {
    Vec2 nearest = point;
    double least = Box3::endless;
    for (std::size_t side = 0; side < corners.size(); ++side) {
        if (const Segment edge = edgeOf(corners, side); cross(edge.b - edge.a, point - edge.a) < 0) {
            const Vec2 onEdge = closestPoint(edge, point);
            if (const double gap = lengthSquared(onEdge - point); gap < least) {
                least = gap;
                nearest = onEdge;
            }
        }
    }
    return nearest;
}

} // namespace alcove::editor
