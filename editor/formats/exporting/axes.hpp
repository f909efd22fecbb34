#pragma once

#include <alcove/mesh.hpp>

#include <array>
#include <span>
#include <string_view>

namespace alcove::editor {

/// How an engine lays out space. Each keeps the plan as it looks from above: none mirrors it.
struct Axes {
    std::string_view id;
    std::string_view title;
    double unitsPerMetre = 1;
    Vec3 east; ///< The plan's directions, in the engine's axes.
    Vec3 north;
    Vec3 up;
    double forward = 0; ///< The facing, on the plan, of an object that is not rotated.
    double yawSign = 1; ///< 1 if a positive yaw is counter-clockwise from above, otherwise -1.
    bool fogGoesByDepth = false;

    Affine fromLevel() const {
        return Affine::fromAxes(east * unitsPerMetre, north * unitsPerMetre, up * unitsPerMetre);
    }
    Vec3 position(Vec3 place) const;

    /// The angle about the engine's up axis, in degrees, that turns something by `turn` on the plan.
    double yawOfTurn(double turn) const;
    double yawOfFacing(double facing) const { return yawOfTurn(facing - forward); }

    /// x, y, z, w.
    std::array<double, 4> quaternion(double yaw) const;
};

/// glTF's own: a model's front faces +Z.
inline constexpr Axes gltfAxes{"gltf", "glTF", 1, {1, 0, 0}, {0, 0, -1}, {0, 1, 0}, -90, 1};

std::span<const Axes> engineAxes();

/// Throws an InputError that lists the engines.
const Axes& axesNamed(std::string_view id);

} // namespace alcove::editor
