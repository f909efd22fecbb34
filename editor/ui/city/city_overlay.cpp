#include "analysis/checks/live_check.hpp"
#include "tools/workspace.hpp"
#include "ui/city/city_view.hpp"
#include "ui/context.hpp"
#include "ui/plan_canvas.hpp"
#include "ui/theme.hpp"

namespace alcove::editor::ui {
namespace {

constexpr double smallestDrawnPixels = 5; // In area. It keeps a whole city to a few thousand shapes.
constexpr double roundAbovePixels = 4;
constexpr double districtNamesBelow = 2.5; // Pixels a metre.

std::array<ImVec2, 4> screenCorners(const PlanCanvas& canvas, const Block& shape) {
    const auto [a, b, c, d] = shape.corners();
    return {canvas.toScreen(a), canvas.toScreen(b), canvas.toScreen(c), canvas.toScreen(d)};
}

/// Without the smoothed edges, which would show as seams between tiles and double the vertices.
void fillPiece(const PlanCanvas& canvas, const Block& shape, ImU32 color) {
    const auto [a, b, c, d] = screenCorners(canvas, shape);
    const ImVec2 white = ImGui::GetFontTexUvWhitePixel();
    canvas.draw->PrimReserve(6, 4);
    canvas.draw->PrimQuadUV(a, b, c, d, white, white, white, white, color);
}

/// The ground is faint, and floors fainter still, so that the tint of the rooms shows through them.
float pieceOpacity(const LevelIndex& index, const Block& shape) {
    constexpr double flatBelow = 0.25;
    const double top = shape.centre.z + shape.half.z;
    if (top <= 0) {
        return 0.25F;
    }
    if (top < flatBelow) {
        return index.roomAt(shape.centre.plan()) != nullptr ? 0.08F : 0.55F;
    }
    return 0.9F;
}

void drawPieces(const Level& level, const LevelIndex& index, const PieceGrid& pieces, bool withRoofs,
                const PlanCanvas& canvas) {
    const double smallestQuarter = smallestDrawnPixels / (4 * canvas.pixelsPerMetre * canvas.pixelsPerMetre);
    std::vector<std::pair<double, const PlannedPiece*>> shown;
    pieces.forEach(canvas.visibleBox(), [&](const PlannedPiece& piece) {
        if (piece.shape.half.x * piece.shape.half.y >= smallestQuarter &&
            (withRoofs || !level.pieceKinds[piece.kind].roof)) {
            shown.emplace_back(piece.shape.centre.z + piece.shape.half.z, &piece);
        }
    });
    std::ranges::sort(shown);
    for (const auto& [top, piece] : shown) {
        const PieceKind& kind = level.pieceKinds[piece->kind];
        const ImU32 color = toImColor(kind.color, pieceOpacity(index, piece->shape));
        const float radius = canvas.toPixels(piece->shape.half.x);
        if (radius > roundAbovePixels && (kind.mesh == "tree" || kind.mesh == "barrel" || kind.mesh == "lamp")) {
            canvas.draw->AddCircleFilled(canvas.toScreen(piece->shape.centre.plan()), radius, color);
        } else {
            fillPiece(canvas, piece->shape, color);
        }
    }
}

void drawDistrictName(const PlanCanvas& canvas, const District& district, ImU32 color) {
    Vec2 weighted;
    double total = 0;
    for (const Box& area : district.areas) {
        const double size = area.size().x * area.size().y;
        weighted += area.centre() * size;
        total += size;
    }
    if (total <= 0) {
        return;
    }
    const std::string& name = displayName(district);
    const ImVec2 size = ImGui::CalcTextSize(name.c_str());
    const ImVec2 middle = canvas.toScreen(weighted / total);
    const ImVec2 corner{std::round(middle.x - size.x / 2), std::round(middle.y - size.y / 2)};
    if (!canvas.claim(corner, size)) {
        return;
    }
    const float padding = scaled(5);
    canvas.draw->AddRectFilled({corner.x - padding, corner.y - padding / 2},
                               {corner.x + size.x + padding, corner.y + size.y + padding / 2},
                               withAlpha(colors::backdrop, 0.85F), padding);
    canvas.draw->AddText(corner, color, name.c_str());
}

void drawSelectedPieces(Context& context, const PlanCanvas& canvas) {
    const Workspace& workspace = context.workspace();
    for (auto each = workspace.selection.lower_bound({ObjectKind::Piece, {}, {}});
         each != workspace.selection.end() && each->kind == ObjectKind::Piece; ++each) {
        const Piece* piece = workspace.locator.piece(context.level(), each->id);
        if (const PieceKind* kind = piece != nullptr ? findById(context.level().pieceKinds, piece->kind) : nullptr) {
            const auto [a, b, c, d] = screenCorners(canvas, shapeOf(*piece, *kind));
            canvas.draw->AddQuad(a, b, c, d, colors::accent, scaled(2));
        }
    }
}

} // namespace

Color colorOfDistrict(const Level& level, const District& district) {
    const Territory* territory = findById(level.catalog.territories, district.territory);
    return district.color.value_or(territory != nullptr ? colorOf(*territory) : Color{});
}

void drawCityFloor(Context& context, const PlanCanvas& canvas) {
    const Level& level = context.level();
    const auto& view = context.shared<CityView>();
    const bool painting = context.workspace().tool == "district";
    if (view.showsPieces) {
        context.workspace().pieces.update(level);
        drawPieces(level, context.check().index(), context.workspace().pieces, view.showsRoofs, canvas);
    }
    if (!view.showsDistricts && !painting) {
        return;
    }
    const float opacity = painting ? 0.35F : canvas.pixelsPerMetre < districtNamesBelow ? 0.16F : 0.05F;
    for (const District& district : level.districts) {
        const ImU32 tint = toImColor(colorOfDistrict(level, district), opacity);
        for (const Box& area : district.areas) {
            canvas.draw->AddRectFilled(canvas.toScreen({area.min.x, area.max.y}),
                                       canvas.toScreen({area.max.x, area.min.y}), tint);
        }
    }
}

void drawCityTop(Context& context, const PlanCanvas& canvas) {
    drawSelectedPieces(context, canvas);
    const auto& view = context.shared<CityView>();
    if (view.showsDistricts && !view.showsHeat && canvas.pixelsPerMetre < districtNamesBelow) {
        for (const District& district : context.level().districts) {
            drawDistrictName(canvas, district, toImColor(colorOfDistrict(context.level(), district)));
        }
    }
}

} // namespace alcove::editor::ui
