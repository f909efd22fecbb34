#pragma once

#include "world/world_state.hpp"

#include <algorithm>
#include <numeric>

// Enemies and props each have a stream of chance of their own, made from the seed, the floor and the room's id: neither
// the route, nor the order of the rooms, nor an edit to the other table changes a draw.

namespace alcove {

enum class Stream { Enemies, Props };

inline Random streamFor(const WorldState& state, const Room& room, Stream stream, const Wave* wave = nullptr) {
    Hasher origin;
    origin.add(state.seed).add(static_cast<std::uint64_t>(state.floor)).add(static_cast<std::uint64_t>(stream));
    if (wave != nullptr) {
        origin.addText(wave->id);
    }
    return {origin.value(), room.id};
}

inline void shufflePoints(WorldState& state, std::size_t count, Random& random) {
    state.points.resize(count);
    std::iota(state.points.begin(), state.points.end(), std::uint32_t{0});
    random.shuffle(state.points);
}

inline void reportUnknownPrefab(WorldState& state, std::uint32_t room) {
    state.emit({.kind = EventKind::Misused, .entity = {.room = room}, .misuse = Misuse::UnknownPrefab});
}

template <class Kinds>
void reportUnknownRows(WorldState& state, std::uint32_t room, const std::vector<TableRow>& rows, const Kinds& kinds) {
    for (const TableRow& row : rows) {
        if (row.weight > 0 && findById(kinds, row.prefab) == nullptr) {
            reportUnknownPrefab(state, room);
        }
    }
}

inline void addResident(WorldState& state, std::uint32_t room, Entity entity, std::uint32_t point, Vec3 at,
                        double facing) {
    entity.room = room;
    entity.point = point;
    setHome(entity, at);
    entity.facing = facing;
    state.rooms[room].residents.push_back({entity});
}

inline std::size_t mostOf(const Density& density, std::size_t places) {
    return std::min(static_cast<std::size_t>(std::max({0, density.min, density.max})), places);
}

/// With those of its waves.
std::size_t mostEnemiesOf(const WorldState& state, const Room& room);

} // namespace alcove
