#pragma once

#include "preview/scene.hpp"
#include "render/render_target.hpp"

#include <filesystem>
#include <memory>

namespace alcove::editor::render {

/// How many pixels are drawn for each one shown.
enum class Quality { Automatic, Low, Medium, High, Smooth };

/// Draws scenes into a texture. Needs a current OpenGL 3.3 context for all its life.
class Renderer {
public:
    Renderer();
    ~Renderer();

    /// The folder that figures' models are relative to. Models are read again after this.
    void setModelFolder(const std::filesystem::path& folder);

    /// Draws for a picture of that many pixels, and leaves the framebuffer and viewport as they were.
    /// Throws std::runtime_error, as the constructor does, if the driver refuses a shader.
    const RenderTarget& draw(const preview::Scene& scene, int width, int height, Quality quality = Quality::High);

    /// How many triangles of structures have been sent to the graphics card so far.
    std::size_t trianglesUploaded() const;

private:
    class Passes;
    std::unique_ptr<Passes> passes_;
};

} // namespace alcove::editor::render
