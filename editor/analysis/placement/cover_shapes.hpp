#pragma once

#include "analysis/placement/cover_style.hpp"

#include <alcove/level.hpp>

namespace alcove::editor {

/// Cover worth trying, and the places in its lee, best first.
struct CoverShape {
    std::vector<Vec2> points; ///< Its middle line. That of all but a pillar or screen begins on the room's outline.
    std::vector<Vec2> lee;
    double thickness = 0;
    const PropKind* prop = nullptr;

    double length() const;
};

struct CoverSizes {
    double radius = 0;  ///< Of the body to hide.
    double passage = 0; ///< The width that a way in or round must have.
    std::size_t wanted = 1;
};

/// Buttresses, pillars or nooks all along the room's outline.
std::vector<CoverShape> masonryShapes(const Room& room, CoverStyle style, CoverSizes sizes);

std::vector<CoverShape> propShapes(const Room& room, const PropKind& kind, CoverSizes sizes);

/// Screens that face the room's doors, and hoods that stand free over each of `sites`.
std::vector<CoverShape> screenShapes(const Room& room, std::span<const Vec2> sites, CoverSizes asked);

/// The prop of a shape that has one, with a flat side of its cover against the wall.
Prop propOf(const CoverShape& shape);

} // namespace alcove::editor
