#include "sight/space/doorway.hpp"

#include "sight/space/sheet.hpp"
#include "sight/tolerances.hpp"

#include <alcove/angles.hpp>

#include <iterator>

namespace alcove::sight {
namespace {

constexpr std::size_t mostFloors = 200;

/// The least half-width of a zone, so that a flood has room to pass along it.
constexpr double leastHalfWidth = 0.005;

/// Heights that differ by less are the same to a foot.
constexpr double sameFooting = 0.05;

constexpr Vec3 upward{0, 0, 1};

/// Where the floors in one plane fill a rectangle that is square to the door, that takes their place.
std::vector<Facet> joined(std::vector<Facet> floors, Vec2 inward) {
    std::vector<Facet> all;
    for (std::span<Facet> left = floors; !left.empty();) {
        const Plane plane = planeOf(left.front());
        const std::size_t others = std::ranges::partition(left.subspan(1), [&](const Facet& floor) {
                                       const Interval heights = heightsOf(floor, plane);
                                       return std::max(heights.high, -heights.low) <= flatness;
                                   }).size();
        const std::span same = left.first(left.size() - others);
        left = left.last(others);
        Box box;
        for (const Facet& floor : same) {
            std::ranges::for_each(floor,
                                  [&](Vec3 at) { box.add(Vec2{dot(at.plan(), inward), cross(inward, at.plan())}); });
        }
        Facet whole;
        for (const Vec2 corner : rectangle(box)) {
            const Vec2 at = inward * corner.x + leftOf(inward) * corner.y;
            whole.push_back(atHeight(at, -plane.heightOf(atHeight(at, 0)) / plane.normal.z));
        }
        std::vector<Facet> bare{whole};
        for (std::size_t index = 0; same.size() > 1 && index < same.size(); ++index) {
            subtract(bare, columnThrough(same[index], upward), closedGap);
        }
        if (bare.empty()) {
            all.push_back(std::move(whole));
        } else {
            std::ranges::move(same, std::back_inserter(all));
        }
    }
    return all;
}

} // namespace

Doorway::Doorway(const Level& level, const Room& room, const Door& door)
    : level_(&level), door_(&door), inward_(inwardNormal(room, door)), elevation_(elevationOf(room, door)) {
    inward_ = inward_ == Vec2{} ? Vec2{1, 0} : inward_;
    const Vec2 middle = door.span.middle();
    const Vec2 right = -leftOf(inward_) * std::max(door.span.length() / 2, leastHalfWidth);
    const Vec2 outer = middle - inward_ * std::max(level.player.radius, leastHalfWidth);
    const Vec2 inner = middle + inward_ * level.player.entryDepth;
    const Vec2 justOutside = middle - inward_ * (2 * closedGap);
    outline_ = {outer - right, outer + right, inner + right, inner - right};
    threshold_ = {justOutside - right, justOutside + right};
    setWindow(level.player.entryDepth);
}

Doorway::Doorway(const Level& level) : level_(&level) {
    const Vec3 start = startOf(level).value();
    const Vec2 ahead = inward_ * leastHalfWidth;
    const Vec2 right = -leftOf(ahead);
    elevation_ = start.z;
    threshold_ = {start.plan() - right, start.plan() + right};
    outline_ = {threshold_.a - ahead, threshold_.b - ahead, threshold_.b + ahead, threshold_.a + ahead};
    setWindow(0);
}

/// The window widens inward if a stair could leave it within the zone.
void Doorway::setWindow(double depth) {
    const PlayerSettings& player = level_->player;
    leastRise_ = directionOf(std::min(player.maxSlope + 0.01, 85.0)).x;
    const double climb = player.stepHeight + depth * tangentOf(std::min(player.maxSlope, 70.0));
    const double widening = std::max(0.0, climb - player.height) / distance(outline_[1], outline_[2]);
    for (std::size_t side = 0; side < window_.size(); ++side) {
        const double sign = side == 0 ? 1 : -1;
        window_[side] = Plane::through(atHeight(outline_[0], elevation_ + sign * player.height),
                                       normalized(atHeight(inward_ * -widening, sign)));
    }
    const double halfHeight = std::max(climb, player.height);
    windowBox_ = Box3::over(boundsOf(outline_), elevation_ - halfHeight, elevation_ + halfHeight);
}

bool Doorway::isWalkable(const Triangle& triangle, const Surface& surface) const {
    const Vec3 normal = triangle.areaNormal();
    const double rise = surface.oneSided ? normal.z : std::abs(normal.z);
    return surface.solid && rise >= length(normal) * leastRise_;
}

/// As in a flat level, a wall on the player's own floor stops one who cannot jump, however low it is.
bool Doorway::canMount(const Wall& wall, double base, double feet) const {
    const bool climbs = jump() > 0 || std::abs(base - feet) > sameFooting;
    return base + wall.height <= feet + (climbs ? level_->player.stepHeight + jump() : 0);
}

bool Doorway::isBarredBy(const Wall& wall, double base, const Interval& heights) const {
    return wall.blocksMovement && !wall.breakable && base <= heights.low + sameFooting &&
           !canMount(wall, base, heights.high) && !canMount(wall, base, elevation_);
}

bool Doorway::countsGround() const {
    return level_->ground && elevation_ < level_->player.height && elevation_ >= -level_->player.stepHeight;
}

void Doorway::removeCovered(std::vector<Facet>& pieces, const Plane& floor, std::span<const Facet> others,
                            double gap) const {
    const Plane above = floor.raised(gap * floor.normal.z).flipped();
    for (const Plane& below : {floor.raised((level_->camera.eyeHeights().low - closedGap) * floor.normal.z),
                               Plane{upward, elevation_ + level_->player.stepHeight}}) {
        for (const Facet& other : others) {
            if (pieces.empty() || heightsOf(other, above).low >= 0 || heightsOf(other, below).low >= 0) {
                continue;
            }
            if (const Facet cover = within(other, std::array{above, below}); widthOf(cover) > closedGap / 2) {
                subtract(pieces, columnThrough(cover, upward), closedGap);
            }
        }
    }
}

Doorway::Floors Doorway::floors(const Surfaces& surfaces) const {
    const Facet level = facetAt(outline_, elevation_);
    Region zone = columnThrough(level, upward);
    zone.insert(zone.end(), window_.begin(), window_.end());

    std::vector<Triangle> triangles;
    surfaces.forEach(windowBox_, [&](const Triangle& triangle, const Surface& surface) {
        const double base = surface.wall != nullptr ? surfaces.index().elevationOf(*surface.wall) : 0;
        if (isWalkable(triangle, surface) &&
            (surface.wall == nullptr || (triangle.a.z > base && canMount(*surface.wall, base, elevation_)))) {
            triangles.push_back(triangle.areaNormal().z > 0 ? triangle : Triangle{triangle.a, triangle.c, triangle.b});
        }
    });
    std::vector<Facet> found = merged(std::move(triangles), true);
    for (Facet& floor : found) {
        floor = within(std::move(floor), zone);
    }
    std::erase_if(found, [](const Facet& floor) { return widthOf(floor) < closedGap / 10; });

    if (found.size() <= 4 * mostFloors) {
        found = joined(std::move(found), inward_);
    }
    Floors floors{.exact = found.size() <= mostFloors};
    const auto addUncovered = [&](const Facet& floor, double gap) {
        std::vector<Facet> pieces{floor};
        removeCovered(pieces, planeOf(floor), floors.exact ? found : std::span<const Facet>(), gap);
        floors.facets.insert(floors.facets.end(), pieces.begin(), pieces.end());
    };
    for (const Facet& floor : found) {
        addUncovered(floor, closedGap);
    }
    if (countsGround()) {
        addUncovered(facetAt(outline_, 0), -flatness);
    }
    std::vector<Facet> assumed;
    if (!countsGround() || elevation_ != 0 || door_ == nullptr) {
        assumed = {level};
    }
    // The start is where it is, whatever lies under it.
    for (std::size_t index = 0; floors.exact && door_ != nullptr && index < found.size(); ++index) {
        subtract(assumed, columnThrough(found[index], upward), closedGap);
    }
    floors.facets.insert(floors.facets.end(), assumed.begin(), assumed.end());
    for (const Facet& floor : floors.facets) {
        std::ranges::for_each(floor, [&](Vec3 corner) { floors.heights.add(corner.z); });
    }
    return floors;
}

double Doorway::floorAt(const LevelIndex& index, Vec2 point, double feet) const {
    const auto forEachFloor = [&](auto visit) {
        const auto offer = [&](double z) {
            if (std::ranges::all_of(window_,
                                    [&](const Plane& side) { return side.heightOf(atHeight(point, z)) <= 0; })) {
                visit(z);
            }
        };
        index.structures().forEach(Box3::over({point, point}, windowBox_.min.z, windowBox_.max.z),
                                   [&](const Triangle& triangle, const Structure& owner) {
                                       const Box3 box = triangle.bounds().grown(1);
                                       const auto share =
                                           crossing(atHeight(point, box.min.z), atHeight(point, box.max.z), triangle);
                                       if (share && isWalkable(triangle, Surface::of(owner))) {
                                           offer(triangle.a.z == triangle.b.z && triangle.a.z == triangle.c.z
                                                     ? triangle.a.z
                                                     : box.min.z + box.size().z * *share);
                                       }
                                   });
        index.forEachSolid({point, point}, [&](const Wall& wall) {
            const double base = index.elevationOf(wall);
            if (wall.blocksMovement && !wall.breakable && canMount(wall, base, elevation_) &&
                contains(wall.points, point)) {
                offer(base + wall.height);
            }
        });
    };

    std::optional<double> nearest;
    const auto consider = [&](double z) {
        const double headroom =
            std::max(z + level_->camera.eyeHeights().low - closedGap, elevation_ + level_->player.stepHeight);
        bool wanted = !nearest || std::pair(std::abs(z - feet), z) < std::pair(std::abs(*nearest - feet), *nearest);
        forEachFloor([&](double other) { wanted = wanted && !(other > z + closedGap && other < headroom); });
        nearest = wanted ? z : nearest;
    };
    forEachFloor(consider);
    if (!nearest || door_ == nullptr) {
        nearest = elevation_;
    }
    if (countsGround()) {
        consider(0);
    }
    return *nearest;
}

} // namespace alcove::sight
