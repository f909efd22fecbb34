#pragma once

#include <cstdint>
#include <vector>

namespace alcove::editor::render {

/// A colour texture with a depth buffer, to draw into. Needs a current OpenGL context for all its life.
class RenderTarget {
public:
    RenderTarget() = default;
    RenderTarget(const RenderTarget&) = delete;
    RenderTarget& operator=(const RenderTarget&) = delete;
    ~RenderTarget();

    /// Sends drawing here, first making the buffers anew if the size has changed.
    void bind(int width, int height);

    /// Its first row is the bottom of the picture.
    unsigned texture() const { return texture_; }
    unsigned framebuffer() const { return framebuffer_; }
    int width() const { return width_; }
    int height() const { return height_; }

    /// Red, green, blue and alpha for each pixel, bottom row first.
    std::vector<std::uint8_t> readPixels() const;

private:
    void release();

    unsigned framebuffer_ = 0;
    unsigned texture_ = 0;
    unsigned depth_ = 0;
    int width_ = 0;
    int height_ = 0;
};

} // namespace alcove::editor::render
