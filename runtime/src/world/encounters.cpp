// Waves, locks and keys.

#include "world/world_state.hpp"

#include <algorithm>

namespace alcove {
namespace {

template <class Keys>
auto placeOfKey(Keys& keys, std::string_view name) {
    return std::ranges::lower_bound(keys, name, {}, [](const Key& key) { return std::string_view(key.name); });
}

bool holdsKey(const WorldState& state, std::string_view name) {
    const auto key = placeOfKey(state.keys, name);
    return key != state.keys.end() && key->name == name && key->held;
}

void noteKey(WorldState& state, const std::string& name) {
    if (const auto key = placeOfKey(state.keys, name);
        !name.empty() && (key == state.keys.end() || key->name != name)) {
        state.keys.insert(key, {name});
    }
}

/// Swept, so that no speed skips a narrow area.
bool crossesArea(const WorldState& state, const Room& room, const WaveCue& cue, const Stride& stride) {
    const auto isLevel = [&](Vec3 feet) {
        return std::abs(feet.z - elevationOf(room, cue)) < state.level().player.height;
    };
    for (std::size_t edge = 0; edge < cue.area.size(); ++edge) {
        if (const auto along = crossing(stride.plan(), edgeOf(cue.area, edge)); along && isLevel(stride.at(*along))) {
            return true;
        }
    }
    return isLevel(stride.to) && contains(cue.area, stride.to.plan());
}

bool isCued(const WorldState& state, std::uint32_t index, std::size_t wave, const Stride& stride) {
    const Room& room = state.level().rooms[index];
    const RoomState& own = state.rooms[index];
    const WaveCue& cue = room.waves[wave].when;
    return (!cue.livingAtMost || own.status.living + own.status.waiting <= *cue.livingAtMost) &&
           (cue.signal.empty() || own.signalled[wave]) && (cue.area.empty() || crossesArea(state, room, cue, stride));
}

void beginWave(WorldState& state, std::uint32_t index) {
    RoomState& room = state.rooms[index];
    const auto wave = static_cast<std::uint32_t>(room.status.wavesBegun++);
    const int before = room.status.waiting;
    drawEnemies(state, index, wave);
    state.emit({.kind = EventKind::WaveBegan,
                .entity = {.room = index, .at = state.player.at, .elevation = state.player.elevation, .wave = wave},
                .amount = static_cast<double>(room.status.waiting - before)});
    room.waveDueAt.reset();
    room.wokeAt = room.retryAt = state.time;
    if (std::ranges::find(state.waitingRooms, index) == state.waitingRooms.end()) {
        state.waitingRooms.push_back(index);
    }
    clearIfEmpty(state, index);
}

void advanceWaves(WorldState& state, std::uint32_t index, const Stride& stride) {
    const std::vector<Wave>& waves = state.level().rooms[index].waves;
    RoomState& room = state.rooms[index];
    for (auto next = static_cast<std::size_t>(room.status.wavesBegun); next < waves.size(); ++next) {
        if (!room.waveDueAt && isCued(state, index, next, stride)) {
            room.waveDueAt = state.time + waves[next].delay;
        }
        if (!room.waveDueAt || state.time < *room.waveDueAt) {
            return;
        }
        beginWave(state, index);
    }
}

/// A room wakes as its door is touched from outside, and locking then would shut the player out.
bool isWhollyInside(const Room& room, const Entity& player, double height) {
    const auto standsIn = [&](const Door& door) {
        return distance(door.span, player.at) <= player.radius &&
               std::abs(elevationOf(room, door) - player.elevation) < height;
    };
    return holdsFeet(room, player.elevation) && contains(room.outline, player.at) &&
           std::ranges::none_of(room.doors, standsIn);
}

/// It opens whenever staying shut could leave the player with no way on.
void updateLock(WorldState& state, std::uint32_t index, bool teleported) {
    constexpr double strayed = 1; // A trigger may end short of the walls.
    const Room& room = state.level().rooms[index];
    RoomState& own = state.rooms[index];
    const Entity& player = state.player;
    const double height = state.level().player.height;
    const bool isStillIn = own.status.locked && !teleported && distanceOnPlan(room, player.at) < strayed &&
                           player.elevation > room.elevation - height;
    const bool canBeFought = player.health > 0 && !own.status.cleared && !(own.heldByCap && own.status.living == 0);
    const bool locked =
        room.lock == RoomLock::UntilCleared && canBeFought && (isStillIn || isWhollyInside(room, player, height));
    if (std::exchange(own.status.locked, locked) != locked) {
        state.emitForRoom(locked ? EventKind::DoorsLocked : EventKind::DoorsUnlocked, Cause::None, index, 0);
    }
}

} // namespace

void prepareEncounter(WorldState& state, std::uint32_t index) {
    const Room& room = state.level().rooms[index];
    state.rooms[index].signalled.resize(room.waves.size());
    noteKey(state, room.key);
    for (const Door& door : room.doors) {
        noteKey(state, door.key);
    }
}

void stepEncounters(WorldState& state, const Stride& stride, bool teleported) {
    for (const std::uint32_t room : state.encounters) {
        advanceWaves(state, room, stride);
        updateLock(state, room, teleported);
    }
    std::erase_if(state.encounters, [&](std::uint32_t room) { return state.rooms[room].status.cleared; });
}

bool isOpenFor(const WorldState& state, const Door& door, bool inward) {
    return door.way != (inward ? DoorWay::Out : DoorWay::In) && (door.key.empty() || holdsKey(state, door.key));
}

bool gainKey(WorldState& state, std::string_view key) {
    const auto known = placeOfKey(state.keys, key);
    return known != state.keys.end() && known->name == key && !std::exchange(known->held, true);
}

bool World::signal(std::string_view name) {
    bool isHeard = false;
    for (std::size_t room = 0; room < state_->rooms.size() && !name.empty(); ++room) {
        const std::vector<Wave>& waves = level().rooms[room].waves;
        std::vector<bool>& signalled = state_->rooms[room].signalled;
        for (std::size_t wave = 0; wave < waves.size(); ++wave) {
            if (waves[wave].when.signal == name && !signalled[wave]) {
                signalled[wave] = true;
                isHeard = true;
                break;
            }
        }
    }
    return isHeard;
}

void World::giveKey(std::string_view key) {
    gainKey(*state_, key);
}

bool World::hasKey(std::string_view key) const {
    return holdsKey(*state_, key);
}

bool World::letsThrough(std::uint32_t room, std::uint32_t door, bool inward) const {
    return !status(room).locked && isOpenFor(*state_, level().rooms[room].doors.at(door), inward);
}

std::span<const Vec2> World::patrolOf(const Entity& entity) const {
    if (entity.orders != Orders::Patrol || entity.point == noIndex) {
        return {};
    }
    return level().rooms[entity.room].spawns[entity.point].patrol;
}

void World::setDifficulty(double difficulty) {
    if (difficulty > 0 && std::isfinite(difficulty)) {
        Level edited = level();
        edited.spawning.difficulty = difficulty;
        applySettings(edited);
    }
}

} // namespace alcove
