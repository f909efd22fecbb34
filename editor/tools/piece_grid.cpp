#include "tools/piece_grid.hpp"

namespace alcove::editor {
namespace {

bool isInLayer(const PieceKind& kind, PieceLayer layer) {
    if (kind.roof || layer == PieceLayer::Roofs) {
        return kind.roof && layer == PieceLayer::Roofs;
    }
    return layer == PieceLayer::AllButRoofs || kind.colliderSize != Vec3{};
}

} // namespace

void PieceGrid::update(const Level& level) {
    if (kinds_ != level.pieceKinds) {
        *this = {};
        kinds_ = level.pieceKinds;
    }
    const auto changes = level.pieces.changesSince(pieces_);
    for (const Piece* piece : changes.removed) {
        if (const auto old = planned(*piece)) {
            grid_.remove(old->shape.bounds(), *old);
        }
    }
    for (const Piece* piece : changes.added) {
        if (const auto added = planned(*piece)) {
            grid_.insert(added->shape.bounds(), *added);
        }
    }
    pieces_ = level.pieces;
}

const Piece* PieceGrid::pieceAt(const Level& level, Vec2 point, double reach, PieceLayer layer) {
    update(level);
    const auto rank = [](const PlannedPiece& each) {
        return std::pair(each.shape.half.x * each.shape.half.y, std::string_view(each.piece->id));
    };
    const PlannedPiece* smallest = nullptr;
    forEach(Box::around(point, reach), [&](const PlannedPiece& near) {
        if (isInLayer(kinds_[near.kind], layer) && near.shape.distanceTo(point) <= reach &&
            (smallest == nullptr || rank(near) < rank(*smallest))) {
            smallest = &near;
        }
    });
    return smallest != nullptr ? smallest->piece : nullptr;
}

std::optional<PlannedPiece> PieceGrid::planned(const Piece& piece) const {
    const auto kind = indexOfId(kinds_, piece.kind);
    return kind ? std::optional(PlannedPiece{shapeOf(piece, kinds_[*kind]), &piece, *kind}) : std::nullopt;
}

} // namespace alcove::editor
