#pragma once

#include "base/progress.hpp"
#include "generate/dungeon_options.hpp"
#include "generate/kit.hpp"

// Where a floor's rooms and corridors lie, before they have territories.

namespace alcove::editor {

enum class RoomRole { Start, Combat, Campfire, Final };

struct PlannedRoom {
    const KitRoom* shape = nullptr;
    Instance instance;
    RoomRole role = RoomRole::Combat;
    int depth = 0;            ///< Corridors walked on the shortest way from the start.
    std::vector<bool> joined; ///< For each socket.
    double elevation = 0;     ///< Corridors are level, so a socket higher than the one before lifts all beyond it.
};

struct SocketRef {
    std::size_t room = 0;
    std::size_t socket = 0;

    auto operator<=>(const SocketRef&) const = default;
};

struct PlannedCorridor {
    Corridor shape;
    SocketRef from;
    SocketRef to;
};

struct FloorPlan {
    std::vector<PlannedRoom> rooms; ///< The start is first and the final room last.
    std::vector<PlannedCorridor> corridors;

    Socket socket(SocketRef which) const;
    int loops() const { return static_cast<int>(corridors.size() + 1 - rooms.size()); }
};

/// Throws GenerationError if no attempt finds room for the whole floor.
FloorPlan planFloor(const Kit& kit, const Level& base, const DungeonOptions& options, Progress* progress);

} // namespace alcove::editor
