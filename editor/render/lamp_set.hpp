#pragma once

#include "render/shadow_map.hpp"
#include "render/vertices.hpp"

namespace alcove::editor::render {

/// The lamps that matter to one frame, flickered, with their shadows.
class LampSet {
public:
    static constexpr std::size_t capacity = 48;

    /// Takes the scene's lamps that can light something in view, the nearest first. `cubeOf` gives a lamp's layer of
    /// the shadow cubes, if it has one.
    void gather(const preview::Scene& scene,
                const std::function<std::optional<std::size_t>(const preview::Lamp&)>& cubeOf);

    /// One ring for each lamp.
    std::span<const ShadowTexel> shadows() const { return shadows_; }

    /// The shader's vectors for each of the lamps that light the space most, no more than one draw can take.
    std::span<const glm::vec4> lighting(const Box3& space);

private:
    struct Lit {
        preview::Lamp lamp;
        Box ground;
        glm::vec4 cube;
    };

    Vec2 origin_;
    std::vector<Lit> lamps_;
    std::vector<ShadowTexel> shadows_;
    std::vector<std::pair<double, std::size_t>> ranked_;
    std::vector<glm::vec4> uniforms_;
};

/// The lamp as it is at that moment: its flame wanders and its strength wavers, each lamp in its own way.
preview::Lamp flickered(const preview::Lamp& lamp, double time);

} // namespace alcove::editor::render
