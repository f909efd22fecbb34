#include "ui/imports/import_preview.hpp"

#include "ui/probe.hpp"
#include "ui/widgets/widgets.hpp"

namespace alcove::editor::ui {
namespace {

constexpr double previewMargin = 0.92;
constexpr double previewZoomStep = 1.25;
constexpr double deepestPreviewZoom = 200;
constexpr std::size_t mostFilledCorners = 2000;
constexpr ImU32 previewWallColor = IM_COL32(200, 205, 216, 255);

/// Neighbours get different hues, so that the split shows.
ImU32 previewRoomColor(std::size_t index) {
    constexpr double goldenRatio = 0.618;
    const auto hue = static_cast<float>(std::fmod(static_cast<double>(index) * goldenRatio, 1.0));
    return ImColor::HSV(hue, 0.45F, 0.36F);
}

} // namespace

ImportPreview::ImportPreview(const Level& level) : level_(level) {
    const auto fill = [this](const Polygon& corners, ImU32 color) {
        if (corners.size() <= mostFilledCorners) {
            patches_.push_back({corners, triangulate(corners), color});
        }
    };
    for (const Room& room : level.rooms) {
        fill(room.outline, previewRoomColor(patches_.size()));
        bounds_.add(boundsOf(room.outline));
    }
    for (const Wall& wall : level.walls) {
        bounds_.add(boundsOf(wall.points));
        if (wall.solid) {
            fill(wall.points, colors::hover);
        }
    }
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
    // Smoothed edges would show the seams between triangles.
    const ImDrawListFlags flags = std::exchange(draw.Flags, draw.Flags & ~ImDrawListFlags_AntiAliasedFill);
    for (const Patch& patch : patches_) {
        for (const auto& [a, b, c] : patch.triangles) {
            draw.AddTriangleFilled(canvas.toScreen(patch.corners[a]), canvas.toScreen(patch.corners[b]),
                                   canvas.toScreen(patch.corners[c]), patch.color);
        }
    }
    draw.Flags = flags;
    for (const Wall& wall : level_.walls) {
        for (std::size_t index = 0; index < wall.segmentCount(); ++index) {
            line(wall.segment(index), wall.blocksSight ? previewWallColor : colors::faint, 1);
        }
    }
    for (const Room& room : level_.rooms) {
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
    if (level_.player.start) {
        draw.AddCircle(canvas.toScreen(*level_.player.start), scaled(5), colors::good, 0, scaled(2));
    }
}

void ImportPreview::draw(ImVec2 size, std::string_view message, ImU32 messageColor) {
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
        followMouse(canvas);
    }
    if (!message.empty()) {
        const float padding = scaled(20);
        canvas.draw->AddRectFilled(canvas.topLeft, bottomRight, withAlpha(colors::canvas, 0.7F), scaled(4));
        canvas.draw->AddText(nullptr, 0, {canvas.topLeft.x + padding, canvas.topLeft.y + padding}, messageColor,
                             &message.front(), &message.back() + 1, size.x - 2 * padding);
    }
    canvas.draw->PopClipRect();
}

} // namespace alcove::editor::ui
