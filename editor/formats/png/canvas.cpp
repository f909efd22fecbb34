// stb_truetype's rasteriser fills any outline, so it draws the shapes as well as the letters.

#include "formats/png/canvas.hpp"

#include "base/embedded_files.hpp"

#include <alcove/text_file.hpp>

#include <stb_image_write.h>
#include <stb_truetype.h>

#include <bit>

namespace alcove::editor {
namespace {

constexpr int colorChannels = 3;

/// The rasteriser's coordinates are 16-bit whole numbers, so they count eighths of a pixel.
constexpr double subpixels = 8;

std::array<double, colorChannels> channelsOf(Color color) {
    return {color.red * 255, color.green * 255, color.blue * 255};
}

std::vector<int> codePointsOf(std::string_view words) {
    std::vector<int> points;
    for (const char letter : words.substr(0, findInvalidUtf8(words))) {
        const auto byte = static_cast<unsigned char>(letter);
        if ((byte & 0xC0) == 0x80) {
            points.back() = points.back() << 6 | (byte & 0x3F);
        } else {
            points.push_back(byte & 0x7F >> std::countl_one(byte));
        }
    }
    return points;
}

double letterAdvance(const stbtt_fontinfo* font, int codePoint, float scale) {
    int advance = 0;
    stbtt_GetCodepointHMetrics(font, codePoint, &advance, nullptr);
    return advance * static_cast<double>(scale);
}

} // namespace

struct Canvas::Font : stbtt_fontinfo {};

/// How much of each pixel in a rectangle a shape covers.
struct Canvas::Patch {
    Patch(int leftEdge, int topEdge, int right, int bottom)
        : left(leftEdge), top(topEdge), width(right - leftEdge), height(bottom - topEdge),
          coverage(static_cast<std::size_t>(width) * static_cast<std::size_t>(height)) {}

    int left;
    int top;
    int width;
    int height;
    std::vector<unsigned char> coverage;
};

Canvas::Canvas(int width, int height, Color background)
    : width_(width), height_(height), pixels_(static_cast<std::size_t>(width) * height * colorChannels),
      font_(std::make_unique<Font>()) {
    const auto channels = channelsOf(background);
    for (std::size_t index = 0; index < pixels_.size(); ++index) {
        pixels_[index] = static_cast<unsigned char>(channels[index % colorChannels]);
    }
    stbtt_InitFont(font_.get(), regularFontFile().data(), 0);
}

Canvas::~Canvas() = default;

void Canvas::blend(const Patch& patch, Color color, double opacity) {
    const auto channels = channelsOf(color);
    for (int y = std::max(patch.top, 0); y < std::min(patch.top + patch.height, height_); ++y) {
        const std::size_t row = static_cast<std::size_t>(y - patch.top) * patch.width;
        for (int x = std::max(patch.left, 0); x < std::min(patch.left + patch.width, width_); ++x) {
            const double share = patch.coverage[row + (x - patch.left)] * opacity / 255;
            unsigned char* pixel = &pixels_[(static_cast<std::size_t>(y) * width_ + x) * colorChannels];
            for (int channel = 0; share > 0 && channel < colorChannels; ++channel) {
                pixel[channel] =
                    static_cast<unsigned char>(std::lround(std::lerp(pixel[channel], channels[channel], share)));
            }
        }
    }
}

void Canvas::fill(std::span<const Vec2> polygon, Color color, double opacity) {
    if (polygon.size() < 3) {
        return;
    }
    Box bounds;
    std::vector<stbtt_vertex> outline;
    for (std::size_t index = 0; index <= polygon.size(); ++index) {
        const Vec2 corner = polygon[index % polygon.size()];
        const Vec2 inside{std::clamp<double>(corner.x, 0, width_), std::clamp<double>(corner.y, 0, height_)};
        bounds.add(inside);
        outline.push_back({.x = static_cast<short>(std::lround(inside.x * subpixels)),
                           .y = static_cast<short>(std::lround(inside.y * subpixels)),
                           .type = static_cast<unsigned char>(index == 0 ? STBTT_vmove : STBTT_vline)});
    }
    Patch patch(static_cast<int>(bounds.min.x) - 1, static_cast<int>(bounds.min.y) - 1,
                static_cast<int>(bounds.max.x) + 2, static_cast<int>(bounds.max.y) + 2);
    stbtt__bitmap bitmap{patch.width, patch.height, patch.width, patch.coverage.data()};
    constexpr auto scale = static_cast<float>(1 / subpixels);
    stbtt_Rasterize(&bitmap, 1, outline.data(), static_cast<int>(outline.size()), scale, scale, 0, 0, patch.left,
                    patch.top, 0, nullptr);
    blend(patch, color, opacity);
}

void Canvas::line(Vec2 from, Vec2 to, double width, Color color) {
    const Vec2 along = normalized(to - from) * (width / 2);
    const Vec2 across = leftOf(along);
    fill(std::array{from - along + across, to + along + across, to + along - across, from - along - across}, color);
}

void Canvas::dashedLine(Vec2 from, Vec2 to, double width, Color color) {
    const int dashes = std::max(1, static_cast<int>(distance(from, to) / (6 * width)));
    for (int dash = 0; dash < dashes; ++dash) {
        line(lerp(from, to, (dash + 0.25) / dashes), lerp(from, to, (dash + 0.75) / dashes), width, color);
    }
}

void Canvas::text(Vec2 start, std::string_view words, double size, Color color) {
    const float scale = stbtt_ScaleForMappingEmToPixels(font_.get(), static_cast<float>(size));
    for (const int letter : codePointsOf(words)) {
        const auto x = static_cast<int>(std::floor(start.x));
        const auto y = static_cast<int>(std::lround(start.y));
        const auto shift = static_cast<float>(start.x - x);
        std::array<int, 4> box{};
        stbtt_GetCodepointBitmapBoxSubpixel(font_.get(), letter, scale, scale, shift, 0, &box[0], &box[1], &box[2],
                                            &box[3]);
        Patch patch(x + box[0], y + box[1], x + box[2], y + box[3]);
        stbtt_MakeCodepointBitmapSubpixel(font_.get(), patch.coverage.data(), patch.width, patch.height, patch.width,
                                          scale, scale, shift, 0, letter);
        blend(patch, color, 1);
        start.x += letterAdvance(font_.get(), letter, scale);
    }
}

double Canvas::textWidth(std::string_view words, double size) const {
    const float scale = stbtt_ScaleForMappingEmToPixels(font_.get(), static_cast<float>(size));
    double width = 0;
    for (const int letter : codePointsOf(words)) {
        width += letterAdvance(font_.get(), letter, scale);
    }
    return width;
}

std::string Canvas::png() const {
    std::string bytes;
    const auto append = [](void* target, void* data, int size) {
        static_cast<std::string*>(target)->append(static_cast<const char*>(data), static_cast<std::size_t>(size));
    };
    if (stbi_write_png_to_func(append, &bytes, width_, height_, colorChannels, pixels_.data(), 0) == 0) {
        throw std::bad_alloc();
    }
    return bytes;
}

} // namespace alcove::editor
