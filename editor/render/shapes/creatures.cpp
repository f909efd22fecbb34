#include "render/shapes/shapes.hpp"

namespace alcove::editor::render::shapes {
namespace {

/// `left` is the left eye.
void eyes(MeshBuilder& mesh, Vec3 left, double size, const Paint& paint) {
    mesh.bothSides([&](double side) {
        mesh.paint = paint;
        mesh.box({left.x, left.y * side, left.z}, {size, size * 1.2, size});
    });
}

/// Swings against the leg on its side; the right arm also strikes.
Joint shoulder(double height, double side) {
    return {height, -0.25 * side, side < 0 ? 1.5 : 0};
}
Joint hip(double height, double side) {
    return {height, 0.38 * side, 0};
}

void legs(MeshBuilder& mesh, double height, double apart, double thickness, const Paint& feet) {
    mesh.bothSides([&](double side) {
        mesh.joint = hip(height, side);
        const Vec3 knee{0.04, apart * 1.15 * side, height * 0.52};
        mesh.limb({0, apart * side, height}, knee, thickness * 1.2, thickness);
        mesh.limb(knee, {-0.02, apart * 1.2 * side, 0.05}, thickness * 1.1, thickness * 0.75);
        mesh.paint = feet;
        mesh.box({0.04, apart * 1.2 * side, 0.035}, {0.16 + thickness, thickness * 2.1, 0.07});
    });
}

void blade(MeshBuilder& mesh, Vec3 hand, double reach) {
    mesh.paint = steel;
    mesh.limb(hand, hand + Vec3{0.08, 0.03, reach}, 0.04, 0.012, 4);
    mesh.paint = gold;
    mesh.box(hand + Vec3{0.005, 0, 0.06}, {0.04, 0.17, 0.03});
}

void hood(MeshBuilder& mesh, Vec3 neck, const Paint& eyeLight) {
    mesh.lathe(neck, {{0.12, 0}, {0.17, 0.1}, {0.16, 0.22}, {0.08, 0.34}, {0, 0.44}}, 8);
    const Paint cloth = mesh.paint;
    mesh.paint = darkness;
    mesh.ball(neck + Vec3{0.1, 0, 0.15}, {0.075, 0.1, 0.11});
    eyes(mesh, neck + Vec3{0.165, 0.042, 0.17}, 0.028, eyeLight);
    mesh.paint = cloth;
}

} // namespace

void skeleton(MeshBuilder& mesh) {
    mesh.paint = dyed(bone);
    legs(mesh, 0.92, 0.1, 0.03, mesh.paint);
    mesh.lathe({0, 0, 0.88}, {{0, 0}, {0.11, 0.02}, {0.16, 0.13}, {0, 0.1}}, 6, {0.6, 1});
    mesh.limb({-0.03, 0, 0.95}, {-0.02, 0, 1.58}, 0.03, 0.025);
    double height = 1.16;
    for (const double rib : {0.13, 0.165, 0.18, 0.165}) {
        mesh.lathe({0.02, 0, height}, {{0, 0.01}, {rib, 0}, {rib, 0.036}, {0, 0.03}}, 8, {0.7, 1});
        height += 0.075;
    }
    mesh.limb({0, -0.22, 1.47}, {0, 0.22, 1.47}, 0.028, 0.028);
    mesh.ball({0.02, 0, 1.68}, {0.12, 0.11, 0.12});
    mesh.box({0.07, 0, 1.555}, {0.11, 0.11, 0.05});
    eyes(mesh, {0.112, 0.048, 1.68}, 0.052, darkness);
    eyes(mesh, {0.135, 0.048, 1.68}, 0.02, glowing({1, 0.35, 0.1}));
    mesh.bothSides([&](double side) {
        mesh.joint = shoulder(1.46, side);
        const Vec3 elbow{-0.02, 0.28 * side, 1.17};
        const Vec3 hand{0.2, 0.25 * side, 1.02};
        mesh.ball({0, 0.22 * side, 1.46}, evenly(0.048), 5);
        mesh.limb({0, 0.22 * side, 1.46}, elbow, 0.026, 0.022, 5);
        mesh.limb(elbow, hand, 0.028, 0.02, 5);
        if (side < 0) {
            blade(mesh, hand, 0.62);
        } else {
            mesh.paint = timber;
            mesh.limb({0.2, 0.19, 1.08}, {0.23, 0.21, 1.08}, 0.18, 0.16, 10);
            mesh.paint = iron;
            mesh.ball({0.24, 0.215, 1.08}, evenly(0.05), 5);
        }
    });
}

void zombie(MeshBuilder& mesh) {
    const Paint skin = dyed({{0.46, 0.6, 0.36}});
    mesh.paint = {{0.24, 0.25, 0.33}};
    legs(mesh, 0.86, 0.1, 0.07, skin);
    mesh.paint = {{0.45, 0.36, 0.27}};
    mesh.lathe({-0.02, 0, 0.78}, {{0, 0}, {0.21, 0}, {0.19, 0.25}, {0.25, 0.58}, {0.12, 0.7}, {0, 0.7}}, 7, {0.68, 1});
    mesh.paint = {{0.42, 0.07, 0.06}};
    mesh.ball({0.1, 0.06, 1.15}, {0.04, 0.08, 0.11}, 5);
    mesh.paint = skin;
    mesh.ball({0.08, 0.03, 1.59}, {0.125, 0.115, 0.145});
    eyes(mesh, {0.185, 0.05, 1.62}, 0.03, glowing({0.9, 0.95, 0.5}));
    mesh.bothSides([&](double side) {
        mesh.joint = {1.38, 0.1 * side, 0.8};
        const Vec3 elbow{0.14, 0.27 * side, 1.22};
        const Vec3 hand{0.38, 0.17 * side, 1.27 + 0.04 * side};
        mesh.limb({-0.02, 0.24 * side, 1.38}, elbow, 0.07, 0.052);
        mesh.limb(elbow, hand, 0.052, 0.036);
        mesh.ball(hand, {0.06, 0.055, 0.035}, 5);
    });
    mesh.paint = darkness;
    mesh.box({0.18, 0.02, 1.52}, {0.03, 0.07, 0.045});
}

void brute(MeshBuilder& mesh) {
    mesh.paint = dyed({{0.66, 0.36, 0.27}});
    legs(mesh, 0.95, 0.22, 0.15, leather);
    mesh.ball({0.04, 0, 1.3}, {0.36, 0.4, 0.42});
    mesh.ball({0, 0, 1.78}, {0.36, 0.52, 0.4});
    mesh.ball({0.2, 0, 2.15}, {0.19, 0.18, 0.19});
    mesh.box({0.29, 0, 2.03}, {0.2, 0.27, 0.11});
    eyes(mesh, {0.365, 0.075, 2.18}, 0.04, glowing({1, 0.8, 0.2}));
    mesh.bothSides([&](double side) {
        mesh.joint = shoulder(1.9, side);
        const Vec3 elbow{-0.02, 0.6 * side, 1.42};
        const Vec3 hand{0.22, 0.54 * side, 1.05};
        mesh.limb({0, 0.5 * side, 1.9}, elbow, 0.18, 0.13);
        mesh.limb(elbow, hand, 0.15, 0.11);
        mesh.ball(hand, evenly(0.14), 6);
        if (side < 0) {
            mesh.paint = darkTimber;
            mesh.limb(hand, {0.47, -0.4, 1.85}, 0.05, 0.13);
        }
        mesh.joint = {};
        mesh.paint = iron;
        mesh.ball({0, 0.48 * side, 2}, {0.24, 0.23, 0.15}, 6);
        mesh.paint = bone;
        mesh.limb({0, 0.52 * side, 2.1}, {0, 0.62 * side, 2.34}, 0.06, 0, 5);
        mesh.limb({0.18, 0.13 * side, 2.25}, {0.26, 0.27 * side, 2.45}, 0.055, 0, 5);
        mesh.limb({0.38, 0.1 * side, 2.05}, {0.41, 0.11 * side, 2.16}, 0.025, 0, 4);
    });
    mesh.paint = leather;
    mesh.lathe({0.02, 0, 0.68}, {{0.42, 0}, {0.39, 0.42}, {0, 0.45}}, 8, {0.9, 1.05});
}

void rat(MeshBuilder& mesh) {
    const Paint pink{{0.8, 0.52, 0.48}};
    mesh.paint = dyed({{0.42, 0.35, 0.3}});
    mesh.ball({-0.04, 0, 0.18}, {0.2, 0.12, 0.13});
    mesh.joint = {0.15, 0, 0.4};
    mesh.limb({0.1, 0, 0.2}, {0.33, 0, 0.14}, 0.09, 0.015);
    eyes(mesh, {0.22, 0.043, 0.2}, 0.02, glowing({1, 0.15, 0.1}));
    mesh.paint = pink;
    mesh.limb({-0.22, 0, 0.14}, {-0.32, 0.05, 0.08}, 0.022, 0.015, 4);
    mesh.limb({-0.32, 0.05, 0.08}, {-0.25, 0.2, 0.2}, 0.015, 0.005, 4);
    mesh.bothSides([&](double side) {
        mesh.ball({0.13, 0.075 * side, 0.29}, {0.015, 0.04, 0.045}, 6);
        for (const double along : {-0.13, 0.08}) {
            mesh.joint = {0.12, along * side > 0 ? 0.7 : -0.7, 0};
            mesh.limb({along, 0.08 * side, 0.12}, {along + 0.03, 0.1 * side, 0}, 0.028, 0.018, 4);
        }
    });
}

void spider(MeshBuilder& mesh) {
    mesh.paint = dyed({{0.24, 0.2, 0.27}});
    mesh.ball({-0.22, 0, 0.42}, {0.27, 0.22, 0.2});
    mesh.ball({0.12, 0, 0.32}, {0.17, 0.14, 0.11});
    eyes(mesh, {0.27, 0.035, 0.36}, 0.035, glowing({1, 0.15, 0.1}));
    eyes(mesh, {0.235, 0.09, 0.38}, 0.022, glowing({1, 0.15, 0.1}));
    mesh.bothSides([&](double side) {
        double swing = 0.25 * side;
        for (const Vec2 foot : {Vec2{0.5, 0.3}, {0.2, 0.56}, {-0.15, 0.57}, {-0.45, 0.4}}) {
            swing = -swing;
            mesh.joint = {0.34, swing, foot.x > 0.4 ? 0.8 : 0};
            const Vec3 knee{0.04 + foot.x * 0.6, foot.y * 0.66 * side, 0.6};
            mesh.limb({0.1, 0.08 * side, 0.32}, knee, 0.03, 0.026, 4);
            mesh.limb(knee, {foot.x, foot.y * side, 0}, 0.028, 0.008, 4);
        }
        mesh.joint = {};
        mesh.paint = bone;
        mesh.limb({0.27, 0.04 * side, 0.3}, {0.32, 0.025 * side, 0.17}, 0.022, 0, 4);
    });
    mesh.paint = {{0.8, 0.12, 0.08}};
    mesh.ball({-0.2, 0, 0.59}, {0.13, 0.06, 0.045}, 4);
}

void cultist(MeshBuilder& mesh) {
    mesh.paint = dyed({{0.55, 0.1, 0.13}});
    mesh.lathe({0, 0, 0}, {{0.33, 0}, {0.25, 0.55}, {0.18, 1}, {0.26, 1.34}, {0.1, 1.46}}, 9, {0.8, 1});
    hood(mesh, {0, 0, 1.4}, glowing({1, 0.75, 0.3}));
    mesh.bothSides([&](double side) {
        mesh.joint = shoulder(1.33, side);
        mesh.limb({0, 0.22 * side, 1.33}, {0.16, 0.25 * side, 0.98}, 0.06, 0.1);
        if (side < 0) {
            mesh.paint = darkTimber;
            mesh.limb({0.22, -0.26, 0.15}, {0.22, -0.26, 1.62}, 0.018, 0.022, 5);
            mesh.paint = glowing({0.75, 0.35, 1});
            mesh.ball({0.22, -0.26, 1.69}, {0.055, 0.055, 0.08}, 5);
        }
    });
    mesh.paint = gold;
    mesh.lathe({0, 0, 0.96}, {{0.2, 0}, {0.195, 0.06}}, 9, {0.8, 1});
    mesh.ball({0.18, 0, 1.22}, {0.02, 0.05, 0.06}, 4);
}

void wraith(MeshBuilder& mesh) {
    mesh.paint = {{0.42, 0.6, 0.68}, Surface::Plain, 0.3, 1};
    mesh.lathe({0, 0, 0.6}, {{0, -0.1}, {0.22, 0}, {0.17, 0.45}, {0.28, 0.82}, {0.1, 0.95}}, 7, {0.75, 1});
    hood(mesh, {0.03, 0, 1.48}, glowing({0.6, 1, 1}));
    mesh.bothSides([&](double side) {
        for (const Vec3 tatter : {Vec3{0.08, 0.07, 0.2}, {-0.02, 0.15, 0.3}, {-0.1, 0.05, 0.08}}) {
            mesh.joint = {0.7, 0.3 * side, 0};
            mesh.limb({tatter.x, tatter.y * side, 0.66}, {tatter.x - 0.12, tatter.y * 1.4 * side, tatter.z}, 0.08, 0,
                      4);
        }
        mesh.joint = {1.4, 0, 1};
        mesh.limb({0, 0.24 * side, 1.4}, {0.2, 0.27 * side, 1.16}, 0.06, 0.09, 5);
        mesh.paint = {bone.color, Surface::Plain, 0.4};
        for (const double claw : {-0.04, 0.0, 0.04}) {
            mesh.limb({0.2, 0.26 * side, 1.16}, {0.36, (0.22 + claw) * side, 1.08}, 0.018, 0, 3);
        }
    });
}

void merchant(MeshBuilder& mesh) {
    const Paint skin{{0.85, 0.63, 0.48}};
    mesh.paint = dyed({{0.2, 0.45, 0.42}});
    mesh.lathe({0, 0, 0}, {{0.3, 0}, {0.31, 0.75}, {0.25, 1.28}, {0.08, 1.4}}, 9, {0.85, 1});
    mesh.bothSides([&](double side) { mesh.limb({0, 0.24 * side, 1.26}, {0.22, 0.28 * side, 1}, 0.07, 0.08); });
    mesh.paint = skin;
    mesh.ball({0.04, 0, 1.48}, {0.12, 0.115, 0.13});
    eyes(mesh, {0.148, 0.045, 1.51}, 0.02, darkness);
    mesh.paint = {{0.88, 0.86, 0.82}};
    mesh.limb({0.12, 0, 1.44}, {0.24, 0, 1.16}, 0.085, 0.01);
    mesh.paint = leather;
    mesh.lathe({0.03, 0, 1.56}, {{0, 0}, {0.3, 0}, {0.13, 0.05}, {0.09, 0.22}, {0, 0.24}}, 10);
    mesh.box({-0.3, 0, 1.08}, {0.26, 0.46, 0.7});
    mesh.paint = {{0.65, 0.2, 0.15}};
    mesh.limb({-0.28, -0.28, 1.52}, {-0.28, 0.28, 1.52}, 0.1, 0.1, 7);
    mesh.paint = glowing({1, 0.8, 0.4});
    mesh.box({0.29, 0.29, 0.84}, {0.1, 0.1, 0.16});
    mesh.paint = gold;
    mesh.ball({0.28, -0.27, 0.88}, evenly(0.08), 6);
}

void hero(MeshBuilder& mesh) {
    mesh.paint = iron;
    legs(mesh, 0.9, 0.1, 0.075, leather);
    mesh.paint = dyed({{0.2, 0.38, 0.72}});
    mesh.lathe({0, 0, 0.7}, {{0.23, 0}, {0.18, 0.3}, {0.25, 0.68}, {0.08, 0.8}}, 8, {0.7, 1});
    mesh.limb({0.03, 0, 1.76}, {-0.17, 0, 1.7}, 0.04, 0.02, 4);
    mesh.paint = steel;
    mesh.lathe({0, 0, 1.48}, {{0.11, 0}, {0.125, 0.17}, {0.07, 0.27}, {0, 0.29}}, 8);
    mesh.bothSides([&](double side) {
        mesh.ball({0, 0.25 * side, 1.42}, {0.11, 0.1, 0.08}, 6);
        mesh.joint = shoulder(1.4, side);
        const Vec3 hand{0.18, 0.27 * side, 1};
        mesh.limb({0, 0.26 * side, 1.4}, {-0.02, 0.3 * side, 1.12}, 0.06, 0.05);
        mesh.limb({-0.02, 0.3 * side, 1.12}, hand, 0.055, 0.045);
        if (side < 0) {
            blade(mesh, hand, 0.72);
        }
    });
    mesh.paint = darkness;
    mesh.box({0.105, 0, 1.63}, {0.03, 0.14, 0.025});
    mesh.paint = leather;
    mesh.lathe({0, 0, 0.96}, {{0.2, 0}, {0.195, 0.07}}, 8, {0.72, 1});
}

} // namespace alcove::editor::render::shapes
