#include "formats/scene/plan/played_floor.hpp"

#include <algorithm>
#include <map>
#include <set>

namespace alcove::editor::imports {
namespace {

constexpr double markerReach = 1.5;
constexpr double largestPerch = 100;
constexpr double smallestStorey = 20;
constexpr double farOverhead = 100;

/// Floor that is joined without a drop.
struct FloorPart {
    double area = 0;
    double covered = 0;      ///< The share of its area that has something overhead.
    double raised = 0;       ///< The share that has something a storey underneath.
    double inward = 0;       ///< The share that is the back of a face, as is the bottom of a block seen from inside.
    bool isBackdrop = false; ///< It runs under all of the scene, as a sea does, or the ground.
    Vec3 place;
    std::vector<std::size_t> patches;
    std::size_t spawns = 0;

    /// A roof is as large as the floor under it.
    double worth() const {
        return area * (1 - 0.99 * inward) * (1 - 0.7 * raised * (1 - covered)) * (isBackdrop ? 0.1 : 1);
    }
};

bool isBackOfFace(const StructureIndex& structures, Vec3 feet) {
    bool facesUp = false;
    structures.forEach(Box3{feet, feet}.grown(0.3), [&](const Triangle& triangle, const Structure& structure) {
        facesUp = facesUp || (structure.blocksMovement && normalized(triangle.areaNormal()).z > 0.5);
    });
    return !facesUp;
}

void sampleSurroundings(const WalkArea& area, FloorPart& part) {
    constexpr std::size_t samples = 24;
    const StructureIndex& structures = area.map().index().structures();
    const Vec3 up{0, 0, 1};
    double passed = 0;
    std::size_t taken = 0;
    for (const std::size_t number : part.patches) {
        const Patch& patch = area.patch(number);
        passed += signedArea(patch.corners);
        const auto due = static_cast<std::size_t>(std::round(samples * passed / part.area));
        if (due <= taken) {
            continue;
        }
        const double share = static_cast<double>(due - std::exchange(taken, due)) / samples;
        const Vec3 feet = atHeight(patch.centre(), patch.elevation());
        part.covered += structures.firstHit(feet + up, feet + up * farOverhead, Blocking::Movement) ? share : 0;
        part.raised += structures.firstHit(feet - up * 1.8, feet - up * farOverhead, Blocking::Movement) ? share : 0;
        part.inward += isBackOfFace(structures, feet) ? share : 0;
    }
}

std::map<std::uint32_t, FloorPart> floorPartsOf(const WalkArea& area) {
    std::map<std::uint32_t, FloorPart> parts;
    for (std::size_t number = 0; number < area.size(); ++number) {
        FloorPart& part = parts[area.parts()[number]];
        part.area += signedArea(area.patch(number).corners);
        part.patches.push_back(number);
    }
    const Box3 scene = area.map().index().structures().bounds();
    for (auto& [number, part] : parts) {
        const Patch& largest = area.patch(std::ranges::max(
            part.patches, {}, [&](std::size_t patch) { return signedArea(area.patch(patch).corners); }));
        part.place = atHeight(largest.centre(), largest.elevation());
        part.isBackdrop = part.area > 0.8 * scene.size().x * scene.size().y && part.place.z < scene.min.z + 1;
        if (part.area > 0) {
            sampleSurroundings(area, part);
        }
    }
    return parts;
}

std::optional<Footing> footingOf(const WalkArea& area, Vec3 marker) {
    const auto near = area.map().footingNear(marker, markerReach);
    return near ? near : area.map().footingBelow(marker + Vec3{0, 0, 0.5}, markerReach);
}

/// The nearest of the reached floor from which a head at `feet` is in the open.
std::optional<Vec3> floorOverlooked(const WalkArea& area, const Reach& reach, Vec3 feet) {
    const Vec3 head{0, 0, area.map().body().height - 0.1};
    for (const double away : {1.0, 2.0, 3.0, 5.0, 8.0, 12.0}) {
        for (const Vec2 point : regularPolygon(feet.plan(), away, 16)) {
            for (const double z : reach.floorsAt(point)) {
                if (!area.map().index().structures().firstHit(feet + head, atHeight(point, z) + head,
                                                              Blocking::Movement)) {
                    return atHeight(point, z);
                }
            }
        }
    }
    return std::nullopt;
}

std::vector<Vec3> placesVisited(const WalkArea& area, std::span<const Vec3> visited) {
    std::vector<Vec3> places;
    for (const Vec3 place : visited) {
        // A lift is marked at its top, and joins the floor beside that to the one below.
        for (const auto& footing : {area.map().footingNear(place, 2 * markerReach), footingOf(area, place),
                                    area.map().footingBelow(place, markerReach)}) {
            if (footing) {
                places.push_back(footing->at);
            }
        }
    }
    return places;
}

} // namespace

PlayedFloor findPlayedFloor(const WalkArea& area, const Whereabouts& whereabouts) {
    std::map<std::uint32_t, FloorPart> parts = floorPartsOf(area);
    const auto partOf = [&](const Footing& footing) -> FloorPart& {
        return parts.at(area.parts()[area.numberOf(*footing.patch)]);
    };
    std::vector<std::optional<Footing>> footings;
    for (const Vec3 spawn : whereabouts.spawns) {
        if (const auto& footing = footings.emplace_back(footingOf(area, spawn))) {
            ++partOf(*footing).spawns;
        }
    }
    std::optional<Vec3> start;
    if (const auto footing = whereabouts.start ? footingOf(area, *whereabouts.start) : std::nullopt) {
        start = footing->at;
    } else if (!parts.empty()) {
        const auto worth = [](const auto& part) {
            return part.second.worth() * static_cast<double>(1 + part.second.spawns);
        };
        start = std::ranges::max_element(parts, {}, worth)->second.place;
    }
    std::vector<Vec3> seeds = placesVisited(area, whereabouts.visited);
    if (start) {
        seeds.push_back(*start);
    }
    for (const auto& [number, part] : parts) {
        const bool isIndoors =
            part.area >= smallestStorey && part.covered > 0.5 && !part.isBackdrop && part.inward < 0.5;
        if ((isIndoors && !whereabouts.isComplete) || (part.spawns > 0 && part.area > largestPerch)) {
            seeds.push_back(part.place);
        }
    }
    PlayedFloor played{area.reachedFrom(seeds), start};
    for (std::size_t index = 0; index < footings.size(); ++index) {
        const std::optional<Footing>& footing = footings[index];
        const bool isReached = footing && played.reach.has(area.numberOf(*footing->patch));
        auto place = isReached ? footing->at : floorOverlooked(area, played.reach, whereabouts.spawns[index]);
        if (!place && footing && partOf(*footing).inward < 0.5) {
            place = seeds.emplace_back(footing->at);
        }
        played.spawns.push_back(place);
    }
    const Reach reached = area.reachedFrom(seeds);
    std::set<std::optional<std::uint32_t>> seeded;
    std::ranges::for_each(seeds, [&](Vec3 seed) { seeded.insert(area.partAt(seed)); });
    std::vector<bool> patches(area.size());
    for (const auto& [number, part] : parts) {
        // To fall onto the backdrop is to leave the level.
        const bool isLeft = part.isBackdrop && part.spawns == 0 && !seeded.contains(number);
        const bool isPlayed = reached.has(part.patches.front()) && !isLeft;
        std::ranges::for_each(part.patches, [&](std::size_t patch) { patches[patch] = isPlayed; });
        played.areaLeftOut += isPlayed ? 0 : part.area * (1 - part.inward);
    }
    played.reach = Reach(area, std::move(patches));
    return played;
}

} // namespace alcove::editor::imports
