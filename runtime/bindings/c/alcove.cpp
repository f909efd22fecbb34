#include "binding.hpp"

#include <alcove/level_io.hpp>
#include <alcove/text_file.hpp>

using namespace alcove;
using namespace alcove::binding;

namespace {

static_assert(ALCOVE_ENTITY_PORTAL == static_cast<int>(EntityKind::Portal));
static_assert(ALCOVE_EVENT_MISUSED == static_cast<int>(EventKind::Misused));
static_assert(ALCOVE_CAUSE_FULL == static_cast<int>(Cause::Full));
static_assert(ALCOVE_NO_INDEX == noIndex && ALCOVE_PLAYER == World::playerHandle.index);

PlayerPose poseFromC(const AlcovePose& pose, const AlcoveStance& stance) {
    PlayerPose converted{
        .at = fromC(pose.at), .yaw = pose.yaw, .pitch = pose.pitch, .teleported = pose.teleported != 0};
    converted.stance = {stance.elevation, stance.eyeHeight != 0 ? std::optional(stance.eyeHeight) : std::nullopt};
    if (pose.hasEye != 0) {
        converted.camera = View{atHeight(fromC(pose.eye), pose.eyeHeight), pose.yaw, pose.pitch};
    }
    return converted;
}

AlcoveEntity entityToC(const Entity& entity) {
    return {.handle = toC(entity.handle),
            .kind = static_cast<std::int32_t>(entity.kind),
            .slot = entity.handle.index,
            .prefab = entity.prefab,
            .room = entity.room,
            .point = entity.point,
            .at = toC(entity.at),
            .facing = entity.facing,
            .radius = entity.radius,
            .height = entity.height,
            .health = entity.health,
            .maxHealth = entity.maxHealth};
}

Level levelFromBytes(const char* bytes, std::size_t size) {
    return parseLevel({given(bytes, "bytes"), size}, "level");
}

} // namespace

int32_t alcove_api_version() {
    return ALCOVE_API_VERSION;
}

AlcoveWorld* alcove_load(const char* path, uint64_t seed, char* error, size_t errorSize) {
    return caught<AlcoveWorld*>(nullptr, error, errorSize,
                                [&] { return new AlcoveWorld(loadLevel(pathFromUtf8(given(path, "path"))), seed); });
}

AlcoveWorld* alcove_parse(const char* bytes, size_t size, uint64_t seed, char* error, size_t errorSize) {
    return caught<AlcoveWorld*>(nullptr, error, errorSize,
                                [&] { return new AlcoveWorld(levelFromBytes(bytes, size), seed); });
}

void alcove_destroy(AlcoveWorld* world) {
    delete world;
}

const char* alcove_error(const AlcoveWorld* world) {
    return world != nullptr ? world->error.data() : "world is NULL";
}

int32_t alcove_step(AlcoveWorld* world, double seconds, const AlcovePose* pose) {
    const AlcoveStance onTheGround{};
    return alcove_step_3d(world, seconds, pose, &onTheGround);
}

int32_t alcove_step_3d(AlcoveWorld* world, double seconds, const AlcovePose* pose, const AlcoveStance* stance) {
    return guarded(world, [&](World& self) {
        world->events = {};
        world->events = self.step(seconds, poseFromC(*given(pose, "pose"), *given(stance, "stance")));
        return world->events.size();
    });
}

int32_t alcove_event(AlcoveWorld* world, int32_t index, AlcoveEvent* event) {
    return guarded(world, [&](World&) {
        const Event& source = world->events[checked(index, world->events.size(), "event")];
        *given(event, "event") = {static_cast<int32_t>(source.kind), static_cast<int32_t>(source.cause), source.time,
                                  source.amount, entityToC(source.entity)};
    });
}

int32_t alcove_event_elevation(AlcoveWorld* world, int32_t index, double* elevation) {
    return guarded(world, [&](World&) {
        *given(elevation, "elevation") = world->events[checked(index, world->events.size(), "event")].entity.elevation;
    });
}

const char* alcove_describe_event(AlcoveWorld* world, int32_t index) {
    return guardedText(world, [&](World& self) {
        const Event& event = world->events[checked(index, world->events.size(), "event")];
        world->description = describe(event, self.level(), self.pool());
        return world->description.c_str();
    });
}

int32_t alcove_move(AlcoveWorld* world, AlcoveHandle handle, double x, double y, double facing) {
    return guarded(world, [&](World& self) { return self.move(fromC(handle), {x, y}, facing) == Misuse::None; });
}

int32_t alcove_move_3d(AlcoveWorld* world, AlcoveHandle handle, const AlcovePoint3* at, double facing) {
    return guarded(world, [&](World& self) {
        const AlcovePoint3& feet = *given(at, "at");
        return self.move(fromC(handle), {feet.x, feet.y}, facing, {}, feet.z) == Misuse::None;
    });
}

int32_t alcove_kill(AlcoveWorld* world, AlcoveHandle handle) {
    return guarded(world, [&](World& self) { return self.kill(fromC(handle)) == Misuse::None; });
}

int32_t alcove_despawn(AlcoveWorld* world, AlcoveHandle handle) {
    return guarded(world, [&](World& self) { return self.despawn(fromC(handle)) == Misuse::None; });
}

int32_t alcove_damage(AlcoveWorld* world, AlcoveHandle target, double amount) {
    return guarded(world, [&](World& self) { return self.damage(fromC(target), amount); });
}

int32_t alcove_heal(AlcoveWorld* world, AlcoveHandle target, double amount) {
    return guarded(world, [&](World& self) { self.heal(fromC(target), amount); });
}

int32_t alcove_spawn(AlcoveWorld* world, const char* prefab, const AlcoveSpawn* place, AlcoveHandle* handle) {
    return guarded(world, [&](World& self) {
        AlcoveHandle& result = *given(handle, "handle");
        const AlcoveSpawn& spawn = *given(place, "place");
        const Handle spawned = self.spawn(given(prefab, "prefab"), fromC(spawn.at), spawn.facing);
        result = toC(spawned);
        return static_cast<bool>(spawned);
    });
}

int32_t alcove_spawn_3d(AlcoveWorld* world, const char* prefab, const AlcovePoint3* at, double facing,
                        AlcoveHandle* handle) {
    return guarded(world, [&](World& self) {
        AlcoveHandle& result = *given(handle, "handle");
        const Vec3 feet = finite(at, "at");
        const Handle spawned = self.spawn(given(prefab, "prefab"), feet.plan(), facing, feet.z);
        result = toC(spawned);
        return static_cast<bool>(spawned);
    });
}

int32_t alcove_find(AlcoveWorld* world, AlcoveHandle handle, AlcoveEntity* entity) {
    return guarded(world, [&](World& self) {
        const Entity* found = self.find(fromC(handle));
        *given(entity, "entity") = entityToC(found != nullptr ? *found : Entity{});
        return found != nullptr;
    });
}

int32_t alcove_find_elevation(AlcoveWorld* world, AlcoveHandle handle, double* elevation) {
    return guarded(world, [&](World& self) {
        const Entity* found = self.find(fromC(handle));
        *given(elevation, "elevation") = found != nullptr ? found->elevation : 0;
        return found != nullptr;
    });
}

int32_t alcove_rest(AlcoveWorld* world) {
    return guarded(world, [](World& self) { self.rest(); });
}

int32_t alcove_revive(AlcoveWorld* world, AlcovePoint* at) {
    return guarded(world, [&](World& self) {
        AlcovePoint& result = *given(at, "at");
        result = toC(self.revive());
    });
}

int32_t alcove_revive_3d(AlcoveWorld* world, AlcovePoint3* at) {
    return guarded(world, [&](World& self) {
        AlcovePoint3& result = *given(at, "at");
        result = toC3(atHeight(self.revive(), self.player().homeElevation));
    });
}

int32_t alcove_next_floor(AlcoveWorld* world, const char* bytes, size_t size) {
    return guarded(world, [&](World& self) {
        self.nextFloor(levelFromBytes(bytes, size));
        world->streamer.reset();
    });
}

int32_t alcove_room_count(AlcoveWorld* world) {
    return guarded(world, [](World& self) { return self.level().rooms.size(); });
}

int32_t alcove_find_room(AlcoveWorld* world, const char* id) {
    return guarded(world, [&](World& self) {
        const auto room = self.findRoom(given(id, "id"));
        if (!room) {
            throw std::invalid_argument("there is no room \"" + std::string(id) + '"');
        }
        return *room;
    });
}

const char* alcove_room_id(AlcoveWorld* world, uint32_t room) {
    return guardedText(world, [&](World& self) {
        return self.level().rooms[checked(room, self.level().rooms.size(), "room")].id.c_str();
    });
}

int32_t alcove_room_status(AlcoveWorld* world, uint32_t room, AlcoveRoomStatus* status) {
    return guarded(world, [&](World& self) {
        const RoomStatus& source = self.status(checked(room, self.level().rooms.size(), "room"));
        *given(status, "status") = {source.spawned, source.cleared, source.stowed, source.living, source.waiting};
    });
}

int32_t alcove_slot_count(AlcoveWorld* world) {
    return guarded(world, [](World& self) { return self.pool().size(); });
}

int32_t alcove_slot_prefab(AlcoveWorld* world, uint32_t slot) {
    return guarded(world, [&](World& self) { return self.pool().prefabAt(checked(slot, self.pool().size(), "slot")); });
}

int32_t alcove_prefab_count(AlcoveWorld* world) {
    return guarded(world, [](World& self) { return self.pool().shelfCount(); });
}

const char* alcove_prefab_name(AlcoveWorld* world, uint32_t prefab) {
    return guardedText(world, [&](World& self) {
        return self.pool().nameOf(checked(prefab, self.pool().shelfCount(), "prefab")).c_str();
    });
}

int32_t alcove_pool_counters(AlcoveWorld* world, uint32_t prefab, AlcovePoolCounters* counters) {
    return guarded(world, [&](World& self) {
        const PoolCounters source = self.pool().counters(checked(prefab, self.pool().shelfCount(), "prefab"));
        *given(counters, "counters") = {source.active, source.idle,    source.peak,    source.grown,
                                        source.reused, source.refused, source.recycled};
    });
}

uint64_t alcove_event_hash(const AlcoveWorld* world) {
    return world != nullptr ? world->world.eventHash() : 0;
}
uint64_t alcove_state_hash(const AlcoveWorld* world) {
    return world != nullptr ? world->world.stateHash() : 0;
}
