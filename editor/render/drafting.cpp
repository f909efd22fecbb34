#include "render/drafting.hpp"

#include "render/opengl.hpp"
#include "render/shaders.hpp"
#include "render/uniforms.hpp"

namespace alcove::editor::render {

Drafting::Drafting()
    : counter_(shaders::shared, shaders::structureVertex, "void main() {}"),
      filler_(shaders::shared, shaders::pictureVertex, shaders::fillFragment),
      edges_(shaders::shared, shaders::pictureVertex, shaders::edgeFragment) {
    wholePicture_.upload(std::vector<StructureVertex>{{{-1, -1, 0}, {}}, {{3, -1, 0}, {}}, {{-1, 3, 0}, {}}});
}

void Drafting::coverPicture(const Program& program, const preview::Scene& scene) const {
    const preview::Lens& lens = scene.lens;
    program.set("halfRight", toGlm(lens.right() * lens.spread().x));
    program.set("halfUp", toGlm(lens.up() * lens.spread().y));
    program.set("nearest", nearestOf(scene));
    wholePicture_.draw();
}

// A line that goes on from a place inside a solid leaves more solids than it enters. The stencil counts both.
void Drafting::fillCut(const preview::Scene& scene, StructureCache& structures) {
    constexpr int balanced = 128;
    const Vec3 eye = scene.lens.view().eye;
    if (eye.z <= scene.masonry.top) {
        return;
    }
    auto batches = structures.batches(
        scene, eye, [&](const Box3& bounds) { return bounds.min.z < scene.masonry.top && scene.lens.mayShow(bounds); });
    std::erase_if(batches, [](const StructureCache::Batch& batch) { return !batch.closed || batch.coat.opacity < 1; });
    if (batches.empty()) {
        return;
    }
    glClearStencil(balanced);
    glClear(GL_STENCIL_BUFFER_BIT);
    glEnable(GL_STENCIL_TEST);
    glStencilFunc(GL_ALWAYS, 0, ~0U);
    glStencilOpSeparate(GL_FRONT, GL_KEEP, GL_KEEP, GL_DECR_WRAP);
    glStencilOpSeparate(GL_BACK, GL_KEEP, GL_KEEP, GL_INCR_WRAP);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_CLIP_DISTANCE0);
    setView(counter_, scene);
    const Vec2 anchor = setAnchor(counter_, scene);
    for (const StructureCache::Batch& batch : batches) {
        counter_.set("offset", relativeTo(anchor, batch.cell->corner));
        batch.cell->buffer.draw(batch.first, batch.count);
    }
    glDisable(GL_CLIP_DISTANCE0);
    glEnable(GL_DEPTH_TEST);
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);

    glStencilFunc(GL_LESS, balanced, ~0U);
    glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
    setView(filler_, scene);
    setPorthole(filler_, scene);
    coverPicture(filler_, scene);
    glDisable(GL_STENCIL_TEST);
}

void Drafting::drawEdges(const preview::Scene& scene, RenderTarget& target) {
    setView(edges_, scene);
    glUniform1i(edges_.uniform("depths"), DepthUnit);
    edges_.set("pixelAngle", 2 * scene.lens.spread().y / target.height());
    target.bindColors();
    bindTexture(DepthUnit, GL_TEXTURE_2D, target.depths());
    beginBlending(GL_ONE);
    coverPicture(edges_, scene);
    endBlending();
    bindTexture(DepthUnit, GL_TEXTURE_2D, 0);
    target.bind(target.width(), target.height());
}

} // namespace alcove::editor::render
