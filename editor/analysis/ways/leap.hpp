#pragma once

#include "analysis/walking/walk_area.hpp"

namespace alcove::editor {

/// How far a running player gets through the air.
class Leap {
public:
    explicit Leap(const LevelIndex& index) : Leap(index, index.level().camera.jumpHeight()) {}
    Leap(const LevelIndex& index, double jumpHeight) : index_(index), jumpHeight_(jumpHeight) {}

    /// To a floor that is `rise` higher than the take-off. 0 if that is too high.
    double length(double rise) const;

    /// Whether one that starts on `floor` can land at `feet`, coming from the side that `outward` points to.
    bool canLand(const Reach& floor, Vec3 feet, Vec2 outward) const;

private:
    bool isWayClear(Vec3 takeOff, Vec3 landing, double lift) const;

    const LevelIndex& index_;
    double jumpHeight_;
};

/// Seconds.
double timeToFall(double height);

} // namespace alcove::editor
