#include "preview/portrait.hpp"

#include <alcove/angles.hpp>

namespace alcove::editor::preview {

Scene portraitOf(const LevelIndex& emptiness, Figure figure, double facing, double aspect) {
    constexpr double fov = 30;
    constexpr double pitch = 18;
    constexpr Color backdrop{0.13, 0.14, 0.17};
    const Vec2 tilt = directionOf(pitch);
    const double extent = std::max(figure.size.z * tilt.x + figure.size.x * tilt.y, figure.size.x / aspect);
    const double range = 0.56 * extent / tangentOf(fov / 2) + figure.size.x / 2;
    const Vec3 middle{0, 0, figure.size.z / 2};
    figure.at = {};
    figure.facing = facing;
    figure.castsShadow = false;
    return {.index = &emptiness,
            .lens = Lens(lookAt(middle + Vec3{tilt.x, 0, tilt.y} * range, middle), fov, aspect),
            .fog = {4 * range, FogMode::Radial, 3 * range, backdrop, {}},
            .lighting = {{1, 0.97, 0.92}, 0.9, 30, 40, 0.5, {}},
            .masonry = {.ground = false},
            .figures = {std::move(figure)}};
}

} // namespace alcove::editor::preview
