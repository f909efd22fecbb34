#pragma once

#include "preview/scene.hpp"
#include "render/gl_objects.hpp"

// Hands a scene to the programs of shaders.hpp, and sets the driver's switches.

namespace alcove::editor::render {

enum TextureUnit { SurfaceUnit, RingUnit, CubeUnit, DepthUnit };

inline const glm::vec3 selectionGlow{0.03F, 0.1F, 0.26F};

/// The distance to the near plane. From high up nothing is close, and the floor needs the precision to stay above the
/// ground.
double nearestOf(const preview::Scene& scene);

/// Makes it the program in use, and gives it the camera, the fog and the cut.
void setView(const Program& program, const preview::Scene& scene);

/// Returns the place that cells' offsets are measured from: whole repeats of the textures.
Vec2 setAnchor(const Program& program, const preview::Scene& scene);

void setPorthole(const Program& program, const preview::Scene& scene);
void setLight(const Program& program, const Lighting& lighting);

/// `origin` is the eye on the plan.
void setFigure(const Program& program, const preview::Figure& figure, Vec2 origin);

void bindTexture(TextureUnit unit, unsigned kind, unsigned texture);
void setEnabled(unsigned feature, bool on);

/// Blends the colours by `sourceFactor` and one less the alpha, and leaves the picture opaque.
void beginBlending(unsigned sourceFactor);
void endBlending();

} // namespace alcove::editor::render
