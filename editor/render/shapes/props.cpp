#include "render/shapes/shapes.hpp"

#include <alcove/angles.hpp>

namespace alcove::editor::render::shapes {
namespace {

glm::vec3 onCircle(double degrees, double radius, double height) {
    return toGlm(atHeight(directionOf(degrees) * radius, height));
}

void skull(MeshBuilder& mesh, glm::vec3 at) {
    mesh.ball(at, {0.11F, 0.1F, 0.1F});
    mesh.box(at + glm::vec3{0.06F, 0, -0.08F}, {0.1F, 0.1F, 0.05F});
    mesh.bothSides([&](float side) {
        mesh.paint = darkness;
        mesh.box(at + glm::vec3{0.085F, 0.042F * side, 0}, glm::vec3{0.045F});
    });
}

} // namespace

void barrel(MeshBuilder& mesh) {
    mesh.paint = dyed(timber);
    mesh.lathe(
        {0, 0, 0},
        {{0.35F, 0}, {0.39F, 0.25F}, {0.4F, 0.5F}, {0.39F, 0.75F}, {0.35F, 1}, {0.32F, 1}, {0.32F, 0.96F}, {0, 0.96F}},
        12);
    mesh.paint = iron;
    for (const float height : {0.18F, 0.76F}) {
        mesh.lathe({0, 0, height}, {{0.37F, 0}, {0.4F, 0}, {0.4F, 0.06F}, {0.37F, 0.06F}}, 12);
    }
}

void crate(MeshBuilder& mesh) {
    mesh.paint = dyed({{0.68F, 0.51F, 0.3F}, Surface::Planks});
    mesh.box({0, 0, 0.4F}, {0.74F, 0.74F, 0.76F});
    mesh.paint = {{0.44F, 0.3F, 0.17F}};
    mesh.bothSides([&](float side) {
        for (const float other : {-0.36F, 0.36F}) {
            mesh.box({other, 0.36F * side, 0.4F}, {0.09F, 0.09F, 0.8F});
            mesh.box({0, 0.36F * side, 0.4F + other}, {0.64F, 0.08F, 0.08F});
            mesh.box({0.36F * side, 0, 0.4F + other}, {0.08F, 0.64F, 0.08F});
        }
        mesh.limb({-0.33F, 0.36F * side, 0.07F}, {0.33F, 0.36F * side, 0.73F}, 0.045F, 0.045F, 4);
        mesh.limb({0.36F * side, -0.33F, 0.07F}, {0.36F * side, 0.33F, 0.73F}, 0.045F, 0.045F, 4);
    });
}

void urn(MeshBuilder& mesh) {
    mesh.paint = dyed({{0.72F, 0.42F, 0.26F}});
    mesh.lathe({0, 0, 0}, {{0.16F, 0},
                           {0.13F, 0.06F},
                           {0.27F, 0.32F},
                           {0.3F, 0.5F},
                           {0.22F, 0.66F},
                           {0.12F, 0.74F},
                           {0.18F, 0.86F},
                           {0.13F, 0.86F},
                           {0, 0.6F}});
    mesh.paint = {{0.18F, 0.13F, 0.1F}};
    mesh.lathe({0, 0, 0}, {{0.288F, 0.39F}, {0.304F, 0.48F}});
}

void bones(MeshBuilder& mesh) {
    mesh.paint = dyed(bone);
    for (int index = 0; index < 7; ++index) {
        const glm::vec3 from = onCircle(index * 137.0, 0.42, 0.03);
        const glm::vec3 to = onCircle(index * 137.0 + 95, 0.16, 0.03 + 0.02 * index);
        mesh.limb(from, to, 0.02F, 0.02F, 4);
        mesh.ball(from, glm::vec3{0.036F}, 4);
    }
    skull(mesh, {0.03F, 0.02F, 0.18F});
}

void sarcophagus(MeshBuilder& mesh) {
    mesh.paint = {{0.55F, 0.54F, 0.52F}, Surface::Masonry, 0, 1};
    mesh.box({0, 0, 0.36F}, {1.7F, 0.84F, 0.56F});
    mesh.paint = dyed(granite);
    mesh.box({0, 0, 0.06F}, {1.85F, 1, 0.12F});
    mesh.box({0, 0, 0.7F}, {1.85F, 1, 0.14F});
    mesh.paint = {{0.74F, 0.72F, 0.66F}};
    mesh.ball({-0.6F, 0, 0.85F}, {0.15F, 0.14F, 0.12F});
    mesh.ball({0.12F, 0, 0.79F}, {0.65F, 0.26F, 0.14F});
    mesh.paint = gold;
    mesh.box({0.15F, 0, 0.93F}, {0.8F, 0.05F, 0.03F});
    mesh.box({-0.08F, 0, 0.93F}, {0.05F, 0.26F, 0.03F});
}

void statue(MeshBuilder& mesh) {
    // Cloak and wings fill most of the cylinder, since a statue is often cover.
    mesh.paint = dyed(granite);
    mesh.lathe({0, 0, 0}, {{0.6F, 0}, {0.6F, 0.15F}, {0.55F, 0.2F}, {0.55F, 0.45F}, {0.6F, 0.55F}, {0, 0.55F}}, 8);
    mesh.paint = dyed({{0.68F, 0.69F, 0.68F}});
    mesh.lathe({0, 0, 0.55F}, {{0.52F, 0}, {0.42F, 0.8F}, {0.48F, 1.4F}, {0.14F, 1.6F}}, 9, {0.85F, 1});
    mesh.lathe({0.1F, 0, 2.05F}, {{0.18F, 0}, {0.26F, 0.18F}, {0.2F, 0.42F}, {0, 0.56F}}, 8);
    mesh.bothSides([&](float side) {
        mesh.ball({-0.16F, 0.28F * side, 1.7F}, {0.3F, 0.26F, 0.9F}, 6);
        mesh.limb({0.14F, 0.38F * side, 1.85F}, {0.48F, 0.04F * side, 1.5F}, 0.13F, 0.08F);
    });
    mesh.paint = iron;
    mesh.limb({0.5F, 0, 1.62F}, {0.5F, 0, 0.55F}, 0.06F, 0.025F, 4);
    mesh.box({0.5F, 0, 1.36F}, {0.06F, 0.36F, 0.05F});
    mesh.paint = darkness;
    mesh.ball({0.28F, 0, 2.27F}, {0.08F, 0.13F, 0.15F});
}

void column(MeshBuilder& mesh) {
    mesh.paint = dyed(granite);
    mesh.lathe({0, 0, 0}, {{0.5F, 0}, {0.5F, 0.25F}, {0.45F, 0.35F}, {0.45F, 2.65F}, {0.5F, 2.8F}, {0.5F, 3}, {0, 3}},
               12);
}

void rubble(MeshBuilder& mesh) {
    mesh.paint = dyed({{0.5F, 0.48F, 0.45F}});
    mesh.ball({0, 0, 0.14F}, {0.26F, 0.22F, 0.26F}, 5);
    for (int index = 0; index < 8; ++index) {
        const float size = 0.07F + 0.035F * static_cast<float>(index % 3);
        mesh.ball(onCircle(index * 137.0, 0.26 + 0.02 * index, size / 2), {size * 1.3F, size, size}, 4 + index % 2);
    }
}

void table(MeshBuilder& mesh) {
    mesh.paint = dyed(timber);
    mesh.box({0, 0, 0.76F}, {1.4F, 0.9F, 0.08F});
    mesh.paint = darkTimber;
    mesh.bothSides([&](float side) {
        mesh.box({0.58F, 0.35F * side, 0.36F}, {0.1F, 0.1F, 0.72F});
        mesh.box({-0.58F, 0.35F * side, 0.36F}, {0.1F, 0.1F, 0.72F});
    });
}

void chest(MeshBuilder& mesh) {
    mesh.paint = dyed(timber);
    mesh.box({0, 0, 0.2F}, {0.52F, 0.84F, 0.4F});
    mesh.limb({0, -0.415F, 0.38F}, {0, 0.415F, 0.38F}, 0.27F, 0.27F, 10);
    mesh.paint = gold;
    mesh.box({0.27F, 0, 0.37F}, {0.04F, 0.1F, 0.13F});
    mesh.bothSides([&](float side) {
        mesh.box({0, 0.28F * side, 0.2F}, {0.55F, 0.06F, 0.4F});
        mesh.limb({0, 0.25F * side, 0.38F}, {0, 0.31F * side, 0.38F}, 0.285F, 0.285F, 10);
    });
}

void brazier(MeshBuilder& mesh) {
    mesh.paint = dyed(iron);
    mesh.lathe({0, 0, 0}, {{0.26F, 0}, {0.07F, 0.12F}, {0.06F, 0.65F}, {0.32F, 0.82F}, {0.4F, 1}, {0.34F, 0.96F}});
    mesh.paint = glowing({1, 0.42F, 0.1F});
    mesh.lathe({0, 0, 0.95F}, {{0.35F, 0}, {0, 0.05F}});
}

void altar(MeshBuilder& mesh) {
    mesh.paint = dyed(granite);
    mesh.box({0, 0, 0.42F}, {0.7F, 1.2F, 0.84F});
    mesh.box({0, 0, 0.88F}, {0.9F, 1.45F, 0.12F});
    mesh.paint = {{0.55F, 0.1F, 0.12F}};
    mesh.box({0, 0, 0.7F}, {0.92F, 0.5F, 0.5F});
    mesh.paint = bone;
    skull(mesh, {0, 0, 1.05F});
    mesh.bothSides([&](float side) {
        mesh.limb({0, 0.55F * side, 0.94F}, {0, 0.55F * side, 1.12F}, 0.035F, 0.03F);
        mesh.paint = glowing({1, 0.8F, 0.35F});
        mesh.ball({0, 0.55F * side, 1.16F}, {0.02F, 0.02F, 0.045F}, 4);
    });
}

void campfire(MeshBuilder& mesh) {
    mesh.paint = granite;
    for (int stone = 0; stone < 11; ++stone) {
        mesh.ball(onCircle(stone * 360.0 / 11, 0.57, 0.06), glm::vec3{stone % 2 == 0 ? 0.13F : 0.11F}, 5);
    }
    mesh.paint = darkTimber;
    for (int log = 0; log < 5; ++log) {
        mesh.limb(onCircle(log * 72.0, 0.4, 0.04), onCircle(log * 72.0 + 40, 0.05, 0.45), 0.06F, 0.04F, 5);
    }
    mesh.paint = glowing({1, 0.4F, 0.08F});
    mesh.lathe({0, 0, 0}, {{0.38F, 0}, {0.2F, 0.09F}, {0, 0.14F}}, 7);
}

void portal(MeshBuilder& mesh) {
    constexpr int stones = 14;
    const auto onArch = [](int stone, float scale) {
        const glm::vec3 point = onCircle(stone * 360.0 / stones, scale, 0);
        return glm::vec3{0, point.x, 1.5F + 1.3F * point.y};
    };
    mesh.paint = granite;
    mesh.lathe({0, 0, 0}, {{1.2F, 0}, {1.15F, 0.1F}, {0, 0.1F}}, 12);
    for (int stone = 0; stone < stones; ++stone) {
        mesh.paint = dyed(granite);
        mesh.limb(onArch(stone, 1), onArch(stone + 1, 1), 0.21F, 0.17F, 4);
        // Rings of light, brighter towards the middle, on both faces.
        for (const float ring : {0.95F, 0.7F, 0.45F, 0.2F}) {
            mesh.paint = glowing(glm::vec3{0.85F, 0.97F, 1} - glm::vec3{0.8F, 0.65F, 0.2F} * ring);
            const float inner = std::max(0.0F, ring - 0.25F);
            mesh.quad(onArch(stone, inner), onArch(stone, ring), onArch(stone + 1, ring), onArch(stone + 1, inner));
            mesh.quad(onArch(stone + 1, inner), onArch(stone + 1, ring), onArch(stone, ring), onArch(stone, inner));
        }
    }
}

void torch(MeshBuilder& mesh) {
    mesh.paint = iron;
    mesh.box({-0.15F, 0, 0.2F}, {0.14F, 0.11F, 0.28F});
    mesh.limb({-0.1F, 0, 0.28F}, {0.07F, 0, 0.3F}, 0.018F, 0.018F, 4);
    mesh.limb({0.12F, 0, 0.46F}, {0.16F, 0, 0.59F}, 0.04F, 0.075F);
    mesh.paint = darkTimber;
    mesh.limb({-0.03F, 0, 0}, {0.13F, 0, 0.5F}, 0.02F, 0.035F);
    mesh.paint = glowing({1, 0.55F, 0.15F});
    mesh.ball({0.16F, 0, 0.59F}, {0.06F, 0.06F, 0.035F}, 6);
}

void sword(MeshBuilder& mesh) {
    // A slight glow stands in for the sheen of polished steel.
    mesh.paint = {steel.color, Surface::Plain, 0.1F};
    mesh.lathe({0, 0, 0.2F}, {{0.042F, 0}, {0.034F, 0.68F}, {0, 0.8F}}, 6, {0.3F, 1});
    mesh.paint = gold;
    mesh.limb({0, -0.11F, 0.2F}, {0, 0.11F, 0.2F}, 0.016F, 0.016F);
    mesh.ball({0, 0, 0.02F}, glm::vec3{0.025F});
    mesh.paint = leather;
    mesh.limb({0, 0, 0.02F}, {0, 0, 0.2F}, 0.018F, 0.018F);
    mesh.ball({0, 0, 0.115F}, {0.05F, 0.045F, 0.065F});
}

} // namespace alcove::editor::render::shapes
