#pragma once

#include "base/rounding.hpp"

#include <alcove/layout.hpp>

namespace alcove::editor {

/// Things nearer to each other than this, in metres, were meant to touch.
inline constexpr double touching = 0.005;

/// A rigid change of place: mirrored east to west about the pivot, then turned about it, then shifted.
struct Motion {
    Vec2 shift;
    Vec2 pivot;
    double turn = 0;
    bool mirrored = false;

    Vec2 point(Vec2 from) const;
    double facing(double from) const;

    /// A spawn, prop, prop slot or torch.
    template <class Content>
    void carry(Content& item) const {
        item.at = point(item.at);
        item.facing = facing(item.facing);
    }

    void carry(Wall& wall) const;
    void carry(Room& room) const;
    bool operator==(const Motion&) const = default;
};

} // namespace alcove::editor
