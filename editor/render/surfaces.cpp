// Each surface is a height, a brightness and a warmth at every texel, made from courses of blocks and one field of
// noise that tiles. The slope comes from the heights afterwards.

#include "render/surfaces.hpp"

#include <alcove/random.hpp>

#include <algorithm>
#include <array>
#include <cmath>

namespace alcove::editor::render {
namespace {

constexpr int texelMask = surfaceTexels - 1;
constexpr std::size_t texelsPerSurface = std::size_t{surfaceTexels} * surfaceTexels;

constexpr std::size_t texelAt(int x, int y) {
    return static_cast<std::size_t>(y & texelMask) * surfaceTexels + static_cast<std::size_t>(x & texelMask);
}

struct Texel {
    float height = 0; ///< In texels.
    float brightness = 1;
    float warmth = 0; ///< From -1 to 1.
};

/// Value noise of about -1 to 1, with features from 16 texels down to 2.
class Noise {
public:
    Noise() : values_(texelsPerSurface) {
        Random random(1);
        for (const int cell : {16, 8, 4, 2}) {
            addOctave(random, cell, 0.16F * std::sqrt(static_cast<float>(cell)));
        }
    }

    float fine(int x, int y) const { return values_[texelAt(x, y)]; }

    /// Blotches some four times as large.
    float broad(int x, int y) const { return fine((x & texelMask) / 4 + 200, (y & texelMask) / 4 + 77); }

private:
    void addOctave(Random& random, int cell, float strength) {
        const int cells = surfaceTexels / cell;
        std::vector<float> lattice(static_cast<std::size_t>(cells) * static_cast<std::size_t>(cells));
        std::ranges::generate(lattice, [&] { return static_cast<float>(random.uniform(-strength, strength)); });
        const float* corners = lattice.data();
        for (int y = 0; y < surfaceTexels; ++y) {
            const int south = y / cell * cells;
            const int north = (y / cell + 1) % cells * cells;
            const float up = static_cast<float>(y % cell) / static_cast<float>(cell);
            for (int x = 0; x < surfaceTexels; ++x) {
                const int west = x / cell;
                const int east = (west + 1) % cells;
                const float across = static_cast<float>(x % cell) / static_cast<float>(cell);
                const float below = corners[south + west] * (1 - across) + corners[south + east] * across;
                const float above = corners[north + west] * (1 - across) + corners[north + east] * across;
                values_[texelAt(x, y)] += below * (1 - up) + above * up;
            }
        }
    }

    std::vector<float> values_;
};

/// Rows of blocks, in texels.
struct Courses {
    int height;
    int shortest;
    int longest;
    float joint;  ///< Half the width of the mortar.
    float bevel;  ///< The width of a block's worn edge.
    float ragged; ///< How far the edge wanders.
    bool upright; ///< Planks stand on end.
};

void layBlock(std::vector<Texel>& texels, const Noise& noise, const Courses& courses, std::array<int, 3> block,
              Random& random) {
    const auto [left, bottom, width] = block;
    const auto shade = static_cast<float>(random.uniform(0.8, 1.12));
    const auto warmth = static_cast<float>(random.uniform(-0.7, 0.7));
    const auto lean = static_cast<float>(random.uniform(-0.07, 0.07));
    const int grainShift = random.between(0, texelMask);
    for (int y = 0; y < courses.height; ++y) {
        for (int x = 0; x < width; ++x) {
            const float grain =
                courses.upright ? noise.fine(x / 10 + grainShift, y * 2) : noise.fine(x + grainShift, bottom + y);
            const float stain = noise.broad(left + x, bottom + y);
            const auto fromEdge =
                static_cast<float>(std::min(std::min(x, width - 1 - x), std::min(y, courses.height - 1 - y)));
            const float inset = (fromEdge + 0.5F - courses.joint + grain * courses.ragged) / courses.bevel;
            const float face = inset <= 0 ? 0 : (inset >= 1 ? 1 : inset * (2 - inset));
            texels[courses.upright ? texelAt(bottom + y, left + x) : texelAt(left + x, bottom + y)] = {
                face * (courses.bevel * 0.6F + lean * static_cast<float>(y)) + grain * 0.8F,
                (0.5F + (shade - 0.5F) * face) * (1 + 0.09F * grain + 0.08F * stain), warmth * face + 0.3F * stain};
        }
    }
}

std::vector<Texel> layCourses(const Noise& noise, const Courses& courses) {
    std::vector<Texel> texels(texelsPerSurface);
    Random random(static_cast<std::uint64_t>(courses.height));
    for (int bottom = 0; bottom < surfaceTexels; bottom += courses.height) {
        const int start = random.between(0, texelMask);
        for (int laid = 0; laid < surfaceTexels;) {
            const int wanted = random.between(courses.shortest, courses.longest);
            const int width = surfaceTexels - laid - wanted < courses.shortest ? surfaceTexels - laid : wanted;
            layBlock(texels, noise, courses, {start + laid, bottom, width}, random);
            laid += width;
        }
    }
    return texels;
}

std::vector<Texel> roughen(const Noise& noise, float strength) {
    std::vector<Texel> texels(texelsPerSurface);
    for (int y = 0; y < surfaceTexels; ++y) {
        for (int x = 0; x < surfaceTexels; ++x) {
            const float grain = noise.fine(x, y) * strength;
            texels[texelAt(x, y)] = {grain * 1.6F, 1 + 0.13F * grain, noise.fine(y, x) * strength * 0.6F};
        }
    }
    return texels;
}

std::uint8_t toByte(float share) {
    return static_cast<std::uint8_t>(share <= 0 ? 0 : (share >= 1 ? 255 : share * 255));
}

void encode(const std::vector<Texel>& surface, std::uint8_t* out) {
    const Texel* texels = surface.data();
    for (int y = 0; y < surfaceTexels; ++y) {
        for (int x = 0; x < surfaceTexels; ++x) {
            *out++ = toByte(0.5F + (texels[texelAt(x - 1, y)].height - texels[texelAt(x + 1, y)].height) / 4);
            *out++ = toByte(0.5F + (texels[texelAt(x, y - 1)].height - texels[texelAt(x, y + 1)].height) / 4);
            *out++ = toByte(texels[texelAt(x, y)].brightness / 2);
            *out++ = toByte(0.5F + texels[texelAt(x, y)].warmth / 2);
        }
    }
}

} // namespace

std::vector<std::uint8_t> bakeSurfaces() {
    const Noise noise;
    const std::array<std::vector<Texel>, surfaceCount> surfaces{
        roughen(noise, 0.4F),
        layCourses(noise, {64, 70, 140, 1.2F, 5, 2.2F, false}),
        layCourses(noise, {128, 80, 170, 1.2F, 4, 2.4F, false}),
        roughen(noise, 1),
        layCourses(noise, {16, 200, 300, 0.5F, 1.5F, 0.1F, true}),
        layCourses(noise, {32, 44, 60, 1, 3, 1, false})};
    std::vector<std::uint8_t> bytes(surfaceCount * texelsPerSurface * 4);
    for (std::size_t layer = 0; layer < surfaces.size(); ++layer) {
        encode(surfaces[layer], &bytes[layer * texelsPerSurface * 4]);
    }
    return bytes;
}

} // namespace alcove::editor::render
