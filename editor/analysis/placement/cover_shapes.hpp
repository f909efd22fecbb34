#pragma once

#include <alcove/level.hpp>

namespace alcove::editor {

/// A wall worth trying, and the places in its lee, best first.
struct CoverShape {
    std::vector<Vec2> points;
    std::vector<Vec2> lee;

    double length() const;
};

/// Stubs and nooks along the room's outline, screens that face its doors, and hoods that stand free over each of
/// `sites`. `radius` is the body's; `passage` is the width that a way in or round must have.
std::vector<CoverShape> coverShapes(const Room& room, std::span<const Vec2> sites, double radius, double passage,
                                    std::size_t wanted);

} // namespace alcove::editor
