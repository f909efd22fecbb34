#include "sight/space/panels.hpp"

namespace alcove::sight {
namespace {

constexpr std::size_t bucketCount = 1024;

/// How far a sheet reaches, in sizes of its first triangle. That bounds the cost of one on a finely divided wall.
constexpr double sheetReach = 8;

/// How far to either side of its plane a rough panel takes in triangles, as a share of its reach.
constexpr double roughness = 0.6;

bool holdsWell(std::span<const Vec3> corners, Vec3 normal, Vec3 point) {
    Vec3 a = corners.back();
    for (const Vec3 b : corners) {
        const double inside = dot(cross(b - a, point - a), normal);
        if (inside <= 0 || 4 * inside * inside < seamGrowth * seamGrowth * lengthSquared(b - a)) {
            return false;
        }
        a = b;
    }
    return true;
}

/// The way that the triangles face on the whole. None counts for more than `area`.
Vec3 commonNormalOf(std::span<const Triangle> triangles, double area) {
    // Whole numbers, so that the sum does not depend on the order in which the index gave the triangles.
    Vec3 sum;
    for (const Triangle& triangle : triangles) {
        const Vec3 normal = triangle.areaNormal();
        const Vec3 scaled = normal * (1e6 / std::max(2 * area, length(normal)));
        sum += Vec3{std::trunc(scaled.x), std::trunc(scaled.y), std::trunc(scaled.z)};
    }
    return normalized(sum);
}

} // namespace

void Panels::warmUp() {
    buckets_.reserve(bucketCount);
    sheets_.reserve(512);
    edges_.reserve(16'384);
    panels_.reserve(1024);
    corners_.reserve(8192);
    table_.reserve(32'768);
    nearby_.reserve(4096);
}

void Panels::reset(const Surfaces& surfaces, const Box& box) {
    surfaces_ = &surfaces;
    box_ = box;
    buckets_.assign(bucketCount, none);
    sheets_.clear();
    edges_.clear();
    panels_.clear();
    corners_.clear();
}

std::uint32_t Panels::flatAt(const Triangle& triangle, bool oneSided, Vec3 point, bool gathers) {
    std::uint32_t& bucket = buckets_[planeKeyOf(triangle, atHeight(box_.min, 0)) % bucketCount];
    for (std::uint32_t number = bucket; number != none; number = sheets_[number].previous) {
        Sheet& sheet = sheets_[number];
        if (sheet.oneSided == oneSided && sheet.box.contains(point) && sheet.takes(triangle, oneSided)) {
            return cutFrom(sheet, triangle, point);
        }
    }
    if (!gathers) {
        return none;
    }
    sheets_.push_back(gatherSheet(triangle, oneSided, point));
    sheets_.back().previous = bucket;
    bucket = static_cast<std::uint32_t>(sheets_.size() - 1);
    return cutFrom(sheets_.back(), triangle, point);
}

Panels::Sheet Panels::gatherSheet(const Triangle& seed, bool oneSided, Vec3 point) {
    Box3 box = Box3{point, point}.grown(sheetReach * length(seed.bounds().size()));
    Sheet sheet{SheetFrame(seed), oneSided, box, edges_.size()};
    box.min = {std::max(box.min.x, box_.min.x), std::max(box.min.y, box_.min.y), box.min.z};
    box.max = {std::min(box.max.x, box_.max.x), std::min(box.max.y, box_.max.y), box.max.z};
    const Vec3 normal = sheet.frame.normal;
    const Vec3 slant{std::abs(normal.x), std::abs(normal.y), std::abs(normal.z)};
    const double offset = 2 * dot(sheet.frame.origin, normal);
    const auto reaches = [&](const Box3& other) {
        return box.overlaps(other) &&
               std::abs(dot(other.min + other.max, normal) - offset) <= dot(other.size(), slant) + 4 * flatness;
    };
    surfaces_->search(reaches, [&](const Triangle& triangle, const Surface& surface) {
        if (surface.hides && sheet.takes(triangle, surface.oneSided) && box.overlaps(triangle.bounds())) {
            addEdges(edges_, sheet.frame, triangle);
        }
    });
    cancelEdges(edges_, sheet.firstEdge, table_);
    sheet.edgeCount = edges_.size() - sheet.firstEdge;
    return sheet;
}

std::uint32_t Panels::cutFrom(Sheet& sheet, const Triangle& triangle, Vec3 point) {
    const SheetFrame& frame = sheet.frame;
    for (std::uint32_t number = sheet.lastPanel; number != none; number = panels_[number].previous) {
        const Panel& panel = panels_[number];
        if (holdsWell(std::span(corners_).subspan(panel.firstCorner, panel.cornerCount), frame.normal, point)) {
            return number;
        }
    }

    Area own{frame.flatten(triangle.a), frame.flatten(triangle.b), frame.flatten(triangle.c)};
    if (signedArea(own.corners()) < 0) {
        own = {own.corners()[0], own.corners()[2], own.corners()[1]};
    }
    if (distanceToOutline(own.corners(), own.centre()) < graze / 10) {
        return none;
    }
    // A point on the triangle's very edge could be taken for one beyond it.
    const Vec2 flat = frame.flatten(point);
    const Vec2 inside = flat + normalized(own.centre() - flat) * std::min(distance(own.centre(), flat), seamGrowth / 8);
    const std::size_t first = corners_.size();
    addGrownCorners(coveredAround(std::span(edges_).subspan(sheet.firstEdge, sheet.edgeCount), inside).value_or(own),
                    frame);
    panels_.push_back(
        {Plane::through(frame.origin, frame.normal), sheet.oneSided, first, corners_.size() - first, sheet.lastPanel});
    return sheet.lastPanel = static_cast<std::uint32_t>(panels_.size() - 1);
}

std::uint32_t Panels::roughAt(Vec3 from, Vec3 to, Vec3 point, double reach) {
    nearby_.clear();
    surfaces_->forEach(Box3{point, point}.grown(reach), [&](const Triangle& triangle, const Surface& surface) {
        const bool faces = dot(triangle.areaNormal(), to - from) < 0;
        if (surface.hides && (faces || !surface.oneSided)) {
            nearby_.push_back(faces ? triangle : Triangle{triangle.a, triangle.c, triangle.b});
        }
    });
    const Vec3 normal = commonNormalOf(nearby_, reach * reach / 32);
    if (normal == Vec3{}) {
        return none;
    }
    const SheetFrame frame(point, normal);
    const double margin = std::min({reach * roughness, 0.9 * frame.depthOf(from), -0.9 * frame.depthOf(to)});
    const std::size_t first = edges_.size();
    Interval depths;
    for (const Triangle& triangle : nearby_) {
        if (frame.holds(triangle, margin) && dot(triangle.areaNormal(), frame.normal) > 0) {
            addEdges(edges_, frame, triangle, true);
            for (const Vec3 corner : {triangle.a, triangle.b, triangle.c}) {
                depths.add(frame.depthOf(corner));
            }
        }
    }
    cancelEdges(edges_, first, table_);
    const std::optional<Area> area = coveredAround(std::span(edges_).subspan(first), {});
    edges_.resize(first);
    if (!area) {
        return none;
    }
    const Vec3 front = frame.normal * (depths.high + graze);
    panels_.push_back(
        {Plane::through(point + front, normal), true, corners_.size(), area->size(), none, depths.size() + 2 * graze});
    for (const Vec2 corner : area->corners()) {
        corners_.push_back(frame.lift(corner) + front);
    }
    return static_cast<std::uint32_t>(panels_.size() - 1);
}

void Panels::addGrownCorners(const Area& area, const SheetFrame& frame) {
    // Past this, a mitred corner would reach out more than three times as far as the sides.
    constexpr double sharpest = -0.75;
    const Segment last = area.edge(area.size() - 1);
    Vec2 arriving = normalized(last.b - last.a);
    for (std::size_t index = 0; index < area.size(); ++index) {
        const auto [corner, next] = area.edge(index);
        const Vec2 leaving = normalized(next - corner);
        if (const double straightness = dot(arriving, leaving); straightness >= sharpest) {
            corners_.push_back(frame.lift(corner - leftOf(arriving + leaving) * (seamGrowth / (1 + straightness))));
        } else {
            corners_.push_back(frame.lift(corner + (arriving - leftOf(arriving)) * seamGrowth));
            corners_.push_back(frame.lift(corner - (leaving + leftOf(leaving)) * seamGrowth));
        }
        arriving = leaving;
    }
}

std::optional<Blocker> Panels::facing(std::uint32_t panel, Vec3 eye) const {
    const auto& [plane, oneSided, first, count, previous, thickness] = panels_[panel];
    const bool fromBehind = plane.heightOf(eye) < 0;
    if (fromBehind && oneSided) {
        return std::nullopt;
    }
    return Blocker{2 * panel + (fromBehind ? 1 : 0), fromBehind ? plane.flipped() : plane,
                   std::span(corners_).subspan(first, count), fromBehind, thickness};
}

} // namespace alcove::sight
