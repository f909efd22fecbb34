#include "render/glows.hpp"

#include "render/lamp_set.hpp"

namespace alcove::editor::render {
namespace {

void addSpot(std::vector<GlowVertex>& mesh, glm::vec3 centre, glm::vec3 across, glm::vec3 along, glm::vec4 color) {
    for (const glm::vec2 corner : {glm::vec2{-1, -1}, {1, -1}, {1, 1}, {-1, -1}, {1, 1}, {-1, 1}}) {
        mesh.push_back({centre + across * corner.x + along * corner.y, corner, color});
    }
}

/// Puffs that rise, shrink and redden, over a steady core and a wide halo.
void addFlame(std::vector<GlowVertex>& mesh, const preview::Scene& scene, const preview::Lamp& steady) {
    constexpr int puffs = 7;
    const preview::Lamp lamp = flickered(steady, scene.time);
    const glm::vec3 right = toGlm(scene.lens.right());
    const glm::vec3 up = toGlm(scene.lens.up());
    const glm::vec3 color = toGlm(lamp.color);
    const auto size = static_cast<float>(lamp.flame);
    const glm::vec3 base = relativeTo(scene.lens.view().eye.plan(), steady.at) - glm::vec3{0, 0, size * 0.15F};
    // Drawn a little nearer than it is, so that the wall behind does not cut it.
    const glm::vec3 nearer = toGlm(scene.lens.forward()) * -0.12F;

    addSpot(mesh, base + nearer, right * size * 1.3F, up * size * 1.3F, {color * 0.3F, 0});
    addSpot(mesh, base + nearer, right * size * 0.3F, up * size * 0.42F, {color * 0.9F + 0.25F, 0});
    for (int puff = 0; puff < puffs; ++puff) {
        const double phase =
            scene.time * 1.9 + steady.at.x * 0.37 + steady.at.y * 0.61 + static_cast<double>(puff) / puffs;
        const auto age = static_cast<float>(phase - std::floor(phase));
        const auto drift = static_cast<float>(std::sin(puff * 2.4 + std::floor(phase)));
        const glm::vec3 centre =
            base + nearer + right * (drift * size * 0.13F * (1 - age / 2)) + glm::vec3{0, 0, age * size * 0.8F};
        const float width = size * 0.36F * (1 - 0.75F * age);
        const glm::vec3 heat =
            color * glm::vec3{1, 0.8F - 0.5F * age, 0.35F * (1 - age)} * (1.7F * std::min(1 - age, 4 * age));
        addSpot(mesh, centre, right * width, up * width * 1.7F, {heat, 0});
    }
}

} // namespace

std::vector<GlowVertex> buildGlows(const preview::Scene& scene) {
    constexpr double aboveFloor = 0.015;
    const Vec2 origin = scene.lens.view().eye.plan();
    std::vector<GlowVertex> mesh;
    for (const preview::Figure& figure : scene.figures) {
        if (figure.castsShadow && figure.at.z < scene.masonry.top && scene.lens.mayShow(figure.at, figure.size.x)) {
            const auto radius = static_cast<float>(figure.size.x);
            addSpot(mesh, relativeTo(origin, figure.at + Vec3{0, 0, aboveFloor}), {radius, 0, 0}, {0, radius, 0},
                    {0, 0, 0, 0.95F});
        }
    }
    for (const preview::Lamp& lamp : scene.lamps) {
        if (lamp.flame > 0 && lamp.floor < scene.masonry.top && scene.lens.mayShow(lamp.at, 2 * lamp.flame)) {
            addFlame(mesh, scene, lamp);
        }
    }
    return mesh;
}

} // namespace alcove::editor::render
