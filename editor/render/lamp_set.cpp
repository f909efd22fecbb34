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

double gapBetween(const Box3& box, Vec3 point) {
    return length(point - Vec3{std::clamp(point.x, box.min.x, box.max.x), std::clamp(point.y, box.min.y, box.max.y),
                               std::clamp(point.z, box.min.z, box.max.z)});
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

void LampSet::gather(const preview::Scene& scene,
                     const std::function<std::optional<std::size_t>(const preview::Lamp&)>& cubeOf) {
    origin_ = scene.lens.view().eye.plan();
    ranked_.clear();
    for (std::size_t index = 0; index < scene.lamps.size(); ++index) {
        const preview::Lamp& lamp = scene.lamps[index];
        const double away = distance(lamp.at.plan(), origin_);
        if (lamp.range > 0 && lamp.intensity > 0 && away < scene.reach() + lamp.range &&
            scene.lens.mayShow(lamp.at, lamp.range) && lamp.floor < scene.masonry.top) {
            ranked_.emplace_back(std::hypot(away, lamp.floor - scene.floor), index);
        }
    }
    std::ranges::sort(ranked_);
    ranked_.resize(std::min(ranked_.size(), capacity));

    lamps_.clear();
    shadows_.resize(ranked_.size() * shadowBearings);
    for (const auto& [away, index] : ranked_) {
        const preview::Lamp lamp = flickered(scene.lamps[index], scene.time);
        const auto ring = std::span(shadows_).subspan(lamps_.size() * shadowBearings, shadowBearings);
        const auto layer = cubeOf(scene.lamps[index]);
        const glm::vec4 cube{relativeTo(origin_, scene.lamps[index].at), layer ? static_cast<float>(*layer) : -1};
        lamps_.push_back({lamp, castShadows(scene, lamp, ring), cube});
    }
}

std::span<const glm::vec4> LampSet::lighting(const Box3& space) {
    ranked_.clear();
    for (std::size_t row = 0; row < lamps_.size(); ++row) {
        const preview::Lamp& lamp = lamps_[row].lamp;
        if (const double share = gapBetween(space, lamp.at) / lamp.range;
            share < faintBeyond && lamps_[row].ground.overlaps(space.plan())) {
            ranked_.emplace_back(share, row);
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
        uniforms_.push_back(lamps_[row].cube);
    }
    return uniforms_;
}

} // namespace alcove::editor::render
