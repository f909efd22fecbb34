#pragma once

#include <alcove/extras.hpp>
#include <alcove/geometry.hpp>

#include <memory>
#include <string_view>

namespace alcove::editor {

/// A picture drawn in memory, with smooth edges. Places are in pixels, with y down.
class Canvas {
public:
    static constexpr int longestSide = 4000;

    Canvas(int width, int height, Color background);
    ~Canvas();

    void fill(std::span<const Vec2> polygon, Color color, double opacity = 1);
    void line(Vec2 from, Vec2 to, double width, Color color);
    void dashedLine(Vec2 from, Vec2 to, double width, Color color);

    /// `start` is the left end of the baseline.
    void text(Vec2 start, std::string_view words, double size, Color color);
    double textWidth(std::string_view words, double size) const;

    std::string png() const;

private:
    struct Font;
    struct Patch;

    void blend(const Patch& patch, Color color, double opacity);

    int width_;
    int height_;
    std::vector<unsigned char> pixels_;
    std::unique_ptr<Font> font_;
};

} // namespace alcove::editor
