#pragma once

#include "render/mesh.hpp"

#include <functional>
#include <initializer_list>

namespace alcove::editor::render {

/// Sculpts flat-shaded meshes from a few solids. A figure faces +x, with +y to its left and z up.
class MeshBuilder {
public:
    Paint paint;
    Joint joint;
    float textureShift = 0;

    void triangle(glm::vec3 a, glm::vec3 b, glm::vec3 c);
    void quad(glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 d);
    void box(glm::vec3 centre, glm::vec3 size);
    void ball(glm::vec3 centre, glm::vec3 radii, int sides = 8);

    /// A tapering rod with closed ends.
    void limb(glm::vec3 from, glm::vec3 to, float fromRadius, float toRadius, int sides = 6);

    /// Turns a profile of (radius, height) points, lowest first, about the upright through `base`.
    void lathe(glm::vec3 base, std::initializer_list<glm::vec2> profile, int sides = 10, glm::vec2 squash = {1, 1});

    /// Calls `build(1)` for the left side and `build(-1)` for the right.
    void bothSides(const std::function<void(float side)>& build);

    std::size_t size() const { return mesh_.size(); }
    Mesh take() { return std::move(mesh_); }

private:
    /// Joins two rings of as many points, each counter-clockwise seen from the second.
    void join(const std::vector<glm::vec3>& lower, const std::vector<glm::vec3>& upper);

    Mesh mesh_;
};

/// Stretches a mesh until it just fits the upright cylinder 1 wide and 1 high that stands on the origin.
void fitToCylinder(Mesh& mesh);

} // namespace alcove::editor::render
