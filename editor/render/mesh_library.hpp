#pragma once

#include "preview/scene.hpp"
#include "render/gl_objects.hpp"

#include <filesystem>
#include <map>

namespace alcove::editor::render {

/// Figures' meshes, each made when it is first drawn.
class MeshLibrary {
public:
    void setFolder(const std::filesystem::path& folder);

    /// Its model or, if it has none that can be read, its shape.
    const MeshBuffer& of(const preview::Figure& figure);

private:
    std::filesystem::path folder_;
    std::map<preview::Shape, MeshBuffer> shapes_;
    std::map<std::string, MeshBuffer> models_; ///< Empty for a file that cannot be read.
};

} // namespace alcove::editor::render
