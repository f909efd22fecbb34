// Sweep from west to east. Between two corners no edges cross, so they pair off from south to north into the floor and
// roof of a trapezoid, which grows for as long as the same two edges stay paired.

#include "base/convex_parts.hpp"

#include <map>
#include <set>

namespace alcove::editor {
namespace {

Vec2 sweptPoint(const Segment& edge, double x) {
    return x == edge.b.x ? edge.b : Vec2{x, lerp(edge.a, edge.b, (x - edge.a.x) / (edge.b.x - edge.a.x)).y};
}

Polygon trapezoid(const Segment& south, const Segment& north, double west, double east) {
    Polygon corners{sweptPoint(south, west), sweptPoint(south, east), sweptPoint(north, east), sweptPoint(north, west)};
    corners.erase(std::unique(corners.begin(), corners.end()), corners.end());
    if (corners.front() == corners.back()) {
        corners.pop_back();
    }
    return corners;
}

} // namespace

std::vector<Polygon> convexPartsOf(const Region& region) {
    std::vector<Segment> edges;
    std::set<double> stops;
    for (const Polygon& loop : region) {
        for (std::size_t index = 0; index < loop.size(); ++index) {
            const auto [a, b] = edgeOf(loop, index);
            stops.insert(a.x);
            if (a.x != b.x) {
                edges.push_back(a.x < b.x ? Segment{a, b} : Segment{b, a});
            }
        }
    }
    std::ranges::sort(edges, {}, [](const Segment& edge) { return edge.a.x; });

    using Begun = std::map<std::pair<const Segment*, const Segment*>, double>;
    std::vector<Polygon> parts;
    std::vector<const Segment*> crossed;
    Begun begun;
    auto waiting = edges.begin();
    for (auto stop = stops.begin(); stop != stops.end(); ++stop) {
        const double x = *stop;
        std::erase_if(crossed, [x](const Segment* edge) { return edge->b.x <= x; });
        for (; waiting != edges.end() && waiting->a.x <= x; ++waiting) {
            crossed.push_back(&*waiting);
        }
        std::ranges::sort(crossed, {},
                          [&](const Segment* edge) { return sweptPoint(*edge, (x + *std::next(stop)) / 2).y; });
        Begun goingOn;
        for (std::size_t north = 1; north < crossed.size(); north += 2) {
            const std::pair sides(crossed[north - 1], crossed[north]);
            const auto known = begun.extract(sides);
            goingOn[sides] = known ? known.mapped() : x;
        }
        for (const auto& [sides, west] : begun) {
            parts.push_back(trapezoid(*sides.first, *sides.second, west, x));
        }
        begun = std::move(goingOn);
    }
    return parts;
}

} // namespace alcove::editor
