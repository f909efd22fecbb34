#pragma once

#include "ui/plan_canvas.hpp"
#include "ui/theme.hpp"

#include <span>
#include <string>

namespace alcove::editor::ui {

using Triangles = std::vector<std::array<std::size_t, 3>>;

inline ImVec2 offsetBy(ImVec2 point, float x, float y) {
    return {point.x + x, point.y + y};
}

/// An opaque colour that is `share` of the way from one to the other.
ImU32 mixColors(ImU32 from, ImU32 to, float share);

/// Draws shapes given in metres, with line widths in pixels, and skips what is off the canvas.
class Pen {
public:
    explicit Pen(const PlanCanvas& canvas);

    const PlanCanvas& canvas() const { return canvas_; }
    const Box& visible() const { return visible_; }

    /// Pixels per metre at 100% UI scale, which decides how much detail there is room for.
    double zoom() const { return canvas_.pixelsPerMetre / scaled(1); }

    /// `overshoot` lengthens each end, in pixels, so that thick lines meet in full corners.
    void line(const Segment& segment, ImU32 color, float width, float overshoot = 0) const;
    void dashes(const Segment& segment, ImU32 color, float width) const;
    void path(std::span<const Vec2> points, bool closed, ImU32 color, float width) const;
    void fill(std::span<const Vec2> corners, const Triangles& triangles, ImU32 color) const;
    void fill(std::span<const Vec2> corners, ImU32 color) const;

    /// Text with a dark edge, so that it reads over anything. `anchor` is the share of its size left of and above `at`.
    void caption(ImVec2 at, const std::string& words, ImU32 color, Font font, ImVec2 anchor = {}) const;

    /// A caption that is left out if it would cover another, or a door. Returns whether it was drawn.
    bool label(ImVec2 at, const std::string& words, ImU32 color, Font font, ImVec2 anchor = {}) const;

    static ImVec2 sizeOf(const std::string& words, Font font);

private:
    const PlanCanvas& canvas_;
    Box visible_;
};

} // namespace alcove::editor::ui
