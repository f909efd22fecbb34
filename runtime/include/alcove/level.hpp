#pragma once

#include <alcove/catalog.hpp>
#include <alcove/layout.hpp>
#include <alcove/pieces.hpp>
#include <alcove/settings.hpp>
#include <alcove/shared_list.hpp>

#include <optional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

namespace alcove {

/// A designer's decision to live with one finding.
struct Waiver {
    std::string rule;
    std::string subject; ///< The id of the thing that the finding is about; empty for the level itself.
    std::string reason;
    Extras extras;

    bool operator==(const Waiver&) const = default;
};

/// The part of a level that all the levels of a project share.
struct Catalog {
    std::vector<Enemy> enemies;
    std::vector<PropKind> props;
    std::vector<Territory> territories;
    std::string safeTerritory;
    std::vector<PoolSettings> pools;
    SharedList<RoomTemplate> templates;

    bool operator==(const Catalog&) const = default;
};

/// Everything in a level file, as plain data. Copies are cheap: see SharedList.
struct Level {
    std::string name;
    PlayerSettings player;
    CameraSettings camera;
    Fog fog;
    Lighting lighting;
    Spawning spawning;
    Catalog catalog;
    SharedList<Room> rooms;
    SharedList<Wall> walls; ///< All that blocks, derived walls included.
    std::vector<Waiver> waivers;
    std::optional<StreamingSettings> streaming;
    std::vector<PieceKind> pieceKinds;
    SharedList<Piece> pieces;
    std::vector<District> districts;
    Extras extras;
    bool ground = true; ///< An endless floor at z = 0, which hides nothing.
    SharedList<NamedMesh> meshes;
    SharedList<Structure> structures; ///< Derived ones included.

    bool operator==(const Level&) const = default;
};

template <class Items>
std::optional<std::size_t> indexOfId(const Items& items, std::string_view id) {
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (items[index].id == id) {
            return index;
        }
    }
    return std::nullopt;
}

/// Null if there is none. Writable for a writable vector; use `editById` for a SharedList.
template <class Items>
auto* findById(Items& items, std::string_view id) {
    const auto index = indexOfId(items, id);
    return index ? &items[*index] : nullptr;
}

template <class T>
T* editById(SharedList<T>& items, std::string_view id) {
    const auto index = indexOfId(items, id);
    return index ? &items.edit(*index) : nullptr;
}

/// What to call a thing in front of the user.
template <class Named>
const std::string& displayName(const Named& thing) {
    return thing.name.empty() ? thing.id : thing.name;
}

/// The territory in force: the safe one for a final room, whatever it was given. Null if there is none.
const Territory* territoryOf(const Catalog& catalog, const Room& room);

/// The territory that the room draws enemies from. Null for a campfire, safe or final room, or one with none.
const Territory* combatTerritoryOf(const Catalog& catalog, const Room& room);

bool allows(const Spawn& spawn, std::string_view enemy);

/// Each enemy, once, that the territory can put on the point.
std::vector<const Enemy*> enemiesFor(const Catalog& catalog, const Territory& territory, const Spawn& spawn);

/// The unit vector across the door that points into the room.
Vec2 inwardNormal(const Room& room, const Door& door);

/// Whether feet at that z are within the height of the room's trigger.
bool holdsFeet(const Room& room, double z);

/// Where the player's feet begin. With no `elevation`, that of the room around the start which is nearest to z = 0.
std::optional<Vec3> startOf(const Level& level);

/// Gives walls their elevations without a search for each one's room.
class RoomElevations {
public:
    RoomElevations() = default;
    explicit RoomElevations(const Level& level);

    void add(const Room& room);
    void remove(const Room& room) { raised_.erase(room.id); }
    double of(const Wall& wall) const;

private:
    std::unordered_map<std::string, double> raised_; ///< Rooms at 0 are left out, so a flat level pays nothing.
};

/// A structure with the mesh that it names.
struct PlacedMesh {
    const Structure* structure = nullptr;
    const NamedMesh* mesh = nullptr;
};

/// In the order of the structures, without those whose mesh is missing.
std::vector<PlacedMesh> placedMeshes(const Level& level);

/// Covers every room, wall, structure and piece, and the start.
Box boundsOf(const Level& level);

} // namespace alcove
