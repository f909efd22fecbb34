#pragma once

#include "document/edits/room_walls.hpp"

#include <span>

namespace alcove::editor {

/// Whether the corners make a shape that encloses some floor, and neither crosses nor touches itself.
bool isSoundOutline(std::span<const Vec2> corners);

/// The unit vector across an edge that points into the polygon.
Vec2 inwardAt(std::span<const Vec2> polygon, std::size_t edge);

/// A room or a wall whose corners are being edited.
///
/// A room's doors, windows, torches and authored walls stay on the edges that they were on. An operation that would
/// make the shape cross itself, turn it inside out or squeeze a door off it returns false and changes nothing.
class Shape {
public:
    /// `object` must be a room or wall of the indexed level.
    Shape(const LevelIndex& index, const Locator& locator, const ObjectRef& object, NewIds& ids);

    const std::vector<Vec2>& corners() const { return room_ ? room_->outline : walls_.taken.front().wall.points; }
    bool isClosed() const { return room_ || walls_.taken.front().wall.solid; }

    bool moveCorner(std::size_t corner, Vec2 to);
    bool moveEdge(std::size_t edge, Vec2 shift);

    /// Adds a corner at the edge's nearest point, which becomes corner `edge + 1`.
    bool insertCorner(std::size_t edge, Vec2 near);
    bool removeCorner(std::size_t corner);

    /// Stretches it so that its bounds keep their south-west corner and take this size.
    bool resize(Vec2 size);

    void write(Level& level, const Locator& locator) const;

private:
    std::vector<Vec2>& editCorners() { return room_ ? room_->outline : walls_.taken.front().wall.points; }
    bool reshape(const std::vector<Vec2>& after);

    std::optional<Room> room_;
    WallClaim walls_; ///< The room's, or else the one wall.
};

} // namespace alcove::editor
