#pragma once

#include <alcove/frustum.hpp>
#include <alcove/view_sight.hpp>

#include <vector>

namespace alcove::sight {

struct Cover {
    Segment segment;
    double height = 0;
};

/// All that can block sight within some box.
struct Scene {
    std::vector<Cover> walls;
    std::vector<const Wall*> solids;
    std::vector<const Room*> roofs;
    bool flat = true; ///< There are no triangles, and every wall and roofed room stands at z = 0.

    /// In an order that depends only on the geometry, so that the same level always gives the same lines.
    void gather(const LevelIndex& index, const Box& box);
};

bool hasTrianglesOver(const LevelIndex& index, const Box& box);

/// Whether the eye is always at the same height above the floor.
inline bool hasOneEyeHeight(const CameraSettings& camera) {
    return camera.eyeHeights() == HeightRange{camera.eyeHeight, camera.eyeHeight};
}

/// The plan directions from `right` counter-clockwise to `left`, less than half a turn.
struct Wedge {
    Vec2 right;
    Vec2 left;
};

/// Can any eye over a convex area see any point of a body?
struct Query {
    std::span<const Vec2> eyes; ///< Counter-clockwise.
    double eyeHeight = 0;
    Body body;
    double reach = 0;
    const Wedge* wedge = nullptr;     ///< If set, only lines that point this way count.
    const Frustum* frustum = nullptr; ///< Likewise.
};

struct Sighting {
    Vec3 eye;
    Vec3 target;
    bool proven = true;
};

} // namespace alcove::sight
