#pragma once

#include "generate/corridor.hpp"

#include <alcove/level.hpp>
#include <alcove/random.hpp>

namespace alcove::editor {

/// How well a room's spawn points serve a territory's caps. Best last.
enum class Service { None, Minimum, Maximum };

/// A template, measured once for the generator.
struct KitRoom {
    const RoomTemplate* source = nullptr;
    std::vector<Socket> sockets;  ///< One for each of its doors.
    std::vector<Service> service; ///< One for each of the kit's territories.
    double corridorHeight = 0;    ///< Of the corridors that leave it.
    double overhang = 0;          ///< How far its walls, fixtures and structures stick out of its outline.
};

/// A combat territory that the generator may pick.
struct KitTerritory {
    const Territory* source = nullptr;
    double bodyRadius = 0; ///< Of its widest enemy.
    double bodyHeight = 0; ///< Of its tallest.
};

/// What a catalog offers the floor generator. It points into the catalog.
class Kit {
public:
    /// Throws GenerationError if no floor could be made from it.
    Kit(const Catalog& catalog, bool needsCampfire);

    const std::vector<KitTerritory>& territories() const { return territories_; }
    const std::string& safeTerritory() const { return safeTerritory_; }

    /// For the start, a campfire or the final room: a template without spawn points, if there is one.
    const KitRoom& drawRestRoom(Random& random) const { return draw(restRooms_, random); }
    const KitRoom& drawCombatRoom(Random& random) const { return draw(combatRooms_, random); }

    /// Empty if there is none.
    std::string drawCampfire(Random& random) const;

private:
    static const KitRoom& draw(const std::vector<KitRoom>& rooms, Random& random);
    void sortRooms(const std::vector<KitRoom>& rooms);

    std::vector<KitTerritory> territories_;
    std::vector<const Territory*> campfires_;
    std::string safeTerritory_;
    std::vector<KitRoom> restRooms_;
    std::vector<KitRoom> combatRooms_;
};

} // namespace alcove::editor
