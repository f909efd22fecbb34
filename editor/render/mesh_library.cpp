#include "render/mesh_library.hpp"

#include "render/model_loader.hpp"
#include "render/shapes/shapes.hpp"

#include <alcove/text_file.hpp>

namespace alcove::editor::render {

void MeshLibrary::setFolder(const std::filesystem::path& folder) {
    folder_ = folder;
    models_.clear();
}

const MeshBuffer& MeshLibrary::of(const preview::Figure& figure) {
    if (!figure.model.empty()) {
        const auto [model, isNew] = models_.try_emplace(figure.model);
        if (isNew) {
            model->second.upload(loadModel(folder_ / pathFromUtf8(figure.model)));
        }
        if (!model->second.empty()) {
            return model->second;
        }
    }
    const auto [shape, isNew] = shapes_.try_emplace(figure.shape);
    if (isNew) {
        shape->second.upload(meshOf(figure.shape));
    }
    return shape->second;
}

} // namespace alcove::editor::render
