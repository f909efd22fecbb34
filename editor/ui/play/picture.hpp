#pragma once

#include "preview/scene.hpp"
#include "ui/theme.hpp"

#include <span>

namespace alcove::editor::ui {

class Context;

/// A rectangle of the screen that shows a scene, and the means to draw marks over it. Marks show through walls.
struct Picture {
    ImDrawList* draw = nullptr;
    ImVec2 topLeft;
    ImVec2 size;
    preview::Lens lens;

    /// All the room left in the window or, given an aspect, the largest centred part of it with that shape.
    static Picture inWindow(std::optional<double> aspect = {});

    /// From (0, 0) at the top left to (1, 1), then moved by `offset` at 100% scale.
    ImVec2 at(Vec2 share, Vec2 offset = {}) const;
    Vec2 shareOf(ImVec2 pixel) const;

    void line(Vec3 from, Vec3 to, ImU32 color, float width = 1.5F) const;
    void line(const Segment& span, double height, ImU32 color, float width = 1.5F) const {
        line(atHeight(span.a, height), atHeight(span.b, height), color, width);
    }
    void outline(std::span<const Vec2> corners, double height, ImU32 color, float width = 1.5F) const;
    void ring(Vec3 centre, double radius, ImU32 color, float width = 1.5F) const;
    void cylinder(const Body& body, ImU32 color) const;

    /// Text on a dark plate. `pivot` says which part of the plate goes on the pixel: (0.5, 0.5) is its middle.
    void plate(ImVec2 pixel, Vec2 pivot, std::string_view words, ImU32 color = colors::text,
               Font font = Font::Body) const;

    /// A plate just above a point of the scene.
    void label(Vec3 point, std::string_view words, ImU32 color) const;
};

/// Draws the scene into the picture, and gives the picture its lens.
void showScene(Context& context, const preview::Scene& scene, Picture& picture);

/// The same for a second, small picture in the same frame.
void showPortrait(Context& context, const preview::Scene& scene, Picture& picture);

/// The menu entries that choose how many pixels are drawn.
void drawQualityChoices(Context& context);

/// Has model files read again when they are next drawn.
void forgetModels(Context& context);

} // namespace alcove::editor::ui
