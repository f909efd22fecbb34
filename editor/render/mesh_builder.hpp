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
    double textureShift = 0;

    void triangle(Vec3 a, Vec3 b, Vec3 c);
    void quad(Vec3 a, Vec3 b, Vec3 c, Vec3 d);
    void box(Vec3 centre, Vec3 size);
    void ball(Vec3 centre, Vec3 radii, int sides = 8);

    /// A tapering rod with closed ends.
    void limb(Vec3 from, Vec3 to, double fromRadius, double toRadius, int sides = 6);

    /// Turns a profile of (radius, height) points, lowest first, about the upright through `base`.
    void lathe(Vec3 base, std::initializer_list<Vec2> profile, int sides = 10, Vec2 squash = {1, 1});

    /// Calls `build(1)` for the left side and `build(-1)` for the right.
    void bothSides(const std::function<void(double side)>& build);

    PaintedMesh take() { return std::move(mesh_); }

private:
    /// Joins two rings of as many points, each counter-clockwise seen from the second.
    void join(const std::vector<Vec3>& lower, const std::vector<Vec3>& upper);

    PaintedMesh mesh_;
};

/// Stretches a mesh until it just fits the upright cylinder 1 wide and 1 high that stands on the origin.
void fitToCylinder(PaintedMesh& mesh);

} // namespace alcove::editor::render
