#include "world/world_state.hpp"

#include <algorithm>

namespace alcove {
namespace {

/// Why enemies are being placed, and the cameras that might see them appear.
struct Occasion {
    Cause cause = Cause::Retry;
    std::uint32_t door = noIndex;
    View judged;  ///< The one that a pop-in is judged by.
    View current; ///< Where the camera is at the end of the step, which the unseen policy also avoids.
};

bool isExposed(WorldState& state, const Occasion& occasion, const Body& body) {
    const Entity& player = state.player;
    const bool touching = distance(body.at, player.at) < body.radius + player.radius &&
                          body.elevation < player.elevation + player.height &&
                          player.elevation < body.elevation + body.height;
    return touching || state.sight.maySee(state.index(), occasion.judged, body) ||
           (occasion.current != occasion.judged && state.sight.maySee(state.index(), occasion.current, body));
}

/// Those that come late have no proof behind them, whatever the policy.
bool mustBeUnseen(const WorldState& state, const Occasion& occasion, const Entity& enemy) {
    const Spawning& spawning = state.level().spawning;
    return spawning.policy == SpawnPolicy::Unseen || enemy.wave != noIndex ||
           (occasion.cause == Cause::Retry && spawning.mostAlive);
}

/// Where there are waves, a point serves again once its last enemy has left it.
bool isStoodOn(const WorldState& state, std::uint32_t room, const Body& body) {
    const auto standsThere = [&](const Resident& other) {
        if (other.state != Resident::State::Out || other.entity.kind != EntityKind::Enemy) {
            return false;
        }
        const Entity& now = state.entities[other.entity.handle.index];
        return distance(now.at, body.at) < now.radius + body.radius && now.elevation < body.elevation + body.height &&
               body.elevation < now.elevation + now.height;
    };
    return !state.level().rooms[room].waves.empty() && std::ranges::any_of(state.rooms[room].residents, standsThere);
}

/// Puts the enemy on the spawn point, unless the policy forbids that just now.
bool tryPoint(WorldState& state, const Occasion& occasion, Entity& enemy, std::uint32_t point) {
    const Room& room = state.level().rooms[enemy.room];
    const Spawn& spawn = room.spawns[point];
    const Vec3 feet = state.host->snapBody({spawn.at, enemy.radius, enemy.height, elevationOf(room, spawn)});
    const Body body{feet.plan(), enemy.radius, enemy.height, feet.z};
    if (mustBeUnseen(state, occasion, enemy) &&
        (isStoodOn(state, enemy.room, body) || isExposed(state, occasion, body))) {
        return false;
    }
    enemy.point = point;
    setHome(enemy, feet);
    enemy.facing = spawn.facing;
    return true;
}

/// Tries the point that the enemy drew, and then those after it that nobody drew. A wave's takes any of the wave's.
bool findPoint(WorldState& state, const Occasion& occasion, Entity& enemy) {
    if (tryPoint(state, occasion, enemy, enemy.point)) {
        return true;
    }
    const Room& room = state.level().rooms[enemy.room];
    const Wave* wave = enemy.wave != noIndex ? &room.waves[enemy.wave] : nullptr;
    const auto count = static_cast<std::uint32_t>(room.spawns.size());
    for (std::uint32_t offset = 1; offset < count; ++offset) {
        const std::uint32_t point = (enemy.point + offset) % count;
        const auto holdsIt = [&](const Resident& other) {
            return other.entity.kind == EntityKind::Enemy && other.entity.point == point;
        };
        if (allows(room.spawns[point], state.pool.nameOf(enemy.prefab)) &&
            isPointOf(room.waves, wave, room.spawns[point]) &&
            (wave != nullptr || std::ranges::none_of(state.rooms[enemy.room].residents, holdsIt)) &&
            tryPoint(state, occasion, enemy, point)) {
            return true;
        }
    }
    return false;
}

bool isAtCap(const WorldState& state) {
    const std::optional<int>& most = state.level().spawning.mostAlive;
    return most && state.livingEnemies >= *most;
}

void placeWaitingResidents(WorldState& state, std::uint32_t index, const Occasion& occasion) {
    RoomState& room = state.rooms[index];
    int refused = 0;
    for (std::uint32_t number = 0; number < room.residents.size(); ++number) {
        Resident& resident = room.residents[number];
        const bool isEnemy = resident.entity.kind == EntityKind::Enemy;
        if (resident.state != Resident::State::Waiting ||
            (isEnemy && (isAtCap(state) || !findPoint(state, occasion, resident.entity)))) {
            continue;
        }
        const Cause cause = resident.entity.wave != noIndex ? Cause::Wave : occasion.cause;
        const Handle handle = bringOut(state, resident.entity, cause, number);
        if (handle) {
            watchForPopIn(state, handle, occasion.judged, cause, occasion.door);
        } else {
            resident.state = Resident::State::Gone;
        }
        if (isEnemy) {
            --room.status.waiting;
            ++(handle ? room.status.living : refused);
            state.livingEnemies += handle ? 1 : 0;
        }
    }
    room.heldByCap = room.status.waiting > 0 && isAtCap(state);
    room.wokeAt = room.heldByCap ? state.time : room.wokeAt; // It is not short for that.
    if (refused > 0) {
        reportShort(state, index, Cause::Full, refused);
    }
    room.retryAt = state.time + state.level().spawning.retryInterval;
    clearIfEmpty(state, index);
}

View viewOnArrival(const WorldState& state, const Arrival& arrival) {
    const PlayerPose& pose = state.pose;
    const Stance stance{arrival.at.z, pose.stance.eyeHeight};
    if (arrival.cause == Cause::Door) {
        const Room& room = state.level().rooms[arrival.room];
        return entryView(state.index(), room, room.doors[arrival.door], arrival.at.plan(), pose.yaw, pose.pitch,
                         stance);
    }
    return pose.camera ? *pose.camera : placeCamera(state.index(), arrival.at.plan(), pose.yaw, pose.pitch, stance);
}

} // namespace

void clearIfEmpty(WorldState& state, std::uint32_t index) {
    const Room& room = state.level().rooms[index];
    RoomStatus& status = state.rooms[index].status;
    if (status.cleared || status.living > 0 || status.waiting > 0 || status.wavesBegun < std::ssize(room.waves)) {
        return;
    }
    status.cleared = true;
    if (isFought(state.level().catalog, room)) {
        state.emitForRoom(EventKind::RoomCleared, Cause::None, index, 0);
    }
    if (gainKey(state, room.key)) {
        state.emitForRoom(EventKind::KeyGained, Cause::None, index, 0);
    }
}

void wakeRoom(WorldState& state, const Arrival& arrival) {
    RoomState& room = state.rooms[arrival.room];
    room.status.spawned = true;
    room.wokeAt = state.time;
    drawFurnishings(state, arrival.room);
    drawEnemies(state, arrival.room);
    state.emit({.kind = EventKind::RoomWoke,
                .cause = arrival.cause,
                .entity = {.room = arrival.room, .at = arrival.at.plan(), .elevation = arrival.at.z},
                .amount = static_cast<double>(room.status.waiting),
                .door = arrival.door});

    Occasion occasion{.cause = arrival.cause, .door = arrival.door};
    if (room.status.waiting > 0) {
        occasion.judged = viewOnArrival(state, arrival);
        occasion.current = state.currentView();
    }
    placeWaitingResidents(state, arrival.room, occasion);
    state.unstowedRooms.push_back(arrival.room);
    if (room.status.waiting > 0) {
        state.waitingRooms.push_back(arrival.room);
    }
    if (const Room& drawn = state.level().rooms[arrival.room]; !drawn.waves.empty() || drawn.lock != RoomLock::None) {
        state.encounters.push_back(arrival.room);
    }
}

void retryWaitingRooms(WorldState& state) {
    for (const std::uint32_t index : state.waitingRooms) {
        RoomState& room = state.rooms[index];
        if (room.status.stowed) {
            continue;
        }
        if (state.time >= room.retryAt) {
            const View view = state.currentView();
            placeWaitingResidents(state, index, {.judged = view, .current = view});
        }
        const bool overdue = state.time - room.wokeAt >= state.level().spawning.shortAfter;
        if (room.status.waiting > 0 && overdue && !room.status.wasShort) {
            reportShort(state, index, Cause::InView, room.status.waiting);
        }
    }
    std::erase_if(state.waitingRooms, [&](std::uint32_t index) { return state.rooms[index].status.waiting == 0; });
}

void reportShort(WorldState& state, std::uint32_t room, Cause cause, int missing) {
    state.rooms[room].status.wasShort = true;
    state.emitForRoom(EventKind::RoomShort, cause, room, missing);
}

Handle bringOut(WorldState& state, const Entity& entity, Cause cause, std::uint32_t resident) {
    const std::uint32_t sizeBefore = state.pool.size();
    Entity spawned = entity;
    spawned.handle = state.pool.spawn(entity.prefab);
    if (!spawned.handle) {
        state.emit({.kind = EventKind::PoolRefused, .cause = cause, .entity = spawned});
        return {};
    }
    if (state.pool.size() > sizeBefore) {
        state.emit({.kind = EventKind::PoolGrew, .cause = cause, .entity = spawned});
    }
    state.entities[spawned.handle.index] = spawned;
    state.residentOf[spawned.handle.index] = resident;
    if (resident != noIndex) {
        state.rooms[spawned.room].residents[resident] = {spawned, Resident::State::Out};
    }
    state.host->onSpawn(spawned);
    state.emit({.kind = EventKind::Spawned, .cause = cause, .entity = spawned});
    return spawned.handle;
}

void watchForPopIn(WorldState& state, Handle handle, const View& view, Cause cause, std::uint32_t door) {
    const Entity& entity = state.entities[handle.index];
    if (entity.kind == EntityKind::Enemy && state.sight.sees(state.index(), view, bodyOf(entity))) {
        state.emit({.kind = EventKind::PopIn, .cause = cause, .entity = entity, .door = door, .view = view});
    }
}

void putAway(WorldState& state, Handle handle, Cause cause) {
    letGo(state, handle, cause);
    state.pool.despawn(handle);
}

void letGo(WorldState& state, Handle handle, Cause cause) {
    const Entity& entity = state.entities[handle.index];
    state.host->onDespawn(entity);
    state.emit({.kind = EventKind::Despawned, .cause = cause, .entity = entity});
    if (entity.room == noIndex || cause == Cause::FloorEnded) {
        return;
    }
    RoomState& room = state.rooms[entity.room];
    const bool kept = cause == Cause::Far;
    room.residents[state.residentOf[handle.index]] = {entity, kept ? Resident::State::Stowed : Resident::State::Gone};
    if (!kept && entity.kind == EntityKind::Enemy) {
        --room.status.living;
        --state.livingEnemies;
        clearIfEmpty(state, entity.room);
    }
}

} // namespace alcove
