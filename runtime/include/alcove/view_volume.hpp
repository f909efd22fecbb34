#pragma once

#include <alcove/camera.hpp>
#include <alcove/frustum.hpp>
#include <alcove/piece_map.hpp>

namespace alcove {

/// The space that a camera shows: its frustum, as far as the fog lets it reach, between two heights.
class ViewVolume {
public:
    ViewVolume(const CameraSettings& camera, const Fog& fog, const View& view, double lowest, double highest);

    /// Covers the volume on the plan.
    const Box& footprint() const { return footprint_; }

    /// True for every block that is in view or within `slack` of it, and for a few just off the frustum's corners.
    bool touches(const Block& block, double slack = 0) const;

private:
    Vec3 eye_;
    double reach_ = 0;
    Frustum frustum_;
    Box footprint_;
};

} // namespace alcove
