#pragma once

#include <cstdint>
#include <vector>

namespace alcove::editor::render {

inline constexpr int surfaceTexels = 512;  ///< Along each side.
inline constexpr double surfaceMetres = 4; ///< After which a texture repeats.
inline constexpr int surfaceCount = 6;

/// One RGBA image for each preview::Surface, in order. Red and green are the slope, blue the brightness and alpha the
/// warmth of the colour, so that a single look-up gives a pixel both its relief and its stone.
std::vector<std::uint8_t> bakeSurfaces();

} // namespace alcove::editor::render
