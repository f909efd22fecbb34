#pragma once

#include <alcove/layout.hpp>
#include <alcove/pool.hpp>
#include <alcove/vector.hpp>

namespace alcove {

enum class EntityKind { Player, Enemy, Prop, DrawnProp, Torch, Campfire, Merchant, Portal };

/// The player, or something that a room has taken from the pool. Every field is set afresh at each spawn.
struct Entity {
    Handle handle;
    EntityKind kind = EntityKind::Enemy;
    PrefabId prefab = noIndex;    ///< `Pool::nameOf` gives the id of its Enemy or PropKind.
    std::uint32_t room = noIndex; ///< Its home room, as an index into the level's rooms.

    /// An index into that room's `spawns` (Enemy), `props` (Prop), `propSlots` (DrawnProp) or `torches` (Torch).
    /// `noIndex` for anything that stands on no authored point.
    std::uint32_t point = noIndex;

    Vec2 home; ///< Where it first appeared.
    Vec2 at;
    Vec2 velocity;
    double facing = 0;
    double radius = 0;
    double height = 0;
    double health = 0;
    double maxHealth = 0; ///< 0 for what cannot be damaged.
    double elevation = 0; ///< Of its feet.
    double homeElevation = 0;
    std::uint32_t wave = noIndex; ///< An index into its room's `waves`, if it came with one.
    Orders orders = Orders::Wait;

    Vec3 feet() const { return atHeight(at, elevation); }
};

} // namespace alcove
