#pragma once

#include <alcove/event.hpp>
#include <alcove/level_index.hpp>

#include <memory>
#include <span>

namespace alcove {

/// What a game lends to a World. Every part is optional, and none may call a World function that is not const.
class WorldHost {
public:
    virtual ~WorldHost() = default;

    /// The nearest place where an enemy can stand, such as on a navigation mesh.
    virtual Vec2 snapToNavigation(Vec2 point, double /*radius*/) { return point; }

    /// Make the real object for `Handle::index`, switched off. Called at warm-up, from World's constructor too.
    virtual void onCreate(std::string_view /*prefab*/, std::uint32_t /*index*/) {}

    /// Switch the object on, and forget all that it knew in its last life.
    virtual void onSpawn(const Entity& /*entity*/) {}
    virtual void onDespawn(const Entity& /*entity*/) {}

    /// `snapToNavigation` for a game with height. The World calls only this one.
    virtual Vec3 snapBody(const Body& body) { return atHeight(snapToNavigation(body.at, body.radius), body.elevation); }
};

/// Where the host has moved the player to. The World collides nothing.
struct PlayerPose {
    Vec2 at;
    double yaw = 0;
    double pitch = 0;
    bool teleported = false;    ///< The player did not pass through what lies between. True of a floor's first step.
    std::optional<View> camera; ///< The game's real camera, if it is not the one that `placeCamera` gives.
    Stance stance;
};

struct RoomStatus {
    bool spawned = false;
    bool cleared = false;
    bool stowed = false;   ///< Far from the player: its survivors and props wait in the pool.
    bool wasShort = false; ///< It has been reported as short of enemies.
    int living = 0;        ///< Enemies, stowed ones included.
    int waiting = 0;       ///< Enemies that have yet to find a point out of view.
    int wavesBegun = 0;
    bool locked = false; ///< The player is shut in.
};

struct WorldState;

/// A level being played: rooms that wake as the player enters them, and fill from the pool.
///
/// The same level, seed and calls give the same events and hash on every platform. Once the pools are warm, nothing
/// allocates but the functions that change the level. Rooms are named by their index in `level().rooms`.
class World {
public:
    /// Stands for the player in `find`, `damage` and `heal`.
    static constexpr Handle playerHandle{noIndex - 1, 0};

    /// Warms the pools; nothing spawns before the first step. `host` may be null, and must otherwise outlive this.
    explicit World(const Level& level, std::uint64_t seed = 0, WorldHost* host = nullptr);

    /// The same, for many Worlds on one large level: they share `index`, which must outlive them and stay as it is.
    /// One whose level is changed makes an index of its own.
    World(std::uint64_t seed, const LevelIndex& index, WorldHost* host = nullptr);
    World(World&&) noexcept;
    World& operator=(World&&) noexcept;
    ~World();

    /// Sweeps the player to `pose` and lets `seconds` pass. Returns, in order, all that has happened since the last
    /// step returned, whichever call caused it. The events stay valid until the next step.
    std::span<const Event> step(double seconds, const PlayerPose& pose);

    /// Tells the World where the host's AI or physics has put an entity. With no `elevation` it keeps its own.
    Misuse move(Handle handle, Vec2 at, double facing, Vec2 velocity = {}, std::optional<double> elevation = {});

    /// The one way in which the player, an enemy or a breakable prop is hurt. Returns whether this killed it.
    bool damage(Handle target, double amount);
    void heal(Handle target, double amount);

    /// For a game that counts health itself: this has died.
    Misuse kill(Handle target);

    /// Removes something for good without a death. It still counts towards clearing its room.
    Misuse despawn(Handle handle);

    /// An extra enemy or prop that belongs to no room. A null handle if it is unknown or its pool refuses.
    Handle spawn(std::string_view prefab, Vec2 at, double facing = 0, double elevation = 0);

    /// In every room, lets the first wave go that waits for this signal and has not had it. Returns whether any does.
    bool signal(std::string_view name);

    /// A key that no room gives, such as one from a chest. Keys last for the floor.
    void giveKey(std::string_view key);
    bool hasKey(std::string_view key) const;

    /// Whether the player may now pass one of the room's doors that way. The game shuts those that say no, for the
    /// player alone: an enemy that was locked out could never be killed. Ask both rooms where two meet.
    bool letsThrough(std::uint32_t room, std::uint32_t door, bool inward) const;

    /// Empty unless it is an enemy with orders to patrol, from a point that has a path.
    std::span<const Vec2> patrolOf(const Entity& entity) const;

    /// For the rooms that have yet to draw. It lasts until the level is changed for another.
    void setDifficulty(double difficulty);

    /// Heals the player, and makes the place where they stand the one that `revive` returns to.
    void rest();

    /// Heals the player and returns where to put them: their last rest, or where the floor began. The next step is
    /// taken as a teleport. That place's z is `player().homeElevation`.
    Vec2 revive();

    /// Returns everything to the pools, which are kept, and starts on another level or on the same one with new draws.
    void nextFloor(const Level& level);

    /// Takes over an edited level's tables, pools and settings, but not its layout. Woken rooms keep what they drew.
    void applySettings(const Level& edited);

    /// Building a level as a game's own generator does. These throw InputError, and change nothing, for a room whose
    /// id is taken or whose outline is no polygon, for a mesh or structure that a level file could not hold, and for an
    /// unknown room, territory or mesh.
    std::uint32_t addRoom(Room room);
    void addWall(Wall wall);
    void addMesh(NamedMesh mesh);
    void addStructure(Structure structure);
    void setTerritory(std::uint32_t room, std::string_view territory);

    const Level& level() const;
    const LevelIndex& index() const;
    const Pool& pool() const;
    const Entity& player() const;
    View view() const; ///< The camera of the last step: the game's own, or else the rig's.
    double time() const;
    int floor() const; ///< From 0.

    std::optional<std::uint32_t> findRoom(std::string_view id) const;
    const RoomStatus& status(std::uint32_t room) const;

    /// Null unless the handle is active. Good until the next call that is not const.
    const Entity* find(Handle handle) const;

    /// Calls `visit(const Entity&)` for all that is out of the pool. `visit` may move, damage and despawn.
    template <class Visit>
    void forEachEntity(Visit&& visit) const {
        for (std::uint32_t slot = 0; slot < pool().size(); ++slot) {
            if (const Entity* entity = find(pool().handleAt(slot))) {
                visit(*entity);
            }
        }
    }

    /// A digest of every event so far, in order.
    std::uint64_t eventHash() const;

    /// That, with the time and the state of the player and of every entity.
    std::uint64_t stateHash() const;

private:
    std::unique_ptr<WorldState> state_;
};

} // namespace alcove
