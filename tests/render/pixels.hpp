#pragma once

#include "render/hidden_window.hpp"
#include "render/renderer.hpp"
#include "support/scenes.hpp"

#include <gtest/gtest.h>

namespace alcove::editor::render {

using preview::Scene;
using Image = std::vector<std::uint8_t>;

inline constexpr int imageWidth = 320;
inline constexpr int imageHeight = 180;
inline const View facingNorth{{0, 0, 1.7}, 90, 0};
inline const View fromAbove{{0, 0, 14}, 90, -89};
inline const Enemy giant{.id = "brute", .radius = 0.7, .height = 2.4};

class Pixels : public testing::Test {
protected:
    void SetUp() override {
        if (!window) {
            GTEST_SKIP() << "No display with OpenGL 3.3";
        }
        renderer.emplace();
    }

    Scene sceneFrom(const View& view) {
        index.update(level);
        return {
            .index = &index, .lens = preview::Lens(view, level.camera), .fog = level.fog, .lighting = level.lighting};
    }

    /// With no light but one torch at (-4, 0).
    Scene torchlit(double time = 0) {
        Scene scene = sceneFrom(fromAbove);
        scene.fog.start = 14;
        scene.lighting.sunIntensity = scene.lighting.ambient = 0;
        scene.lamps.push_back({{-4, 0, 2.2}, {1, 0.6, 0.3}, 1, 14, 0.5, 0});
        scene.time = time;
        return scene;
    }

    Image shoot(const Scene& scene) { return renderer->draw(scene, imageWidth, imageHeight).readPixels(); }

    int redAt(const Scene& scene, Vec3 point) {
        const Vec2 share = *scene.lens.project(point);
        const auto row = static_cast<std::size_t>((1 - share.y) * imageHeight);
        return shoot(scene).at((row * imageWidth + static_cast<std::size_t>(share.x * imageWidth)) * 4);
    }

    /// Whether a glowing wounded giant, flame and all, makes any difference to the picture.
    bool showsGiantAt(Vec2 place, const View& view = facingNorth, double elevation = 0) {
        const Vec3 feet = atHeight(place, elevation);
        Scene scene = sceneFrom(view);
        const Image without = shoot(scene);
        scene.figures.push_back(preview::figureOf(giant, feet, 270));
        scene.figures.back().pose = {1, 1, 1};
        scene.figures.back().castsShadow = false;
        scene.lamps.push_back({atHeight(place, elevation + 1), {1, 1, 1}, 0, 0, 0, 0.3, elevation});
        return shoot(scene) != without;
    }

    test::HiddenWindow window;
    std::optional<Renderer> renderer;
    Level level = test::emptyLevel();
    LevelIndex index;
};

} // namespace alcove::editor::render
