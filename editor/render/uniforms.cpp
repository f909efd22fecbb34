#include "render/uniforms.hpp"

#include "render/opengl.hpp"
#include "render/surfaces.hpp"

#include <alcove/angles.hpp>

#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

namespace alcove::editor::render {
namespace {

using preview::Figure;
using preview::Scene;

/// For positions relative to z = 0 under the eye. Only the fog limits how far it sees.
glm::mat4 viewProjectionOf(const Scene& scene) {
    const preview::Lens& lens = scene.lens;
    const glm::dmat4 projection =
        glm::infinitePerspective(2 * std::atan(lens.spread().y), lens.spread().x / lens.spread().y, nearestOf(scene));
    return glm::mat4(projection) * glm::translate(glm::lookAt(glm::vec3{0}, toGlm(lens.forward()), toGlm(lens.up())),
                                                  {0, 0, -lens.view().eye.z});
}

glm::mat4 placementOf(const Figure& figure, Vec2 origin) {
    const glm::mat4 moved = glm::translate(glm::mat4(1), relativeTo(origin, figure.at));
    if (figure.tumble) {
        const auto [x, y, z, w] = *figure.tumble;
        return glm::translate(moved * glm::mat4_cast(glm::quat(glm::dquat(w, x, y, z))), {0, 0, -figure.size.z / 2});
    }
    return glm::rotate(moved, glm::radians(static_cast<float>(figure.facing)), {0, 0, 1});
}

} // namespace

double nearestOf(const Scene& scene) {
    const double highest = std::max(scene.floor, std::min(scene.masonry.top, scene.index->structures().bounds().max.z));
    return std::max(preview::Lens::nearest, (scene.lens.view().eye.z - highest - 6) / 40);
}

void setView(const Program& program, const Scene& scene) {
    constexpr double thinnestBand = 0.01;
    const Fog& fog = scene.fog;
    program.use();
    const glm::mat4 viewProjection = viewProjectionOf(scene);
    glUniformMatrix4fv(program.uniform("viewProjection"), 1, GL_FALSE, &viewProjection[0][0]);
    program.set("eye", toGlm(atHeight({}, scene.lens.view().eye.z)));
    program.set("forward", toGlm(scene.lens.forward()));
    program.set("fogRange", glm::vec3{std::min(fog.start, fog.cutoff - thinnestBand), fog.cutoff,
                                      fog.mode == FogMode::Depth ? 1 : 0});
    program.set("fogColor", toGlm(fog.color));
    program.set("dimBelow", std::max(scene.dimBelow, -1e9));
    program.set("top", std::min(scene.masonry.top, 1e9));
}

Vec2 setAnchor(const Program& program, const Scene& scene) {
    const Vec2 origin = scene.lens.view().eye.plan();
    const Vec2 anchor =
        Vec2{std::floor(origin.x / surfaceMetres), std::floor(origin.y / surfaceMetres)} * surfaceMetres;
    program.set("fromAnchor", relativeTo(anchor, atHeight(origin, 0)));
    return anchor;
}

void setPorthole(const Program& program, const Scene& scene) {
    const auto [centre, radius, sill] = scene.porthole.value_or(preview::Porthole{.sill = 1e9});
    program.set("porthole", glm::vec4{relativeTo(scene.lens.view().eye.plan(), centre), radius});
    program.set("sill", sill);
}

void setLight(const Program& program, const Lighting& lighting) {
    // The ambient light is a little cold, which makes torchlight look warm.
    const glm::vec3 ambientTone{0.85F, 0.92F, 1.12F};
    const Vec2 elevation = directionOf(lighting.sunElevation);
    const glm::vec3 sun = toGlm(lighting.sunColor);
    glUniform1i(program.uniform("shadows"), RingUnit);
    glUniform1i(program.uniform("cubes"), CubeUnit);
    program.set("toSun", toGlm(atHeight(directionOf(lighting.sunHeading) * elevation.x, elevation.y)));
    program.set("sunLight", sun * sun * static_cast<float>(lighting.sunIntensity));
    program.set("ambientLight", ambientTone * static_cast<float>(lighting.ambient));
    program.set("opacity", 1);
    program.set("grain", 1);
}

void setFigure(const Program& program, const Figure& figure, Vec2 origin) {
    constexpr float thinnest = 0.001F;
    const glm::vec3 woundGlow{0.9F, 0.12F, 0.06F};
    const glm::mat4 placement = placementOf(figure, origin);
    glUniformMatrix4fv(program.uniform("placement"), 1, GL_FALSE, &placement[0][0]);
    program.set("size", glm::max(toGlm(figure.size), thinnest));
    program.set("dye", glm::vec4{toGlm(figure.color.value_or(Color{})), figure.color ? 1 : 0});
    program.set("pose", glm::vec3{figure.pose.step, figure.pose.strike,
                                  figure.surface ? static_cast<int>(*figure.surface) : -1});
    program.set("flash", figure.selected ? selectionGlow : woundGlow * static_cast<float>(figure.pose.flash));
}

void bindTexture(TextureUnit unit, unsigned kind, unsigned texture) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(kind, texture);
}

void setEnabled(unsigned feature, bool on) {
    (on ? glEnable : glDisable)(feature);
}

void beginBlending(unsigned sourceFactor) {
    glDepthMask(GL_FALSE);
    glEnable(GL_BLEND);
    glBlendEquation(GL_FUNC_ADD);
    glBlendFuncSeparate(sourceFactor, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
}

void endBlending() {
    glDepthMask(GL_TRUE);
    glDisable(GL_BLEND);
}

} // namespace alcove::editor::render
