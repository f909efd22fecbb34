#pragma once

#include <alcove/geometry.hpp>

#include <optional>

namespace alcove::editor {

/// Which part of the plan is on screen. Screen coordinates are pixels with y down; north is up.
class PlanCamera {
public:
    /// Where the view is in the window. A box that was asked for before there was a view is framed now.
    void setViewport(Vec2 topLeft, Vec2 size);

    Vec2 toScreen(Vec2 world) const {
        return middle_ + Vec2{(world.x - centre_.x) * scale_, (centre_.y - world.y) * scale_};
    }

    Vec2 toWorld(Vec2 screen) const {
        return centre_ + Vec2{(screen.x - middle_.x) / scale_, (middle_.y - screen.y) / scale_};
    }

    /// Pixels per metre.
    double scale() const { return scale_; }
    Vec2 centre() const { return centre_; }
    Box visible() const;

    void lookAt(Vec2 centre, double scale);
    void pan(Vec2 pixels);

    /// Keeps the place under `screen` where it is.
    void zoom(double factor, Vec2 screen);

    /// Centres on the point, and zooms in if a spawn there would be too small to see.
    void focus(Vec2 point);

    /// Fits the box in the view, with a margin. An empty box shows the origin.
    void focus(const Box& box);

private:
    Vec2 centre_;
    double scale_ = 24;
    Vec2 middle_;
    Vec2 size_;
    std::optional<Box> waitingForViewport_;
};

} // namespace alcove::editor
