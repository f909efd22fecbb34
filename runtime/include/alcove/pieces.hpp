#pragma once

#include <alcove/extras.hpp>
#include <alcove/geometry.hpp>

#include <string>

// A streamed world as plain data. Only the pieces near the camera ever become objects.

namespace alcove {

enum class PieceAction { None, Open };

struct PieceKind {
    std::string id;
    std::string name;
    std::string mesh;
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
    Extras extras;

    bool operator==(const Piece&) const = default;
};

/// A part of a city whose buildings share a territory.
struct District {
    std::string id;
    std::string name;
    std::string territory;
    Extras extras;

    bool operator==(const District&) const = default;
};

struct StreamingSettings {
    double tileSize = 16;
    int window = 3;    ///< Tiles along each side of the live window.
    double margin = 1; ///< How far past a tile's edge the player goes before the window follows.
    int poolSize = 300;
    bool releaseUnseen = true; ///< Also release the window's pieces that are outside the frustum.
    bool wallsAndProps = false; ///< Stream the level's walls and placed props too.
    int buildingChunks = 30;
    int limbs = 12;
    int environmentBits = 6;
    Extras extras;

    bool operator==(const StreamingSettings&) const = default;
};

} // namespace alcove
