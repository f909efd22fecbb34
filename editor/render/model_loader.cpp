#include "render/model_loader.hpp"

#include "formats/scene/model_file.hpp"
#include "render/mesh_builder.hpp"

#include <alcove/input_error.hpp>

namespace alcove::editor::render {
namespace {

void addPart(MeshBuilder& mesh, const imports::MeshPart& part) {
    // A model's front is towards -y, and a figure's towards +x.
    const Affine forward = Affine::fromAxes({0, 1, 0}, {-1, 0, 0}, {0, 0, 1});
    for (std::size_t index = 0; index < part.shape.triangles.size(); ++index) {
        const auto [a, b, c] = forward.triangle(part.shape.triangle(index));
        mesh.paint.color = part.colors[index];
        mesh.triangle(a, b, c);
        if (part.doubleSided) {
            mesh.triangle(a, c, b);
        }
    }
}

} // namespace

PaintedMesh loadModel(const std::filesystem::path& file) {
    MeshBuilder builder;
    try {
        for (const imports::MeshPart& part : imports::loadModelParts(file, imports::SceneDetail::Colors)) {
            addPart(builder, part);
        }
    } catch (const InputError&) {
        return {}; // The figure falls back to its shape, and a check says why.
    }
    PaintedMesh mesh = builder.take();
    const Box3 bounds = mesh.shape.bounds();
    for (Vec3& vertex : mesh.shape.vertices) {
        vertex -= atHeight(bounds.plan().centre(), bounds.min.z);
    }
    fitToCylinder(mesh);
    return mesh;
}

} // namespace alcove::editor::render
