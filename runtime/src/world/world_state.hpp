#pragma once

#include <alcove/encounter.hpp>
#include <alcove/random.hpp>
#include <alcove/view_sight.hpp>
#include <alcove/world.hpp>

#include <unordered_map>
#include <vector>

// What a World is made of. One step runs these in order:
//
//   triggers    which sleeping rooms the player has entered
//   enemies     what a waking room draws, with `furnishings`: its residents, as plain records
//   spawning    residents become entities from the pool, at once or when their points go out of view
//   encounters  waves begin, and doors lock and open
//   dressing    with `dressAhead`, rooms are furnished and emptied beyond the camera's reach
//   distance    far rooms give their entities back, and near ones take them out again
//
// Every list that a step touches is reserved when the level is loaded, so that a warm step allocates nothing.

namespace alcove {

/// Something that belongs to a woken room, whether or not it holds a pooled object just now.
struct Resident {
    enum class State { Waiting, Out, Stowed, Gone };

    Entity entity; ///< As it will next be spawned. While it is out, only the handle is current.
    State state = State::Waiting;
};

struct RoomState {
    RoomStatus status;
    std::vector<Resident> residents;
    Vec2 centre; ///< Set for campfire and final rooms.
    double wokeAt = 0;
    double retryAt = 0;
    bool furnished = false; ///< Its props, torches and landmarks have been drawn.
    bool dressed = false;   ///< They are out, ahead of its waking.
    bool heldByCap = false; ///< Its waiting enemies wait for others to die.
    std::optional<double> waveDueAt;
    std::vector<bool> signalled; ///< By wave.
};

struct Key {
    std::string name;
    bool held = false;
};

/// The player's way into a sleeping room.
struct Arrival {
    std::uint32_t room = noIndex;
    Cause cause = Cause::Door;
    std::uint32_t door = noIndex;
    double along = 0; ///< How far through the step's sweep, from 0 to 1.
    Vec3 at;
};

/// The way that the player's feet went in one step.
struct Stride {
    Vec3 from;
    Vec3 to;

    Segment plan() const { return {from.plan(), to.plan()}; }
    Vec3 at(double along) const { return lerp(from, to, along); }
};

inline bool isFinitePoint(Vec2 point) {
    return std::isfinite(point.x) && std::isfinite(point.y);
}

inline Body bodyOf(const Entity& entity) {
    return {entity.at, entity.radius, entity.height, entity.elevation};
}

/// Gives an entity the place where it first appears.
inline void setHome(Entity& entity, Vec3 feet) {
    entity.at = entity.home = feet.plan();
    entity.elevation = entity.homeElevation = feet.z;
}

/// Adds nothing at z = 0, so that a flat level keeps the hashes that it has always had.
inline void addElevation(Hasher& hash, const Entity& entity) {
    if (entity.elevation != 0) {
        hash.addNumber(entity.elevation);
    }
}

struct WorldState final : PoolHooks {
    WorldState(std::uint64_t worldSeed, WorldHost* worldHost);

    const LevelIndex& index() const { return lentIndex != nullptr ? *lentIndex : ownIndex; }
    const Level& level() const { return index().level(); }

    void setLevel(const Level& next) {
        ownIndex.update(next);
        lentIndex = nullptr;
    }

    /// The game's camera for the current pose.
    View currentView() const;

    void emit(Event event);
    void emitForRoom(EventKind kind, Cause cause, std::uint32_t room, double amount);

    void onCreate(PrefabId prefab, std::uint32_t slot) override;
    void onDespawn(Handle handle, bool recycled) override;
    void onMisuse(Misuse misuse) override;

    std::uint64_t seed;
    WorldHost idleHost;
    WorldHost* host;
    LevelIndex ownIndex;
    const LevelIndex* lentIndex = nullptr; ///< Stands in for it until the level changes.
    ViewSight sight;
    Pool pool{this};

    double time = 0;
    int floor = 0;
    PlayerPose pose;
    Entity player;
    bool placed = false; ///< The floor has had its first step.
    bool revived = false;

    std::vector<Entity> entities;          ///< By `Handle::index`.
    std::vector<std::uint32_t> residentOf; ///< By `Handle::index`: its place among its room's residents.

    std::vector<RoomState> rooms;
    std::unordered_map<const Room*, std::uint32_t> roomIndices;
    std::vector<std::uint32_t> waitingRooms; ///< Those with enemies still to place, in order of waking.
    std::vector<std::uint32_t> unstowedRooms;
    std::vector<std::uint32_t> encounters; ///< Woken rooms with waves or a lock, until they are over.
    std::vector<std::uint32_t> dressedRooms;
    double overhang = 0; ///< How far past its outline any room's furnishings reach, or shine.
    int livingEnemies = 0;
    std::vector<Key> keys; ///< All that the level names, sorted.

    std::vector<Event> pendingEvents;
    std::vector<Event> returnedEvents;
    std::size_t mostResidents = 0; ///< That any one room can have.
    Hasher eventHash;

    // Working memory.
    std::vector<Arrival> arrivals;
    std::vector<std::uint32_t> nearRooms;
    std::vector<std::uint32_t> points;
};

/// Fills `arrivals` with the sleeping rooms that hold the point.
void findRoomsAround(WorldState& state, Vec3 feet, Cause cause);

/// Fills `arrivals`, in the order of contact, with the sleeping rooms that a stride enters.
void findRoomsAlong(WorldState& state, const Stride& stride);

/// Reserves the lists that grow with the number of rooms.
void reserveRoomLists(WorldState& state);

/// Reserves all that waking the room can need under its present territory.
void prepareRoom(WorldState& state, std::uint32_t room);

/// Draws the room's residents from the seed, the floor and its id alone.
void drawEnemies(WorldState& state, std::uint32_t room, std::uint32_t wave = noIndex);
void drawFurnishings(WorldState& state, std::uint32_t room);

/// A full-health entity of the prefab, on its shelf but not yet placed.
Entity newEnemy(WorldState& state, const Enemy& enemy);
Entity newProp(WorldState& state, const PropKind& kind);

void wakeRoom(WorldState& state, const Arrival& arrival);
void retryWaitingRooms(WorldState& state);

/// Takes an object from the pool for the entity. A null handle if the pool refuses.
Handle bringOut(WorldState& state, const Entity& entity, Cause cause, std::uint32_t resident = noIndex);

/// Logs a pop-in if the camera sees the entity, and it is an enemy.
void watchForPopIn(WorldState& state, Handle handle, const View& view, Cause cause, std::uint32_t door = noIndex);

/// Returns an active entity to the pool. Its room keeps it only if the cause is `Far`.
void putAway(WorldState& state, Handle handle, Cause cause);

/// The same, for an object that the pool is taking back by itself.
void letGo(WorldState& state, Handle handle, Cause cause);

void reportShort(WorldState& state, std::uint32_t room, Cause cause, int missing);

/// Gives the room's key, too.
void clearIfEmpty(WorldState& state, std::uint32_t room);

void prepareEncounter(WorldState& state, std::uint32_t room);
void stepEncounters(WorldState& state, const Stride& stride, bool teleported);
bool isOpenFor(const WorldState& state, const Door& door, bool inward);

/// Returns whether the player lacked it, and anything in the level names it.
bool gainKey(WorldState& state, std::string_view key);

/// On the plan. Nothing that belongs to a room further than this from the player can be seen.
double unseenDistance(const WorldState& state);
double distanceOnPlan(const Room& room, Vec2 point);

void prepareDressing(WorldState& state, std::uint32_t room);
void dressNearRooms(WorldState& state);

/// For when `dressAhead` is switched off in play: what it had put away comes back.
void endDressing(WorldState& state);

/// Sorts `nearRooms` by id, so that nothing depends on the order of the level's list.
void sortNearRooms(WorldState& state);

void stowFarRooms(WorldState& state);
void restoreNearRooms(WorldState& state);
void restoreAllRooms(WorldState& state);

} // namespace alcove
