#include "render/shapes/shapes.hpp"

namespace alcove::editor::render::shapes {

void box(MeshBuilder& mesh) {
    mesh.paint = dyed(granite);
    mesh.box({0, 0, 0.5F}, {1, 1, 1});
}

void door(MeshBuilder& mesh) {
    mesh.paint = dyed(timber);
    mesh.box({0, 0, 0.5F}, {0.96F, 0.96F, 1});
    mesh.paint = iron;
    mesh.box({0, 0, 0.2F}, {1, 1, 0.05F});
    mesh.box({0, 0, 0.8F}, {1, 1, 0.05F});
}

void roof(MeshBuilder& mesh) {
    mesh.paint = {{0.55F, 0.27F, 0.2F}, Surface::Bricks, 0, 1};
    mesh.quad({-0.5F, 0.5F, 0}, {0.5F, 0.5F, 0}, {0.5F, -0.5F, 0}, {-0.5F, -0.5F, 0});
    mesh.bothSides([&](float side) {
        const float half = side / 2;
        mesh.quad({half, half, 0}, {-half, half, 0}, {-half, 0, 1}, {half, 0, 1});
        mesh.triangle({half, -half, 0}, {half, half, 0}, {half, 0, 1});
    });
}

void tree(MeshBuilder& mesh) {
    mesh.paint = darkTimber;
    mesh.lathe({0, 0, 0}, {{0.09F, 0}, {0.05F, 0.5F}}, 6);
    mesh.paint = dyed({{0.25F, 0.42F, 0.2F}});
    mesh.ball({0, 0, 0.74F}, {0.34F, 0.34F, 0.26F}, 7);
    mesh.ball({0.2F, 0.1F, 0.54F}, {0.28F, 0.28F, 0.18F}, 6);
    mesh.ball({-0.18F, 0.16F, 0.58F}, {0.27F, 0.27F, 0.17F}, 6);
    mesh.ball({-0.04F, -0.22F, 0.56F}, {0.27F, 0.27F, 0.18F}, 6);
}

void pine(MeshBuilder& mesh) {
    mesh.paint = darkTimber;
    mesh.lathe({0, 0, 0}, {{0.08F, 0}, {0.06F, 0.25F}}, 6);
    mesh.paint = dyed({{0.16F, 0.33F, 0.2F}});
    mesh.lathe({0, 0, 0.18F},
               {{0, 0}, {0.5F, 0}, {0.2F, 0.28F}, {0.37F, 0.26F}, {0.12F, 0.54F}, {0.24F, 0.52F}, {0, 0.82F}}, 7);
}

void bush(MeshBuilder& mesh) {
    mesh.paint = dyed({{0.28F, 0.44F, 0.22F}});
    mesh.ball({-0.08F, -0.05F, 0.5F}, {0.42F, 0.42F, 0.5F}, 6);
    mesh.ball({0.2F, 0.18F, 0.35F}, {0.3F, 0.3F, 0.35F}, 5);
}

void bed(MeshBuilder& mesh) {
    mesh.paint = darkTimber;
    mesh.box({0, 0, 0.25F}, {1, 1, 0.5F});
    mesh.paint = dyed({{0.5F, 0.2F, 0.2F}});
    mesh.box({0.11F, 0, 0.68F}, {0.72F, 0.94F, 0.36F});
    mesh.paint = bone;
    mesh.box({-0.36F, 0, 0.75F}, {0.2F, 0.7F, 0.5F});
}

void car(MeshBuilder& mesh) {
    mesh.paint = dyed({{0.6F, 0.2F, 0.17F}});
    mesh.box({0, 0, 0.37F}, {1, 0.94F, 0.42F});
    mesh.box({-0.06F, 0, 0.97F}, {0.44F, 0.8F, 0.06F});
    mesh.paint = {{0.14F, 0.2F, 0.26F}};
    mesh.box({-0.06F, 0, 0.76F}, {0.5F, 0.84F, 0.36F});
    mesh.paint = darkness;
    mesh.box({0.3F, 0, 0.17F}, {0.15F, 1, 0.34F});
    mesh.box({-0.3F, 0, 0.17F}, {0.15F, 1, 0.34F});
}

void lamp(MeshBuilder& mesh) {
    mesh.paint = iron;
    mesh.lathe({0, 0, 0}, {{0.35F, 0}, {0.14F, 0.08F}, {0.1F, 0.86F}}, 6);
    mesh.lathe({0, 0, 0.96F}, {{0, 0}, {0.5F, 0}, {0, 0.04F}}, 6);
    mesh.paint = glowing({1, 0.85F, 0.5F});
    mesh.lathe({0, 0, 0.86F}, {{0, 0}, {0.28F, 0}, {0.42F, 0.1F}}, 6);
}

void fence(MeshBuilder& mesh) {
    mesh.paint = dyed(timber);
    mesh.box({0, 0, 0.4F}, {1, 0.5F, 0.12F});
    mesh.box({0, 0, 0.8F}, {1, 0.5F, 0.12F});
    for (const float along : {-0.47F, 0.0F, 0.47F}) {
        mesh.box({along, 0, 0.5F}, {0.06F, 1, 1});
    }
}

void bench(MeshBuilder& mesh) {
    mesh.paint = dyed(timber);
    mesh.box({0, 0, 0.48F}, {1, 1, 0.1F});
    mesh.box({0, 0.44F, 0.82F}, {1, 0.12F, 0.36F});
    mesh.paint = iron;
    mesh.bothSides([&](float side) { mesh.box({0.42F * side, 0, 0.22F}, {0.06F, 0.9F, 0.44F}); });
}

} // namespace alcove::editor::render::shapes
