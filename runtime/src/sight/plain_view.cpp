#include "sight/plain_view.hpp"

#include "sight/interval.hpp"
#include "sight/tolerances.hpp"

namespace alcove::sight {
namespace {

bool passesWellClear(const Scene& scene, const Segment& line, Vec2 forward) {
    const double length = dot(line.b - line.a, forward);
    const auto beside = [&](Vec2 point) {
        return BesideLine{dot(point - line.a, forward), cross(forward, point - line.a)};
    };
    for (const Cover& wall : scene.walls) {
        const auto near = stretchWithin(goodClearance, beside(wall.segment.a), beside(wall.segment.b));
        if (near && near->high > -goodClearance && near->low < length + goodClearance) {
            return false;
        }
    }
    return std::ranges::none_of(scene.solids, [&](const Wall* solid) { return contains(solid->points, line.b); });
}

} // namespace

std::optional<Sighting> plainSighting(const Scene& scene, const Query& query) {
    Vec2 sum;
    for (const Vec2 corner : query.eyes) {
        sum += corner;
    }
    const Vec2 eye = sum / static_cast<double>(query.eyes.size());
    const Body& body = query.body;
    const Vec2 toBody = body.at - eye;
    const bool inWedge =
        query.wedge == nullptr || (cross(query.wedge->right, toBody) > 0 && cross(toBody, query.wedge->left) > 0);
    const double range = length(toBody) - body.radius;
    if (!inWedge || range <= 0 || range > query.reach || query.frustum != nullptr || !scene.roofs.empty()) {
        return std::nullopt;
    }
    const Vec2 forward = normalized(toBody);
    const Segment line{eye, eye + forward * (range + bodySkin)};
    if (!passesWellClear(scene, line, forward)) {
        return std::nullopt;
    }
    return Sighting{atHeight(line.a, query.eyeHeight), atHeight(line.b, body.height)};
}

} // namespace alcove::sight
