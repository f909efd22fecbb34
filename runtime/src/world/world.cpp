#include "world/world_state.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace alcove {
namespace {

bool isFinitePose(const PlayerPose& pose) {
    const View camera = pose.camera.value_or(View{});
    const std::array numbers{pose.at.x,
                             pose.at.y,
                             pose.yaw,
                             pose.pitch,
                             camera.eye.x,
                             camera.eye.y,
                             camera.eye.z,
                             camera.yaw,
                             camera.pitch,
                             pose.stance.elevation,
                             pose.stance.eyeHeight.value_or(0)};
    return std::ranges::all_of(numbers, [](double number) { return std::isfinite(number); });
}

/// Room for a step in which every object changes hands, or the largest rooms wake together.
std::size_t eventCapacity(const WorldState& state) {
    constexpr std::size_t eventsPerObject = 4;
    constexpr std::size_t fewest = 256;
    constexpr std::size_t most = 65536;
    return std::clamp(std::bit_ceil(eventsPerObject * (state.pool.size() + state.mostResidents)), fewest, most);
}

/// Brings the pools, the rooms' reserves and the player in line with the level's settings.
void adoptSettings(WorldState& state) {
    const Level& level = state.level();
    for (PrefabId prefab = 0; prefab < state.pool.shelfCount(); ++prefab) {
        const std::string& name = state.pool.nameOf(prefab);
        if (std::ranges::count(level.catalog.pools, name, &PoolSettings::prefab) == 0) {
            state.pool.warm(name, 0, Overflow::Grow);
        }
    }
    for (const PoolSettings& settings : level.catalog.pools) {
        state.pool.warm(settings.prefab, settings.warmUp, settings.overflow);
    }
    state.overhang = 0;
    for (std::uint32_t room = 0; room < state.rooms.size(); ++room) {
        prepareRoom(state, room);
    }
    reserveRoomLists(state);
    state.player.radius = level.player.radius;
    state.player.height = level.camera.eyeHeight;
    state.player.maxHealth = level.player.health;
    state.player.health = std::min(state.player.health, level.player.health);
}

void loadFloor(WorldState& state) {
    state.rooms.assign(state.level().rooms.size(), {});
    state.roomIndices.clear();
    for (std::uint32_t room = 0; room < state.rooms.size(); ++room) {
        state.roomIndices.emplace(&state.level().rooms[room], room);
    }
    state.waitingRooms.clear();
    state.unstowedRooms.clear();
    state.encounters.clear();
    state.dressedRooms.clear();
    state.keys.clear();
    state.livingEnemies = 0;
    state.placed = false;
    setHome(state.player, startOf(state.level()).value_or(Vec3{}));
    state.player.facing = state.level().player.facing;
    state.pose = {.at = state.player.at, .yaw = state.player.facing, .stance = {state.player.elevation}};
    adoptSettings(state);
}

void beginPlay(WorldState& state) {
    state.player = {.handle = World::playerHandle, .kind = EntityKind::Player, .health = state.level().player.health};
    loadFloor(state);
    state.returnedEvents.reserve(eventCapacity(state));
}

void wakeArrivals(WorldState& state) {
    for (const Arrival& arrival : state.arrivals) {
        wakeRoom(state, arrival);
    }
}

/// Moves the player to the pose and returns the path that they walked, with the cause if they did not walk to its
/// start.
std::pair<Stride, Cause> movePlayer(WorldState& state, double seconds, const PlayerPose& pose) {
    constexpr double startTolerance = 0.01;
    const PlayerSettings& settings = state.level().player;
    Stride stride{state.player.feet(), atHeight(pose.at, pose.stance.elevation)};
    Cause cause = Cause::None;
    if (!state.placed && settings.start && std::abs(stride.to.z - stride.from.z) < settings.height &&
        distance(*settings.start, pose.at) <= settings.speed * seconds + startTolerance) {
        cause = Cause::Start;
    } else if (!state.placed || state.revived || pose.teleported) {
        stride.from = stride.to;
        cause = Cause::Teleport;
    }
    if (!state.placed) {
        setHome(state.player, stride.from);
    }
    state.placed = true;
    state.revived = false;
    state.pose = pose;
    state.player.at = pose.at;
    state.player.elevation = pose.stance.elevation;
    state.player.facing = pose.yaw;
    state.player.velocity = seconds > 0 ? (stride.to - stride.from).plan() / seconds : Vec2{};
    return {stride, cause};
}

/// The entity to change; null, with the misuse reported, if the handle is not active.
Entity* entityFor(WorldState& state, Handle handle) {
    if (handle == World::playerHandle) {
        return &state.player;
    }
    if (!state.pool.isActive(handle)) {
        state.onMisuse(state.pool.diagnose(handle));
        return nullptr;
    }
    return &state.entities[handle.index];
}

void die(WorldState& state, Entity& entity) {
    entity.health = 0;
    state.emit({.kind = EventKind::Died, .entity = entity});
    if (entity.kind != EntityKind::Player) {
        putAway(state, entity.handle, Cause::Killed);
    }
}

void restoreHealth(WorldState& state, Entity& entity, double amount) {
    const double before = entity.health;
    entity.health = std::min(entity.maxHealth, before + amount);
    if (entity.health > before) {
        state.emit({.kind = EventKind::Healed, .entity = entity, .amount = entity.health - before});
    }
}

void addToHash(Hasher& hash, const Entity& entity) {
    for (const double number :
         {entity.at.x, entity.at.y, entity.velocity.x, entity.velocity.y, entity.facing, entity.health}) {
        hash.addNumber(number);
    }
    addElevation(hash, entity);
}

} // namespace

void reserveRoomLists(WorldState& state) {
    const std::size_t capacity = std::bit_ceil(state.rooms.size());
    state.waitingRooms.reserve(capacity);
    state.unstowedRooms.reserve(capacity);
    state.encounters.reserve(capacity);
    state.dressedRooms.reserve(capacity);
    state.nearRooms.reserve(capacity);
    state.arrivals.reserve(capacity);
    state.pendingEvents.reserve(eventCapacity(state));
}

World::World(const Level& level, std::uint64_t seed, WorldHost* host)
    : state_(std::make_unique<WorldState>(seed, host)) {
    state_->setLevel(level);
    beginPlay(*state_);
}

World::World(std::uint64_t seed, const LevelIndex& index, WorldHost* host)
    : state_(std::make_unique<WorldState>(seed, host)) {
    state_->lentIndex = &index;
    beginPlay(*state_);
}

World::World(World&&) noexcept = default;
World& World::operator=(World&&) noexcept = default;
World::~World() = default;

std::span<const Event> World::step(double seconds, const PlayerPose& pose) {
    WorldState& state = *state_;
    seconds = std::isfinite(seconds) ? std::max(0.0, seconds) : 0;
    state.time += seconds;

    // One bad frame from the host's physics must not poison the sweep of the next.
    if (isFinitePose(pose)) {
        const auto [stride, cause] = movePlayer(state, seconds, pose);
        if (level().spawning.despawnDistance) {
            stowFarRooms(state); // First, so that what wakes below can have the objects.
            restoreNearRooms(state);
        }
        if (level().spawning.dressAhead) {
            dressNearRooms(state);
        }
        if (cause != Cause::None) {
            findRoomsAround(state, stride.from, cause);
            wakeArrivals(state);
        }
        findRoomsAlong(state, stride);
        wakeArrivals(state);
        stepEncounters(state, stride, cause == Cause::Teleport);
    }
    retryWaitingRooms(state);

    std::swap(state.pendingEvents, state.returnedEvents);
    state.pendingEvents.clear();
    state.pendingEvents.reserve(eventCapacity(state));
    return state.returnedEvents;
}

Misuse World::move(Handle handle, Vec2 at, double facing, Vec2 velocity, std::optional<double> elevation) {
    if (!pool().isActive(handle)) {
        state_->onMisuse(pool().diagnose(handle));
        return pool().diagnose(handle);
    }
    Entity& entity = state_->entities[handle.index];
    if (isFinitePoint(at) && std::isfinite(facing) && isFinitePoint(velocity) && std::isfinite(elevation.value_or(0))) {
        entity.at = at;
        entity.elevation = elevation.value_or(entity.elevation);
        entity.facing = facing;
        entity.velocity = velocity;
    }
    return Misuse::None;
}

bool World::damage(Handle target, double amount) {
    Entity* entity = entityFor(*state_, target);
    if (entity == nullptr || !(amount > 0)) {
        return false;
    }
    // An enemy that was given no health must still be able to die.
    if (entity->health <= 0 && entity->kind != EntityKind::Enemy) {
        return false;
    }
    amount = std::min(amount, entity->health);
    entity->health -= amount;
    state_->emit({.kind = EventKind::Damaged, .entity = *entity, .amount = amount});
    if (entity->health > 0) {
        return false;
    }
    die(*state_, *entity);
    return true;
}

void World::heal(Handle target, double amount) {
    Entity* entity = entityFor(*state_, target);
    if (entity != nullptr && entity->health > 0 && amount > 0) {
        restoreHealth(*state_, *entity, amount);
    }
}

Misuse World::kill(Handle target) {
    Entity* entity = entityFor(*state_, target);
    if (entity == nullptr) {
        return pool().diagnose(target);
    }
    if (target != playerHandle || entity->health > 0) {
        die(*state_, *entity);
    }
    return Misuse::None;
}

Misuse World::despawn(Handle handle) {
    if (pool().isActive(handle)) {
        letGo(*state_, handle, Cause::Host);
    }
    return state_->pool.despawn(handle);
}

Handle World::spawn(std::string_view prefab, Vec2 at, double facing, double elevation) {
    Vec3 feet = atHeight(at, elevation);
    Entity entity;
    if (const Enemy* enemy = findById(level().catalog.enemies, prefab)) {
        entity = newEnemy(*state_, *enemy);
        feet = state_->host->snapBody({at, entity.radius, entity.height, elevation});
    } else if (const PropKind* kind = findById(level().catalog.props, prefab)) {
        entity = newProp(*state_, *kind);
    } else {
        state_->onMisuse(Misuse::UnknownPrefab);
        return {};
    }
    setHome(entity, feet);
    entity.facing = facing;
    return bringOut(*state_, entity, Cause::Host);
}

void World::rest() {
    setHome(state_->player, player().feet());
    heal(playerHandle, player().maxHealth);
}

Vec2 World::revive() {
    restoreHealth(*state_, state_->player, player().maxHealth);
    state_->revived = true;
    return player().home;
}

void World::nextFloor(const Level& level) {
    forEachEntity([&](const Entity& entity) { putAway(*state_, entity.handle, Cause::FloorEnded); });
    ++state_->floor;
    state_->setLevel(Level(level)); // A copy, since `level` may be this World's own.
    loadFloor(*state_);
    state_->emit({.kind = EventKind::FloorStarted, .amount = static_cast<double>(floor())});
}

void World::applySettings(const Level& edited) {
    const bool endsDressing = level().spawning.dressAhead && !edited.spawning.dressAhead;
    Level next = level();
    next.player = edited.player;
    next.player.start = level().player.start;
    next.player.elevation = level().player.elevation;
    next.camera = edited.camera;
    next.fog = edited.fog;
    next.lighting = edited.lighting;
    next.spawning = edited.spawning;
    next.catalog = edited.catalog;
    state_->setLevel(next);
    adoptSettings(*state_);
    if (endsDressing) {
        endDressing(*state_);
    }
    if (!next.spawning.despawnDistance) {
        restoreAllRooms(*state_);
    }
}

const Level& World::level() const {
    return state_->level();
}
const LevelIndex& World::index() const {
    return state_->index();
}
const Pool& World::pool() const {
    return state_->pool;
}
const Entity& World::player() const {
    return state_->player;
}
View World::view() const {
    return state_->currentView();
}
double World::time() const {
    return state_->time;
}
int World::floor() const {
    return state_->floor;
}
const RoomStatus& World::status(std::uint32_t room) const {
    return state_->rooms.at(room).status;
}
std::uint64_t World::eventHash() const {
    return state_->eventHash.value();
}

std::optional<std::uint32_t> World::findRoom(std::string_view id) const {
    const auto found = indexOfId(level().rooms, id);
    return found ? std::optional(static_cast<std::uint32_t>(*found)) : std::nullopt;
}

const Entity* World::find(Handle handle) const {
    if (handle == playerHandle) {
        return &state_->player;
    }
    return pool().isActive(handle) ? &state_->entities[handle.index] : nullptr;
}

std::uint64_t World::stateHash() const {
    Hasher hash = state_->eventHash;
    hash.addNumber(time());
    addToHash(hash, player());
    forEachEntity([&](const Entity& entity) { addToHash(hash.add(entity.handle.index), entity); });
    return hash.value();
}

} // namespace alcove
