// Rooms beyond `Spawning::despawnDistance` lend their objects back to the pool, and keep a record of each.

#include "world/world_state.hpp"

#include <algorithm>

namespace alcove {
namespace {

/// A room comes back at this share of the distance at which it went, so that pacing at the limit changes nothing.
constexpr double returnShare = 0.9;

/// However short the setting, a room is back before the player can touch its door.
/// With `dressAhead`, it is back before it can be seen.
double stowDistance(const WorldState& state) {
    const Level& level = state.level();
    const double least = level.spawning.dressAhead ? unseenDistance(state) : 2 * level.player.radius;
    return std::max(*level.spawning.despawnDistance, least / returnShare);
}

/// With `dressAhead`, furnishings come and go by a rule of their own.
bool goesWithRoom(const WorldState& state, const Resident& resident) {
    return resident.entity.kind == EntityKind::Enemy || !state.level().spawning.dressAhead;
}

double distanceToRoom(const WorldState& state, const Room& room) {
    const Vec3 feet = state.player.feet();
    const double across = distanceOnPlan(room, feet.plan());
    if (state.level().spawning.dressAhead) {
        return across; // As the fog is measured.
    }
    const double top = room.elevation + room.height.value_or(Box3::endless);
    const double upOrDown = std::max({0.0, room.elevation - feet.z, feet.z - top});
    return upOrDown > 0 ? length({across, upOrDown}) : across;
}

bool isFar(const WorldState& state, std::uint32_t room, double limit) {
    // An enemy that has chased the player out of its room must not vanish at their heels.
    const auto isNear = [&](const Resident& resident) {
        return resident.state == Resident::State::Out &&
               distance(state.entities[resident.entity.handle.index].feet(), state.player.feet()) <= limit;
    };
    // One that has strayed would come back with its room, perhaps under the player's nose.
    const Room& home = state.level().rooms[room];
    const auto hasStrayed = [&](const Resident& resident) {
        return resident.state == Resident::State::Out && resident.entity.kind == EntityKind::Enemy &&
               !contains(home.outline, state.entities[resident.entity.handle.index].at);
    };
    const std::vector<Resident>& residents = state.rooms[room].residents;
    return distanceToRoom(state, home) > limit && std::ranges::none_of(residents, isNear) &&
           !(state.level().spawning.dressAhead && std::ranges::any_of(residents, hasStrayed));
}

void stowRoom(WorldState& state, RoomState& room) {
    room.status.stowed = true;
    for (const Resident& resident : room.residents) {
        if (resident.state == Resident::State::Out && goesWithRoom(state, resident)) {
            putAway(state, resident.entity.handle, Cause::Far);
        }
    }
}

/// What the pool refuses stays stowed, for the player's next return.
void restoreRoom(WorldState& state, std::uint32_t index) {
    RoomState& room = state.rooms[index];
    room.status.stowed = false;
    state.unstowedRooms.push_back(index);

    const View view = state.currentView();
    int refused = 0;
    for (std::uint32_t number = 0; number < room.residents.size(); ++number) {
        const Resident& resident = room.residents[number];
        if (resident.state != Resident::State::Stowed || !goesWithRoom(state, resident)) {
            continue;
        }
        if (const Handle handle = bringOut(state, resident.entity, Cause::Restored, number)) {
            watchForPopIn(state, handle, view, Cause::Restored);
        } else if (resident.entity.kind == EntityKind::Enemy) {
            ++refused;
        }
    }
    if (refused > 0) {
        reportShort(state, index, Cause::Full, refused);
    }
}

void restoreInOrder(WorldState& state) {
    sortNearRooms(state);
    for (const std::uint32_t room : state.nearRooms) {
        restoreRoom(state, room);
    }
    state.nearRooms.clear();
}

} // namespace

double distanceOnPlan(const Room& room, Vec2 point) {
    return contains(room.outline, point) ? 0 : distanceToOutline(room.outline, point);
}

void sortNearRooms(WorldState& state) {
    const auto& rooms = state.level().rooms;
    std::ranges::sort(state.nearRooms, [&](std::uint32_t a, std::uint32_t b) {
        return std::tie(rooms[a].id, a) < std::tie(rooms[b].id, b);
    });
}

void stowFarRooms(WorldState& state) {
    const double limit = stowDistance(state);
    for (const std::uint32_t room : state.unstowedRooms) {
        if (isFar(state, room, limit)) {
            stowRoom(state, state.rooms[room]);
        }
    }
    std::erase_if(state.unstowedRooms, [&](std::uint32_t room) { return state.rooms[room].status.stowed; });
}

void restoreNearRooms(WorldState& state) {
    const double limit = stowDistance(state) * returnShare;
    state.index().forEachRoom(Box::around(state.player.at, limit), [&](const Room& room) {
        const std::uint32_t index = state.roomIndices.at(&room);
        if (state.rooms[index].status.stowed && distanceToRoom(state, room) <= limit) {
            state.nearRooms.push_back(index);
        }
    });
    restoreInOrder(state);
}

void restoreAllRooms(WorldState& state) {
    for (std::uint32_t room = 0; room < state.rooms.size(); ++room) {
        if (state.rooms[room].status.stowed) {
            state.nearRooms.push_back(room);
        }
    }
    restoreInOrder(state);
}

} // namespace alcove
