#pragma once

#include "document/edits/locator.hpp"
#include "document/edits/new_ids.hpp"

#include <alcove/level_index.hpp>

namespace alcove::editor {

/// Opens and closes gaps in the authored walls of one area, which, unlike derived walls, do not follow doors by
/// themselves. It works on copies, so a drag can start each step from a copy of one Masonry.
class Masonry {
public:
    /// Only the walls that stand in a doorway with that threshold count.
    Masonry(const LevelIndex& index, const Box& area, double threshold, NewIds& ids);

    /// Takes out whatever wall runs along the span, down to the threshold.
    void cut(const Segment& span);

    /// Walls up the span, if there is a wall at both its ends.
    void seal(const Segment& span);

    void write(Level& level, const Locator& locator) const;

private:
    bool joinAcross(const Segment& span);
    const Wall* wallAt(Vec2 point) const;
    std::string takeId();

    std::vector<std::string> originalIds_;
    std::vector<Wall> walls_;
    std::vector<Wall> sills_;
    std::unordered_map<std::string, double> sillHeights_; ///< By the id of the wall that would be cut.
    std::vector<std::string> freedIds_;
    std::string idStem_;
    int idsMade_ = 0;
};

} // namespace alcove::editor
