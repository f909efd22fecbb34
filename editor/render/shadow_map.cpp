#include "render/shadow_map.hpp"

namespace alcove::editor::render {
namespace {

constexpr double bearingsPerQuarter = shadowBearings / 4.0;

/// Through the middle of a bearing, and not of unit length.
Vec2 diamondPoint(std::size_t bearing) {
    const double around = (static_cast<double>(bearing) + 0.5) / bearingsPerQuarter;
    const double y = around < 2 ? around - 1 : 3 - around;
    const double x = 1 - std::abs(y);
    return {around < 2 ? x : -x, y};
}

const Vec2* bearingDirections() {
    static const auto directions = [] {
        std::array<Vec2, shadowBearings> table;
        for (std::size_t bearing = 0; bearing < shadowBearings; ++bearing) {
            table[bearing] = normalized(diamondPoint(bearing));
        }
        return table;
    }();
    return directions.data();
}

/// `edge` is relative to the lamp, and `drop` is how far its top is below it; nothing for a wall that stops all light.
void castEdge(Segment edge, std::optional<double> drop, std::span<ShadowTexel> ring) {
    if (cross(edge.a, edge.b) < 0) {
        std::swap(edge.a, edge.b);
    }
    const Vec2 along = edge.b - edge.a;
    const double moment = cross(edge.a, along);
    const double furthest = std::max(length(edge.a), length(edge.b));
    const std::size_t first = bearingOf(edge.a);
    const std::size_t count = (bearingOf(edge.b) + shadowBearings - first) % shadowBearings + 1;
    if (moment < 1e-9) {
        return;
    }
    const Vec2* directions = bearingDirections();
    for (std::size_t step = 0; step < count; ++step) {
        const std::size_t bearing = (first + step) % shadowBearings;
        const double approach = directions[bearing].x * along.y - directions[bearing].y * along.x;
        const auto away = static_cast<float>(approach * furthest > moment ? moment / approach : furthest);
        ShadowTexel& texel = ring[bearing];
        if (away >= texel.wall) {
            continue;
        }
        if (!drop) {
            texel.wall = away;
        } else if (away < texel.low) {
            texel.low = away;
            texel.lowSlope = static_cast<float>(*drop) / away;
        }
    }
}

void castFigure(const preview::Figure& figure, const preview::Lamp& lamp, std::span<ShadowTexel> ring) {
    constexpr double bulk = 0.7;

    const Vec2 centre = figure.at.plan() - lamp.at.plan();
    const double radius = figure.size.x / 2;
    const double away = length(centre);
    const double top = figure.at.z + figure.size.z;
    if (away > radius && away < lamp.range && figure.at.z < lamp.at.z && top > lamp.floor) {
        // The shadow starts behind the figure, which would otherwise darken its own front.
        const Vec2 out = centre / away;
        const Vec2 back = centre + out * (radius * bulk);
        const Vec2 side = leftOf(out) * (radius * bulk);
        castEdge({back - side, back + side}, lamp.at.z - top, ring);
    }
}

} // namespace

std::size_t bearingOf(Vec2 direction) {
    const double across = direction.y / (std::abs(direction.x) + std::abs(direction.y) + 1e-12);
    const double around = direction.x >= 0 ? 1 + across : 3 - across;
    return static_cast<std::size_t>(around * bearingsPerQuarter) % shadowBearings;
}

Box castShadows(const preview::Scene& scene, const preview::Lamp& lamp, std::span<ShadowTexel> ring) {
    const Vec2 origin = lamp.at.plan();
    const auto range = static_cast<float>(lamp.range);
    std::ranges::fill(ring, ShadowTexel{range, range, 0, 0});
    scene.index->forEachSegment(Box::around(origin, lamp.range), [&](const WallSegment& part) {
        const Wall& wall = *part.wall;
        const double base = scene.index->elevationOf(wall);
        const bool onItsStorey = base < lamp.at.z && base + wall.height > lamp.floor;
        if (onItsStorey && wall.blocksSight && wall.source != WallSource::Prop &&
            !(scene.isGone && scene.isGone(wall))) {
            const double drop = lamp.at.z - base - wall.height;
            castEdge({part.segment.a - origin, part.segment.b - origin}, drop > 0 ? std::optional(drop) : std::nullopt,
                     ring);
        }
    });
    for (const preview::Figure& figure : scene.figures) {
        if (figure.castsShadow) {
            castFigure(figure, lamp, ring);
        }
    }

    constexpr std::size_t stride = 4;
    constexpr double strideSlack = 0.3;
    Box lit;
    for (std::size_t bearing = 0; bearing < shadowBearings; bearing += stride) {
        lit.add(origin + bearingDirections()[bearing] * ring[bearing].wall);
    }
    return lit.grown(strideSlack);
}

} // namespace alcove::editor::render
