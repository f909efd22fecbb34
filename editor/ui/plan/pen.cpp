#include "ui/plan/pen.hpp"

#include "ui/imgui_compat.hpp"

#include <cfloat>

namespace alcove::editor::ui {
namespace {

bool isConvex(std::span<const Vec2> corners) {
    bool turnsLeft = false;
    bool turnsRight = false;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Segment edge = edgeOf(corners, index);
        const double turn = cross(edge.b - edge.a, corners[(index + 2) % corners.size()] - edge.b);
        turnsLeft = turnsLeft || turn > 0;
        turnsRight = turnsRight || turn < 0;
    }
    return !(turnsLeft && turnsRight);
}

void addFlatTriangle(ImDrawList& draw, const std::array<ImVec2, 3>& corners, ImU32 color) {
    const ImVec2 white = ImGui::GetFontTexUvWhitePixel();
    draw.PrimReserve(3, 3);
    for (const ImVec2 corner : corners) {
        draw.PrimVtx(corner, white, color);
    }
}

} // namespace

ImU32 mixColors(ImU32 from, ImU32 to, float share) {
    const auto channel = [&](int shift) {
        const auto first = static_cast<float>((from >> shift) & 0xff);
        const auto second = static_cast<float>((to >> shift) & 0xff);
        return static_cast<ImU32>(first + (second - first) * share) << shift;
    };
    return channel(IM_COL32_R_SHIFT) | channel(IM_COL32_G_SHIFT) | channel(IM_COL32_B_SHIFT) | IM_COL32_A_MASK;
}

Pen::Pen(const PlanCanvas& canvas)
    : canvas_(canvas), visible_(canvas.visibleBox().grown(scaled(24) / canvas.pixelsPerMetre)) {}

void Pen::line(const Segment& segment, ImU32 color, float width, float overshoot) const {
    if (!boundsOf(segment).overlaps(visible_)) {
        return;
    }
    const Vec2 extra = normalized(segment.b - segment.a) * (overshoot / canvas_.pixelsPerMetre);
    const std::array ends{canvas_.toScreen(segment.a - extra), canvas_.toScreen(segment.b + extra)};
    canvas_.draw->AddPolyline(ends.data(), 2, color, 0, width);
}

void Pen::dashes(const Segment& segment, ImU32 color, float width) const {
    const double period = scaled(9) / canvas_.pixelsPerMetre;
    const Vec2 along = normalized(segment.b - segment.a);
    // Only the dashes that can be on screen: the segment may be kilometres long.
    const double middle = dot(visible_.centre() - segment.a, along);
    const double reach = length(visible_.size()) / 2;
    const double end = std::min(segment.length(), middle + reach);
    for (auto dash = static_cast<long long>(std::max(0.0, middle - reach) / period);
         static_cast<double>(dash) * period < end; ++dash) {
        const double start = static_cast<double>(dash) * period;
        line({segment.a + along * start, segment.a + along * std::min(end, start + 0.55 * period)}, color, width);
    }
}

void Pen::path(std::span<const Vec2> points, bool closed, ImU32 color, float width) const {
    for (std::size_t index = 0; index + (closed ? 0 : 1) < points.size(); ++index) {
        line(edgeOf(points, index), color, width, width / 2);
    }
}

void Pen::fill(std::span<const Vec2> corners, const Triangles& triangles, ImU32 color) const {
    for (const auto& [a, b, c] : triangles) {
        addFlatTriangle(*canvas_.draw,
                        {canvas_.toScreen(corners[a]), canvas_.toScreen(corners[b]), canvas_.toScreen(corners[c])},
                        color);
    }
}

void Pen::fill(std::span<const Vec2> corners, ImU32 color) const {
    if (!isConvex(corners)) {
        fill(corners, triangulate(corners), color);
        return;
    }
    for (std::size_t index = 1; index + 1 < corners.size(); ++index) {
        addFlatTriangle(
            *canvas_.draw,
            {canvas_.toScreen(corners[0]), canvas_.toScreen(corners[index]), canvas_.toScreen(corners[index + 1])},
            color);
    }
}

void Pen::caption(ImVec2 at, const std::string& words, ImU32 color, Font font, ImVec2 anchor) const {
    ImFont* face = fontOf(font);
    const ImVec2 size = sizeOf(words, font);
    const ImVec2 corner{std::floor(at.x - size.x * anchor.x), std::floor(at.y - size.y * anchor.y)};
    canvas_.draw->AddText(face, compat::sizeOf(face), offsetBy(corner, 1, 1), withAlpha(colors::backdrop, 0.8F),
                          words.c_str());
    canvas_.draw->AddText(face, compat::sizeOf(face), corner, color, words.c_str());
}

bool Pen::label(ImVec2 at, const std::string& words, ImU32 color, Font font, ImVec2 anchor) const {
    const ImVec2 size = sizeOf(words, font);
    const bool isFree = canvas_.claim(offsetBy(at, -size.x * anchor.x, -size.y * anchor.y), size);
    if (isFree) {
        caption(at, words, color, font, anchor);
    }
    return isFree;
}

ImVec2 Pen::sizeOf(const std::string& words, Font font) {
    ImFont* face = fontOf(font);
    return face->CalcTextSizeA(compat::sizeOf(face), FLT_MAX, 0, words.c_str());
}

} // namespace alcove::editor::ui
