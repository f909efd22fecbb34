#include <alcove/view_volume.hpp>

namespace alcove {
namespace {

/// Adds the part of an edge that lies between two heights.
void addBetweenHeights(Box& box, Vec3 from, Vec3 to, double lowest, double highest) {
    if (from.z > to.z) {
        std::swap(from, to);
    }
    if (to.z < lowest || from.z > highest) {
        return;
    }
    const double rise = to.z - from.z;
    box.add(lerp(from.plan(), to.plan(), from.z < lowest ? (lowest - from.z) / rise : 0));
    box.add(lerp(from.plan(), to.plan(), to.z > highest ? (highest - from.z) / rise : 1));
}

} // namespace

ViewVolume::ViewVolume(const CameraSettings& camera, const Fog& fog, const View& view, double lowest, double highest)
    : eye_(view.eye), reach_(sightReach(camera, fog)), frustum_(camera, view.yaw, view.pitch) {
    // Nothing within reach lies deeper than this, so the frustum is a pyramid, and its edges bound the footprint.
    const double drop = std::max(std::abs(eye_.z - lowest), std::abs(eye_.z - highest));
    const double depth = std::sqrt(reach_ * reach_ + drop * drop);
    const auto corner = [&](double across, double above) { return eye_ + frustum_.through({across, above}) * depth; };
    const std::array base{corner(1, 1), corner(-1, 1), corner(-1, -1), corner(1, -1)};
    for (std::size_t index = 0; index < base.size(); ++index) {
        addBetweenHeights(footprint_, eye_, base[index], lowest, highest);
        addBetweenHeights(footprint_, base[index], base[(index + 1) % base.size()], lowest, highest);
    }
    footprint_.min = {std::max(footprint_.min.x, eye_.x - reach_), std::max(footprint_.min.y, eye_.y - reach_)};
    footprint_.max = {std::min(footprint_.max.x, eye_.x + reach_), std::min(footprint_.max.y, eye_.y + reach_)};
}

bool ViewVolume::touches(const Block& block, double slack) const {
    if (footprint_.empty() || !block.bounds().grown(slack).overlaps(footprint_)) {
        return false;
    }
    for (const Vec3& normal : frustum_.outwardNormals) {
        const double spread = std::abs(dot(normal.plan(), block.axis)) * block.half.x +
                              std::abs(cross(normal.plan(), block.axis)) * block.half.y +
                              std::abs(normal.z) * block.half.z;
        if (dot(normal, block.centre - eye_) > spread + slack) {
            return false;
        }
    }
    return block.distanceTo(eye_.plan()) <= reach_ + slack;
}

} // namespace alcove
