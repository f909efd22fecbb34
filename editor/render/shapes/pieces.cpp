#include "render/shapes/shapes.hpp"

namespace alcove::editor::render::shapes {

void box(MeshBuilder& mesh) {
    mesh.paint = dyed(granite);
    mesh.box({0, 0, 0.5}, {1, 1, 1});
}

void door(MeshBuilder& mesh) {
    mesh.paint = dyed(timber);
    mesh.box({0, 0, 0.5}, {0.96, 0.96, 1});
    mesh.paint = iron;
    mesh.box({0, 0, 0.2}, {1, 1, 0.05});
    mesh.box({0, 0, 0.8}, {1, 1, 0.05});
}

void roof(MeshBuilder& mesh) {
    mesh.paint = {{0.55, 0.27, 0.2}, Surface::Bricks, 0, 1};
    mesh.quad({-0.5, 0.5, 0}, {0.5, 0.5, 0}, {0.5, -0.5, 0}, {-0.5, -0.5, 0});
    mesh.bothSides([&](double side) {
        const double half = side / 2;
        mesh.quad({half, half, 0}, {-half, half, 0}, {-half, 0, 1}, {half, 0, 1});
        mesh.triangle({half, -half, 0}, {half, half, 0}, {half, 0, 1});
    });
}

void tree(MeshBuilder& mesh) {
    mesh.paint = darkTimber;
    mesh.lathe({0, 0, 0}, {{0.09, 0}, {0.05, 0.5}}, 6);
    mesh.paint = dyed({{0.25, 0.42, 0.2}});
    mesh.ball({0, 0, 0.74}, {0.34, 0.34, 0.26}, 7);
    mesh.ball({0.2, 0.1, 0.54}, {0.28, 0.28, 0.18}, 6);
    mesh.ball({-0.18, 0.16, 0.58}, {0.27, 0.27, 0.17}, 6);
    mesh.ball({-0.04, -0.22, 0.56}, {0.27, 0.27, 0.18}, 6);
}

void pine(MeshBuilder& mesh) {
    mesh.paint = darkTimber;
    mesh.lathe({0, 0, 0}, {{0.08, 0}, {0.06, 0.25}}, 6);
    mesh.paint = dyed({{0.16, 0.33, 0.2}});
    mesh.lathe({0, 0, 0.18}, {{0, 0}, {0.5, 0}, {0.2, 0.28}, {0.37, 0.26}, {0.12, 0.54}, {0.24, 0.52}, {0, 0.82}}, 7);
}

void bush(MeshBuilder& mesh) {
    mesh.paint = dyed({{0.28, 0.44, 0.22}});
    mesh.ball({-0.08, -0.05, 0.5}, {0.42, 0.42, 0.5}, 6);
    mesh.ball({0.2, 0.18, 0.35}, {0.3, 0.3, 0.35}, 5);
}

void bed(MeshBuilder& mesh) {
    mesh.paint = darkTimber;
    mesh.box({0, 0, 0.25}, {1, 1, 0.5});
    mesh.paint = dyed({{0.5, 0.2, 0.2}});
    mesh.box({0.11, 0, 0.68}, {0.72, 0.94, 0.36});
    mesh.paint = bone;
    mesh.box({-0.36, 0, 0.75}, {0.2, 0.7, 0.5});
}

void car(MeshBuilder& mesh) {
    mesh.paint = dyed({{0.6, 0.2, 0.17}});
    mesh.box({0, 0, 0.37}, {1, 0.94, 0.42});
    mesh.box({-0.06, 0, 0.97}, {0.44, 0.8, 0.06});
    mesh.paint = {{0.14, 0.2, 0.26}};
    mesh.box({-0.06, 0, 0.76}, {0.5, 0.84, 0.36});
    mesh.paint = darkness;
    mesh.box({0.3, 0, 0.17}, {0.15, 1, 0.34});
    mesh.box({-0.3, 0, 0.17}, {0.15, 1, 0.34});
}

void lamp(MeshBuilder& mesh) {
    mesh.paint = iron;
    mesh.lathe({0, 0, 0}, {{0.35, 0}, {0.14, 0.08}, {0.1, 0.86}}, 6);
    mesh.lathe({0, 0, 0.96}, {{0, 0}, {0.5, 0}, {0, 0.04}}, 6);
    mesh.paint = glowing({1, 0.85, 0.5});
    mesh.lathe({0, 0, 0.86}, {{0, 0}, {0.28, 0}, {0.42, 0.1}}, 6);
}

void fence(MeshBuilder& mesh) {
    mesh.paint = dyed(timber);
    mesh.box({0, 0, 0.4}, {1, 0.5, 0.12});
    mesh.box({0, 0, 0.8}, {1, 0.5, 0.12});
    for (const double along : {-0.47, 0.0, 0.47}) {
        mesh.box({along, 0, 0.5}, {0.06, 1, 1});
    }
}

void bench(MeshBuilder& mesh) {
    mesh.paint = dyed(timber);
    mesh.box({0, 0, 0.48}, {1, 1, 0.1});
    mesh.box({0, 0.44, 0.82}, {1, 0.12, 0.36});
    mesh.paint = iron;
    mesh.bothSides([&](double side) { mesh.box({0.42 * side, 0, 0.22}, {0.06, 0.9, 0.44}); });
}

} // namespace alcove::editor::render::shapes
