// With `Spawning::dressAhead`, a room's props, torches and landmarks leave the pool while the room is still beyond the
// camera's reach, and go back once it is beyond it again. Whether the room has woken makes no difference.

#include "world/world_state.hpp"

#include <algorithm>

namespace alcove {
namespace {

/// A room is emptied this much further off than it is dressed, so that pacing at the limit changes nothing.
constexpr double undressSlack = 2;

void dressRoom(WorldState& state, std::uint32_t index) {
    RoomState& room = state.rooms[index];
    drawFurnishings(state, index);
    for (std::uint32_t number = 0; number < room.residents.size(); ++number) {
        const Resident& resident = room.residents[number];
        if (resident.entity.kind != EntityKind::Enemy &&
            (resident.state == Resident::State::Waiting || resident.state == Resident::State::Stowed) &&
            !bringOut(state, resident.entity, Cause::Ahead, number)) {
            // It must not turn up later, when it could be seen to.
            room.residents[number].state = Resident::State::Stowed;
        }
    }
}

void undressRoom(WorldState& state, RoomState& room) {
    room.dressed = false;
    for (const Resident& resident : room.residents) {
        if (resident.entity.kind != EntityKind::Enemy && resident.state == Resident::State::Out) {
            putAway(state, resident.entity.handle, Cause::Far);
        }
    }
}

/// A game's own camera may be anywhere.
double distanceFromViewer(const WorldState& state, const Room& room) {
    const double fromPlayer = distanceOnPlan(room, state.player.at);
    return state.pose.camera ? std::min(fromPlayer, distanceOnPlan(room, state.pose.camera->eye.plan())) : fromPlayer;
}

} // namespace

double unseenDistance(const WorldState& state) {
    constexpr double spare = 1;
    return viewDistance(state.level()) + state.overhang + spare;
}

void prepareDressing(WorldState& state, std::uint32_t index) {
    const Room& room = state.level().rooms[index];
    const Catalog& catalog = state.level().catalog;
    if (!state.level().spawning.dressAhead) {
        return;
    }
    double widest = 0;
    std::ranges::for_each(catalog.props, [&](const PropKind& kind) { widest = std::max(widest, kind.radius); });
    std::ranges::for_each(catalog.enemies, [&](const Enemy& enemy) { widest = std::max(widest, enemy.radius); });
    const auto reach = [&](Vec2 at, double radius) {
        state.overhang = std::max(state.overhang, distanceOnPlan(room, at) + radius);
    };
    reach(room.outline.front(), widest);
    std::ranges::for_each(room.props, [&](const Prop& prop) { reach(prop.at, widest); });
    std::ranges::for_each(room.propSlots, [&](const PropSlot& slot) { reach(slot.at, widest); });
    std::ranges::for_each(room.torches, [&](const Torch& torch) { reach(torch.at, torch.range); });
}

void dressNearRooms(WorldState& state) {
    const double limit = unseenDistance(state);
    for (const std::uint32_t room : state.dressedRooms) {
        if (distanceFromViewer(state, state.level().rooms[room]) > limit + undressSlack) {
            undressRoom(state, state.rooms[room]);
        }
    }
    std::erase_if(state.dressedRooms, [&](std::uint32_t room) { return !state.rooms[room].dressed; });

    Box around = Box::around(state.player.at, limit);
    around.add(state.pose.camera ? Box::around(state.pose.camera->eye.plan(), limit) : around);
    state.index().forEachRoom(around, [&](const Room& room) {
        const std::uint32_t index = state.roomIndices.at(&room);
        if (!state.rooms[index].dressed && distanceFromViewer(state, room) <= limit) {
            state.nearRooms.push_back(index);
        }
    });
    sortNearRooms(state);
    for (const std::uint32_t room : state.nearRooms) {
        state.rooms[room].dressed = true;
        state.dressedRooms.push_back(room);
        dressRoom(state, room);
    }
    state.nearRooms.clear();
}

void endDressing(WorldState& state) {
    for (std::uint32_t room = 0; room < state.rooms.size(); ++room) {
        if (state.rooms[room].furnished && !std::exchange(state.rooms[room].dressed, false)) {
            dressRoom(state, room);
        }
    }
    state.dressedRooms.clear();
}

} // namespace alcove
