#pragma once

#include <alcove/camera.hpp>
#include <alcove/frustum.hpp>

#include <optional>

namespace alcove::editor::preview {

struct Ray {
    Vec3 origin;
    Vec3 direction;

    Vec3 at(double reach) const { return origin + direction * reach; }

    /// Where it meets the level plane at that height, if it is heading there.
    std::optional<Vec2> meetsHeight(double height) const;
};

/// A view with a field of view: maps space to a picture whose corners are (0, 0), top left, and (1, 1).
class Lens {
public:
    static constexpr double nearest = 0.03;

    Lens() : Lens(View{}, 60, 1) {}
    Lens(const View& view, double verticalFov, double aspect)
        : view_(view), frustum_(verticalFov, aspect, view.yaw, view.pitch) {}
    Lens(const View& view, const CameraSettings& camera) : Lens(view, camera.fov, camera.aspect) {}

    const View& view() const { return view_; }
    Vec3 right() const { return frustum_.right; }
    Vec3 up() const { return frustum_.up; }
    Vec3 forward() const { return frustum_.forward; }

    /// Half the picture's width and height, one metre ahead.
    Vec2 spread() const { return frustum_.spread; }

    /// Metres to the right of, above and ahead of the eye.
    Vec3 toEye(Vec3 point) const;

    /// Nothing for a point that is not ahead.
    std::optional<Vec2> project(Vec3 point) const;

    /// The part of a line that is ahead.
    std::optional<Segment> project(Vec3 from, Vec3 to) const;

    Ray rayThrough(Vec2 picturePoint) const;

    /// False only if the whole sphere is out of the picture.
    bool mayShow(Vec3 centre, double radius) const {
        return toEye(centre).z > -radius && frustum_.covers(centre - view_.eye, radius);
    }

    /// False only if the whole box is out of the picture.
    bool mayShow(const Box3& box) const;

    /// Likewise for all that stands over a part of the plan, at any height.
    bool mayShowOver(const Box& ground) const;

private:
    Vec2 flatten(Vec3 seen) const;

    View view_;
    Frustum frustum_;
};

/// The yaw and pitch that put `target` in the middle of the picture.
View lookAt(Vec3 eye, Vec3 target);

} // namespace alcove::editor::preview
