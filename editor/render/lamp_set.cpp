#include "render/lamp_set.hpp"

#include "render/shaders.hpp"

namespace alcove::editor::render {
namespace {

constexpr double lampPower = 3.4;

/// Past this share of its range a lamp adds too little to see, and is not worth its cost.
constexpr double faintBeyond = 0.9;

/// Sines of unrelated periods: about -1 to 1, and never seen to repeat.
double waver(double phase) {
    return 0.5 * std::sin(phase * 7.3) + 0.3 * std::sin(phase * 12.9 + 1) + 0.2 * std::sin(phase * 23.1 + 2);
}

} // namespace

preview::Lamp flickered(const preview::Lamp& lamp, double time) {
    constexpr double wander = 0.14;
    const double phase = time + lamp.at.x * 1.7 + lamp.at.y * 2.9;
    const double flicker = std::clamp(lamp.flicker, 0.0, 1.0);
    preview::Lamp now = lamp;
    now.intensity *= 1 + 0.7 * flicker * waver(phase);
    now.flame *= 1 + 0.5 * flicker * waver(phase);
    now.at.x += wander * flicker * waver(0.8 * phase + 5);
    now.at.y += wander * flicker * waver(0.7 * phase + 9);
    return now;
}

void LampSet::gather(const preview::Scene& scene) {
    origin_ = scene.lens.view().eye.plan();
    ranked_.clear();
    for (std::size_t index = 0; index < scene.lamps.size(); ++index) {
        const preview::Lamp& lamp = scene.lamps[index];
        const double away = distance(lamp.at.plan(), origin_);
        if (lamp.range > 0 && lamp.intensity > 0 && away < scene.reach() + lamp.range &&
            scene.lens.mayShow(lamp.at, lamp.range)) {
            ranked_.emplace_back(away, index);
        }
    }
    std::ranges::sort(ranked_);
    ranked_.resize(std::min(ranked_.size(), capacity));

    lamps_.clear();
    shadows_.resize(ranked_.size() * shadowBearings);
    for (const auto& [away, index] : ranked_) {
        const preview::Lamp lamp = flickered(scene.lamps[index], scene.time);
        const auto ring = std::span(shadows_).subspan(lamps_.size() * shadowBearings, shadowBearings);
        lamps_.push_back({lamp, castShadows(scene, lamp, ring)});
    }
}

std::span<const glm::vec4> LampSet::lighting(const Box& ground) {
    ranked_.clear();
    for (std::size_t row = 0; row < lamps_.size(); ++row) {
        const auto& [lamp, lit] = lamps_[row];
        if (lit.overlaps(ground)) {
            const Vec2 nearest{std::clamp(lamp.at.x, ground.min.x, ground.max.x),
                               std::clamp(lamp.at.y, ground.min.y, ground.max.y)};
            if (const double share = distance(nearest, lamp.at.plan()) / lamp.range; share < faintBeyond) {
                ranked_.emplace_back(share, row);
            }
        }
    }
    std::ranges::sort(ranked_);
    ranked_.resize(std::min<std::size_t>(ranked_.size(), shaders::lampsPerDraw));

    uniforms_.clear();
    for (const auto& [share, row] : ranked_) {
        const preview::Lamp& lamp = lamps_[row].lamp;
        const glm::vec3 color = toGlm(lamp.color);
        uniforms_.emplace_back(relativeTo(origin_, lamp.at), 1 / (lamp.range * lamp.range));
        uniforms_.emplace_back(color * color * static_cast<float>(lamp.intensity * lampPower), row);
    }
    return uniforms_;
}

} // namespace alcove::editor::render
