#include "document/edits/corridor_route.hpp"

#include "base/regions.hpp"
#include "base/rounding.hpp"
#include "document/edits/heights.hpp"
#include "document/edits/motion.hpp"
#include "document/edits/outlines.hpp"

#include <set>

namespace alcove::editor {
namespace {

using Line = std::vector<Vec2>;

/// Between a corridor and the wall that it runs beside.
constexpr double gapToRooms = 0.5;
constexpr double longestDetour = 12;
constexpr double costOfBend = 3;

/// Without the points that make no bend. Nothing if it doubles back.
std::optional<Line> bendsOf(const Line& points) {
    Line line{points.front()};
    for (const Vec2 point : points) {
        if (distance(point, line.back()) < touching) {
            continue;
        }
        const double straightness =
            line.size() > 1 ? dot(normalized(line.back() - line[line.size() - 2]), normalized(point - line.back())) : 0;
        if (straightness < -0.5) {
            return std::nullopt;
        }
        if (straightness > 1 - 1e-9) {
            line.pop_back();
        }
        line.push_back(point);
    }
    return line.size() > 1 ? std::optional(line) : std::nullopt;
}

double costOf(const Line& line) {
    double cost = 0;
    for (std::size_t leg = 1; leg < line.size(); ++leg) {
        cost += distance(line[leg - 1], line[leg]) + costOfBend;
    }
    return cost;
}

/// Lines that leave both doors squarely and cross over along one of the axes of the first, cheapest first.
std::vector<Line> linesToTry(const Opening& from, const Opening& to, double width, const Region& obstacles) {
    const double clearance = width / 2 + gapToRooms;
    const Vec2 leaves = from.span.middle() - from.inward * clearance;
    const Vec2 arrives = to.span.middle() - to.inward * clearance;
    std::vector<Line> lines;
    for (const Vec2 axis : {from.inward, leftOf(from.inward)}) {
        std::set<double> crossings{dot(leaves, axis), dot(arrives, axis)};
        for (const Polygon& loop : obstacles) {
            for (const Vec2 corner : loop) {
                crossings.insert({tidy(dot(corner, axis) - clearance), tidy(dot(corner, axis) + clearance)});
            }
        }
        const auto addLine = [&](double at) {
            const auto onCrossing = [&](Vec2 point) { return point + axis * (at - dot(point, axis)); };
            if (auto line = bendsOf(
                    {from.span.middle(), leaves, onCrossing(leaves), onCrossing(arrives), arrives, to.span.middle()})) {
                lines.push_back(std::move(*line));
            }
        };
        addLine(roundTo(dot(lerp(leaves, arrives, 0.5), axis), gapToRooms));
        std::ranges::for_each(crossings, addLine);
    }
    // Of lines that cost the same, the one that crosses over half way comes first.
    std::vector<std::pair<double, std::size_t>> order;
    order.reserve(lines.size());
    for (const Line& line : lines) {
        order.emplace_back(tidy(costOf(line)), order.size());
    }
    std::ranges::sort(order);
    std::vector<Line> sorted;
    std::ranges::transform(order, std::back_inserter(sorted), [&](const auto& entry) { return lines[entry.second]; });
    return sorted;
}

/// Its ends are the doors themselves.
Polygon outlineAlong(const Line& line, const Opening& from, const Opening& to, double width) {
    Polygon outline = ribbon(line, width);
    const auto jambOnRight = [](const Segment& span, Vec2 ahead) {
        return cross(ahead, span.b - span.a) > 0 ? span : Segment{span.b, span.a};
    };
    const Segment entrance = jambOnRight(from.span, -from.inward);
    const Segment exit = jambOnRight(to.span, to.inward);
    std::ranges::transform(outline, outline.begin(), [](Vec2 corner) { return tidy(corner); });
    outline.front() = entrance.a;
    outline.back() = entrance.b;
    outline[line.size() - 1] = exit.a;
    outline[line.size()] = exit.b;
    return outline;
}

} // namespace

std::optional<CorridorRoute> routeCorridor(const SharedList<Room>& rooms, const Opening& from, const Opening& to,
                                           std::string_view ignored) {
    constexpr double sliver = 0.01;
    constexpr std::size_t mostLines = 200;
    const double width = std::min(from.span.length(), to.span.length());
    const Box around = boundsOf(Segment{from.span.middle(), to.span.middle()}).grown(longestDetour);
    std::vector<Polygon> outlines;
    for (const Room& room : rooms) {
        if (room.id != ignored && around.overlaps(boundsOf(room.outline)) &&
            (onOneStorey(room.elevation, from.elevation) || onOneStorey(room.elevation, to.elevation))) {
            outlines.push_back(room.outline);
        }
    }
    const Region obstacles = regionOf(outlines);
    std::vector<Line> lines = linesToTry(from, to, width, obstacles);
    lines.resize(std::min(lines.size(), mostLines));
    // Doors that face each other across too short a way for a bend are joined by a slant.
    const Vec2 way = to.span.middle() - from.span.middle();
    if (dot(way, from.inward) < -touching && dot(way, to.inward) > touching) {
        const bool isNearlyStraight =
            std::abs(cross(way, from.inward)) < width / 2 && dot(from.inward, to.inward) < -0.9;
        lines.insert(isNearlyStraight ? lines.begin() : lines.end(), {from.span.middle(), to.span.middle()});
    }
    std::optional<CorridorRoute> best;
    for (const Line& line : lines) {
        Polygon outline = outlineAlong(line, from, to, width);
        if (!isSoundOutline(outline) || signedArea(outline) < 0) {
            continue;
        }
        if (areaOf(intersect(regionOf(outline), obstacles)) < sliver) {
            return CorridorRoute{line, std::move(outline), true};
        }
        best = best.value_or(CorridorRoute{line, std::move(outline)});
    }
    return best;
}

} // namespace alcove::editor
