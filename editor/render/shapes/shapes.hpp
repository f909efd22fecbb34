#pragma once

#include "render/mesh_builder.hpp"

namespace alcove::editor::render {

/// A built-in shape, 1 wide, 1 deep and 1 high, standing on the origin.
PaintedMesh meshOf(preview::Shape shape);

/// Each is modelled in metres at its usual size, but for the pieces, which fill the unit box.
namespace shapes {

using preview::Surface;

inline const Paint bone{{0.86, 0.82, 0.7}};
inline const Paint iron{{0.27, 0.27, 0.3}};
inline const Paint steel{{0.72, 0.75, 0.8}};
inline const Paint gold{{0.85, 0.66, 0.24}};
inline const Paint leather{{0.33, 0.22, 0.14}};
inline const Paint darkness{{0.03, 0.03, 0.04}};
inline const Paint timber{{0.56, 0.39, 0.23}, Surface::Planks};
inline const Paint darkTimber{{0.33, 0.22, 0.13}};
inline const Paint granite{{0.6, 0.6, 0.58}};

/// The part of a shape that a prefab's own colour replaces.
inline Paint dyed(Paint paint) {
    paint.dye = 1;
    return paint;
}

inline Paint glowing(const Color& color) {
    return {color, Surface::Plain, 1};
}

constexpr Vec3 evenly(double size) {
    return {size, size, size};
}

void skeleton(MeshBuilder& mesh);
void zombie(MeshBuilder& mesh);
void brute(MeshBuilder& mesh);
void rat(MeshBuilder& mesh);
void spider(MeshBuilder& mesh);
void cultist(MeshBuilder& mesh);
void wraith(MeshBuilder& mesh);
void merchant(MeshBuilder& mesh);
void hero(MeshBuilder& mesh);

void barrel(MeshBuilder& mesh);
void crate(MeshBuilder& mesh);
void urn(MeshBuilder& mesh);
void bones(MeshBuilder& mesh);
void sarcophagus(MeshBuilder& mesh);
void statue(MeshBuilder& mesh);
void column(MeshBuilder& mesh);
void rubble(MeshBuilder& mesh);
void table(MeshBuilder& mesh);
void chest(MeshBuilder& mesh);
void brazier(MeshBuilder& mesh);
void altar(MeshBuilder& mesh);
void campfire(MeshBuilder& mesh);
void portal(MeshBuilder& mesh);
void torch(MeshBuilder& mesh);
void sword(MeshBuilder& mesh);

void box(MeshBuilder& mesh);
void door(MeshBuilder& mesh);
void roof(MeshBuilder& mesh);
void tree(MeshBuilder& mesh);
void pine(MeshBuilder& mesh);
void bush(MeshBuilder& mesh);
void bed(MeshBuilder& mesh);
void car(MeshBuilder& mesh);
void lamp(MeshBuilder& mesh);
void fence(MeshBuilder& mesh);
void bench(MeshBuilder& mesh);

} // namespace shapes
} // namespace alcove::editor::render
