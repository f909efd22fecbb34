#pragma once

#include <alcove/piece_map.hpp>
#include <alcove/spatial_grid.hpp>

namespace alcove::editor {

/// A piece as the plan draws it.
struct PlannedPiece {
    Block shape;
    const Piece* piece = nullptr;
    std::size_t kind = 0; ///< Into the level's `pieceKinds`.

    bool operator==(const PlannedPiece& other) const { return piece == other.piece; }
};

/// Ground lies under everything and roofs over it, so a click has to say which it means.
enum class PieceLayer { Standing, AllButRoofs, Roofs };

/// Finds the pieces near a place in a level that is being edited. Unlike a PieceMap, it follows an edit at a cost
/// that depends on the edit and not on the level.
class PieceGrid {
public:
    void update(const Level& level);

    /// Calls `visit(const PlannedPiece&)` for each piece of a known kind that overlaps the box, in no fixed order.
    template <class Visit>
    void forEach(const Box& box, Visit&& visit) const {
        grid_.forEach(box, visit);
    }

    /// The smallest piece of the layer within `reach` of the point, or null. Catches up with the level first.
    const Piece* pieceAt(const Level& level, Vec2 point, double reach, PieceLayer layer);

private:
    std::optional<PlannedPiece> planned(const Piece& piece) const;

    std::vector<PieceKind> kinds_;
    SharedList<Piece> pieces_;
    SpatialGrid<PlannedPiece> grid_;
};

} // namespace alcove::editor
