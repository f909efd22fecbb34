#pragma once

#include "document/derive.hpp"

namespace alcove::editor {

/// Things nearer to each other than this, in metres, were meant to touch.
inline constexpr double touching = 0.005;

/// A rigid change of place: mirrored east to west about the pivot, then turned about it, then shifted and raised.
struct Motion {
    Vec2 shift;
    Vec2 pivot;
    double turn = 0;
    bool mirrored = false;
    double rise = 0;
    std::optional<double> landing; ///< The z of the surface that contents and the start are dropped on.

    Vec2 point(Vec2 from) const;
    double facing(double from) const;

    /// One of a room's contents.
    template <class Content>
    void carry(Content& item) const {
        item.at = point(item.at);
        item.facing = facing(item.facing);
        lift(item, rise);
    }

    void carry(Wall& wall) const;
    void carry(Structure& structure) const;
    void carry(Room& room) const;
    bool operator==(const Motion&) const = default;
};

/// Of its mesh; the mean of the three axes, if they differ.
double scaleOf(const Structure& structure);

/// Grows or shrinks it evenly about a point. A flattened one stays as it is.
void setScale(Structure& structure, double scale, Vec3 about);

} // namespace alcove::editor
