#pragma once

#include "render/render_target.hpp"
#include "render/structure_cache.hpp"

namespace alcove::editor::render {

/// What makes bare triangles read like an architect's drawing. Each is a pass over the whole picture.
class Drafting {
public:
    Drafting();

    /// Closes the solids that the scene's cut goes through, whose insides would otherwise look like rooms.
    void fillCut(const preview::Scene& scene, StructureCache& structures);

    /// Outlines the corners of all that has been drawn so far.
    void drawEdges(const preview::Scene& scene, RenderTarget& target);

private:
    void coverPicture(const Program& program, const preview::Scene& scene) const;

    Program counter_;
    Program filler_;
    Program edges_;
    MeshBuffer wholePicture_;
};

} // namespace alcove::editor::render
