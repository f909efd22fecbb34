#pragma once

#include <alcove/extras.hpp>
#include <alcove/vector.hpp>

#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

// Numbers as the graphics card gets them.

namespace alcove::editor::render {

/// A corner of something unlit and see-through: a flame, a halo or a soft shadow. Every three make a triangle.
struct GlowVertex {
    glm::vec3 position;
    glm::vec2 spot;  ///< It fades to nothing where this is 1 long.
    glm::vec4 color; ///< Light to add, and how much of what is behind to take away.
};

struct StructureVertex {
    glm::vec3 position;
    glm::vec3 normal;
};

inline glm::vec3 toGlm(Vec3 v) {
    return {v.x, v.y, v.z};
}
inline glm::vec3 toGlm(const Color& color) {
    return {color.red, color.green, color.blue};
}

/// Floats are exact enough only near their origin.
inline glm::vec3 relativeTo(Vec2 origin, Vec3 point) {
    return toGlm(point - atHeight(origin, 0));
}

} // namespace alcove::editor::render
