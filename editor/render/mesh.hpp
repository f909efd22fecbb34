#pragma once

#include "preview/shape.hpp"

#include <alcove/mesh.hpp>

#include <vector>

namespace alcove::editor::render {

/// How a part is coloured.
struct Paint {
    Color color;
    preview::Surface surface = preview::Surface::Plain;
    double glow = 0; ///< 1 shines whatever the light.
    double dye = 0;  ///< 1 takes the figure's own colour, if it has one.
};

/// How a part moves: it swings about a sideways axis at the height of `pivot`.
struct Joint {
    double pivot = 0;
    double step = 0;   ///< Radians at a full stride.
    double strike = 0; ///< Radians with the weapon raised.
};

/// What the graphics card needs to know of a triangle besides its corners.
struct Finish {
    Paint paint;
    Joint joint;
    double textureShift = 0; ///< Metres sideways.
};

struct PaintedMesh {
    TriangleMesh shape;
    std::vector<Finish> finishes; ///< One for each triangle.
};

/// How much of its territory's colour a floor takes in the editing view.
inline constexpr double floorTintShare = 0.3;

inline Color mixed(const Color& from, const Color& to, double share) {
    return {std::lerp(from.red, to.red, share), std::lerp(from.green, to.green, share),
            std::lerp(from.blue, to.blue, share)};
}

} // namespace alcove::editor::render
