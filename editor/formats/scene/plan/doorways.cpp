#include "formats/scene/plan/doorways.hpp"

#include "base/regions.hpp"
#include "base/rounding.hpp"

#include <alcove/level_io.hpp>

#include <algorithm>

namespace alcove::editor::imports {
namespace {

constexpr double doorwayProbe = 0.05;
constexpr double widestDoorway = 8;
constexpr double doorwayNearby = 0.6;
constexpr double furthestDoorway = 1.25;
constexpr Vec3 waistHigh{0, 0, 1};

/// A stretch of an edge, in metres from its start, and the floor at its middle.
struct OpenStretch {
    double from = 0;
    double to = 0;
    double z = 0;
};

/// `floorAt` gives the z where the edge is open.
template <class FloorAt>
std::vector<OpenStretch> openStretchesOf(const Segment& edge, FloorAt floorAt) {
    const double size = edge.length();
    const auto count = static_cast<int>(std::ceil(size / doorwayProbe));
    std::vector<OpenStretch> stretches;
    std::vector<double> floors;
    for (int index = 0; index <= count; ++index) {
        if (const auto z = index < count ? floorAt(lerp(edge.a, edge.b, (index + 0.5) / count)) : std::nullopt) {
            floors.push_back(*z);
        } else if (!floors.empty()) {
            const double first = index - static_cast<double>(floors.size());
            stretches.push_back({size * first / count, size * index / count, floors[floors.size() / 2]});
            floors.clear();
        }
    }
    return stretches;
}

std::optional<Vec2> wallTowards(const LevelIndex& index, Vec3 feet, Vec2 reach) {
    const auto hit =
        index.structures().firstHit(feet + waistHigh, feet + waistHigh + atHeight(reach, 0), Blocking::Movement);
    return hit ? std::optional(hit->at.plan()) : std::nullopt;
}

bool liesOn(const Polygon& outline, const Segment& span) {
    return std::ranges::all_of(std::array{span.a, span.middle(), span.b}, [&](Vec2 point) {
        return distanceToOutline(outline, point) < alcove::limits::doorOffset / 2;
    });
}

} // namespace

std::vector<Door> doorsAcrossOutline(const Room& room, const Reach& reach, double playerRadius) {
    const auto floorAt = [&](Vec2 point) -> std::optional<double> {
        const std::vector<double> floors = reach.floorsAt(point);
        const auto held = std::ranges::find_if(floors, [&](double z) { return holdsFeet(room, z); });
        return held == floors.end() ? std::nullopt : std::optional(*held);
    };
    std::vector<Door> doors;
    for (std::size_t index = 0; index < room.outline.size(); ++index) {
        const Segment edge = edgeOf(room.outline, index);
        const auto at = [&](double along) {
            return tidy(lerp(edge.a, edge.b, std::clamp(along / edge.length(), 0.0, 1.0)));
        };
        // A little short of the jambs, which the floor's edge is a radius from.
        const double margin = playerRadius * 0.75;
        for (const auto& [from, to, z] : openStretchesOf(edge, floorAt)) {
            doors.push_back({.span = {at(from - margin), at(to + margin)}, .elevation = tidy(z)});
        }
    }
    return doors;
}

std::optional<Segment> doorwayAround(const LevelIndex& index, Vec3 feet) {
    std::optional<Segment> best;
    for (const Vec2 reach : regularPolygon({}, widestDoorway, 24)) {
        const auto first = wallTowards(index, feet, reach);
        const auto second = first ? wallTowards(index, feet, -reach) : std::nullopt;
        if (first && second && distance(*first, *second) < (best ? best->length() : widestDoorway)) {
            best = {tidy(*first), tidy(*second)};
        }
    }
    return best;
}

double openestHeading(const LevelIndex& index, Vec3 feet, double height) {
    constexpr int furthest = 60;
    const Vec3 waist{0, 0, height / 2};
    std::pair best{0, 0};
    for (int heading = -165; heading <= 180; heading += 15) {
        const Vec3 stride = Affine::turning(heading).axis(0) * (height / 4);
        int strides = 0;
        for (Vec3 at = feet; strides < furthest; ++strides) {
            const auto z = index.floorBelow(at + stride + waist);
            if (!z || *z < at.z - waist.z ||
                index.structures().firstHit(at + waist, at + stride + waist, Blocking::Movement)) {
                break;
            }
            at = atHeight((at + stride).plan(), *z);
        }
        best = std::max(best, {strides, heading});
    }
    return best.second;
}

std::vector<Door> openingsOf(const Room& room, const LevelIndex& index) {
    constexpr double narrowestOpening = 0.3;
    std::vector<Door> doors;
    for (std::size_t corner = 0; corner < room.outline.size(); ++corner) {
        const Segment edge = edgeOf(room.outline, corner);
        const Vec2 along = normalized(edge.b - edge.a);
        const Vec2 out = -leftOf(along);
        const auto floorAt = [&](Vec2 point) {
            const auto z = index.floorBelow(atHeight(point, room.elevation) + waistHigh);
            return z && !wallTowards(index, atHeight(point, *z), out * furthestDoorway) ? z : std::nullopt;
        };
        for (const auto& [from, to, z] : openStretchesOf(edge, floorAt)) {
            const Vec3 middle = atHeight(edge.a + along * ((from + to) / 2), z);
            const double half = (to - from) / 2;
            Segment span{wallTowards(index, middle, -along * (half + doorwayNearby)).value_or(edge.a + along * from),
                         wallTowards(index, middle, along * (half + doorwayNearby)).value_or(edge.a + along * to)};
            double beyond = 0;
            while (beyond < furthestDoorway && floorAt(middle.plan() + out * (beyond + doorwayProbe - 1e-3))) {
                beyond += doorwayProbe;
            }
            if (to - from >= narrowestOpening) {
                doors.push_back(
                    {.span = {tidy(span.a + out * beyond), tidy(span.b + out * beyond)}, .elevation = tidy(z)});
            }
        }
    }
    return doors;
}

bool layOnOutline(const Room& room, Door& door) {
    const Segment edge = edgeOf(room.outline, nearestEdge(room.outline, door.span.middle()));
    const Segment laid{tidy(closestPoint(edge, door.span.a)), tidy(closestPoint(edge, door.span.b))};
    if (distance(edge, door.span.middle()) > doorwayNearby || laid.length() <= door.span.length() / 2 ||
        laid.length() < doorwayProbe) {
        return false;
    }
    door.span = laid;
    return true;
}

bool reachOutTo(Room& room, const Door& door) {
    const Vec2 middle = door.span.middle();
    const double away = distanceToOutline(room.outline, middle);
    const Vec2 left = normalized(leftOf(door.span.b - door.span.a)) * (away + doorwayNearby);
    const bool isLeft = contains(room.outline, middle + left);
    if (door.span.length() < doorwayProbe || away > furthestDoorway ||
        isLeft == contains(room.outline, middle - left)) {
        return false;
    }
    const Vec2 in = isLeft ? left : -left;
    const auto [a, b] = door.span;
    Region whole = unite(regionOf(room.outline), regionOf(Polygon{a, b, b + in, a + in}));
    whole = subtract(whole, regionOf(Polygon{a, b, b - in, a - in}));
    if (whole.size() != 1 || findSelfCrossing(whole.front()) || !liesOn(whole.front(), door.span) ||
        !std::ranges::all_of(room.doors, [&](const Door& other) { return liesOn(whole.front(), other.span); })) {
        return false;
    }
    room.outline = whole.front();
    room.doors.push_back(door);
    return true;
}

} // namespace alcove::editor::imports
