#include <alcove/alcove.h>
#include <alcove/level_io.hpp>
#include <alcove/text_file.hpp>
#include <alcove/world.hpp>

#include <algorithm>
#include <array>
#include <stdexcept>

struct AlcoveWorld {
    alcove::World world;
    std::span<const alcove::Event> events;
    std::string description;
    std::array<char, 1024> error{}; ///< Not a string, so that reporting a lack of memory needs none.
};

namespace {

using namespace alcove;

static_assert(ALCOVE_ENTITY_PORTAL == static_cast<int>(EntityKind::Portal));
static_assert(ALCOVE_EVENT_MISUSED == static_cast<int>(EventKind::Misused));
static_assert(ALCOVE_CAUSE_FULL == static_cast<int>(Cause::Full));
static_assert(ALCOVE_NO_INDEX == noIndex && ALCOVE_PLAYER == World::playerHandle.index);

/// Cuts a message that is too long between two characters, not inside one.
void copyMessage(std::string_view message, char* buffer, std::size_t size) {
    if (buffer == nullptr || size == 0) {
        return;
    }
    std::size_t length = std::min(message.size(), size - 1);
    while (length > 0 && length < message.size() && (static_cast<unsigned char>(message[length]) & 0xC0) == 0x80) {
        --length;
    }
    buffer[message.copy(buffer, length)] = '\0';
}

template <class Result, class Call>
Result caught(Result failure, char* error, std::size_t errorSize, Call call) noexcept {
    try {
        return call();
    } catch (const std::exception& exception) {
        copyMessage(exception.what(), error, errorSize);
    } catch (...) {
        copyMessage("unknown error", error, errorSize);
    }
    return failure;
}

/// Runs `call(World&)`, and returns its count or flag, or 0 if it returns nothing.
template <class Call>
std::int32_t guarded(AlcoveWorld* self, Call call) noexcept {
    if (self == nullptr) {
        return ALCOVE_ERROR;
    }
    return caught<std::int32_t>(ALCOVE_ERROR, self->error.data(), self->error.size(), [&] {
        if constexpr (std::is_void_v<decltype(call(self->world))>) {
            call(self->world);
            return std::int32_t{0};
        } else {
            return static_cast<std::int32_t>(call(self->world));
        }
    });
}

template <class Call>
const char* guardedText(AlcoveWorld* self, Call call) noexcept {
    const char* text = nullptr;
    guarded(self, [&](World& world) { text = call(world); });
    return text;
}

template <class T>
T* given(T* pointer, const char* name) {
    if (pointer == nullptr) {
        throw std::invalid_argument(std::string(name) + " is NULL");
    }
    return pointer;
}

template <class T>
std::span<const T> givenList(const T* items, std::int32_t count, const char* name) {
    if (count < 0) {
        throw std::invalid_argument(std::string(name) + " has a negative count");
    }
    return {count == 0 ? items : given(items, name), static_cast<std::size_t>(count)};
}

std::uint32_t checked(std::int64_t index, std::size_t count, const char* what) {
    if (index < 0 || index >= static_cast<std::int64_t>(count)) {
        throw std::out_of_range("there is no " + std::string(what) + " number " + std::to_string(index));
    }
    return static_cast<std::uint32_t>(index);
}

Vec2 fromC(AlcovePoint point) {
    return {point.x, point.y};
}
AlcovePoint toC(Vec2 point) {
    return {point.x, point.y};
}
Handle fromC(AlcoveHandle handle) {
    return {static_cast<std::uint32_t>(handle), static_cast<std::uint32_t>(handle >> 32)};
}
AlcoveHandle toC(Handle handle) {
    return AlcoveHandle{handle.generation} << 32 | handle.index;
}

std::vector<Vec2> fromC(std::span<const AlcovePoint> points) {
    std::vector<Vec2> converted;
    std::ranges::transform(points, std::back_inserter(converted), [](AlcovePoint point) { return fromC(point); });
    return converted;
}

PlayerPose fromC(const AlcovePose& pose) {
    PlayerPose converted{
        .at = fromC(pose.at), .yaw = pose.yaw, .pitch = pose.pitch, .teleported = pose.teleported != 0};
    if (pose.hasEye != 0) {
        converted.camera = View{atHeight(fromC(pose.eye), pose.eyeHeight), pose.yaw, pose.pitch};
    }
    return converted;
}

AlcoveEntity toC(const Entity& entity) {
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
    return caught<AlcoveWorld*>(nullptr, error, errorSize, [&] {
        return new AlcoveWorld{World(loadLevel(pathFromUtf8(given(path, "path"))), seed)};
    });
}

AlcoveWorld* alcove_parse(const char* bytes, size_t size, uint64_t seed, char* error, size_t errorSize) {
    return caught<AlcoveWorld*>(nullptr, error, errorSize,
                                [&] { return new AlcoveWorld{World(levelFromBytes(bytes, size), seed)}; });
}

void alcove_destroy(AlcoveWorld* world) {
    delete world;
}

const char* alcove_error(const AlcoveWorld* world) {
    return world != nullptr ? world->error.data() : "world is NULL";
}

int32_t alcove_step(AlcoveWorld* world, double seconds, const AlcovePose* pose) {
    return guarded(world, [&](World& self) {
        world->events = {};
        world->events = self.step(seconds, fromC(*given(pose, "pose")));
        return world->events.size();
    });
}

int32_t alcove_event(AlcoveWorld* world, int32_t index, AlcoveEvent* event) {
    return guarded(world, [&](World&) {
        const Event& source = world->events[checked(index, world->events.size(), "event")];
        *given(event, "event") = {static_cast<int32_t>(source.kind), static_cast<int32_t>(source.cause), source.time,
                                  source.amount, toC(source.entity)};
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

int32_t alcove_find(AlcoveWorld* world, AlcoveHandle handle, AlcoveEntity* entity) {
    return guarded(world, [&](World& self) {
        const Entity* found = self.find(fromC(handle));
        *given(entity, "entity") = toC(found != nullptr ? *found : Entity{});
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

int32_t alcove_next_floor(AlcoveWorld* world, const char* bytes, size_t size) {
    return guarded(world, [&](World& self) { self.nextFloor(levelFromBytes(bytes, size)); });
}

int32_t alcove_add_room(AlcoveWorld* world, const char* id, const AlcovePoint* outline, int32_t corners,
                        const AlcoveDoor* doors, int32_t doorCount, const AlcoveSpawn* spawns, int32_t spawnCount,
                        int32_t isFinal) {
    return guarded(world, [&](World& self) {
        Room room{
            .id = given(id, "id"), .final = isFinal != 0, .outline = fromC(givenList(outline, corners, "outline"))};
        for (const AlcoveDoor& door : givenList(doors, doorCount, "doors")) {
            room.doors.push_back(
                {room.id + "-d" + std::to_string(room.doors.size()), {fromC(door.from), fromC(door.to)}});
        }
        for (const AlcoveSpawn& spawn : givenList(spawns, spawnCount, "spawns")) {
            room.spawns.push_back({room.id + "-s" + std::to_string(room.spawns.size()), fromC(spawn.at), spawn.facing});
        }
        return self.addRoom(std::move(room));
    });
}

int32_t alcove_add_wall(AlcoveWorld* world, const AlcovePoint* points, int32_t count, double height, int32_t solid) {
    return guarded(world, [&](World& self) {
        self.addWall({.id = "added-" + std::to_string(self.level().walls.size()),
                      .points = fromC(givenList(points, count, "points")),
                      .height = height,
                      .solid = solid != 0});
    });
}

int32_t alcove_set_territory(AlcoveWorld* world, uint32_t room, const char* territory) {
    return guarded(world, [&](World& self) { self.setTerritory(room, given(territory, "territory")); });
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
