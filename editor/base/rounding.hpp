#pragma once

#include <alcove/vector.hpp>

namespace alcove::editor {

/// Rounds away the noise of arithmetic, so that files show 2.3 and not 2.3000000000000003.
inline double tidy(double number) {
    constexpr double millionths = 1e6;
    return std::round(number * millionths) / millionths + 0.0; // Adding zero turns -0 into 0.
}
inline Vec2 tidy(Vec2 point) {
    return {tidy(point.x), tidy(point.y)};
}
inline Vec3 tidy(Vec3 point) {
    return {tidy(point.x), tidy(point.y), tidy(point.z)};
}

inline constexpr double millimetre = 0.001;

/// The nearest multiple of `step`.
inline double roundTo(double number, double step) {
    return tidy(step > 0 ? std::round(number / step) * step : number);
}
inline Vec2 roundTo(Vec2 point, double step) {
    return {roundTo(point.x, step), roundTo(point.y, step)};
}

} // namespace alcove::editor
