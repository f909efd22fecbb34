#include "sight/space/sheet.hpp"

#include "sight/tolerances.hpp"

#include <bit>
#include <tuple>
#include <utility>

namespace alcove::sight {
namespace {

constexpr std::size_t longestRimToCut = 600;

auto endsOf(const RimEdge& edge) {
    return std::tie(edge.segment.a.x, edge.segment.a.y, edge.segment.b.x, edge.segment.b.y);
}

int turnsAround(std::span<const RimEdge> rim, Vec2 point) {
    int turns = 0;
    for (const auto& [segment, depths, count] : rim) {
        // Every edge runs eastward, so those that pass below the point have it on their left.
        if (segment.a.x <= point.x && point.x < segment.b.x && cross(segment.b - segment.a, point - segment.a) > 0) {
            turns += count;
        }
    }
    return turns;
}

Area areaAround(std::span<const RimEdge> rim) {
    Box box;
    for (const RimEdge& edge : rim) {
        box.add(boundsOf(edge.segment));
    }
    return {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
}

/// Whether the segment runs through the area, and not merely along its outline.
bool runsThrough(const Segment& segment, const Area& area) {
    const Vec2 along = segment.b - segment.a;
    Interval sides;
    for (const Vec2 corner : area.corners()) {
        sides.add(cross(along, corner - segment.a));
    }
    const double margin = graze * (std::abs(along.x) + std::abs(along.y));
    if (sides.low >= -margin || sides.high <= margin) {
        return false;
    }
    for (std::size_t index = 0; index < area.size(); ++index) {
        const auto [from, to] = area.edge(index);
        const Vec2 edge = to - from;
        if (std::max(cross(edge, segment.a - from), cross(edge, segment.b - from)) <=
            graze * (std::abs(edge.x) + std::abs(edge.y))) {
            return false;
        }
    }
    return true;
}

/// False if the rim is too intricate.
bool addCoveredParts(std::span<const RimEdge> rim, const SheetFrame& frame, std::vector<Facet>& facets) {
    std::vector<std::pair<Area, std::size_t>> waiting{{areaAround(rim), 0}};
    while (!waiting.empty()) {
        auto [area, next] = waiting.back();
        waiting.pop_back();
        for (; next < rim.size() && !area.empty(); ++next) {
            if (runsThrough(rim[next].segment, area)) {
                if (area.full()) {
                    return false;
                }
                const HalfPlane left = HalfPlane::insideOf(rim[next].segment);
                waiting.emplace_back(area.clipped(left.flipped()), next + 1);
                area.clip(left);
            }
        }
        if (!area.empty() && turnsAround(rim, area.centre()) > 0) {
            Facet& facet = facets.emplace_back(area.size());
            std::ranges::transform(area.corners(), facet.begin(), [&](Vec2 corner) { return frame.lift(corner); });
        }
    }
    return true;
}

void addMerged(std::span<const Triangle> sheet, const SheetFrame& frame, std::vector<Facet>& facets) {
    const std::size_t before = facets.size();
    if (sheet.size() > 1) {
        std::vector<RimEdge> rim;
        rim.reserve(3 * sheet.size());
        for (const Triangle& triangle : sheet) {
            addEdges(rim, frame, triangle);
        }
        std::vector<std::uint32_t> table;
        cancelEdges(rim, 0, table);
        std::ranges::sort(rim, {}, [](const RimEdge& edge) {
            return std::tuple(-lengthSquared(edge.segment.b - edge.segment.a), endsOf(edge));
        });
        if (!rim.empty() && rim.size() <= longestRimToCut && addCoveredParts(rim, frame, facets) &&
            facets.size() - before <= sheet.size()) {
            return;
        }
    }
    facets.resize(before);
    for (const auto& [a, b, c] : sheet) {
        facets.push_back({a, b, c});
    }
}

} // namespace

SheetFrame::SheetFrame(Vec3 point, Vec3 unitNormal)
    : origin(point), normal(unitNormal),
      right(normalized(cross(std::abs(normal.z) < 0.9 ? Vec3{0, 0, 1} : Vec3{0, 1, 0}, normal))),
      up(cross(normal, right)) {}

std::uint64_t planeKeyOf(const Triangle& triangle, Vec3 origin) {
    // The odd factors keep planes at round angles and distances away from where the key changes.
    const Vec3 front = normalized(triangle.areaNormal());
    const Vec3 normal = dot(front, Vec3{0.531, 0.293, 0.797}) < 0 ? -front : front;
    std::uint64_t key = 0;
    for (const double part :
         {normal.x * 61.3, normal.y * 61.3, normal.z * 61.3, dot(normal, triangle.a - origin) * 19.7}) {
        key = (key ^ static_cast<std::uint64_t>(static_cast<std::int64_t>(std::clamp(part, -1e9, 1e9) + 1e9 + 0.43))) *
              0x9E3779B97F4A7C15U;
        key ^= key >> 29U;
    }
    return key;
}

void addEdges(std::vector<RimEdge>& edges, const SheetFrame& frame, const Triangle& triangle, bool rough) {
    const std::array corners{frame.flatten(triangle.a), frame.flatten(triangle.b), frame.flatten(triangle.c)};
    std::array<double, 3> depths{};
    if (rough) {
        depths = {frame.depthOf(triangle.a), frame.depthOf(triangle.b), frame.depthOf(triangle.c)};
    }
    const int turn = cross(corners[1] - corners[0], corners[2] - corners[0]) < 0 ? -1 : 1;
    for (std::size_t from = 2, to = 0; to < corners.size(); from = to++) {
        const Vec2 a = corners[from];
        const Vec2 b = corners[to];
        if (a.x < b.x || (a.x == b.x && a.y < b.y)) {
            edges.push_back({{a, b}, {depths[from], depths[to]}, turn});
        } else if (a != b) {
            edges.push_back({{b, a}, {depths[to], depths[from]}, -turn});
        }
    }
}

void cancelEdges(std::vector<RimEdge>& edges, std::size_t first, std::vector<std::uint32_t>& table) {
    constexpr std::uint32_t vacant = ~std::uint32_t{0};
    table.assign(std::bit_ceil(2 * (edges.size() - first) + 1), vacant);
    const std::size_t mask = table.size() - 1;
    for (std::size_t index = first; index < edges.size(); ++index) {
        RimEdge& edge = edges[index];
        const auto& [a, b] = edge.segment;
        const double blend = 0.3 + a.x * 1.137 + a.y * 0.719 + b.x * 2.377 + b.y * 3.913 + edge.depths.x * 0.571;
        std::size_t slot = (std::bit_cast<std::uint64_t>(blend) * 0x9E3779B97F4A7C15U >> 32U) & mask;
        while (table[slot] != vacant &&
               (edges[table[slot]].segment != edge.segment || edges[table[slot]].depths != edge.depths)) {
            slot = (slot + 1) & mask;
        }
        if (table[slot] == vacant) {
            table[slot] = static_cast<std::uint32_t>(index);
        } else {
            edges[table[slot]].turns += std::exchange(edge.turns, 0);
        }
    }
    const auto cancelled = std::ranges::remove(std::span(edges).subspan(first), 0, &RimEdge::turns);
    edges.resize(edges.size() - cancelled.size());
}

std::optional<Area> coveredAround(std::span<RimEdge> rim, Vec2 point) {
    if (rim.empty()) {
        return std::nullopt;
    }
    // The nearest edge cuts first, since it spares the area the cuts of all those behind it.
    Area area = areaAround(rim);
    for (std::span<RimEdge> left = rim; !area.empty();) {
        const auto clear =
            std::ranges::partition(left, [&](const RimEdge& edge) { return runsThrough(edge.segment, area); });
        left = left.first(left.size() - clear.size());
        if (left.empty()) {
            break;
        }
        if (area.full()) {
            return std::nullopt;
        }
        const auto nearest = std::ranges::min_element(left, {}, [&](const RimEdge& edge) {
            return std::tuple(lengthSquared(closestPoint(edge.segment, point) - point), endsOf(edge));
        });
        const HalfPlane side = HalfPlane::insideOf(nearest->segment);
        area.clip(side.excess(point) > 0 ? side.flipped() : side);
        std::iter_swap(nearest, left.begin());
        left = left.subspan(1);
    }
    const bool wide = !area.empty() && distanceToOutline(area.corners(), area.centre()) > 4 * graze;
    return wide && turnsAround(rim, area.centre()) > 0 ? std::optional(area) : std::nullopt;
}

std::vector<Facet> merged(std::vector<Triangle> triangles, bool oneSided) {
    std::vector<Facet> facets;
    if (triangles.empty()) {
        return facets;
    }
    struct Keyed {
        std::uint64_t key = 0;
        double size = 0;
        Triangle triangle;
    };
    const Vec3 origin = std::ranges::min(triangles, {}, orderOfCorners).a;
    std::vector<Keyed> keyed;
    keyed.reserve(triangles.size());
    for (const Triangle& triangle : triangles) {
        keyed.push_back({planeKeyOf(triangle, origin), lengthSquared(triangle.areaNormal()), triangle});
    }
    // The largest triangle of a sheet has the truest plane.
    std::ranges::sort(
        keyed, {}, [](const Keyed& item) { return std::tuple(item.key, -item.size, orderOfCorners(item.triangle)); });
    constexpr std::size_t mostToCompare = 16;
    std::vector<std::pair<SheetFrame, std::vector<Triangle>>> sheets;
    for (std::size_t next = 0; next < keyed.size();) {
        sheets.clear();
        for (const std::uint64_t key = keyed[next].key; next < keyed.size() && keyed[next].key == key; ++next) {
            const Triangle& triangle = keyed[next].triangle;
            const std::span compared = std::span(sheets).first(std::min(sheets.size(), mostToCompare));
            const auto own = std::ranges::find_if(compared, [&](const auto& sheet) {
                return sheet.first.holds(triangle) && (!oneSided || dot(triangle.areaNormal(), sheet.first.normal) > 0);
            });
            (own != compared.end() ? *own : sheets.emplace_back(SheetFrame(triangle), std::vector<Triangle>()))
                .second.push_back(triangle);
        }
        for (const auto& [frame, members] : sheets) {
            addMerged(members, frame, facets);
        }
    }
    return facets;
}

} // namespace alcove::sight
