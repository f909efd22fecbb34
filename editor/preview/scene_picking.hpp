#pragma once

#include "preview/scene.hpp"

// Rays into a scene meet what is drawn: nothing that is cut away or gone, and no one-sided face from behind.

namespace alcove::editor::preview {

/// The ground, if neither a wall nor a structure.
struct SceneryHit {
    double reach = 0; ///< Along the ray.
    Vec3 normal;      ///< A unit vector, towards the ray's origin.
    const Wall* wall = nullptr;
    const Structure* structure = nullptr;
};

/// Rays pass through those for which it is false.
using StructureFilter = std::function<bool(const Structure&)>;
using WallFilter = std::function<bool(const Wall&)>;

std::optional<SceneryHit> firstOpaqueStructure(const Scene& scene, const Ray& ray, double reach,
                                               const StructureFilter& counts);
std::optional<SceneryHit> firstClearStructure(const Scene& scene, const Ray& ray, double reach,
                                              const StructureFilter& counts);

/// The first wall, or else the ground.
std::optional<SceneryHit> firstMasonry(const Scene& scene, const Ray& ray, double reach, const WallFilter& counts);

/// How far along the ray it enters the figure's box.
std::optional<double> entryInto(const Figure& figure, const Ray& ray);

/// Where feet come to rest if put on what the ray meets: on it or, if it is too steep, on the floor before it.
std::optional<Vec3> landingOf(const Scene& scene, const Ray& ray);

/// No ray need be followed further than this.
double furthestAlong(const Scene& scene, const Ray& ray);

} // namespace alcove::editor::preview
