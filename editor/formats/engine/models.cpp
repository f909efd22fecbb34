#include "formats/engine/models.hpp"

#include "base/text.hpp"
#include "formats/engine/transforms.hpp"
#include "formats/scene/model_file.hpp"

#include <alcove/input_error.hpp>

namespace alcove::editor::engine {
namespace {

Mesh transformedMesh(const imports::SceneMesh& mesh, const Affine& transform) {
    imports::SceneMesh moved = mesh;
    for (imports::MeshPart& part : moved.parts) {
        const TriangleMesh before = std::exchange(part.shape, {});
        part.shape.append(before, transform);
    }
    return std::make_shared<const imports::SceneMesh>(std::move(moved));
}

Model modelOf(const imports::Scene& scene) {
    const Affine toYUp = Affine::fromAxes({1, 0, 0}, {0, 0, -1}, {0, 1, 0});
    const Affine meshToMetres = scene.meshToFileAxes;
    const Affine metresToMesh = inverseOf(meshToMetres).value_or(Affine());
    std::vector<Mesh> meshes;
    meshes.reserve(scene.meshes.size());
    for (const imports::SceneMesh& mesh : scene.meshes) {
        meshes.push_back(transformedMesh(mesh, meshToMetres));
    }
    Model model{.metresPerUnit = length(meshToMetres.axis(0))};
    const auto worldOf = [&](const Affine& placed) { return toYUp * placed * metresToMesh; };
    for (const imports::SceneNode& node : scene.nodes) {
        const Affine above = node.parent ? worldOf(scene.nodes[*node.parent].transform) : Affine();
        ModelNode& made = model.nodes.emplace_back(
            ModelNode{node.name, node.parent, inverseOf(above).value_or(Affine()) * worldOf(node.transform), nullptr,
                      node.matter});
        if (node.mesh) {
            made.mesh = meshes[*node.mesh];
            // An engine may not place a skinned or GPU-instanced mesh where the file does.
            if (node.placements != std::vector{node.transform}) {
                made.matter.noCover = NoCover::MayBeAbsent;
            }
        }
    }
    return model;
}

} // namespace

Model readModel(const Path& file, Files& files) {
    try {
        if (hasExtension(file, {".blend"})) {
            return {.trouble = "only Blender can read it; export it as FBX or glTF"};
        }
        if (!hasExtension(file, imports::modelExtensions())) {
            return {.trouble = "Alcove cannot read that kind of file"};
        }
        const auto bytes = files.read(file);
        if (bytes == nullptr) {
            return {.trouble = "it is missing"};
        }
        const auto readLinked = [&files](const Path& linked) {
            const auto found = files.read(linked);
            return found != nullptr ? std::optional(*found) : std::nullopt;
        };
        return modelOf(imports::readScene({file, *bytes, readLinked}));
    } catch (const InputError& error) {
        return {.trouble = error.what()};
    }
}

void rescale(Model& model, Vec3 by) {
    const Affine scale = Affine::scaling(by);
    std::map<Mesh, Mesh> scaled;
    for (ModelNode& node : model.nodes) {
        node.local = scale * node.local * inverseOf(scale).value_or(Affine());
        if (node.mesh != nullptr) {
            Mesh& mesh = scaled[node.mesh];
            node.mesh = mesh = mesh != nullptr ? mesh : transformedMesh(*node.mesh, scale);
        }
    }
}

} // namespace alcove::editor::engine
