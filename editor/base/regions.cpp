#include "base/regions.hpp"

#include <clipper.hpp>

namespace alcove::editor {
namespace {

namespace clipper = ClipperLib;

constexpr double unitsPerMetre = 10'000;
constexpr double arcTolerance = 0.005;
constexpr double mitreLimit = 4;

clipper::Paths toPaths(std::span<const Polygon> polygons) {
    clipper::Paths paths;
    paths.reserve(polygons.size());
    for (const Polygon& polygon : polygons) {
        clipper::Path& path = paths.emplace_back();
        path.reserve(polygon.size());
        for (const Vec2 point : polygon) {
            path.emplace_back(std::llround(point.x * unitsPerMetre), std::llround(point.y * unitsPerMetre));
        }
    }
    return paths;
}

Polygon toPolygon(const clipper::Path& path) {
    Polygon polygon;
    polygon.reserve(path.size());
    for (const clipper::IntPoint& point : path) {
        polygon.push_back(Vec2{static_cast<double>(point.X), static_cast<double>(point.Y)} / unitsPerMetre);
    }
    return polygon;
}

Region toRegion(const clipper::Paths& paths) {
    Region region;
    region.reserve(paths.size());
    for (const clipper::Path& path : paths) {
        region.push_back(toPolygon(path));
    }
    return region;
}

Region combine(clipper::ClipType operation, const clipper::Paths& subject, const clipper::Paths& clip) {
    clipper::Clipper engine;
    engine.AddPaths(subject, clipper::ptSubject, true);
    engine.AddPaths(clip, clipper::ptClip, true);
    clipper::Paths result;
    engine.Execute(operation, result, clipper::pftNonZero, clipper::pftNonZero);
    return toRegion(result);
}

Region grow(const clipper::Paths& paths, double distance, clipper::JoinType joins, clipper::EndType ends) {
    clipper::ClipperOffset engine(mitreLimit, arcTolerance * unitsPerMetre);
    engine.AddPaths(paths, joins, ends);
    clipper::Paths result;
    engine.Execute(result, distance * unitsPerMetre);
    return toRegion(result);
}

} // namespace

Region regionOf(std::span<const Polygon> polygons) {
    clipper::Paths paths = toPaths(polygons);
    for (clipper::Path& path : paths) {
        if (!clipper::Orientation(path)) {
            clipper::ReversePath(path);
        }
    }
    return combine(clipper::ctUnion, paths, {});
}

Region regionOf(const Polygon& polygon) {
    return regionOf(std::span(&polygon, 1));
}

Region unite(const Region& first, const Region& second) {
    return combine(clipper::ctUnion, toPaths(first), toPaths(second));
}

Region intersect(const Region& first, const Region& second) {
    return combine(clipper::ctIntersection, toPaths(first), toPaths(second));
}

Region subtract(const Region& whole, const Region& removed) {
    return combine(clipper::ctDifference, toPaths(whole), toPaths(removed));
}

Region offset(const Region& region, double distance, Corners corners) {
    const clipper::JoinType joins = corners == Corners::Round ? clipper::jtRound : clipper::jtMiter;
    return grow(toPaths(region), distance, joins, clipper::etClosedPolygon);
}

Region thicken(std::span<const std::vector<Vec2>> polylines, double radius) {
    return grow(toPaths(polylines), radius, clipper::jtRound, clipper::etOpenRound);
}

std::vector<Region> partsOf(const Region& region) {
    clipper::Clipper engine;
    engine.AddPaths(toPaths(region), clipper::ptSubject, true);
    clipper::PolyTree tree;
    engine.Execute(clipper::ctUnion, tree, clipper::pftNonZero, clipper::pftNonZero);

    std::vector<Region> parts;
    for (const clipper::PolyNode* node = tree.GetFirst(); node != nullptr; node = node->GetNext()) {
        if (!node->IsHole()) {
            Region& part = parts.emplace_back(1, toPolygon(node->Contour));
            for (const clipper::PolyNode* hole : node->Childs) {
                part.push_back(toPolygon(hole->Contour));
            }
        }
    }
    return parts;
}

double areaOf(const Region& region) {
    double area = 0;
    for (const Polygon& loop : region) {
        area += signedArea(loop);
    }
    return area;
}

bool regionContains(const Region& region, Vec2 point) {
    return std::ranges::count_if(region, [&](const Polygon& loop) { return contains(loop, point); }) % 2 == 1;
}

std::optional<Vec2> nearestPointIn(const Region& region, Vec2 point) {
    if (regionContains(region, point)) {
        return point;
    }
    std::optional<Vec2> nearest;
    for (const Polygon& loop : region) {
        const Vec2 candidate = closestPoint(edgeOf(loop, nearestEdge(loop, point)), point);
        if (!nearest || distance(candidate, point) < distance(*nearest, point)) {
            nearest = candidate;
        }
    }
    return nearest;
}

} // namespace alcove::editor
