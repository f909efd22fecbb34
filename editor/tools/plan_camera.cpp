#include "tools/plan_camera.hpp"

#include <utility>

namespace alcove::editor {
namespace {

constexpr double furthestScale = 0.01;
constexpr double closestScale = 600;
constexpr double readableScale = 20;
constexpr double closestFit = 48;
constexpr double filledShare = 0.88;

} // namespace

void PlanCamera::setViewport(Vec2 topLeft, Vec2 size) {
    middle_ = topLeft + size / 2;
    size_ = size;
    if (const auto box = std::exchange(waitingForViewport_, std::nullopt)) {
        focus(*box);
    }
}

Box PlanCamera::visible() const {
    const Vec2 half = size_ / (2 * scale_);
    return {centre_ - half, centre_ + half};
}

void PlanCamera::lookAt(Vec2 centre, double scale) {
    centre_ = centre;
    scale_ = std::clamp(scale, furthestScale, closestScale);
    waitingForViewport_.reset();
}

void PlanCamera::pan(Vec2 pixels) {
    centre_ += Vec2{-pixels.x, pixels.y} / scale_;
}

void PlanCamera::zoom(double factor, Vec2 screen) {
    const Vec2 anchor = toWorld(screen);
    lookAt(centre_, scale_ * factor);
    centre_ += anchor - toWorld(screen);
}

void PlanCamera::focus(Vec2 point) {
    lookAt(point, std::max(scale_, readableScale));
}

void PlanCamera::focus(const Box& box) {
    if (box.empty()) {
        lookAt({}, readableScale);
    } else if (size_.x <= 0 || size_.y <= 0) {
        waitingForViewport_ = box;
    } else {
        const Vec2 extent = box.grown(1).size();
        lookAt(box.centre(), std::min(closestFit, filledShare * std::min(size_.x / extent.x, size_.y / extent.y)));
    }
}

} // namespace alcove::editor
