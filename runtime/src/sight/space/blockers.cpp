#include "sight/space/blockers.hpp"

#include "sight/tolerances.hpp"

#include <tuple>
#include <utility>

namespace alcove::sight {
namespace {

constexpr std::size_t bucketCount = 1024;
constexpr double nearMiss = closedGap / 2;

/// A little more than a near miss, so that a line which is given a fin passes well inside it.
constexpr double growth = 1.04 * nearMiss;

/// How far a sheet reaches, in sizes of its first triangle. That bounds the cost of one on a finely divided wall.
constexpr double sheetReach = 12;

/// How far inside the blocker the ray passes, as a share of the beam's width there. Not positive if it misses.
double shelterOf(const Blocker& blocker, const Ray& ray) {
    const double before = blocker.plane.heightOf(ray.from);
    const double after = blocker.plane.heightOf(ray.to);
    if (before <= 0 || after >= 0) {
        return 0;
    }
    const Vec3 along = ray.to - ray.from;
    double least = Box3::endless;
    Vec3 a = blocker.corners.back();
    for (const Vec3 b : blocker.corners) {
        const Vec3 across = cross(along, b - a);
        const double inside = dot(a - ray.from, across) * (blocker.clockwise ? -1 : 1);
        if (inside <= 0) {
            return 0;
        }
        least = std::min(least, inside * inside / lengthSquared(across));
        a = b;
    }
    const double share = before / (before - after);
    return std::sqrt(least) / (ray.widthAtEye * (1 - share) + ray.widthAtBody * share + closedGap);
}

bool holdsWell(std::span<const Vec3> corners, Vec3 normal, Vec3 point) {
    Vec3 a = corners.back();
    for (const Vec3 b : corners) {
        const double inside = dot(cross(b - a, point - a), normal);
        if (inside <= 0 || 4 * inside * inside < growth * growth * lengthSquared(b - a)) {
            return false;
        }
        a = b;
    }
    return true;
}

/// False for most triangles that the line misses, at a fraction of the cost of `crossing`.
bool mayCross(Vec3 from, Vec3 along, const Triangle& triangle) {
    const Vec3 turned = cross(along, triangle.a - from);
    return dot(turned, triangle.b - from) * dot(turned, triangle.c - from) <= 1e-12;
}

} // namespace

void Blockers::warmUp() {
    hits_.reserve(256);
    buckets_.reserve(bucketCount);
    sheets_.reserve(512);
    edges_.reserve(16'384);
    panels_.reserve(1024);
    corners_.reserve(8192);
}

void Blockers::reset(const Surfaces& surfaces, const Box& box) {
    surfaces_ = &surfaces;
    box_ = Box3::over(box);
    buckets_.assign(bucketCount, none);
    sheets_.clear();
    edges_.clear();
    panels_.clear();
    corners_.clear();
}

bool Blockers::isClear(Vec3 from, Vec3 to) {
    findHits(from, to);
    return hits_.empty() && !finFor(from, to);
}

Obstruction Blockers::trace(const Ray& ray, std::span<const std::uint32_t> spent) {
    findHits(ray.from, ray.to);
    std::ranges::sort(hits_, {},
                      [](const Hit& hit) { return std::tuple(hit.along, orderOfCorners(hit.triangle), hit.oneSided); });
    std::uint32_t best = none;
    double bestShelter = 0;
    bool metSpent = false;
    for (const Hit& hit : hits_) {
        const std::uint32_t panel = panelAt(hit, lerp(ray.from, ray.to, hit.along));
        if (panel == none) {
            continue;
        }
        const Blocker blocker = facing(panel, ray.from);
        if (std::ranges::find(spent, blocker.name) != spent.end()) {
            metSpent = true;
        } else if (const double shelter = shelterOf(blocker, ray);
                   shelter > bestShelter && !(hit.oneSided && blocker.clockwise)) {
            best = panel;
            bestShelter = shelter;
        }
    }
    if (best != none) {
        return {.blocker = facing(best, ray.from)};
    }
    const std::optional<Blocker> fin = metSpent ? std::nullopt : finFor(ray.from, ray.to);
    return {hits_.empty() && !fin, fin};
}

void Blockers::findHits(Vec3 from, Vec3 to) {
    hits_.clear();
    const Vec3 along = to - from;
    surfaces_->search(NearLine(from, to, graze), [&](const Triangle& triangle, const Surface& surface) {
        const auto share =
            surface.hides && mayCross(from, along, triangle) ? crossing(from, to, triangle) : std::nullopt;
        if (share && (!surface.oneSided || dot(triangle.areaNormal(), along) < 0)) {
            hits_.push_back({triangle, *share, surface.oneSided});
        }
    });
}

std::optional<Blocker> Blockers::finFor(Vec3 from, Vec3 to) {
    const Vec3 along = to - from;
    std::optional<Triangle> longest; // Only `a` and `b` count.
    const auto rank = [](const Triangle& edge) {
        return std::tuple(lengthSquared(edge.b - edge.a), orderOfCorners(edge));
    };
    surfaces_->search(NearLine(from, to, 2 * nearMiss), [&](const Triangle& triangle, const Surface& surface) {
        if (!surface.hides || (surface.oneSided && dot(triangle.areaNormal(), along) >= 0)) {
            return;
        }
        const auto& [a, b, c] = triangle;
        for (const Triangle& edge : {Triangle{a, b}, Triangle{b, c}, Triangle{c, a}}) {
            if (passing(from, to, edge.a, edge.b, nearMiss) && (!longest || rank(edge) > rank(*longest))) {
                longest = edge;
            }
        }
    });
    if (!longest) {
        return std::nullopt;
    }
    const Vec3 ahead = normalized(longest->b - longest->a);
    const Vec3 aside = normalized(cross(ahead, along));
    const Vec3 start = longest->a - ahead * growth;
    const Vec3 end = longest->b + ahead * growth;
    fin_ = {start - aside * growth, end - aside * growth, end + aside * growth, start + aside * growth};
    return Blocker{.plane = Plane::through(start, cross(ahead, aside)), .corners = fin_};
}

Blockers::Sheet& Blockers::sheetAt(const Hit& hit, Vec3 point) {
    std::uint32_t& bucket = buckets_[planeKeyOf(hit.triangle, atHeight(box_.min.plan(), 0)) % bucketCount];
    const auto belongs = [](const Sheet& sheet, const Triangle& triangle, bool oneSided) {
        return sheet.frame.holds(triangle) &&
               (!oneSided || (sheet.oneSided && dot(triangle.areaNormal(), sheet.frame.normal) > 0));
    };
    for (std::uint32_t number = bucket; number != none; number = sheets_[number].previous) {
        Sheet& sheet = sheets_[number];
        if (sheet.oneSided == hit.oneSided && sheet.box.contains(point) && belongs(sheet, hit.triangle, hit.oneSided)) {
            return sheet;
        }
    }

    const Box3 box = Box3{point, point}.grown(sheetReach * length(hit.triangle.bounds().size()));
    Sheet& sheet = sheets_.emplace_back(Sheet{SheetFrame(hit.triangle), hit.oneSided, box, edges_.size()});
    sheet.previous = std::exchange(bucket, static_cast<std::uint32_t>(sheets_.size() - 1));
    const Vec3 normal = sheet.frame.normal;
    const Vec3 slant{std::abs(normal.x), std::abs(normal.y), std::abs(normal.z)};
    const auto reaches = [&](const Box3& other) {
        return std::abs(dot(other.centre() - point, normal)) <= dot(other.size(), slant) / 2 + 2 * flatness &&
               box.overlaps(other) && box_.overlaps(other);
    };
    surfaces_->search(reaches, [&](const Triangle& triangle, const Surface& surface) {
        if (surface.hides && belongs(sheet, triangle, surface.oneSided) && reaches(triangle.bounds())) {
            addEdges(edges_, sheet.frame, triangle);
        }
    });
    cancelEdges(edges_, sheet.firstEdge);
    sheet.edgeCount = edges_.size() - sheet.firstEdge;
    return sheet;
}

std::uint32_t Blockers::panelAt(const Hit& hit, Vec3 point) {
    Sheet& sheet = sheetAt(hit, point);
    const SheetFrame& frame = sheet.frame;
    for (std::uint32_t number = sheet.lastPanel; number != none; number = panels_[number].previous) {
        const Panel& panel = panels_[number];
        if (holdsWell(std::span(corners_).subspan(panel.firstCorner, panel.cornerCount), frame.normal, point)) {
            return number;
        }
    }

    Area own{frame.flatten(hit.triangle.a), frame.flatten(hit.triangle.b), frame.flatten(hit.triangle.c)};
    if (signedArea(own.corners()) < 0) {
        own = {own.corners()[0], own.corners()[2], own.corners()[1]};
    }
    if (distanceToOutline(own.corners(), own.centre()) < graze / 10) {
        return none;
    }
    // A point on the triangle's very edge could be taken for one beyond it.
    const Vec2 flat = frame.flatten(point);
    const Vec2 inside = flat + normalized(own.centre() - flat) * std::min(distance(own.centre(), flat), growth / 8);
    const std::size_t first = corners_.size();
    addGrownCorners(coveredAround(std::span(edges_).subspan(sheet.firstEdge, sheet.edgeCount), inside).value_or(own),
                    frame);
    panels_.push_back({Plane::through(frame.origin, frame.normal), first, corners_.size() - first, sheet.lastPanel});
    return sheet.lastPanel = static_cast<std::uint32_t>(panels_.size() - 1);
}

void Blockers::addGrownCorners(const Area& area, const SheetFrame& frame) {
    // Past this, a mitred corner would reach out more than three times as far as the sides.
    constexpr double sharpest = -0.75;
    const Segment last = area.edge(area.size() - 1);
    Vec2 arriving = normalized(last.b - last.a);
    for (std::size_t index = 0; index < area.size(); ++index) {
        const auto [corner, next] = area.edge(index);
        const Vec2 leaving = normalized(next - corner);
        if (const double straightness = dot(arriving, leaving); straightness >= sharpest) {
            corners_.push_back(frame.lift(corner - leftOf(arriving + leaving) * (growth / (1 + straightness))));
        } else {
            corners_.push_back(frame.lift(corner + (arriving - leftOf(arriving)) * growth));
            corners_.push_back(frame.lift(corner - (leaving + leftOf(leaving)) * growth));
        }
        arriving = leaving;
    }
}

Blocker Blockers::facing(std::uint32_t panel, Vec3 eye) const {
    const auto& [plane, first, count, previous] = panels_[panel];
    const bool fromBehind = plane.heightOf(eye) < 0;
    return {2 * panel + (fromBehind ? 1 : 0), fromBehind ? plane.flipped() : plane,
            std::span(corners_).subspan(first, count), fromBehind};
}

} // namespace alcove::sight
