#include "render/shapes/shapes.hpp"

#include <alcove/angles.hpp>

namespace alcove::editor::render::shapes {
namespace {

Vec3 onCircle(double degrees, double radius, double height) {
    return atHeight(directionOf(degrees) * radius, height);
}

void skull(MeshBuilder& mesh, Vec3 at) {
    mesh.ball(at, {0.11, 0.1, 0.1});
    mesh.box(at + Vec3{0.06, 0, -0.08}, {0.1, 0.1, 0.05});
    mesh.bothSides([&](double side) {
        mesh.paint = darkness;
        mesh.box(at + Vec3{0.085, 0.042 * side, 0}, evenly(0.045));
    });
}

} // namespace

void barrel(MeshBuilder& mesh) {
    mesh.paint = dyed(timber);
    mesh.lathe({0, 0, 0},
               {{0.35, 0}, {0.39, 0.25}, {0.4, 0.5}, {0.39, 0.75}, {0.35, 1}, {0.32, 1}, {0.32, 0.96}, {0, 0.96}}, 12);
    mesh.paint = iron;
    for (const double height : {0.18, 0.76}) {
        mesh.lathe({0, 0, height}, {{0.37, 0}, {0.4, 0}, {0.4, 0.06}, {0.37, 0.06}}, 12);
    }
}

void crate(MeshBuilder& mesh) {
    mesh.paint = dyed({{0.68, 0.51, 0.3}, Surface::Planks});
    mesh.box({0, 0, 0.4}, {0.74, 0.74, 0.76});
    mesh.paint = {{0.44, 0.3, 0.17}};
    mesh.bothSides([&](double side) {
        for (const double other : {-0.36, 0.36}) {
            mesh.box({other, 0.36 * side, 0.4}, {0.09, 0.09, 0.8});
            mesh.box({0, 0.36 * side, 0.4 + other}, {0.64, 0.08, 0.08});
            mesh.box({0.36 * side, 0, 0.4 + other}, {0.08, 0.64, 0.08});
        }
        mesh.limb({-0.33, 0.36 * side, 0.07}, {0.33, 0.36 * side, 0.73}, 0.045, 0.045, 4);
        mesh.limb({0.36 * side, -0.33, 0.07}, {0.36 * side, 0.33, 0.73}, 0.045, 0.045, 4);
    });
}

void urn(MeshBuilder& mesh) {
    mesh.paint = dyed({{0.72, 0.42, 0.26}});
    mesh.lathe({0, 0, 0}, {{0.16, 0},
                           {0.13, 0.06},
                           {0.27, 0.32},
                           {0.3, 0.5},
                           {0.22, 0.66},
                           {0.12, 0.74},
                           {0.18, 0.86},
                           {0.13, 0.86},
                           {0, 0.6}});
    mesh.paint = {{0.18, 0.13, 0.1}};
    mesh.lathe({0, 0, 0}, {{0.288, 0.39}, {0.304, 0.48}});
}

void bones(MeshBuilder& mesh) {
    mesh.paint = dyed(bone);
    for (int index = 0; index < 7; ++index) {
        const Vec3 from = onCircle(index * 137.0, 0.42, 0.03);
        const Vec3 to = onCircle(index * 137.0 + 95, 0.16, 0.03 + 0.02 * index);
        mesh.limb(from, to, 0.02, 0.02, 4);
        mesh.ball(from, evenly(0.036), 4);
    }
    skull(mesh, {0.03, 0.02, 0.18});
}

void sarcophagus(MeshBuilder& mesh) {
    mesh.paint = {{0.55, 0.54, 0.52}, Surface::Masonry, 0, 1};
    mesh.box({0, 0, 0.36}, {1.7, 0.84, 0.56});
    mesh.paint = dyed(granite);
    mesh.box({0, 0, 0.06}, {1.85, 1, 0.12});
    mesh.box({0, 0, 0.7}, {1.85, 1, 0.14});
    mesh.paint = {{0.74, 0.72, 0.66}};
    mesh.ball({-0.6, 0, 0.85}, {0.15, 0.14, 0.12});
    mesh.ball({0.12, 0, 0.79}, {0.65, 0.26, 0.14});
    mesh.paint = gold;
    mesh.box({0.15, 0, 0.93}, {0.8, 0.05, 0.03});
    mesh.box({-0.08, 0, 0.93}, {0.05, 0.26, 0.03});
}

void statue(MeshBuilder& mesh) {
    // Cloak and wings fill most of the cylinder, since a statue is often cover.
    mesh.paint = dyed(granite);
    mesh.lathe({0, 0, 0}, {{0.6, 0}, {0.6, 0.15}, {0.55, 0.2}, {0.55, 0.45}, {0.6, 0.55}, {0, 0.55}}, 8);
    mesh.paint = dyed({{0.68, 0.69, 0.68}});
    mesh.lathe({0, 0, 0.55}, {{0.52, 0}, {0.42, 0.8}, {0.48, 1.4}, {0.14, 1.6}}, 9, {0.85, 1});
    mesh.lathe({0.1, 0, 2.05}, {{0.18, 0}, {0.26, 0.18}, {0.2, 0.42}, {0, 0.56}}, 8);
    mesh.bothSides([&](double side) {
        mesh.ball({-0.16, 0.28 * side, 1.7}, {0.3, 0.26, 0.9}, 6);
        mesh.limb({0.14, 0.38 * side, 1.85}, {0.48, 0.04 * side, 1.5}, 0.13, 0.08);
    });
    mesh.paint = iron;
    mesh.limb({0.5, 0, 1.62}, {0.5, 0, 0.55}, 0.06, 0.025, 4);
    mesh.box({0.5, 0, 1.36}, {0.06, 0.36, 0.05});
    mesh.paint = darkness;
    mesh.ball({0.28, 0, 2.27}, {0.08, 0.13, 0.15});
}

void column(MeshBuilder& mesh) {
    mesh.paint = dyed(granite);
    mesh.lathe({0, 0, 0}, {{0.5, 0}, {0.5, 0.25}, {0.45, 0.35}, {0.45, 2.65}, {0.5, 2.8}, {0.5, 3}, {0, 3}}, 12);
}

void rubble(MeshBuilder& mesh) {
    mesh.paint = dyed({{0.5, 0.48, 0.45}});
    mesh.ball({0, 0, 0.14}, {0.26, 0.22, 0.26}, 5);
    for (int index = 0; index < 8; ++index) {
        const double size = 0.07 + 0.035 * (index % 3);
        mesh.ball(onCircle(index * 137.0, 0.26 + 0.02 * index, size / 2), {size * 1.3, size, size}, 4 + index % 2);
    }
}

void table(MeshBuilder& mesh) {
    mesh.paint = dyed(timber);
    mesh.box({0, 0, 0.76}, {1.4, 0.9, 0.08});
    mesh.paint = darkTimber;
    mesh.bothSides([&](double side) {
        mesh.box({0.58, 0.35 * side, 0.36}, {0.1, 0.1, 0.72});
        mesh.box({-0.58, 0.35 * side, 0.36}, {0.1, 0.1, 0.72});
    });
}

void chest(MeshBuilder& mesh) {
    mesh.paint = dyed(timber);
    mesh.box({0, 0, 0.2}, {0.52, 0.84, 0.4});
    mesh.limb({0, -0.415, 0.38}, {0, 0.415, 0.38}, 0.27, 0.27, 10);
    mesh.paint = gold;
    mesh.box({0.27, 0, 0.37}, {0.04, 0.1, 0.13});
    mesh.bothSides([&](double side) {
        mesh.box({0, 0.28 * side, 0.2}, {0.55, 0.06, 0.4});
        mesh.limb({0, 0.25 * side, 0.38}, {0, 0.31 * side, 0.38}, 0.285, 0.285, 10);
    });
}

void brazier(MeshBuilder& mesh) {
    mesh.paint = dyed(iron);
    mesh.lathe({0, 0, 0}, {{0.26, 0}, {0.07, 0.12}, {0.06, 0.65}, {0.32, 0.82}, {0.4, 1}, {0.34, 0.96}});
    mesh.paint = glowing({1, 0.42, 0.1});
    mesh.lathe({0, 0, 0.95}, {{0.35, 0}, {0, 0.05}});
}

void altar(MeshBuilder& mesh) {
    mesh.paint = dyed(granite);
    mesh.box({0, 0, 0.42}, {0.7, 1.2, 0.84});
    mesh.box({0, 0, 0.88}, {0.9, 1.45, 0.12});
    mesh.paint = {{0.55, 0.1, 0.12}};
    mesh.box({0, 0, 0.7}, {0.92, 0.5, 0.5});
    mesh.paint = bone;
    skull(mesh, {0, 0, 1.05});
    mesh.bothSides([&](double side) {
        mesh.limb({0, 0.55 * side, 0.94}, {0, 0.55 * side, 1.12}, 0.035, 0.03);
        mesh.paint = glowing({1, 0.8, 0.35});
        mesh.ball({0, 0.55 * side, 1.16}, {0.02, 0.02, 0.045}, 4);
    });
}

void campfire(MeshBuilder& mesh) {
    mesh.paint = granite;
    for (int stone = 0; stone < 11; ++stone) {
        mesh.ball(onCircle(stone * 360.0 / 11, 0.57, 0.06), evenly(stone % 2 == 0 ? 0.13 : 0.11), 5);
    }
    mesh.paint = darkTimber;
    for (int log = 0; log < 5; ++log) {
        mesh.limb(onCircle(log * 72.0, 0.4, 0.04), onCircle(log * 72.0 + 40, 0.05, 0.45), 0.06, 0.04, 5);
    }
    mesh.paint = glowing({1, 0.4, 0.08});
    mesh.lathe({0, 0, 0}, {{0.38, 0}, {0.2, 0.09}, {0, 0.14}}, 7);
}

void portal(MeshBuilder& mesh) {
    constexpr int stones = 14;
    const auto onArch = [](int stone, double scale) {
        const Vec3 point = onCircle(stone * 360.0 / stones, scale, 0);
        return Vec3{0, point.x, 1.5 + 1.3 * point.y};
    };
    mesh.paint = granite;
    mesh.lathe({0, 0, 0}, {{1.2, 0}, {1.15, 0.1}, {0, 0.1}}, 12);
    for (int stone = 0; stone < stones; ++stone) {
        mesh.paint = dyed(granite);
        mesh.limb(onArch(stone, 1), onArch(stone + 1, 1), 0.21, 0.17, 4);
        // Rings of light, brighter towards the middle, on both faces.
        for (const double ring : {0.95, 0.7, 0.45, 0.2}) {
            mesh.paint = glowing(mixed({0.85, 0.97, 1}, {0.05, 0.32, 0.8}, ring));
            const double inner = std::max(0.0, ring - 0.25);
            mesh.quad(onArch(stone, inner), onArch(stone, ring), onArch(stone + 1, ring), onArch(stone + 1, inner));
            mesh.quad(onArch(stone + 1, inner), onArch(stone + 1, ring), onArch(stone, ring), onArch(stone, inner));
        }
    }
}

void torch(MeshBuilder& mesh) {
    mesh.paint = iron;
    mesh.box({-0.15, 0, 0.2}, {0.14, 0.11, 0.28});
    mesh.limb({-0.1, 0, 0.28}, {0.07, 0, 0.3}, 0.018, 0.018, 4);
    mesh.limb({0.12, 0, 0.46}, {0.16, 0, 0.59}, 0.04, 0.075);
    mesh.paint = darkTimber;
    mesh.limb({-0.03, 0, 0}, {0.13, 0, 0.5}, 0.02, 0.035);
    mesh.paint = glowing({1, 0.55, 0.15});
    mesh.ball({0.16, 0, 0.59}, {0.06, 0.06, 0.035}, 6);
}

void sword(MeshBuilder& mesh) {
    // A slight glow stands in for the sheen of polished steel.
    mesh.paint = {steel.color, Surface::Plain, 0.1};
    mesh.lathe({0, 0, 0.2}, {{0.042, 0}, {0.034, 0.68}, {0, 0.8}}, 6, {0.3, 1});
    mesh.paint = gold;
    mesh.limb({0, -0.11, 0.2}, {0, 0.11, 0.2}, 0.016, 0.016);
    mesh.ball({0, 0, 0.02}, evenly(0.025));
    mesh.paint = leather;
    mesh.limb({0, 0, 0.02}, {0, 0, 0.2}, 0.018, 0.018);
    mesh.ball({0, 0, 0.115}, {0.05, 0.045, 0.065});
}

} // namespace alcove::editor::render::shapes
