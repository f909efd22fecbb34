#include "render/shapes/shapes.hpp"

namespace alcove::editor::render::shapes {
namespace {

/// `left` is the left eye.
void eyes(MeshBuilder& mesh, glm::vec3 left, float size, const Paint& paint) {
    mesh.bothSides([&](float side) {
        mesh.paint = paint;
        mesh.box({left.x, left.y * side, left.z}, {size, size * 1.2F, size});
    });
}

/// Swings against the leg on its side; the right arm also strikes.
Joint shoulder(float height, float side) {
    return {height, -0.25F * side, side < 0 ? 1.5F : 0};
}
Joint hip(float height, float side) {
    return {height, 0.38F * side, 0};
}

void legs(MeshBuilder& mesh, float height, float apart, float thickness, const Paint& feet) {
    mesh.bothSides([&](float side) {
        mesh.joint = hip(height, side);
        const glm::vec3 knee{0.04F, apart * 1.15F * side, height * 0.52F};
        mesh.limb({0, apart * side, height}, knee, thickness * 1.2F, thickness);
        mesh.limb(knee, {-0.02F, apart * 1.2F * side, 0.05F}, thickness * 1.1F, thickness * 0.75F);
        mesh.paint = feet;
        mesh.box({0.04F, apart * 1.2F * side, 0.035F}, {0.16F + thickness, thickness * 2.1F, 0.07F});
    });
}

void blade(MeshBuilder& mesh, glm::vec3 hand, float reach) {
    mesh.paint = steel;
    mesh.limb(hand, hand + glm::vec3{0.08F, 0.03F, reach}, 0.04F, 0.012F, 4);
    mesh.paint = gold;
    mesh.box(hand + glm::vec3{0.005F, 0, 0.06F}, {0.04F, 0.17F, 0.03F});
}

void hood(MeshBuilder& mesh, glm::vec3 neck, const Paint& eyeLight) {
    mesh.lathe(neck, {{0.12F, 0}, {0.17F, 0.1F}, {0.16F, 0.22F}, {0.08F, 0.34F}, {0, 0.44F}}, 8);
    const Paint cloth = mesh.paint;
    mesh.paint = darkness;
    mesh.ball(neck + glm::vec3{0.1F, 0, 0.15F}, {0.075F, 0.1F, 0.11F});
    eyes(mesh, neck + glm::vec3{0.165F, 0.042F, 0.17F}, 0.028F, eyeLight);
    mesh.paint = cloth;
}

} // namespace

void skeleton(MeshBuilder& mesh) {
    mesh.paint = dyed(bone);
    legs(mesh, 0.92F, 0.1F, 0.03F, mesh.paint);
    mesh.lathe({0, 0, 0.88F}, {{0, 0}, {0.11F, 0.02F}, {0.16F, 0.13F}, {0, 0.1F}}, 6, {0.6F, 1});
    mesh.limb({-0.03F, 0, 0.95F}, {-0.02F, 0, 1.58F}, 0.03F, 0.025F);
    float height = 1.16F;
    for (const float rib : {0.13F, 0.165F, 0.18F, 0.165F}) {
        mesh.lathe({0.02F, 0, height}, {{0, 0.01F}, {rib, 0}, {rib, 0.036F}, {0, 0.03F}}, 8, {0.7F, 1});
        height += 0.075F;
    }
    mesh.limb({0, -0.22F, 1.47F}, {0, 0.22F, 1.47F}, 0.028F, 0.028F);
    mesh.ball({0.02F, 0, 1.68F}, {0.12F, 0.11F, 0.12F});
    mesh.box({0.07F, 0, 1.555F}, {0.11F, 0.11F, 0.05F});
    eyes(mesh, {0.112F, 0.048F, 1.68F}, 0.052F, darkness);
    eyes(mesh, {0.135F, 0.048F, 1.68F}, 0.02F, glowing({1, 0.35F, 0.1F}));
    mesh.bothSides([&](float side) {
        mesh.joint = shoulder(1.46F, side);
        const glm::vec3 elbow{-0.02F, 0.28F * side, 1.17F};
        const glm::vec3 hand{0.2F, 0.25F * side, 1.02F};
        mesh.ball({0, 0.22F * side, 1.46F}, glm::vec3{0.048F}, 5);
        mesh.limb({0, 0.22F * side, 1.46F}, elbow, 0.026F, 0.022F, 5);
        mesh.limb(elbow, hand, 0.028F, 0.02F, 5);
        if (side < 0) {
            blade(mesh, hand, 0.62F);
        } else {
            mesh.paint = timber;
            mesh.limb({0.2F, 0.19F, 1.08F}, {0.23F, 0.21F, 1.08F}, 0.18F, 0.16F, 10);
            mesh.paint = iron;
            mesh.ball({0.24F, 0.215F, 1.08F}, glm::vec3{0.05F}, 5);
        }
    });
}

void zombie(MeshBuilder& mesh) {
    const Paint skin = dyed({{0.46F, 0.6F, 0.36F}});
    mesh.paint = {{0.24F, 0.25F, 0.33F}};
    legs(mesh, 0.86F, 0.1F, 0.07F, skin);
    mesh.paint = {{0.45F, 0.36F, 0.27F}};
    mesh.lathe({-0.02F, 0, 0.78F}, {{0, 0}, {0.21F, 0}, {0.19F, 0.25F}, {0.25F, 0.58F}, {0.12F, 0.7F}, {0, 0.7F}}, 7,
               {0.68F, 1});
    mesh.paint = {{0.42F, 0.07F, 0.06F}};
    mesh.ball({0.1F, 0.06F, 1.15F}, {0.04F, 0.08F, 0.11F}, 5);
    mesh.paint = skin;
    mesh.ball({0.08F, 0.03F, 1.59F}, {0.125F, 0.115F, 0.145F});
    eyes(mesh, {0.185F, 0.05F, 1.62F}, 0.03F, glowing({0.9F, 0.95F, 0.5F}));
    mesh.bothSides([&](float side) {
        mesh.joint = {1.38F, 0.1F * side, 0.8F};
        const glm::vec3 elbow{0.14F, 0.27F * side, 1.22F};
        const glm::vec3 hand{0.38F, 0.17F * side, 1.27F + 0.04F * side};
        mesh.limb({-0.02F, 0.24F * side, 1.38F}, elbow, 0.07F, 0.052F);
        mesh.limb(elbow, hand, 0.052F, 0.036F);
        mesh.ball(hand, {0.06F, 0.055F, 0.035F}, 5);
    });
    mesh.paint = darkness;
    mesh.box({0.18F, 0.02F, 1.52F}, {0.03F, 0.07F, 0.045F});
}

void brute(MeshBuilder& mesh) {
    mesh.paint = dyed({{0.66F, 0.36F, 0.27F}});
    legs(mesh, 0.95F, 0.22F, 0.15F, leather);
    mesh.ball({0.04F, 0, 1.3F}, {0.36F, 0.4F, 0.42F});
    mesh.ball({0, 0, 1.78F}, {0.36F, 0.52F, 0.4F});
    mesh.ball({0.2F, 0, 2.15F}, {0.19F, 0.18F, 0.19F});
    mesh.box({0.29F, 0, 2.03F}, {0.2F, 0.27F, 0.11F});
    eyes(mesh, {0.365F, 0.075F, 2.18F}, 0.04F, glowing({1, 0.8F, 0.2F}));
    mesh.bothSides([&](float side) {
        mesh.joint = shoulder(1.9F, side);
        const glm::vec3 elbow{-0.02F, 0.6F * side, 1.42F};
        const glm::vec3 hand{0.22F, 0.54F * side, 1.05F};
        mesh.limb({0, 0.5F * side, 1.9F}, elbow, 0.18F, 0.13F);
        mesh.limb(elbow, hand, 0.15F, 0.11F);
        mesh.ball(hand, glm::vec3{0.14F}, 6);
        if (side < 0) {
            mesh.paint = darkTimber;
            mesh.limb(hand, {0.47F, -0.4F, 1.85F}, 0.05F, 0.13F);
        }
        mesh.joint = {};
        mesh.paint = iron;
        mesh.ball({0, 0.48F * side, 2}, {0.24F, 0.23F, 0.15F}, 6);
        mesh.paint = bone;
        mesh.limb({0, 0.52F * side, 2.1F}, {0, 0.62F * side, 2.34F}, 0.06F, 0, 5);
        mesh.limb({0.18F, 0.13F * side, 2.25F}, {0.26F, 0.27F * side, 2.45F}, 0.055F, 0, 5);
        mesh.limb({0.38F, 0.1F * side, 2.05F}, {0.41F, 0.11F * side, 2.16F}, 0.025F, 0, 4);
    });
    mesh.paint = leather;
    mesh.lathe({0.02F, 0, 0.68F}, {{0.42F, 0}, {0.39F, 0.42F}, {0, 0.45F}}, 8, {0.9F, 1.05F});
}

void rat(MeshBuilder& mesh) {
    const Paint pink{{0.8F, 0.52F, 0.48F}};
    mesh.paint = dyed({{0.42F, 0.35F, 0.3F}});
    mesh.ball({-0.04F, 0, 0.18F}, {0.2F, 0.12F, 0.13F});
    mesh.joint = {0.15F, 0, 0.4F};
    mesh.limb({0.1F, 0, 0.2F}, {0.33F, 0, 0.14F}, 0.09F, 0.015F);
    eyes(mesh, {0.22F, 0.043F, 0.2F}, 0.02F, glowing({1, 0.15F, 0.1F}));
    mesh.paint = pink;
    mesh.limb({-0.22F, 0, 0.14F}, {-0.32F, 0.05F, 0.08F}, 0.022F, 0.015F, 4);
    mesh.limb({-0.32F, 0.05F, 0.08F}, {-0.25F, 0.2F, 0.2F}, 0.015F, 0.005F, 4);
    mesh.bothSides([&](float side) {
        mesh.ball({0.13F, 0.075F * side, 0.29F}, {0.015F, 0.04F, 0.045F}, 6);
        for (const float along : {-0.13F, 0.08F}) {
            mesh.joint = {0.12F, along * side > 0 ? 0.7F : -0.7F, 0};
            mesh.limb({along, 0.08F * side, 0.12F}, {along + 0.03F, 0.1F * side, 0}, 0.028F, 0.018F, 4);
        }
    });
}

void spider(MeshBuilder& mesh) {
    mesh.paint = dyed({{0.24F, 0.2F, 0.27F}});
    mesh.ball({-0.22F, 0, 0.42F}, {0.27F, 0.22F, 0.2F});
    mesh.ball({0.12F, 0, 0.32F}, {0.17F, 0.14F, 0.11F});
    eyes(mesh, {0.27F, 0.035F, 0.36F}, 0.035F, glowing({1, 0.15F, 0.1F}));
    eyes(mesh, {0.235F, 0.09F, 0.38F}, 0.022F, glowing({1, 0.15F, 0.1F}));
    mesh.bothSides([&](float side) {
        float swing = 0.25F * side;
        for (const glm::vec2 foot : {glm::vec2{0.5F, 0.3F}, {0.2F, 0.56F}, {-0.15F, 0.57F}, {-0.45F, 0.4F}}) {
            swing = -swing;
            mesh.joint = {0.34F, swing, foot.x > 0.4F ? 0.8F : 0};
            const glm::vec3 knee{0.04F + foot.x * 0.6F, foot.y * 0.66F * side, 0.6F};
            mesh.limb({0.1F, 0.08F * side, 0.32F}, knee, 0.03F, 0.026F, 4);
            mesh.limb(knee, {foot.x, foot.y * side, 0}, 0.028F, 0.008F, 4);
        }
        mesh.joint = {};
        mesh.paint = bone;
        mesh.limb({0.27F, 0.04F * side, 0.3F}, {0.32F, 0.025F * side, 0.17F}, 0.022F, 0, 4);
    });
    mesh.paint = {{0.8F, 0.12F, 0.08F}};
    mesh.ball({-0.2F, 0, 0.59F}, {0.13F, 0.06F, 0.045F}, 4);
}

void cultist(MeshBuilder& mesh) {
    mesh.paint = dyed({{0.55F, 0.1F, 0.13F}});
    mesh.lathe({0, 0, 0}, {{0.33F, 0}, {0.25F, 0.55F}, {0.18F, 1}, {0.26F, 1.34F}, {0.1F, 1.46F}}, 9, {0.8F, 1});
    hood(mesh, {0, 0, 1.4F}, glowing({1, 0.75F, 0.3F}));
    mesh.bothSides([&](float side) {
        mesh.joint = shoulder(1.33F, side);
        mesh.limb({0, 0.22F * side, 1.33F}, {0.16F, 0.25F * side, 0.98F}, 0.06F, 0.1F);
        if (side < 0) {
            mesh.paint = darkTimber;
            mesh.limb({0.22F, -0.26F, 0.15F}, {0.22F, -0.26F, 1.62F}, 0.018F, 0.022F, 5);
            mesh.paint = glowing({0.75F, 0.35F, 1});
            mesh.ball({0.22F, -0.26F, 1.69F}, {0.055F, 0.055F, 0.08F}, 5);
        }
    });
    mesh.paint = gold;
    mesh.lathe({0, 0, 0.96F}, {{0.2F, 0}, {0.195F, 0.06F}}, 9, {0.8F, 1});
    mesh.ball({0.18F, 0, 1.22F}, {0.02F, 0.05F, 0.06F}, 4);
}

void wraith(MeshBuilder& mesh) {
    mesh.paint = {{0.42F, 0.6F, 0.68F}, Surface::Plain, 0.3F, 1};
    mesh.lathe({0, 0, 0.6F}, {{0, -0.1F}, {0.22F, 0}, {0.17F, 0.45F}, {0.28F, 0.82F}, {0.1F, 0.95F}}, 7, {0.75F, 1});
    hood(mesh, {0.03F, 0, 1.48F}, glowing({0.6F, 1, 1}));
    mesh.bothSides([&](float side) {
        for (const glm::vec3 tatter : {glm::vec3{0.08F, 0.07F, 0.2F}, {-0.02F, 0.15F, 0.3F}, {-0.1F, 0.05F, 0.08F}}) {
            mesh.joint = {0.7F, 0.3F * side, 0};
            mesh.limb({tatter.x, tatter.y * side, 0.66F}, {tatter.x - 0.12F, tatter.y * 1.4F * side, tatter.z}, 0.08F,
                      0, 4);
        }
        mesh.joint = {1.4F, 0, 1};
        mesh.limb({0, 0.24F * side, 1.4F}, {0.2F, 0.27F * side, 1.16F}, 0.06F, 0.09F, 5);
        mesh.paint = {bone.color, Surface::Plain, 0.4F};
        for (const float claw : {-0.04F, 0.0F, 0.04F}) {
            mesh.limb({0.2F, 0.26F * side, 1.16F}, {0.36F, (0.22F + claw) * side, 1.08F}, 0.018F, 0, 3);
        }
    });
}

void merchant(MeshBuilder& mesh) {
    const Paint skin{{0.85F, 0.63F, 0.48F}};
    mesh.paint = dyed({{0.2F, 0.45F, 0.42F}});
    mesh.lathe({0, 0, 0}, {{0.3F, 0}, {0.31F, 0.75F}, {0.25F, 1.28F}, {0.08F, 1.4F}}, 9, {0.85F, 1});
    mesh.bothSides([&](float side) { mesh.limb({0, 0.24F * side, 1.26F}, {0.22F, 0.28F * side, 1}, 0.07F, 0.08F); });
    mesh.paint = skin;
    mesh.ball({0.04F, 0, 1.48F}, {0.12F, 0.115F, 0.13F});
    eyes(mesh, {0.148F, 0.045F, 1.51F}, 0.02F, darkness);
    mesh.paint = {{0.88F, 0.86F, 0.82F}};
    mesh.limb({0.12F, 0, 1.44F}, {0.24F, 0, 1.16F}, 0.085F, 0.01F);
    mesh.paint = leather;
    mesh.lathe({0.03F, 0, 1.56F}, {{0, 0}, {0.3F, 0}, {0.13F, 0.05F}, {0.09F, 0.22F}, {0, 0.24F}}, 10);
    mesh.box({-0.3F, 0, 1.08F}, {0.26F, 0.46F, 0.7F});
    mesh.paint = {{0.65F, 0.2F, 0.15F}};
    mesh.limb({-0.28F, -0.28F, 1.52F}, {-0.28F, 0.28F, 1.52F}, 0.1F, 0.1F, 7);
    mesh.paint = glowing({1, 0.8F, 0.4F});
    mesh.box({0.29F, 0.29F, 0.84F}, {0.1F, 0.1F, 0.16F});
    mesh.paint = gold;
    mesh.ball({0.28F, -0.27F, 0.88F}, glm::vec3{0.08F}, 6);
}

void hero(MeshBuilder& mesh) {
    mesh.paint = iron;
    legs(mesh, 0.9F, 0.1F, 0.075F, leather);
    mesh.paint = dyed({{0.2F, 0.38F, 0.72F}});
    mesh.lathe({0, 0, 0.7F}, {{0.23F, 0}, {0.18F, 0.3F}, {0.25F, 0.68F}, {0.08F, 0.8F}}, 8, {0.7F, 1});
    mesh.limb({0.03F, 0, 1.76F}, {-0.17F, 0, 1.7F}, 0.04F, 0.02F, 4);
    mesh.paint = steel;
    mesh.lathe({0, 0, 1.48F}, {{0.11F, 0}, {0.125F, 0.17F}, {0.07F, 0.27F}, {0, 0.29F}}, 8);
    mesh.bothSides([&](float side) {
        mesh.ball({0, 0.25F * side, 1.42F}, {0.11F, 0.1F, 0.08F}, 6);
        mesh.joint = shoulder(1.4F, side);
        const glm::vec3 hand{0.18F, 0.27F * side, 1};
        mesh.limb({0, 0.26F * side, 1.4F}, {-0.02F, 0.3F * side, 1.12F}, 0.06F, 0.05F);
        mesh.limb({-0.02F, 0.3F * side, 1.12F}, hand, 0.055F, 0.045F);
        if (side < 0) {
            blade(mesh, hand, 0.72F);
        }
    });
    mesh.paint = darkness;
    mesh.box({0.105F, 0, 1.63F}, {0.03F, 0.14F, 0.025F});
    mesh.paint = leather;
    mesh.lathe({0, 0, 0.96F}, {{0.2F, 0}, {0.195F, 0.07F}}, 8, {0.72F, 1});
}

} // namespace alcove::editor::render::shapes
