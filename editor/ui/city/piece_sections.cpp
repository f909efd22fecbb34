#include "document/document.hpp"
#include "document/ids.hpp"
#include "tools/workspace.hpp"
#include "ui/city/city_view.hpp"
#include "ui/context.hpp"
#include "ui/widgets/field_range.hpp"
#include "ui/widgets/form.hpp"
#include "ui/widgets/widgets.hpp"

#include <fmt/core.h>

namespace alcove::editor::ui {
namespace {

/// Three numbers on one row.
void tripleRow(Form& form, std::string_view label, Vec3& value, const NumberOptions& options) {
    const IdScope row(label);
    propertyRow(label, "Along its facing, across it, and up.");
    const float gap = scaled(4);
    const float width = (ImGui::GetContentRegionAvail().x - 2 * gap) / 3;
    const NumberOptions bare{.min = options.min, .max = options.max, .step = options.step};
    for (const auto& [axis, number] : {std::pair("x", &value.x), std::pair("y", &value.y), std::pair("z", &value.z)}) {
        if (number != &value.x) {
            ImGui::SameLine(0, gap);
        }
        ImGui::SetNextItemWidth(width);
        form.track(label, numberInput(fmt::format("{} {}", label, axis), *number, bare));
    }
}

std::vector<Choice> pieceKindChoices(const Level& level) {
    std::vector<Choice> choices;
    choices.reserve(level.pieceKinds.size());
    for (const PieceKind& kind : level.pieceKinds) {
        choices.push_back({kind.id, displayName(kind)});
    }
    return choices;
}

void addPieceKind(Context& context) {
    const PieceKind kind{.id = context.document().ids().next("block"),
                         .name = "Block",
                         .mesh = "box",
                         .material = "stone",
                         .colliderSize = {1, 1, 1},
                         .colliderCentre = {0, 0, 0.5}};
    context.edit("Add piece kind", [&](Level& level) { level.pieceKinds.push_back(kind); });
    context.workspace().brush.pieceKind = kind.id;
}

void deletePieceKind(Context& context, const PieceKind& kind) {
    const SharedList<Piece>& pieces = context.level().pieces;
    if (const auto first = std::ranges::find(pieces, kind.id, &Piece::kind); first != pieces.end()) {
        context.showError("Cannot delete " + displayName(kind),
                          fmt::format("Pieces of this kind are in use: {} in all, the first at ({:.0f}, {:.0f}).",
                                      std::ranges::count(pieces, kind.id, &Piece::kind), first->at.x, first->at.y));
        return;
    }
    context.edit("Delete piece kind", [id = kind.id](Level& level) {
        std::erase_if(level.pieceKinds, [&](const PieceKind& each) { return each.id == id; });
    });
}

void drawPieceKindForm(Context& context, const PieceKind& original) {
    PieceKind kind = original;
    Form form("piece kind");
    form.text("Name", kind.name);
    form.help("Your game's mesh. The play-test knows box, door, roof, tree, car, lamp, fence, bench and the props' "
              "shapes.")
        .text("Mesh", kind.mesh, "box");
    form.help("The play-test knows stone, flagstone, brick, plaster, wood, tiles, road, grass and water.")
        .text("Material", kind.material);
    form.color("Colour", kind.color);
    tripleRow(form, "Size", kind.size, rangeOf(&PieceKind::size));
    tripleRow(form, "Collider", kind.colliderSize, rangeOf(&PieceKind::colliderSize));
    tripleRow(form, "Collider centre", kind.colliderCentre, rangeOf(&PieceKind::colliderCentre));
    form.enumeration("Action", kind.action, {"None", "Opens"});
    numberRow(form.help("Above 0, it can be broken."), "Health", kind, &PieceKind::health, units::points);
    form.help("Hidden when roofs are turned off.").toggle("Roof", kind.roof);
    form.properties(kind.extras);
    form.commit(context, [&](Level& level) { *findById(level.pieceKinds, kind.id) = kind; });

    if (button("Place", {.icon = icons::cubes})) {
        context.workspace().tool = "piece";
    }
    ImGui::SameLine();
    if (button("Delete", {.icon = icons::trash})) {
        deletePieceKind(context, original);
    }
    ImGui::SameLine();
}

} // namespace

void drawSelectedPiece(Context& context) {
    const Workspace& workspace = context.workspace();
    const bool onePiece = workspace.selection.size() == 1 && workspace.selection.begin()->kind == ObjectKind::Piece;
    const Piece* original =
        onePiece ? workspace.locator.piece(context.level(), workspace.selection.begin()->id) : nullptr;
    if (original == nullptr) {
        return;
    }
    const IdScope section("piece");
    heading("Selected piece");
    Piece piece = *original;
    Vec2 at = piece.at.plan();
    Form form("piece");
    form.choice("Kind", piece.kind, pieceKindChoices(context.level()));
    form.point("Position", at);
    form.number("Base height", piece.at.z, rangeOf(&Piece::at, units::metres));
    numberRow(form, "Facing", piece, &Piece::facing, units::degrees);
    tripleRow(form, "Scale", piece.scale, rangeOf(&Piece::scale, {.step = 0.01}));
    if (!piece.wall.empty()) {
        form.help("The wall blocks; the piece only shows it.").readOnly("Shows wall", piece.wall);
    }
    form.properties(piece.extras);
    piece.at = atHeight(at, piece.at.z);
    form.commit(context, [&](Level& level) { *workspace.locator.editPiece(level, piece.id) = piece; });
}

void drawPieceKindSection(Context& context) {
    const Level& level = context.level();
    if (!foldingHeading("Piece kinds")) {
        return;
    }
    const IdScope section("kinds");
    std::string& chosen = context.workspace().brush.pieceKind;
    if (!level.pieceKinds.empty()) {
        if (findById(level.pieceKinds, chosen) == nullptr) {
            chosen = level.pieceKinds.front().id;
        }
        propertyRow("Piece kind",
                    fmt::format("{} kinds make this level's {} pieces.", level.pieceKinds.size(), level.pieces.size()));
        choiceInput("Piece kind", chosen, pieceKindChoices(level));
        drawPieceKindForm(context, *findById(level.pieceKinds, chosen));
    }
    if (button("Add kind", {.icon = icons::plus})) {
        addPieceKind(context);
    }
}

} // namespace alcove::editor::ui
