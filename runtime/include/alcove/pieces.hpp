#pragma once

#include <alcove/extras.hpp>
#include <alcove/geometry.hpp>

#include <optional>
#include <string>
#include <vector>

// A streamed world as plain data. Only the pieces near the camera ever become objects.
//
// In a piece's own space x points along its facing, z is up, and the origin is the middle of its base.

namespace alcove {

enum class PieceAction { None, Open };

struct PieceKind {
    std::string id;
    std::string name;
    std::string mesh; ///< The play-test fits the built-in shape of this name, or else a box, into `size`.
    std::string material;
    Color color;
    Vec3 size{1, 1, 1};
    Vec3 colliderSize; ///< Zero for a piece with no collider.
    Vec3 colliderCentre;
    PieceAction action = PieceAction::None;
    double health = 0; ///< Above 0, it can be broken.
    bool roof = false;
    Extras extras;

    bool operator==(const PieceKind&) const = default;
};

struct Piece {
    std::string id;
    std::string kind;
    Vec3 at; ///< The middle of its base.
    double facing = 0;
    Vec3 scale{1, 1, 1}; ///< Stretches the kind's size and collider.
    std::string wall;    ///< The wall that it shows, if any. Breaking the piece opens a breakable wall.
    Extras extras;

    bool operator==(const Piece&) const = default;
};

/// A part of a city whose buildings share a territory.
struct District {
    std::string id;
    std::string name;
    std::string territory;
    std::optional<Color> color;
    std::vector<Box> areas; ///< The ground that it covers.
    Extras extras;

    bool operator==(const District&) const = default;
};

struct StreamingSettings {
    double tileSize = 16;
    int window = 3;    ///< Tiles along each side of the live window.
    double margin = 1; ///< How far past a tile's edge the player goes before the window follows.
    int poolSize = 300;
    bool releaseUnseen = true;  ///< Also release the window's pieces that are outside the frustum.
    bool wallsAndProps = false; ///< Stream the level's walls and placed props too.
    int buildingChunks = 30;
    int limbs = 12;
    int environmentBits = 6;
    Extras extras;

    bool operator==(const StreamingSettings&) const = default;
};

} // namespace alcove
