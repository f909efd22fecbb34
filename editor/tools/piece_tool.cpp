#include "document/document.hpp"
#include "document/edits/pieces.hpp"
#include "tools/city_tools.hpp"
#include "tools/picking.hpp"
#include "tools/previews.hpp"

#include <alcove/angles.hpp>
#include <alcove/piece_map.hpp>

namespace alcove::editor {
namespace {

class PieceTool : public Tool {
public:
    void press(const ToolContext& context, const Pointer& pointer) override {
        if (pointer.control) {
            pickUp(context, pointer);
        } else if (kindOf(context) != nullptr) {
            Piece piece = pieceFor(context, pointer);
            piece.id = context.document.ids().next("piece");
            if (context.document.edit("Place piece", [&](Level& level) { addPiece(level, piece); })) {
                context.workspace.select({ObjectKind::Piece, piece.id, {}});
            }
        }
    }

    bool key(const ToolContext& /*context*/, ToolKey key) override {
        if (key == ToolKey::Turn) {
            like_.facing = wrapDegrees(like_.facing + 90);
        }
        return key == ToolKey::Turn;
    }

    std::string hint(const ToolContext& context) const override {
        return kindOf(context) == nullptr
                   ? "There is no kind of piece to place: add one in the City panel"
                   : "Click to place a piece    R: turn    Ctrl: select any piece and copy it    Ctrl+Shift: a roof";
    }

    Preview preview(const ToolContext& context, const Pointer& pointer) const override {
        const PieceKind* kind = kindOf(context);
        if (kind == nullptr || pointer.control) {
            return {};
        }
        const auto corners = shapeOf(pieceFor(context, pointer), *kind).corners();
        return {previewArea({corners.begin(), corners.end()}), previewLabel(pointer.at, displayName(*kind))};
    }

private:
    static const PieceKind* kindOf(const ToolContext& context) {
        const std::vector<PieceKind>& kinds = context.index.level().pieceKinds;
        const PieceKind* chosen = findById(kinds, context.workspace.brush.pieceKind);
        return chosen != nullptr || kinds.empty() ? chosen : &kinds.front();
    }

    Piece pieceFor(const ToolContext& context, const Pointer& pointer) const {
        const std::string& kind = kindOf(context)->id;
        const bool copied = like_.kind == kind;
        return {.kind = kind,
                .at = atHeight(snapToGrid(context, pointer),
                               copied ? like_.at.z : usualHeight(context.index.level(), kind)),
                .facing = like_.facing,
                .scale = copied ? like_.scale : Vec3{1, 1, 1}};
    }

    /// Roofs belong on walls and roads in the ground, which the pieces already there know.
    static double usualHeight(const Level& level, const std::string& kind) {
        const auto first = std::ranges::find(level.pieces, kind, &Piece::kind);
        return first == level.pieces.end() ? 0 : first->at.z;
    }

    void pickUp(const ToolContext& context, const Pointer& pointer) {
        const PieceLayer layer = pointer.shift ? PieceLayer::Roofs : PieceLayer::AllButRoofs;
        if (const Piece* piece =
                context.workspace.pieces.pieceAt(context.index.level(), pointer.at, pointer.reach, layer)) {
            like_ = *piece;
            context.workspace.brush.pieceKind = piece->kind;
            context.workspace.select({ObjectKind::Piece, piece->id, {}});
        }
    }

    Piece like_;
};

} // namespace

std::unique_ptr<Tool> makePieceTool() {
    return std::make_unique<PieceTool>();
}

} // namespace alcove::editor
