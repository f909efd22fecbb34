#include "render/shadow_cubes.hpp"

#include "render/opengl.hpp"
#include "render/shaders.hpp"

namespace alcove::editor::render {
namespace {

constexpr int cubeTexels = 192;
constexpr int cubeFaces = 6;

} // namespace

ShadowCubes::ShadowCubes(std::size_t capacity)
    : program_(shaders::shared, shaders::cubeVertex, "void main() {}"), layers_(capacity) {
    glBindTexture(GL_TEXTURE_2D_ARRAY, depths_.id());
    glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_DEPTH_COMPONENT16, cubeFaces * cubeTexels, cubeTexels,
                 static_cast<int>(capacity), 0, GL_DEPTH_COMPONENT, GL_UNSIGNED_SHORT, nullptr);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAG_FILTER, GL_LINEAR);
    glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_COMPARE_MODE, GL_COMPARE_REF_TO_TEXTURE);
    framebuffer_.bind();
    glDrawBuffer(GL_NONE);
    glReadBuffer(GL_NONE);
}

void ShadowCubes::catchUp(const Box3& changed, std::uint64_t revision) {
    for (Layer& layer : layers_) {
        if (revision != revision_ || layer.lit.overlaps(changed)) {
            layer = {};
        }
    }
    revision_ = revision;
    ++frame_;
}

std::size_t ShadowCubes::layerFor(const preview::Scene& scene, const preview::Lamp& lamp, StructureCache& structures) {
    const Box3 lit = Box3{lamp.at, lamp.at}.grown(lamp.range);
    const auto kept = std::ranges::find(layers_, lit, &Layer::lit);
    const auto layer = kept != layers_.end() ? kept : std::ranges::min_element(layers_, {}, &Layer::lastFrame);
    const auto number = static_cast<std::size_t>(layer - layers_.begin());
    *layer = {lit, frame_};
    if (kept != layers_.end()) {
        return number;
    }

    auto batches = structures.batches(scene, lamp.at, [&](const Box3& bounds) { return bounds.overlaps(lit); });
    std::erase_if(batches, [](const StructureCache::Batch& batch) { return batch.coat.opacity < 1; });
    framebuffer_.bind();
    glFramebufferTextureLayer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, depths_.id(), 0, static_cast<int>(number));
    glClear(GL_DEPTH_BUFFER_BIT);
    glDisable(GL_CULL_FACE);
    program_.use();
    for (int face = 0; face < cubeFaces; ++face) {
        glViewport(face * cubeTexels, 0, cubeTexels, cubeTexels);
        glUniform1i(program_.uniform("face"), face);
        for (const StructureCache::Batch& batch : batches) {
            program_.set("offset", toGlm(batch.cell->corner - lamp.at));
            batch.cell->buffer.draw(batch.first, batch.count);
        }
    }
    return number;
}

} // namespace alcove::editor::render
