// Structures come first, and their edges are drawn over them from the depths. Figures, walls and floors follow, from
// near to far so that hidden pixels fail the depth test before they are shaded. Last come the blended things: flames,
// soft shadows and what is see-through.

#include "render/renderer.hpp"

#include "render/block_cache.hpp"
#include "render/drafting.hpp"
#include "render/glows.hpp"
#include "render/lamp_set.hpp"
#include "render/mesh_library.hpp"
#include "render/opengl.hpp"
#include "render/shaders.hpp"
#include "render/shadow_cubes.hpp"
#include "render/surfaces.hpp"
#include "render/uniforms.hpp"

#include <alcove/angles.hpp>

namespace alcove::editor::render {
namespace {

using preview::Figure;
using preview::Scene;

using Batch = StructureCache::Batch;

bool isSoftwareDriver() {
    const std::string_view name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    return std::ranges::any_of(std::array{"llvmpipe", "softpipe", "SwiftShader", "Basic Render"},
                               [&](const char* driver) { return name.find(driver) != std::string_view::npos; });
}

double renderScale(Quality quality, double pixels) {
    constexpr double softwarePixels = 800 * 450;
    constexpr double worthBlurring = 0.8;
    switch (quality) {
    case Quality::Low:
        return 0.5;
    case Quality::Medium:
        return 0.75;
    case Quality::High:
        return 1;
    case Quality::Smooth:
        return 2;
    case Quality::Automatic:
        break;
    }
    const double scale = std::sqrt(softwarePixels / pixels);
    return isSoftwareDriver() && scale < worthBlurring ? scale : 1;
}

/// The highest first, which puts a city's roofs before its rooms and its ground last.
std::vector<const Figure*> visibleFigures(const Scene& scene) {
    std::vector<const Figure*> visible;
    for (const Figure& figure : scene.figures) {
        const double radius = length(figure.size.plan()) / 2;
        const double away = distance(figure.at.plan(), scene.lens.view().eye.plan());
        if (away < scene.reach() + radius && figure.at.z < scene.masonry.top &&
            scene.lens.mayShow(figure.at, radius + figure.size.z)) {
            visible.push_back(&figure);
        }
    }
    std::ranges::sort(visible, {},
                      [](const Figure* figure) { return std::pair(-figure->at.z - figure->size.z, figure); });
    return visible;
}

/// Sends drawing back to where it went before, even if a shader is refused half way through a picture.
class KeptTarget {
public:
    KeptTarget() {
        glGetIntegerv(GL_FRAMEBUFFER_BINDING, &framebuffer_);
        glGetIntegerv(GL_VIEWPORT, viewport_.data());
    }
    KeptTarget(const KeptTarget&) = delete;
    KeptTarget& operator=(const KeptTarget&) = delete;

    ~KeptTarget() {
        glBindFramebuffer(GL_FRAMEBUFFER, static_cast<unsigned>(framebuffer_));
        glViewport(viewport_[0], viewport_[1], viewport_[2], viewport_[3]);
    }

private:
    int framebuffer_ = 0;
    std::array<int, 4> viewport_{};
};

} // namespace

class Renderer::Passes {
public:
    MeshLibrary meshes;
    RenderTarget target;
    StructureCache structures;

    Passes() {
        glBindTexture(GL_TEXTURE_2D_ARRAY, surfaces_.id());
        glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, surfaceTexels, surfaceTexels, surfaceCount, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, bakeSurfaces().data());
        glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER,
                        isSoftwareDriver() ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR);
        glBindTexture(GL_TEXTURE_2D, rings_.id());
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, shadowBearings, LampSet::capacity, 0, GL_RGBA, GL_FLOAT, nullptr);
    }

    void draw(const Scene& scene, int width, int height) {
        const Vec3 eye = scene.lens.view().eye;
        glDisable(GL_SCISSOR_TEST);
        glDisable(GL_BLEND);
        glEnable(GL_DEPTH_TEST);
        gatherLamps(scene, structures.catchUp(scene.index->level()));
        const auto blocks = blocks_.visible(scene);
        const Box around = Box::around(eye.plan(), scene.reach());
        auto batches = structures.batches(scene, eye, [&](const Box3& bounds) {
            return bounds.min.z < scene.masonry.top && bounds.plan().overlaps(around) && scene.lens.mayShow(bounds);
        });
        const auto isClear = [](const Batch& batch) { return batch.coat.opacity < 1; };
        std::vector<Batch> clear;
        std::ranges::copy_if(batches, std::back_inserter(clear), isClear);
        std::erase_if(batches, isClear);

        target.bind(width, height);
        bindTextures();
        const glm::vec3 fog = toGlm(scene.fog.color);
        glClearColor(fog.x, fog.y, fog.z, 1);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        if (!batches.empty()) {
            drafting_.fillCut(scene, structures);
            drawStructures(scene, batches);
            drafting_.drawEdges(scene, target);
        }
        drawFiguresAndBlocks(scene, blocks);
        drawGlows(scene, blocks);
        if (!clear.empty()) {
            drawSeeThrough(scene, clear);
        }

        glDisable(GL_DEPTH_TEST);
        glActiveTexture(GL_TEXTURE0);
        glBindVertexArray(0);
    }

private:
    void gatherLamps(const Scene& scene, const Box3& changed) {
        if (cubes_) {
            cubes_->catchUp(changed, scene.masonry.revision);
        }
        usesCubes_ = false;
        lamps_.gather(scene, [&](const preview::Lamp& lamp) -> std::optional<std::size_t> {
            if (structures.empty() || lamp.carried) {
                return std::nullopt;
            }
            if (!cubes_) {
                cubes_.emplace(LampSet::capacity).catchUp({}, scene.masonry.revision);
            }
            usesCubes_ = true;
            return cubes_->layerFor(scene, lamp, structures);
        });
    }

    void bindTextures() {
        bindTexture(SurfaceUnit, GL_TEXTURE_2D_ARRAY, surfaces_.id());
        bindTexture(CubeUnit, GL_TEXTURE_2D_ARRAY, cubes_ ? cubes_->texture() : 0);
        bindTexture(RingUnit, GL_TEXTURE_2D, rings_.id());
        if (const auto rings = lamps_.shadows(); !rings.empty()) {
            glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, shadowBearings, static_cast<int>(rings.size() / shadowBearings),
                            GL_RGBA, GL_FLOAT, rings.data());
        }
    }

    const Program& useLit(const Scene& scene, const char* vertexSource, bool porthole) {
        const std::string options =
            std::string(usesCubes_ ? "#define CUBES\n" : "") + (porthole ? "#define PORTHOLE\n" : "");
        const Program& program =
            lit_.try_emplace({vertexSource, options}, options + shaders::shared, vertexSource, shaders::litFragment)
                .first->second;
        setView(program, scene);
        setLight(program, scene.lighting);
        setPorthole(program, scene);
        return program;
    }

    void setLamps(const Program& program, const Box3& space) {
        const auto vectors = lamps_.lighting(space);
        glUniform1i(program.uniform("lampCount"), static_cast<int>(vectors.size()) / shaders::vectorsPerLamp);
        if (!vectors.empty()) {
            glUniform4fv(program.uniform("lamps"), static_cast<int>(vectors.size()), &vectors[0].x);
        }
    }

    void drawStructures(const Scene& scene, std::span<const Batch> batches) {
        const Program& program = useLit(scene, shaders::structureVertex, scene.porthole.has_value());
        // Fainter, so that the joints of the stone are not taken for edges.
        program.set("grain", scene.masonry.distant ? 0.35 : 0.7);
        const Vec2 anchor = setAnchor(program, scene);
        program.set("steepest", std::clamp(directionOf(scene.index->level().player.maxSlope).x, 0.3, 0.99));
        setEnabled(GL_CLIP_DISTANCE0, std::isfinite(scene.masonry.top));
        for (const auto& [cell, coat, oneSided, closed, first, count] : batches) {
            setEnabled(GL_CULL_FACE, oneSided);
            program.set("offset", relativeTo(anchor, cell->corner));
            program.set("floorTint",
                        glm::vec4{toGlm(coat.floorTint.value_or(Color{})), coat.floorTint ? floorTintShare : 0});
            program.set("flash", selectionGlow * (coat.selected ? 0.5F : 0));
            program.set("opacity", coat.opacity);
            setLamps(program, cell->bounds);
            cell->buffer.draw(first, count);
        }
        glDisable(GL_CLIP_DISTANCE0);
    }

    /// Only the nearest face: a heap of them would be shapeless, and opaque in the end.
    void drawSeeThrough(const Scene& scene, std::span<const Batch> batches) {
        glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
        drawStructures(scene, batches);
        glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
        glDepthFunc(GL_LEQUAL);
        beginBlending(GL_SRC_ALPHA);
        drawStructures(scene, batches);
        endBlending();
        glDepthFunc(GL_LESS);
    }

    void drawFiguresAndBlocks(const Scene& scene, std::span<const BlockCache::Built* const> blocks) {
        const Vec2 origin = scene.lens.view().eye.plan();
        glEnable(GL_CULL_FACE);
        const Program& whole = useLit(scene, shaders::figureVertex, false);
        for (const Figure* figure : visibleFigures(scene)) {
            if (!figure->showsThrough) {
                drawFigure(whole, *figure, origin);
            }
        }
        // Where a wall's top or a room's paving lies in the plane of a structure, the structure shows.
        setEnabled(GL_POLYGON_OFFSET_FILL, !structures.empty());
        glPolygonOffset(0.1F, 4);
        const Program& holed = useLit(scene, shaders::figureVertex, scene.porthole.has_value());
        for (const BlockCache::Built* block : blocks) {
            setFigure(holed, {.at = atHeight(block->square.min, 0)}, origin);
            setLamps(holed, Box3::over(block->square, block->bounds.min.z, block->bounds.max.z));
            block->solid.draw();
        }
        glDisable(GL_POLYGON_OFFSET_FILL);
        for (const Figure& figure : scene.figures) {
            if (figure.showsThrough) {
                drawThroughWalls(scene, figure);
            }
        }
    }

    void drawFigure(const Program& program, const Figure& figure, Vec2 origin) {
        setFigure(program, figure, origin);
        setLamps(program, Box3::over(Box::around(figure.at.plan(), length(figure.size.plan()) / 2), figure.at.z,
                                     figure.at.z + figure.size.z));
        meshes.of(figure).draw();
    }

    /// The wall stays whole, so that it goes on hiding whatever else the proof says that it does.
    void drawThroughWalls(const Scene& scene, const Figure& figure) {
        const glm::vec3 pale{0.35F, 0.6F, 1};
        const Vec2 origin = scene.lens.view().eye.plan();
        const Program& program = useLit(scene, shaders::figureVertex, false);
        setFigure(program, figure, origin);
        program.set("flash", pale);
        program.set("opacity", 0.6);
        glDepthFunc(GL_GREATER);
        beginBlending(GL_SRC_ALPHA);
        meshes.of(figure).draw();
        endBlending();
        glDepthFunc(GL_LESS);
        program.set("opacity", 1);
        drawFigure(program, figure, origin);
    }

    void drawGlows(const Scene& scene, std::span<const BlockCache::Built* const> blocks) {
        setView(glow_, scene);
        glDisable(GL_CULL_FACE);
        beginBlending(GL_ONE);
        for (const BlockCache::Built* block : blocks) {
            glow_.set("offset", relativeTo(scene.lens.view().eye.plan(), atHeight(block->square.min, 0)));
            block->shade.draw();
        }
        glow_.set("offset", glm::vec3{0});
        glows_.upload(buildGlows(scene));
        glows_.draw();
        endBlending();
    }

    std::map<std::pair<const char*, std::string>, Program> lit_; ///< By vertex shader and options.
    Program glow_{shaders::shared, shaders::glowVertex, shaders::glowFragment};
    Drafting drafting_;
    Texture surfaces_;
    Texture rings_;
    std::optional<ShadowCubes> cubes_;
    bool usesCubes_ = false;
    BlockCache blocks_;
    LampSet lamps_;
    MeshBuffer glows_;
};

Renderer::Renderer() : passes_(std::make_unique<Passes>()) {}
Renderer::~Renderer() = default;

void Renderer::setModelFolder(const std::filesystem::path& folder) {
    passes_->meshes.setFolder(folder);
}

std::size_t Renderer::trianglesUploaded() const {
    return passes_->structures.uploaded();
}

const RenderTarget& Renderer::draw(const Scene& scene, int width, int height, Quality quality) {
    const KeptTarget kept;
    const double scale = renderScale(quality, std::max(1.0, static_cast<double>(width) * height));
    const auto scaled = [&](int pixels) { return std::max(1, static_cast<int>(std::lround(pixels * scale))); };
    passes_->draw(scene, scaled(width), scaled(height));
    return passes_->target;
}

} // namespace alcove::editor::render
