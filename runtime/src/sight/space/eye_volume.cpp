#include "sight/space/eye_volume.hpp"

#include "sight/boom.hpp"
#include "sight/space/sheet.hpp"
#include "sight/tolerances.hpp"
#include "sight/viewpoints.hpp"

#include <alcove/angles.hpp>

namespace alcove::sight {
namespace {

/// Whether the point is inside something closed that is drawn from outside only: every line from it, other than
/// downward, leaves by more backs than it enters fronts.
bool isBehindTheScenes(const Surfaces& surfaces, Vec3 point) {
    // Askew, so as to miss the edges of square things.
    constexpr std::array ways{Vec3{0.7, 1.3, 97}, Vec3{97, 1.3, 0.7}, Vec3{-97, 0.7, 1.3}, Vec3{1.3, 97, 0.7},
                              Vec3{0.7, -97, 1.3}};
    return std::ranges::all_of(ways, [&](Vec3 way) {
        int backs = 0;
        surfaces.search(NearLine(point, point + way, graze), [&](const Triangle& triangle, const Surface& surface) {
            if (surface.oneSided && surface.solid && crossing(point, point + way, triangle)) {
                backs += dot(triangle.areaNormal(), way) > 0 ? 1 : -1;
            }
        });
        return backs > 0;
    });
}

/// Divides the prism along the triangles that `bars`, and notes which of them a line could pass.
template <class Bars>
void divideSpace(Volume& volume, const Surfaces& surfaces, const Prism& space, Bars bars) {
    Box3 box = boundsIn3d(moved(space.base, {0, 0, space.above.low}));
    box.add(boundsIn3d(moved(space.base, {0, 0, space.above.high})));
    box = box.grown(closedGap);
    std::vector<Triangle> opaque;
    std::vector<Triangle> oneSided;
    std::vector<Triangle> glass;
    surfaces.forEach(box, [&](const Triangle& triangle, const Surface& surface) {
        if (bars(surface)) {
            (surface.hides ? (surface.oneSided ? oneSided : opaque) : glass).push_back(triangle);
        }
    });
    std::vector<Facet> barriers = merged(std::move(opaque), false);
    // A little wider, so that it can tell what lies just outside the prism, and yet leave no gap to flow round by.
    Region region = space.region();
    for (Plane& side : region) {
        side = side.raised(closedGap / 2);
    }
    const auto addWindow = [&](const Facet& facet) {
        if (Facet part = within(facet, region); !part.empty()) {
            barriers.push_back(facet);
            volume.windows.push_back(std::move(part));
            return true;
        }
        return false;
    };
    std::ranges::for_each(merged(std::move(oneSided), true), addWindow);
    for (const Facet& pane : merged(std::move(glass), false)) {
        if (addWindow(pane)) {
            volume.windows.push_back(reversed(volume.windows.back()));
        }
    }
    volume.space = FloodedSpace(std::move(barriers), region, box);
    volume.exact = volume.exact && volume.space.isExact();
}

/// Floods from above each floor that reaches the threshold.
void pourOver(FloodedSpace& space, const Surfaces& surfaces, const Doorway& doorway, std::span<const Facet> floors) {
    const Level& level = surfaces.index().level();
    const Plane line = Plane::beside(doorway.threshold());
    const Vec3 along = atHeight(doorway.threshold().b - doorway.threshold().a, 0);
    for (const Facet& floor : floors) {
        const Facet strip = within(floor, std::array{line.raised(spaceSkin), line.flipped().raised(spaceSkin)});
        if (strip.empty()) {
            continue;
        }
        const auto [left, right] = std::ranges::minmax(strip, {}, [&](Vec3 corner) { return dot(corner, along); });
        // Eye height above a ledge may be above the ceiling.
        const bool isLedge = std::min(left.z, right.z) > doorway.elevation() + level.player.stepHeight;
        const Vec3 low{0, 0, doorway.knee() - closedGap};
        const Vec3 high{0, 0, isLedge ? doorway.knee() : level.camera.eyeHeights().low};
        space.pour({left + low, right + low, right + high, left + high}, [&](const Facet& piece) {
            return length(boundsIn3d(piece).plan().size()) > 2 * closedGap &&
                   !isBehindTheScenes(surfaces, centreOf(piece));
        });
    }
}

/// The ground plan that walls leave to the player.
std::vector<Region> groundPlanOf(const LevelIndex& index, const Doorway& doorway, const Interval& floors) {
    std::vector<Polygon> pieces;
    if (doorway.door() == nullptr) {
        pieces = {rectangle(Box::around(doorway.threshold().middle(), 2 * spaceSkin))};
    } else {
        pieces = floodedZone(index, *doorway.door(), doorway.inward(), [&](const Wall& wall) {
            return doorway.isBarredBy(wall, index.elevationOf(wall), floors) ? std::optional(true) : std::nullopt;
        });
    }
    std::vector<Region> regions;
    regions.reserve(pieces.size());
    for (const Polygon& piece : pieces) {
        regions.push_back(columnThrough(facetAt(piece, 0), {0, 0, 1}));
    }
    return regions;
}

/// Floors end at walls, and an eye must not lie in a wall's own plane.
Facet inset(Facet floor) {
    for (const Plane& side : floor.empty() ? Region() : columnThrough(floor, {0, 0, 1})) {
        floor = behind(std::move(floor), side.raised(-spaceSkin));
    }
    return floor;
}

HeightRange inset(HeightRange range) {
    const double skin = range.high - range.low > 4 * spaceSkin ? spaceSkin : 0;
    return {range.low + skin, skin > 0 ? range.high - skin : range.low};
}

/// Where the player's own eyes can be.
Volume headsOf(const Surfaces& surfaces, const Doorway& doorway) {
    const HeightRange eyes = surfaces.index().level().camera.eyeHeights();
    const Doorway::Floors floors = doorway.floors(surfaces);
    Volume volume{.exact = floors.exact};
    if (floors.heights.size() < 0) {
        return volume;
    }
    const Facet lowest = facetAt(doorway.outline(), floors.heights.low);
    divideSpace(volume, surfaces, {lowest, {doorway.knee() * 0.9, floors.heights.size() + eyes.high + 10 * closedGap}},
                [](const Surface& surface) { return surface.solid; });
    pourOver(volume.space, surfaces, doorway, floors.facets);

    const HeightRange above{eyes.low, eyes.high + (floors.exact ? 0 : floors.heights.size())};
    for (const Region& plan : groundPlanOf(surfaces.index(), doorway, floors.heights)) {
        for (const Facet& floor : floors.exact ? std::span<const Facet>(floors.facets) : std::span(&lowest, 1)) {
            if (Facet base = inset(within(floor, plan)); widthOf(base) > spaceSkin / 2) {
                volume.prisms.push_back({std::move(base), inset(above)});
            }
        }
    }
    return volume;
}

/// The floors of the volume that the flood reaches, each with how much higher the true floor may be.
std::vector<Prism> reachedFloors(const Volume& heads, const Doorway& doorway, HeightRange eyes) {
    std::vector<Prism> floors;
    for (const Prism& prism : heads.prisms) {
        const double doubt = std::max(0.0, prism.above.high - eyes.high);
        std::vector<Facet> parts;
        if (doubt > 0) {
            floors.push_back({prism.base, {0, doubt}});
        } else {
            heads.space.addWetParts(moved(prism.base, {0, 0, doorway.knee()}), parts);
        }
        for (Facet& part : parts) {
            if (widthOf(part) > spaceSkin / 2) {
                floors.push_back({moved(std::move(part), {0, 0, -doorway.knee()}), {}});
            }
        }
    }
    return floors;
}

Volume seenFromAbove(const Volume& heads, const LevelIndex& index, const Doorway& doorway) {
    const Vec3 offset = placeCamera(index, {}, 0).eye;
    Volume volume{.prisms = reachedFloors(heads, doorway, index.level().camera.eyeHeights()), .exact = heads.exact};
    for (Prism& prism : volume.prisms) {
        prism = {moved(std::move(prism.base), offset), {0, prism.above.high + doorway.jump()}};
    }
    return volume;
}

/// More than the boom can reach: it goes round corners here, but never through what would pull it in.
Volume atTheBoomsEnd(const Volume& heads, const Surfaces& surfaces, Vec2 facing, double yawRange) {
    const CameraSettings& camera = surfaces.index().level().camera;
    const EyeTree surface = heads.surface(facing);
    Volume volume{.exact = false};
    if (surface.empty()) {
        return volume;
    }
    Polygon stands;
    Box3 box;
    for (const Prism& prism : heads.prisms) {
        for (const Vec3 corner : prism.base) {
            stands.push_back(corner.plan());
            box.add({corner + Vec3{0, 0, prism.above.low}, corner + Vec3{0, 0, prism.above.high}});
        }
    }
    const Facet base = facetAt(boomHull(camera, stands, headingOf(facing), yawRange).corners(), 0);

    const double lift = cameraHeight(camera) - camera.eyeHeight;
    const HeightRange swept{box.min.z + std::min(lift, 0.0), box.max.z + std::max(lift, 0.0)};
    bool ducks = false;
    surfaces.forEach(Box3::over(box.plan(), swept.low - boomStandOff, swept.high + boomStandOff),
                     [&](const Triangle& triangle, const Surface& owner) {
                         ducks = ducks || (owner.hides && owner.wall == nullptr && triangle.areaNormal().z != 0);
                     });
    volume.prisms = {{base, ducks ? swept : HeightRange{box.min.z + lift, box.max.z + lift}}};
    divideSpace(volume, surfaces, {base, {swept.low - 10 * closedGap, swept.high + 10 * closedGap}},
                [](const Surface& owner) { return owner.hides && !owner.lid; });
    for (const EyeQuad& quad : surface.quads()) {
        volume.space.pour({quad.corners.begin(), quad.corners.end()}, [](const Facet&) { return true; });
    }
    return volume;
}

} // namespace

Volume eyeVolumeOf(const Surfaces& surfaces, const Doorway& doorway) {
    Volume heads = headsOf(surfaces, doorway);
    const CameraSettings& camera = surfaces.index().level().camera;
    switch (camera.rig) {
    case Rig::ThirdPerson:
        return atTheBoomsEnd(heads, surfaces, doorway.inward(),
                             doorway.door() != nullptr ? std::min(camera.yawRange, 360.0) : 360);
    case Rig::TopDown:
        return seenFromAbove(heads, surfaces.index(), doorway);
    default:
        return heads;
    }
}

Volume eyeVolumeOver(const Surfaces& surfaces, std::span<const Vec2> stands, HeightRange floor) {
    const CameraSettings& camera = surfaces.index().level().camera;
    const Facet base = facetAt(stands, floor.low);
    const HeightRange eyes = camera.eyeHeights();
    const double unevenness = floor.high - floor.low;
    if (camera.rig == Rig::TopDown) {
        const double jump = std::max(0.0, eyes.high - camera.eyeHeight);
        return {.prisms = {{moved(base, placeCamera(surfaces.index(), {}, 0).eye), {0, unevenness + jump}}}};
    }
    Volume heads{.prisms = {{base, {eyes.low, eyes.high + unevenness}}}};
    return camera.rig == Rig::ThirdPerson ? atTheBoomsEnd(heads, surfaces, {1, 0}, 360) : std::move(heads);
}

std::vector<Facet> reachedFloorOf(const Surfaces& surfaces, const Doorway& doorway) {
    std::vector<Facet> floors;
    for (Prism& floor :
         reachedFloors(headsOf(surfaces, doorway), doorway, surfaces.index().level().camera.eyeHeights())) {
        floors.push_back(std::move(floor.base));
    }
    return floors;
}

std::optional<Vec3> standIn(const Surfaces& surfaces, const Doorway& doorway, double across, double inward) {
    const LevelIndex& index = surfaces.index();
    const auto onFloor = [&](Vec2 point) {
        return atHeight(point, doorway.floorAt(index, point, doorway.elevation()));
    };
    const auto& [outerLeft, outerRight, innerRight, innerLeft] = doorway.outline();
    const bool atStart = doorway.door() == nullptr;
    const Vec3 sill = onFloor(lerp(doorway.threshold().a, doorway.threshold().b, atStart ? 0.5 : across));
    const Vec3 feet =
        atStart ? sill
                : onFloor(lerp(lerp(outerLeft, outerRight, across), lerp(innerLeft, innerRight, across), inward));

    const Vec3 knee{0, 0, doorway.knee()};
    bool open = true;
    const auto follow = [&](Vec3 from, Vec3 to) {
        surfaces.search(NearLine(from, to, closedGap), [&](const Triangle& triangle, const Surface& surface) {
            open = open && !(surface.solid && touching(from, to, triangle));
        });
    };
    follow(sill + knee, feet + knee);
    const HeightRange eyes = index.level().camera.eyeHeights();
    follow(feet + knee, feet + Vec3{0, 0, std::clamp(index.level().camera.eyeHeight, eyes.low, eyes.high)});
    const Segment path{sill.plan(), feet.plan()};
    const auto bars = [&](const Wall& wall) {
        return doorway.isBarredBy(wall, index.elevationOf(wall), {sill.z, sill.z});
    };
    index.forEachSegment(boundsOf(path).grown(closedGap), [&](const WallSegment& near) {
        open = open && !(bars(*near.wall) && distance(path, near.segment) < closedGap);
    });
    index.forEachSolid({path.b, path.b},
                       [&](const Wall& wall) { open = open && !(bars(wall) && contains(wall.points, path.b)); });
    return open && !isBehindTheScenes(surfaces, sill + knee) ? std::optional(feet) : std::nullopt;
}

} // namespace alcove::sight
