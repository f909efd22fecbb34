#pragma once

#include <alcove/level.hpp>

// The few things that every city is put together from.

namespace alcove::editor::city {

inline constexpr double tileSize = 20;
inline constexpr double streetWidth = 8; ///< Pavements included.
inline constexpr double riverWidth = 13;
inline constexpr double wallModule = 4;
inline constexpr double storeyHeight = 3;
inline constexpr double doorWidth = 2;
inline constexpr int mostZombies = 5; ///< The highest cap of any city territory.

/// In the order of the level's `pieceKinds`.
enum class Prefab {
    Grass,
    Meadow,
    Wheat,
    Ploughed,
    Water,
    Pavement,
    Road,
    RoadLine,
    Bridge,
    Parapet,
    Path,
    Floor,
    BrickWall,
    PlasterWall,
    StoneWall,
    CrackedWall,
    Door,
    TiledRoof,
    SlateRoof,
    FlatRoof,
    Tree,
    Bush,
    Fence,
    Lamp,
    RedCar,
    BlueCar,
    Bench,
    Statue,
    Table,
    Chest,
    Barrel,
    Crate,
};

inline constexpr std::array combatTerritories{"shamblers", "horde", "hulks"};
inline constexpr const char* refugeTerritory = "refuge";

/// No rooms or pieces yet: the camera, light, streaming settings, catalog and piece kinds.
Level emptyCity();

/// Adds numbered pieces to a level.
class PiecePlacer {
public:
    explicit PiecePlacer(Level& level) : level_(level) {}

    Level& level() { return level_; }
    Piece& put(Prefab prefab, Vec2 at, double facing = 0);

    /// Stretched to lie along a line, and to `width` if that is above 0.
    Piece& lay(Prefab prefab, const Segment& line, double width = 0);

private:
    Level& level_;
};

} // namespace alcove::editor::city
