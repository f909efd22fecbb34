#include "ui/imports/import_preview.hpp"

#include "analysis/storey_plan.hpp"
#include "ui/probe.hpp"
#include "ui/widgets/widgets.hpp"

#include <fmt/core.h>

namespace alcove::editor::ui {
namespace {

constexpr double previewMargin = 0.92;
constexpr double previewZoomStep = 1.25;
constexpr double deepestPreviewZoom = 200;
constexpr std::size_t mostFilledCorners = 2000;
constexpr ImU32 previewWallColor = IM_COL32(200, 205, 216, 255);
constexpr ImU32 previewGhostColor = IM_COL32(36, 39, 47, 255); ///< Of the other storeys.

/// Neighbours get different hues, so that the split shows.
ImU32 previewRoomColor(std::size_t index) {
    constexpr double goldenRatio = 0.618;
    const auto hue = static_cast<float>(std::fmod(static_cast<double>(index) * goldenRatio, 1.0));
    return ImColor::HSV(hue, 0.45F, 0.36F);
}

} // namespace

ImportPreview::ImportPreview(const Level& level) : level_(level) {
    const LevelIndex index(level);
    const std::vector<Storey> storeys = storeysOf(level);
    for (const Storey& storey : storeys) {
        sheets_.push_back(sheetOf(index, storey));
    }
    shown_ = storeyAt(storeys, startOf(level).value_or(Vec3()).z);
}

ImportPreview::Sheet ImportPreview::sheetOf(const LevelIndex& index, const Storey& storey) {
    StoreyPlan plan = planOf(index, storey);
    Sheet sheet{storey, {}, std::move(plan.walls), std::move(plan.screens)};
    sheet.screens.insert(sheet.screens.end(), plan.drops.begin(), plan.drops.end());
    const auto fill = [&](const Polygon& corners, ImU32 color) {
        if (corners.size() <= mostFilledCorners) {
            sheet.patches.push_back({corners, triangulate(corners), color});
        }
    };
    for (const Room& room : level_.rooms) {
        bounds_.add(boundsOf(room.outline));
        if (storey.shows(room)) {
            fill(room.outline, previewRoomColor(sheet.patches.size()));
        }
    }
    for (const Wall& wall : level_.walls) {
        bounds_.add(boundsOf(wall.points));
        if (!storey.meets(index.elevationOf(wall), wall.height)) {
            continue;
        }
        if (wall.solid) {
            fill(wall.points, colors::hover);
        }
        for (std::size_t side = 0; side < wall.segmentCount(); ++side) {
            (wall.blocksSight ? sheet.walls : sheet.screens).push_back(wall.segment(side));
        }
    }
    return sheet;
}

void ImportPreview::drawStoreyChoice(float width) {
    int storey = static_cast<int>(shown_) + 1;
    const std::string label =
        fmt::format("Storey {} of {}, at {:.1f} m", storey, sheets_.size(), sheets_[shown_].storey.elevation);
    ImGui::SetNextItemWidth(width);
    ImGui::SliderInt("##storey", &storey, 1, static_cast<int>(sheets_.size()), label.c_str(), ImGuiSliderFlags_NoInput);
    probe::nameItem("preview storey");
    shown_ = static_cast<std::size_t>(storey - 1);
}

void ImportPreview::followMouse(const PlanCanvas& canvas) {
    const ImGuiIO& io = ImGui::GetIO();
    if (ImGui::IsItemActive()) {
        pan_ -= Vec2{io.MouseDelta.x, -io.MouseDelta.y} / canvas.pixelsPerMetre;
    }
    if (ImGui::IsItemHovered() && io.MouseWheel != 0) {
        const double zoom = std::clamp(zoom_ * std::pow(previewZoomStep, io.MouseWheel), 1.0, deepestPreviewZoom);
        pan_ = zoom == 1 ? Vec2{} : pan_ + (canvas.toPlan(io.MousePos) - canvas.centre) * (1 - zoom_ / zoom);
        zoom_ = zoom;
    }
}

void ImportPreview::drawLevel(const PlanCanvas& canvas) const {
    ImDrawList& draw = *canvas.draw;
    const Box visible = canvas.visibleBox();
    const auto line = [&](const Segment& segment, ImU32 color, float width) {
        if (visible.overlaps(boundsOf(segment))) {
            draw.AddLine(canvas.toScreen(segment.a), canvas.toScreen(segment.b), color, scaled(width));
        }
    };
    const auto fill = [&](const Patch& patch, ImU32 color) {
        for (const auto& [a, b, c] : patch.triangles) {
            draw.AddTriangleFilled(canvas.toScreen(patch.corners[a]), canvas.toScreen(patch.corners[b]),
                                   canvas.toScreen(patch.corners[c]), color);
        }
    };
    // Smoothed edges would show the seams between triangles.
    const ImDrawListFlags flags = std::exchange(draw.Flags, draw.Flags & ~ImDrawListFlags_AntiAliasedFill);
    const Sheet& sheet = sheets_[shown_];
    for (const Sheet& other : sheets_) {
        for (const Patch& patch : std::span(other.patches).first(&other == &sheet ? 0 : other.patches.size())) {
            fill(patch, previewGhostColor);
        }
    }
    std::ranges::for_each(sheet.patches, [&](const Patch& patch) { fill(patch, patch.color); });
    draw.Flags = flags;
    std::ranges::for_each(sheet.screens, [&](const Segment& screen) { line(screen, colors::faint, 1); });
    std::ranges::for_each(sheet.walls, [&](const Segment& wall) { line(wall, previewWallColor, 1); });
    for (const Room& room : level_.rooms) {
        if (!sheet.storey.shows(room)) {
            continue;
        }
        for (const Door& door : room.doors) {
            line(door.span, colors::accent, 2.5F);
        }
        for (const Torch& torch : room.torches) {
            draw.AddCircleFilled(canvas.toScreen(torch.at), scaled(3), colors::warning, 4);
        }
        for (const Spawn& spawn : room.spawns) {
            draw.AddCircleFilled(canvas.toScreen(spawn.at), scaled(3.5F), colors::error);
        }
    }
    if (level_.player.start && sheet.storey.holds(level_.player.elevation.value_or(sheet.storey.elevation))) {
        draw.AddCircle(canvas.toScreen(*level_.player.start), scaled(5), colors::good, 0, scaled(2));
    }
}

void ImportPreview::draw(ImVec2 size, std::string_view message, ImU32 messageColor,
                         const std::function<void(const PlanCanvas&)>& overlay) {
    size.y -= sheets_.size() > 1 ? ImGui::GetFrameHeightWithSpacing() : 0;
    PlanCanvas canvas{ImGui::GetWindowDrawList(), ImGui::GetCursorScreenPos(), size};
    const ImVec2 bottomRight(canvas.topLeft.x + size.x, canvas.topLeft.y + size.y);
    ImGui::InvisibleButton("preview", size);
    probe::nameItem("preview");
    canvas.draw->AddRectFilled(canvas.topLeft, bottomRight, colors::canvas, scaled(4));
    canvas.draw->PushClipRect(canvas.topLeft, bottomRight, true);
    if (!bounds_.empty()) {
        canvas.centre = bounds_.centre() + pan_;
        canvas.pixelsPerMetre = zoom_ * previewMargin * std::min(size.x / bounds_.size().x, size.y / bounds_.size().y);
        drawLevel(canvas);
        if (overlay) {
            overlay(canvas);
        }
        followMouse(canvas);
    }
    if (!message.empty()) {
        const float padding = scaled(20);
        canvas.draw->AddRectFilled(canvas.topLeft, bottomRight, withAlpha(colors::canvas, 0.7F), scaled(4));
        canvas.draw->AddText(nullptr, 0, {canvas.topLeft.x + padding, canvas.topLeft.y + padding}, messageColor,
                             &message.front(), &message.back() + 1, size.x - 2 * padding);
    }
    canvas.draw->PopClipRect();
    if (sheets_.size() > 1) {
        drawStoreyChoice(size.x);
    }
}

} // namespace alcove::editor::ui
