#include <alcove/geometry.hpp>

#include <numeric>

namespace alcove {
namespace {

/// The stretches of the line at `y` that lie inside the polygon, as sorted pairs of x.
std::vector<double> crossingsAt(std::span<const Vec2> polygon, double y) {
    std::vector<double> crossings;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const auto [a, b] = edgeOf(polygon, index);
        if ((a.y > y) != (b.y > y)) {
            crossings.push_back(a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y));
        }
    }
    std::ranges::sort(crossings);
    return crossings;
}

/// Whether the segment's ends are clearly on opposite sides of the line.
bool straddles(const Segment& segment, const Segment& line) {
    const double margin = 1e-9 * line.length();
    const double first = cross(line.b - line.a, segment.a - line.a);
    const double second = cross(line.b - line.a, segment.b - line.a);
    return std::min(first, second) < -margin && std::max(first, second) > margin;
}

using Corners = std::array<std::size_t, 3>;

bool isEar(std::span<const Vec2> polygon, std::span<const std::size_t> remaining, const Corners& corners) {
    const Vec2 a = polygon[corners[0]];
    const Vec2 b = polygon[corners[1]];
    const Vec2 c = polygon[corners[2]];
    if (cross(b - a, c - b) <= 0) {
        return false;
    }
    return std::ranges::none_of(remaining, [&](std::size_t index) {
        const Vec2 point = polygon[index];
        return cross(b - a, point - a) >= 0 && cross(c - b, point - b) >= 0 && cross(a - c, point - c) >= 0 &&
               point != a && point != b && point != c;
    });
}

} // namespace

double signedArea(std::span<const Vec2> polygon) {
    double doubled = 0;
    for (std::size_t index = 2; index < polygon.size(); ++index) {
        doubled += cross(polygon[index - 1] - polygon[0], polygon[index] - polygon[0]);
    }
    return doubled / 2;
}

bool contains(std::span<const Vec2> polygon, Vec2 point) {
    bool inside = false;
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const auto [a, b] = edgeOf(polygon, index);
        if ((a.y > point.y) != (b.y > point.y) && (cross(b - a, point - a) > 0) == (b.y > a.y)) {
            inside = !inside;
        }
    }
    return inside;
}

std::size_t nearestEdge(std::span<const Vec2> polygon, Vec2 point) {
    std::size_t nearest = 0;
    double least = std::numeric_limits<double>::infinity();
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const double gap = lengthSquared(closestPoint(edgeOf(polygon, index), point) - point);
        if (gap < least) {
            least = gap;
            nearest = index;
        }
    }
    return nearest;
}

double distanceToOutline(std::span<const Vec2> polygon, Vec2 point) {
    if (polygon.empty()) {
        return std::numeric_limits<double>::infinity();
    }
    return distance(edgeOf(polygon, nearestEdge(polygon, point)), point);
}

Vec2 interiorPoint(std::span<const Vec2> polygon) {
    if (polygon.empty()) {
        return {};
    }
    const Box box = boundsOf(polygon);
    Vec2 best = polygon.front();
    double bestClearance = 0;
    // The middle row goes first and wins near ties, so that a rectangle gets its centre.
    for (const double row : {0.5, 0.375, 0.625, 0.25, 0.75, 0.125, 0.875}) {
        const double y = box.min.y + box.size().y * row;
        const std::vector<double> crossings = crossingsAt(polygon, y);
        for (std::size_t index = 1; index < crossings.size(); index += 2) {
            const Vec2 middle{(crossings[index - 1] + crossings[index]) / 2, y};
            const double clearance = distanceToOutline(polygon, middle);
            if (clearance > bestClearance * 1.01) {
                bestClearance = clearance;
                best = middle;
            }
        }
    }
    return best;
}

std::optional<Vec2> findSelfCrossing(std::span<const Vec2> polygon) {
    std::vector<Segment> edges;
    edges.reserve(polygon.size());
    for (std::size_t index = 0; index < polygon.size(); ++index) {
        const auto [a, b] = edgeOf(polygon, index);
        edges.push_back(a.x <= b.x ? Segment{a, b} : Segment{b, a});
    }
    std::ranges::sort(edges, {}, [](const Segment& edge) { return edge.a.x; });
    for (auto edge = edges.begin(); edge != edges.end(); ++edge) {
        for (auto other = edge + 1; other != edges.end() && other->a.x <= edge->b.x; ++other) {
            if (boundsOf(*edge).overlaps(boundsOf(*other)) && straddles(*edge, *other) && straddles(*other, *edge)) {
                return lerp(edge->a, edge->b, crossing(*edge, *other).value_or(0));
            }
        }
    }
    return std::nullopt;
}

std::vector<Corners> triangulate(std::span<const Vec2> polygon) {
    std::vector<std::size_t> remaining(polygon.size());
    std::iota(remaining.begin(), remaining.end(), std::size_t{0});
    if (signedArea(polygon) < 0) {
        std::ranges::reverse(remaining);
    }

    std::vector<Corners> triangles;
    std::size_t at = 0;
    std::size_t triesSinceEar = 0;
    while (remaining.size() >= 3 && triesSinceEar < remaining.size()) {
        const std::size_t count = remaining.size();
        at %= count;
        const Corners corners{remaining[(at + count - 1) % count], remaining[at], remaining[(at + 1) % count]};
        const Vec2 tip = polygon[corners[1]];
        const bool flat = cross(tip - polygon[corners[0]], polygon[corners[2]] - tip) == 0;
        if (flat || isEar(polygon, remaining, corners)) {
            if (!flat) {
                triangles.push_back(corners);
            }
            remaining.erase(remaining.begin() + static_cast<std::ptrdiff_t>(at));
            triesSinceEar = 0;
        } else {
            ++at;
            ++triesSinceEar;
        }
    }
    return triangles;
}

} // namespace alcove
