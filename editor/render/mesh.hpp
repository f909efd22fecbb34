#pragma once

#include "preview/shape.hpp"

#include <alcove/vector.hpp>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

#include <vector>

namespace alcove::editor::render {

/// How a part is coloured.
struct Paint {
    glm::vec3 color{0.6F}; ///< sRGB.
    preview::Surface surface = preview::Surface::Plain;
    float glow = 0; ///< 1 shines whatever the light.
    float dye = 0;  ///< 1 takes the figure's own colour, if it has one.
};

/// How a part moves: it swings about a sideways axis at the height of `pivot`.
struct Joint {
    float pivot = 0;
    float step = 0;   ///< Radians at a full stride.
    float strike = 0; ///< Radians with the weapon raised.
};

struct Vertex {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec3 color;
    glm::vec4 finish; ///< Surface, glow, dye, and metres to slide the texture sideways.
    glm::vec3 joint;
};

/// A corner of something unlit and see-through: a flame, a halo or a soft shadow.
struct GlowVertex {
    glm::vec3 position;
    glm::vec2 spot;  ///< It fades to nothing where this is 1 long.
    glm::vec4 color; ///< Light to add, and how much of what is behind to take away.
};

/// Every three vertices are a triangle, counter-clockwise from outside.
using Mesh = std::vector<Vertex>;
using GlowMesh = std::vector<GlowVertex>;

inline glm::vec3 toGlm(Vec3 v) {
    return {v.x, v.y, v.z};
}
inline glm::vec3 toGlm(const Color& color) {
    return {color.red, color.green, color.blue};
}

/// Space as the graphics card gets it: floats are exact enough only near their origin.
inline glm::vec3 relativeTo(Vec2 origin, Vec3 point) {
    return toGlm(atHeight(point.plan() - origin, point.z));
}

} // namespace alcove::editor::render
