#pragma once

#include <alcove/spatial_grid.hpp>

namespace alcove::editor {

/// The parts of one picture of the plan that words may not cover: other words, and doors.
class LabelSpace {
public:
    void reserve(const Box& box) { taken_.insert(box, true); }

    bool isFree(const Box& box) const {
        bool isClear = true;
        taken_.forEach(box, [&](bool) { isClear = false; });
        return isClear;
    }

    /// Reserves it if it is free, and says whether it was.
    bool claim(const Box& box) {
        const bool wasFree = isFree(box);
        if (wasFree) {
            reserve(box);
        }
        return wasFree;
    }

private:
    SpatialGrid<bool> taken_;
};

} // namespace alcove::editor
