#pragma once

#include <alcove/sight.hpp>

namespace alcove::editor {

/// Lines of sight that proofs have found, or could not rule out. A body that stands in one cannot be proven hidden
/// either, which spares most of a room's floor a search. They never call anything hidden.
class SeenLines {
public:
    void add(const SightLine& line);
    std::span<const SightLine> all() const { return lines_; }

    /// Whether one of them reaches the body, and does so without crossing the polyline `screen`.
    bool reach(const Body& body, std::span<const Vec2> screen = {});

private:
    std::vector<SightLine> lines_; ///< Each use moves one towards the front.
};

/// `sight.isHidden(body)`, learning from each body that is not.
bool isHiddenGiven(SeenLines& seen, RoomSight& sight, const Body& body);

} // namespace alcove::editor
