#pragma once

#include <alcove/extras.hpp>
#include <alcove/geometry.hpp>

#include <memory>
#include <string>
#include <string_view>

namespace alcove::editor {

/// A picture drawn in memory by cairo, with text in the system's fonts. Places are in pixels, with y down.
class Canvas {
public:
    Canvas(int width, int height, Color background);
    ~Canvas();

    /// What follows is drawn only inside the box.
    void clipTo(const Box& box);

    void fill(std::span<const Vec2> polygon, Color color, double opacity = 1);

    /// As one shape, so that no seam shows between them. Loops that run the other way are holes.
    void fillAll(std::span<const Polygon> polygons, Color color, double opacity = 1);

    void line(Vec2 from, Vec2 to, double width, Color color);
    void dashedLine(Vec2 from, Vec2 to, double width, Color color);

    /// On one line, ending in "…" if it is wider than `widest`. `start` is the left end of the baseline.
    void text(Vec2 start, std::string_view words, double size, Color color, double widest = anyWidth);
    double textWidth(std::string_view words, double size, double widest = anyWidth);

    /// Whether some text had a letter that no installed font has.
    bool lacksLetters() const;

    std::string png() const;

private:
    static constexpr double anyWidth = 100'000;

    struct Tools;
    std::unique_ptr<Tools> tools_;
};

} // namespace alcove::editor
