// Floors are taken by area, largest first. Each founds a storey unless one is within head height, which it then joins.

#include "analysis/storeys.hpp"

#include "document/edits/heights.hpp"
#include "document/fixtures.hpp"

#include <map>

namespace alcove::editor {
namespace {

using AreaByHeight = std::map<double, double>;

void addRoomFloors(AreaByHeight& floors, const Room& room) {
    floors[room.elevation] += std::abs(signedArea(room.outline));
    // An imported trigger may span several floors. In a drawn room, what stands high is only on a platform.
    if (!isDrawn(room)) {
        for (const Spawn& spawn : room.spawns) {
            floors.try_emplace(std::max(room.elevation, roundTo(elevationOf(room, spawn), 0.01)));
        }
    }
}

AreaByHeight structureFloors(const Level& level) {
    constexpr double step = 0.25;
    constexpr double leastShare = 0.05;
    AreaByHeight floors;
    double most = 0;
    for (const auto [structure, mesh] : placedMeshes(level)) {
        for (std::size_t index = 0; structure->blocksMovement && index < mesh->shape.triangles.size(); ++index) {
            const Triangle face = structure->transform.triangle(mesh->shape.triangle(index));
            if (const Vec3 normal = face.areaNormal(); normal.z > 2 * length(normal.plan())) {
                most = std::max(most, floors[roundTo(face.a.z, step)] += normal.z / 2);
            }
        }
    }
    std::erase_if(floors, [&](const auto& floor) { return floor.second < most * leastShare; });
    if (level.ground) {
        floors[0] = Box3::endless;
    }
    return floors;
}

} // namespace

bool Storey::shows(const Room& room) const {
    const auto isHere = [&](const Spawn& spawn) { return holds(room, spawn); };
    return holds(room) || (!isDrawn(room) && std::ranges::any_of(room.spawns, isHere));
}

bool Storey::shows(const Room& room, const Fixture& fixture) const {
    return holds(room) || holds(room, fixture) ||
           (!isHole(fixture) && holds(elevationOf(room, fixture) + fixture.height));
}

std::vector<Storey> storeysOf(const Level& level, std::optional<double> also) {
    constexpr double dip = 0.5;
    AreaByHeight areas = level.rooms.empty() ? structureFloors(level) : AreaByHeight();
    for (const Room& room : level.rooms) {
        addRoomFloors(areas, room);
    }
    if (also || areas.empty()) {
        areas.try_emplace(also.value_or(0), -1);
    }
    std::vector<std::pair<double, double>> floors(areas.begin(), areas.end());
    std::ranges::sort(floors, {}, [](const auto& floor) { return std::pair(-floor.second, floor.first); });

    std::map<double, double> lowestFloors; // By each storey's main floor.
    for (const auto& [z, area] : floors) {
        auto nearest = lowestFloors.lower_bound(z);
        if (nearest != lowestFloors.begin() &&
            (nearest == lowestFloors.end() || z - std::prev(nearest)->first <= nearest->first - z)) {
            --nearest;
        }
        if (nearest == lowestFloors.end() || !onOneStorey(nearest->first, z)) {
            lowestFloors[z] = z;
        } else {
            nearest->second = std::min(nearest->second, z);
        }
    }
    std::vector<Storey> storeys;
    for (const auto& [elevation, lowest] : lowestFloors) {
        Storey storey{elevation};
        if (!storeys.empty()) {
            storey.low = storeys.back().high = std::max(lowest - dip, (storeys.back().elevation + lowest) / 2);
        }
        storeys.push_back(storey);
    }
    return storeys;
}

std::size_t storeyAt(std::span<const Storey> storeys, double z) {
    const auto above = std::ranges::upper_bound(storeys.subspan(1), z, {}, &Storey::low);
    return static_cast<std::size_t>(above - storeys.begin()) - 1;
}

} // namespace alcove::editor
