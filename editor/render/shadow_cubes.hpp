#pragma once

#include "render/structure_cache.hpp"

namespace alcove::editor::render {

/// The shadows that structures cast: for each lamp, one layer of a depth texture with the six faces of a cube side by
/// side. Neither lamps nor structures move in play, so a layer is drawn once and kept until an edit comes near it.
class ShadowCubes {
public:
    explicit ShadowCubes(std::size_t capacity);

    /// Begins a frame, which may ask for no more lamps than the capacity.
    void catchUp(const Box3& changed, std::uint64_t revision);

    /// Draws the layer if need be, which changes the framebuffer, the viewport and the program.
    std::size_t layerFor(const preview::Scene& scene, const preview::Lamp& lamp, StructureCache& structures);

    unsigned texture() const { return depths_.id(); }

private:
    struct Layer {
        Box3 lit; ///< Stands for the lamp. Empty for a layer that holds nothing.
        std::uint64_t lastFrame = 0;
    };

    Program program_;
    Texture depths_;
    Framebuffer framebuffer_;
    std::vector<Layer> layers_;
    std::uint64_t frame_ = 0;
    std::uint64_t revision_ = 0;
};

} // namespace alcove::editor::render
