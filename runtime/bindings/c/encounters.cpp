#include "binding.hpp"

using namespace alcove;
using namespace alcove::binding;

static_assert(ALCOVE_EVENT_KEY_GAINED == static_cast<int>(EventKind::KeyGained));
static_assert(ALCOVE_CAUSE_AHEAD == static_cast<int>(Cause::Ahead));
static_assert(ALCOVE_ORDERS_PATROL == static_cast<int>(Orders::Patrol));

namespace {

const Room& roomNumbered(const World& world, std::uint32_t room) {
    return world.level().rooms[checked(room, world.level().rooms.size(), "room")];
}

const Door& doorNumbered(const World& world, std::uint32_t room, std::uint32_t door) {
    const std::vector<Door>& doors = roomNumbered(world, room).doors;
    return doors[checked(door, doors.size(), "door")];
}

} // namespace

int32_t alcove_encounter(AlcoveWorld* self, uint32_t room, AlcoveEncounter* encounter) {
    return guarded(self, [&](const World& world) {
        const Room& drawn = roomNumbered(world, room);
        *given(encounter, "encounter") = {static_cast<int32_t>(drawn.waves.size()), world.status(room).wavesBegun,
                                          world.status(room).locked ? 1 : 0, static_cast<int32_t>(drawn.doors.size())};
    });
}

const char* alcove_door_id(AlcoveWorld* self, uint32_t room, uint32_t door) {
    return guardedText(self, [&](const World& world) { return doorNumbered(world, room, door).id.c_str(); });
}

int32_t alcove_lets_through(AlcoveWorld* self, uint32_t room, uint32_t door, int32_t inward) {
    return guarded(self, [&](const World& world) {
        return world.letsThrough(room, checked(door, roomNumbered(world, room).doors.size(), "door"), inward != 0);
    });
}

int32_t alcove_signal(AlcoveWorld* self, const char* name) {
    return guarded(self, [&](World& world) { return world.signal(given(name, "name")); });
}

int32_t alcove_give_key(AlcoveWorld* self, const char* key) {
    return guarded(self, [&](World& world) { world.giveKey(given(key, "key")); });
}

int32_t alcove_has_key(AlcoveWorld* self, const char* key) {
    return guarded(self, [&](const World& world) { return world.hasKey(given(key, "key")); });
}

int32_t alcove_set_difficulty(AlcoveWorld* self, double difficulty) {
    return guarded(self, [&](World& world) {
        if (!(difficulty > 0 && std::isfinite(difficulty))) {
            throw std::invalid_argument("the difficulty must be above 0");
        }
        world.setDifficulty(difficulty);
    });
}

int32_t alcove_duty(AlcoveWorld* self, AlcoveHandle enemy, AlcoveDuty* duty) {
    return guarded(self, [&](const World& world) {
        const Entity* entity = world.find(fromC(enemy));
        if (entity != nullptr) {
            *given(duty, "duty") = {static_cast<int32_t>(entity->orders), entity->wave,
                                    static_cast<int32_t>(world.patrolOf(*entity).size())};
        }
        return entity != nullptr;
    });
}

int32_t alcove_patrol_point(AlcoveWorld* self, AlcoveHandle enemy, int32_t index, AlcovePoint* point) {
    return guarded(self, [&](const World& world) {
        const Entity* entity = world.find(fromC(enemy));
        if (entity != nullptr) {
            const std::span<const Vec2> path = world.patrolOf(*entity);
            *given(point, "point") = toC(path[checked(index, path.size(), "patrol point")]);
        }
        return entity != nullptr;
    });
}
