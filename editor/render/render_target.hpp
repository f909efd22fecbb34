#pragma once

#include "render/gl_objects.hpp"

#include <cstdint>
#include <vector>

namespace alcove::editor::render {

/// A colour texture with a depth and stencil texture, to draw into. Needs a current OpenGL context for all its life.
class RenderTarget {
public:
    /// Sends drawing here, first making the textures anew if the size has changed.
    void bind(int width, int height);

    /// Sends drawing to the colours alone, so that a shader can read the depths.
    void bindColors() const { colorsOnly_.bind(); }

    /// Its first row is the bottom of the picture.
    unsigned texture() const { return colors_.id(); }
    unsigned depths() const { return depths_.id(); }
    unsigned framebuffer() const { return framebuffer_.id(); }
    int width() const { return width_; }
    int height() const { return height_; }

    /// Red, green, blue and alpha for each pixel, bottom row first.
    std::vector<std::uint8_t> readPixels() const;

private:
    Texture colors_;
    Texture depths_;
    Framebuffer framebuffer_;
    Framebuffer colorsOnly_;
    int width_ = 0;
    int height_ = 0;
};

} // namespace alcove::editor::render
