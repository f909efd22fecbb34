#include "sight/shelter.hpp"

#include "sight/tolerances.hpp"

namespace alcove::sight {
namespace {

/// Cuts a box down until no edge of the outline runs through it, never cutting into the body.
std::optional<Area> convexPartAround(const Polygon& outline, const Body& body) {
    const auto [low, high] = boundsOf(outline);
    Area area{low, {high.x, low.y}, high, {low.x, high.y}};
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const Segment edge = edgeOf(outline, index);
        if (edge.a == edge.b || !clipped(edge, area.corners(), -graze)) {
            continue;
        }
        if (area.full()) {
            return std::nullopt;
        }
        HalfPlane side = HalfPlane::insideOf(edge);
        if (side.excess(body.at) > 0) {
            side = side.flipped();
        }
        if (side.excess(body.at) > bodySkin - body.radius) {
            const Vec2 nearest = closestPoint(edge, body.at);
            const Vec2 away = normalized(nearest - body.at);
            side = {away, dot(away, nearest)};
        }
        area.clip(side);
    }
    return area;
}

} // namespace

std::optional<Shelter> shelterOver(const Scene& scene, const Body& body) {
    for (const Room* room : scene.roofs) {
        const bool under = body.height <= *room->roof && contains(room->outline, body.at) &&
                           distanceToOutline(room->outline, body.at) >= body.radius - bodySkin;
        if (const auto area = under ? convexPartAround(room->outline, body) : std::nullopt) {
            return Shelter{*area, *room->roof};
        }
    }
    return std::nullopt;
}

} // namespace alcove::sight
