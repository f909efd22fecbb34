#include "sight/space/blockers.hpp"

#include <tuple>

namespace alcove::sight {
namespace {

// Shelter is how far inside a blocker the ray passes, as a share of the beam's width there.

/// With this much, no better blocker is looked for.
constexpr double ampleShelter = 0.3;

/// With less, a rough panel may do better.
constexpr double fairShelter = 0.15;

/// With less, a blocker takes only a scrap out of the beam.
constexpr double poorShelter = 0.04;

/// Zero if the ray misses.
double shelterOf(const Blocker& blocker, const Ray& ray) {
    const double before = blocker.plane.heightOf(ray.from);
    const double after = blocker.plane.heightOf(ray.to);
    if (before <= 0 || after >= -blocker.thickness) {
        return 0;
    }
    const Vec3 along = ray.to - ray.from;
    double least = Box3::endless;
    Vec3 a = blocker.corners.back();
    for (const Vec3 b : blocker.corners) {
        const Vec3 across = blocker.clockwise ? cross(b - a, along) : cross(along, b - a);
        const double inside =
            dot(a - ray.from, across) - std::max(0.0, blocker.thickness * dot(blocker.plane.normal, across));
        if (inside <= 0) {
            return 0;
        }
        least = std::min(least, inside * inside / lengthSquared(across));
        a = b;
    }
    return std::sqrt(least) / ray.widthAt(before / (before - after));
}

/// False for most triangles that the line misses, at a fraction of the cost of `crossing`.
bool mayCross(Vec3 from, Vec3 along, const Triangle& triangle) {
    const Vec3 turned = cross(along, triangle.a - from);
    return dot(turned, triangle.b - from) * dot(turned, triangle.c - from) <= 1e-12;
}

} // namespace

void Blockers::warmUp() {
    panels_.warmUp();
    hits_.reserve(256);
}

void Blockers::reset(const Surfaces& surfaces, const Box& box) {
    surfaces_ = &surfaces;
    panels_.reset(surfaces, box);
    good_ = {};
    rough_ = {};
    roughWait_ = 0;
}

bool Blockers::isClear(Vec3 from, Vec3 to) {
    findHits(from, to);
    return hits_.empty() && !finFor(from, to);
}

Obstruction Blockers::trace(const Ray& ray, std::span<const std::uint32_t> spent) {
    Choice choice{ray, spent};
    for (const std::uint32_t panel : good_.all()) {
        consider(choice, panel);
    }
    if (choice.shelter < ampleShelter) {
        findHits(ray.from, ray.to);
        considerFlat(choice);
        considerRough(choice);
    }
    // A ray that meets what its beam is clear of is no line of that beam, and a scrap more will not mend that.
    if (choice.metSpent && choice.shelter < poorShelter) {
        return {};
    }
    if (choice.panel != Panels::none) {
        good_.add(choice.shelter > ampleShelter / 2 ? choice.panel : Panels::none);
        return {.blocker = panels_.facing(choice.panel, ray.from)};
    }
    const std::optional<Blocker> fin = finFor(ray.from, ray.to);
    return {hits_.empty() && !fin, fin};
}

void Blockers::consider(Choice& choice, std::uint32_t panel) const {
    const auto blocker = panel != Panels::none ? panels_.facing(panel, choice.ray.from) : std::nullopt;
    const double shelter = blocker ? shelterOf(*blocker, choice.ray) : 0;
    if (shelter > 0 && std::ranges::find(choice.spent, blocker->name) != choice.spent.end()) {
        choice.metSpent = true;
    } else if (shelter > choice.shelter) {
        choice.panel = panel;
        choice.shelter = shelter;
    }
}

/// Gathering a sheet costs several rays, so only the triangle that looks largest is worth one.
void Blockers::considerFlat(Choice& choice) {
    const Ray& ray = choice.ray;
    const Vec3 way = normalized(ray.to - ray.from);
    for (Hit& hit : hits_) {
        const double width = ray.widthAt(hit.along);
        hit.promise = std::abs(dot(hit.triangle.areaNormal(), way)) / (width * width);
    }
    std::ranges::sort(hits_, [](const Hit& a, const Hit& b) {
        const auto orderOfHit = [](const Hit& hit) { return std::pair(orderOfCorners(hit.triangle), hit.oneSided); };
        return a.promise != b.promise ? a.promise > b.promise : orderOfHit(a) < orderOfHit(b);
    });
    for (std::size_t index = 0; index < hits_.size() && choice.shelter < ampleShelter; ++index) {
        const auto& [triangle, along, oneSided, promise] = hits_[index];
        const bool gathers = index == 0 || choice.panel == Panels::none;
        consider(choice, panels_.flatAt(triangle, oneSided, lerp(ray.from, ray.to, along), gathers));
    }
}

/// For a beam that small triangles have been wearing away a scrap at a time.
void Blockers::considerRough(Choice& choice) {
    constexpr std::size_t scraps = 2;
    constexpr double smallPromise = 0.5;
    constexpr double roughReach = 12; // In sizes of the triangle.
    constexpr std::size_t trianglesPerRay = 50;
    if (hits_.empty() || choice.shelter >= fairShelter || choice.spent.size() < scraps) {
        return;
    }
    for (const std::uint32_t panel : rough_.all()) {
        consider(choice, panel);
    }
    const Hit& hit = hits_.front();
    const double before = choice.shelter;
    if (before >= fairShelter || before == 0 || hit.promise >= smallPromise) {
        return;
    }
    if (roughWait_ > 0) {
        --roughWait_;
        return;
    }
    const Ray& ray = choice.ray;
    const double reach = std::min(ray.widthAt(hit.along) / 2, roughReach * length(hit.triangle.bounds().size()));
    const std::uint32_t panel = panels_.roughAt(ray.from, ray.to, lerp(ray.from, ray.to, hit.along), reach);
    rough_.add(panel);
    consider(choice, panel);
    // After a failure, it waits for about as much other work as that wasted.
    roughWait_ = choice.shelter > 2 * before ? 0 : panels_.roughEffort() / trianglesPerRay;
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
    const Vec3 start = longest->a - ahead * seamGrowth;
    const Vec3 end = longest->b + ahead * seamGrowth;
    fin_ = {start - aside * seamGrowth, end - aside * seamGrowth, end + aside * seamGrowth, start + aside * seamGrowth};
    return Blocker{.plane = Plane::through(start, cross(ahead, aside)), .corners = fin_};
}

} // namespace alcove::sight
