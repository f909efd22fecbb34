#include "formats/scene/model_file.hpp"

#include "base/text.hpp"
#include "formats/scene/conventions.hpp"

#include <alcove/input_error.hpp>
#include <alcove/text_file.hpp>

namespace alcove::editor::imports {

const std::vector<std::string>& modelExtensions() {
    static const std::vector<std::string> extensions{".glb", ".gltf", ".obj", ".fbx", ".map"};
    return extensions;
}

Scene readScene(const SourceFile& file, SceneDetail detail) {
    if (hasExtension(file.path, {".map"})) {
        return readQuakeScene(file, detail);
    }
    Scene scene =
        hasExtension(file.path, {".obj", ".fbx"}) ? readAssimpScene(file, detail) : readGltfScene(file, detail);
    applyNamingConventions(scene);
    return scene;
}

std::vector<MeshPart> loadModelParts(const std::filesystem::path& file, SceneDetail detail) {
    const Scene scene = readScene(loadSourceFile(file), detail);
    std::vector<MeshPart> placed;
    for (const SceneNode& node : scene.nodes) {
        for (const Affine& placement : node.placements) {
            for (const MeshPart& part : scene.meshes[node.mesh.value()].parts) {
                const Matter matter = part.matter.within(node.matter);
                if (matter.drawn && !part.shape.triangles.empty()) {
                    placed.push_back({{}, part.colors, part.doubleSided, matter, part.material});
                    placed.back().shape.append(part.shape, placement);
                }
            }
        }
    }
    if (placed.empty()) {
        throw InputError(toUtf8(file), "", "it draws no triangles");
    }
    return placed;
}

TriangleMesh loadModelMesh(const std::filesystem::path& file) {
    TriangleMesh whole;
    for (const MeshPart& part : loadModelParts(file, SceneDetail::Shapes)) {
        whole.append(part.shape);
    }
    return whole;
}

std::optional<std::string> whyUnreadable(const std::filesystem::path& file) {
    try {
        loadModelParts(file, SceneDetail::Shapes);
        return std::nullopt;
    } catch (const InputError& error) {
        return error.what();
    }
}

} // namespace alcove::editor::imports
