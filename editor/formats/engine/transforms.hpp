#pragma once

#include <alcove/mesh.hpp>

namespace alcove::editor::engine {

/// x, y, z, w.
using Quaternion = std::array<double, 4>;

struct Decomposed {
    Vec3 position;
    Quaternion rotation{0, 0, 0, 1};
    Vec3 scale{1, 1, 1};
};

Affine compose(const Decomposed& parts);

/// A shear is lost, as in Unity.
Decomposed decompose(const Affine& transform);

/// By the right-hand rule, on the numbers: in Unity's left-handed axes that looks clockwise.
Quaternion turnAbout(Vec3 axis, double degrees);
Affine turningAbout(Vec3 axis, double degrees);

/// First `inner`, then `outer`.
Quaternion product(const Quaternion& outer, const Quaternion& inner);

/// Nothing if it flattens.
std::optional<Affine> inverseOf(const Affine& transform);

} // namespace alcove::editor::engine
