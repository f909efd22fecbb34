#include "preview/scene_picking.hpp"

#include <alcove/angles.hpp>

namespace alcove::editor::preview {
namespace {

constexpr Vec3 straightUp{0, 0, 1};

/// The index finds where faces are. Several may lie in one plane, as a hidden crate's base does on a floor, so all of
/// those at each place are tried.
std::optional<SceneryHit> firstDrawn(const Scene& scene, const Ray& ray, double reach, bool opaque,
                                     const StructureFilter& counts) {
    constexpr int mostLayers = 256;
    constexpr double flush = 1e-4;
    const StructureIndex& structures = scene.index->structures();
    const double nudge = flush / length(ray.direction);
    const bool fromAboveCut = ray.origin.z > scene.masonry.top && ray.direction.z < 0;
    double from = fromAboveCut ? (scene.masonry.top - ray.origin.z) / ray.direction.z : 0;
    std::optional<SceneryHit> first;
    const auto consider = [&](const Triangle& face, const Structure& structure) {
        const Vec3 front = normalized(face.areaNormal());
        const bool fromFront = dot(front, ray.direction) < 0;
        if (!first && structure.blocksSight == opaque && (fromFront || !structure.oneSided) &&
            crossing(ray.at(from - nudge), ray.at(from + nudge), face) && scene.coat(structure).opacity > 0 &&
            counts(structure)) {
            first = SceneryHit{from, fromFront ? front : -front, nullptr, &structure};
        }
    };
    for (int layer = 0; layer < mostLayers && from < reach && !first; ++layer) {
        const auto hit =
            structures.firstHit(ray.at(from), ray.at(reach), opaque ? Blocking::Sight : Blocking::Anything);
        if (!hit) {
            break;
        }
        from = std::lerp(from, reach, hit->along);
        if (!scene.isCutAway(hit->at)) {
            structures.forEach(Box3{hit->at, hit->at}.grown(flush), consider);
        }
        from += nudge;
    }
    return first;
}

} // namespace

std::optional<SceneryHit> firstOpaqueStructure(const Scene& scene, const Ray& ray, double reach,
                                               const StructureFilter& counts) {
    return firstDrawn(scene, ray, reach, true, counts);
}

std::optional<SceneryHit> firstClearStructure(const Scene& scene, const Ray& ray, double reach,
                                              const StructureFilter& counts) {
    return firstDrawn(scene, ray, reach, false, counts);
}

std::optional<SceneryHit> firstMasonry(const Scene& scene, const Ray& ray, double reach, const WallFilter& counts) {
    constexpr double rounding = 1e-6;
    const LevelIndex& index = *scene.index;
    std::optional<SceneryHit> first;
    const auto reachOf = [&](double height) { return (height - ray.origin.z) / ray.direction.z; };
    if (scene.hasGround() && ray.direction.z < 0 && reachOf(0) > 0 && reachOf(0) <= reach) {
        reach = reachOf(0);
        first = SceneryHit{reach, straightUp};
    }
    const auto consider = [&](double along, Vec3 normal, const Wall& wall) {
        const Vec3 at = ray.at(along) - straightUp * rounding;
        const double above = at.z - index.elevationOf(wall);
        if (along > 0 && along < (first ? first->reach : reach) && above >= 0 && above <= wall.height &&
            wall.source != WallSource::Prop && !scene.isCutAway(at) && !(scene.isGone && scene.isGone(wall)) &&
            counts(wall)) {
            first = SceneryHit{along, dot(normal, ray.direction) < 0 ? normal : -normal, &wall};
        }
    };
    const Segment path{ray.origin.plan(), ray.at(reach).plan()};
    index.forEachSegment(boundsOf(path), [&](const WallSegment& part) {
        if (const auto along = crossing(path, part.segment)) {
            consider(*along * reach, atHeight(leftOf(normalized(part.segment.b - part.segment.a)), 0), *part.wall);
        }
    });
    index.forEachSolid(boundsOf(path), [&](const Wall& wall) {
        const double top = std::min(index.elevationOf(wall) + wall.height, scene.masonry.top);
        if (const auto onTop = ray.meetsHeight(top); onTop && contains(wall.points, *onTop)) {
            consider(reachOf(top), straightUp, wall);
        }
    });
    return first;
}

std::optional<double> entryInto(const Figure& figure, const Ray& ray) {
    const Vec2 origin = rotated(ray.origin.plan() - figure.at.plan(), -figure.facing);
    const Vec2 direction = rotated(ray.direction.plan(), -figure.facing);
    double enters = 0;
    double leaves = Box3::endless;
    const auto clip = [&](double from, double along, double size) {
        const double first = (-size / 2 - from) / along;
        const double second = (size / 2 - from) / along;
        enters = std::max(enters, std::min(first, second));
        leaves = std::min(leaves, std::max(first, second));
    };
    clip(origin.x, direction.x, figure.size.x);
    clip(origin.y, direction.y, figure.size.y);
    clip(ray.origin.z - figure.at.z - figure.size.z / 2, ray.direction.z, figure.size.z);
    return enters > 0 && enters <= leaves ? std::optional(enters) : std::nullopt;
}

std::optional<Vec3> landingOf(const Scene& scene, const Ray& ray) {
    constexpr double offWall = 0.5;
    constexpr double sole = 0.01;
    auto hit = firstMasonry(scene, ray, furthestAlong(scene, ray), &Wall::blocksMovement);
    for (const auto first : {firstOpaqueStructure, firstClearStructure}) {
        // A picture of a floor may lie over an unseen one that is solid, so only liquids and the like are passed.
        const auto isFirm = [](const Structure& structure) {
            return structure.blocksSight || structure.blocksMovement;
        };
        if (const auto nearer = first(scene, ray, hit ? hit->reach + sole : furthestAlong(scene, ray), isFirm)) {
            hit = nearer;
        }
    }
    if (!hit) {
        return std::nullopt;
    }
    Vec3 place = ray.at(hit->reach);
    if (hit->wall != nullptr && place.z > scene.masonry.top - sole) {
        return std::nullopt; // The cut through a wall is no surface.
    }
    if (hit->normal.z >= directionOf(scene.index->level().player.maxSlope).x) {
        return place;
    }
    place += atHeight(normalized(hit->normal.plan()) * offWall, sole);
    const auto floor = scene.index->floorBelow(place);
    return floor ? std::optional(atHeight(place.plan(), *floor)) : std::nullopt;
}

double furthestAlong(const Scene& scene, const Ray& ray) {
    return 2 * (scene.reach() + std::abs(ray.origin.z - scene.floor));
}

} // namespace alcove::editor::preview
