// One lit pass, from near to far so that hidden pixels fail the depth test before they are shaded, then one blended
// pass for flames and soft shadows.

#include "render/renderer.hpp"

#include "render/block_cache.hpp"
#include "render/glows.hpp"
#include "render/lamp_set.hpp"
#include "render/mesh_library.hpp"
#include "render/shaders.hpp"
#include "render/surfaces.hpp"

#include <alcove/angles.hpp>

#include <glad/gl.h>
#include <glm/gtc/quaternion.hpp>

#include <bit>

namespace alcove::editor::render {
namespace {

using preview::Figure;
using preview::Scene;

void setVector(int location, glm::vec3 value) {
    glUniform3f(location, value.x, value.y, value.z);
}

bool isSoftwareDriver() {
    const std::string_view name = std::bit_cast<const char*>(glGetString(GL_RENDERER));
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

/// For positions relative to the floor under the eye.
glm::mat4 viewProjectionOf(const Scene& scene) {
    const preview::Lens& lens = scene.lens;
    const glm::vec3 eye = toGlm(atHeight({}, lens.view().eye.z));
    // From high up nothing is close, and the floor needs the precision to stay above the ground.
    const auto nearest = static_cast<float>(std::max(preview::Lens::nearest, (lens.view().eye.z - 6) / 40));
    const auto furthest = static_cast<float>(2 * (scene.reach() + std::abs(lens.view().eye.z)) + 20);
    const glm::vec2 half = glm::vec2(lens.spread().x, lens.spread().y) * nearest;
    return glm::frustum(-half.x, half.x, -half.y, half.y, nearest, furthest) *
           glm::lookAt(eye, eye + toGlm(lens.forward()), toGlm(lens.up()));
}

glm::mat4 placementOf(const Figure& figure, Vec2 origin) {
    const glm::mat4 moved = glm::translate(glm::mat4(1), relativeTo(origin, figure.at));
    if (figure.tumble) {
        const auto [x, y, z, w] = *figure.tumble;
        return glm::translate(moved * glm::mat4_cast(glm::quat(glm::dquat(w, x, y, z))), {0, 0, -figure.size.z / 2});
    }
    return glm::rotate(moved, glm::radians(static_cast<float>(figure.facing)), {0, 0, 1});
}

/// The highest first, which puts a city's roofs before its rooms and its ground last.
std::vector<const Figure*> visibleFigures(const Scene& scene) {
    std::vector<const Figure*> visible;
    for (const Figure& figure : scene.figures) {
        const double radius = length(figure.size.plan()) / 2;
        const double away = distance(figure.at.plan(), scene.lens.view().eye.plan());
        if (away < scene.reach() + radius && scene.lens.mayShow(figure.at, radius + figure.size.z)) {
            visible.push_back(&figure);
        }
    }
    std::ranges::sort(visible, {},
                      [](const Figure* figure) { return std::pair(-figure->at.z - figure->size.z, figure); });
    return visible;
}

void setView(const Program& program, const Scene& scene) {
    constexpr double thinnestBand = 0.01;
    const Fog& fog = scene.fog;
    program.use();
    const glm::mat4 viewProjection = viewProjectionOf(scene);
    glUniformMatrix4fv(program.uniform("viewProjection"), 1, GL_FALSE, &viewProjection[0][0]);
    setVector(program.uniform("eye"), toGlm(atHeight({}, scene.lens.view().eye.z)));
    setVector(program.uniform("forward"), toGlm(scene.lens.forward()));
    setVector(program.uniform("fogRange"),
              {std::min(fog.start, fog.cutoff - thinnestBand), fog.cutoff, fog.mode == FogMode::Depth ? 1 : 0});
    setVector(program.uniform("fogColor"), toGlm(fog.color));
}

} // namespace

class Renderer::Passes {
public:
    MeshLibrary meshes;
    RenderTarget target;

    Passes() {
        glBindTexture(GL_TEXTURE_2D_ARRAY, surfaces_.id());
        glTexImage3D(GL_TEXTURE_2D_ARRAY, 0, GL_RGBA8, surfaceTexels, surfaceTexels, surfaceCount, 0, GL_RGBA,
                     GL_UNSIGNED_BYTE, bakeSurfaces().data());
        glGenerateMipmap(GL_TEXTURE_2D_ARRAY);
        glTexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER,
                        isSoftwareDriver() ? GL_LINEAR_MIPMAP_NEAREST : GL_LINEAR_MIPMAP_LINEAR);
        glBindTexture(GL_TEXTURE_2D, shadows_.id());
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA32F, shadowBearings, LampSet::capacity, 0, GL_RGBA, GL_FLOAT, nullptr);
    }

    void draw(const Scene& scene) {
        const Vec2 origin = scene.lens.view().eye.plan();
        const auto blocks = blocks_.visible(scene);
        lamps_.gather(scene);
        beginLit(scene);
        for (const Figure* figure : visibleFigures(scene)) {
            setFigure(*figure, origin);
            setLamps(Box::around(figure->at.plan(), length(figure->size.plan()) / 2));
            meshes.of(*figure).draw();
        }
        for (const BlockCache::Built* block : blocks) {
            setFigure({.at = atHeight(block->square.min, 0)}, origin);
            setLamps(block->square);
            block->solid.draw();
        }

        beginGlow(scene);
        for (const BlockCache::Built* block : blocks) {
            setVector(offset_, relativeTo(origin, atHeight(block->square.min, 0)));
            block->shade.draw();
        }
        setVector(offset_, glm::vec3{0});
        glows_.upload(buildGlows(scene));
        glows_.draw();

        glDepthMask(GL_TRUE);
        glDisable(GL_DEPTH_TEST);
        glDisable(GL_BLEND);
        glBindVertexArray(0);
    }

private:
    void beginLit(const Scene& scene) {
        glActiveTexture(GL_TEXTURE1);
        glBindTexture(GL_TEXTURE_2D, shadows_.id());
        if (const auto rings = lamps_.shadows(); !rings.empty()) {
            glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, shadowBearings, static_cast<int>(rings.size() / shadowBearings),
                            GL_RGBA, GL_FLOAT, rings.data());
        }
        glActiveTexture(GL_TEXTURE0);
        glBindTexture(GL_TEXTURE_2D_ARRAY, surfaces_.id());

        const glm::vec3 fog = toGlm(scene.fog.color);
        glDisable(GL_SCISSOR_TEST);
        glDisable(GL_BLEND);
        glEnable(GL_DEPTH_TEST);
        glEnable(GL_CULL_FACE);
        glClearColor(fog.x, fog.y, fog.z, 1);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);

        // The ambient light is a little cold, which makes torchlight look warm.
        const glm::vec3 ambientTone{0.85F, 0.92F, 1.12F};
        const Lighting& lighting = scene.lighting;
        const Vec2 elevation = directionOf(lighting.sunElevation);
        const glm::vec3 sun = toGlm(lighting.sunColor);
        setView(lit_, scene);
        glUniform1i(lit_.uniform("shadows"), 1);
        setVector(lit_.uniform("toSun"), toGlm(atHeight(directionOf(lighting.sunHeading) * elevation.x, elevation.y)));
        setVector(lit_.uniform("sunLight"), sun * sun * static_cast<float>(lighting.sunIntensity));
        setVector(lit_.uniform("ambientLight"), ambientTone * static_cast<float>(lighting.ambient));
    }

    void beginGlow(const Scene& scene) {
        setView(glow_, scene);
        glDisable(GL_CULL_FACE);
        glDepthMask(GL_FALSE);
        glEnable(GL_BLEND);
        glBlendEquation(GL_FUNC_ADD);
        glBlendFuncSeparate(GL_ONE, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
    }

    void setFigure(const Figure& figure, Vec2 origin) const {
        constexpr float thinnest = 0.001F;
        const glm::vec3 woundGlow{0.9F, 0.12F, 0.06F};
        const glm::vec3 selectionGlow{0.03F, 0.1F, 0.26F};
        const glm::mat4 placement = placementOf(figure, origin);
        const glm::vec3 dye = toGlm(figure.color.value_or(Color{}));
        glUniformMatrix4fv(placement_, 1, GL_FALSE, &placement[0][0]);
        setVector(size_, glm::max(toGlm(figure.size), thinnest));
        glUniform4f(dye_, dye.x, dye.y, dye.z, figure.color ? 1 : 0);
        setVector(pose_, toGlm(Vec3{figure.pose.step, figure.pose.strike,
                                    figure.surface ? static_cast<double>(*figure.surface) : -1}));
        setVector(flash_, figure.selected ? selectionGlow : woundGlow * static_cast<float>(figure.pose.flash));
    }

    void setLamps(const Box& ground) {
        const auto vectors = lamps_.lighting(ground);
        glUniform1i(lampCount_, static_cast<int>(vectors.size() / 2));
        if (!vectors.empty()) {
            glUniform4fv(lampVectors_, static_cast<int>(vectors.size()), &vectors[0].x);
        }
    }

    Program lit_{shaders::shared, shaders::litVertex, shaders::litFragment};
    Program glow_{shaders::shared, shaders::glowVertex, shaders::glowFragment};
    int placement_ = lit_.uniform("placement");
    int size_ = lit_.uniform("size");
    int dye_ = lit_.uniform("dye");
    int pose_ = lit_.uniform("pose");
    int flash_ = lit_.uniform("flash");
    int lampCount_ = lit_.uniform("lampCount");
    int lampVectors_ = lit_.uniform("lamps");
    int offset_ = glow_.uniform("offset");
    Texture surfaces_;
    Texture shadows_;
    BlockCache blocks_;
    LampSet lamps_;
    MeshBuffer glows_;
};

Renderer::Renderer() : passes_(std::make_unique<Passes>()) {}
Renderer::~Renderer() = default;

void Renderer::setModelFolder(const std::filesystem::path& folder) {
    passes_->meshes.setFolder(folder);
}

const RenderTarget& Renderer::draw(const Scene& scene, int width, int height, Quality quality) {
    int framebuffer = 0;
    std::array<int, 4> viewport{};
    glGetIntegerv(GL_FRAMEBUFFER_BINDING, &framebuffer);
    glGetIntegerv(GL_VIEWPORT, viewport.data());

    const double scale = renderScale(quality, std::max(1.0, static_cast<double>(width) * height));
    const auto scaled = [&](int pixels) { return std::max(1, static_cast<int>(std::lround(pixels * scale))); };
    passes_->target.bind(scaled(width), scaled(height));
    passes_->draw(scene);

    glBindFramebuffer(GL_FRAMEBUFFER, static_cast<unsigned>(framebuffer));
    glViewport(viewport[0], viewport[1], viewport[2], viewport[3]);
    return passes_->target;
}

} // namespace alcove::editor::render
