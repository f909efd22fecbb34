#pragma once

#include "render/mesh.hpp"
#include "render/vertices.hpp"

#include <span>
#include <string_view>

// Owners of OpenGL objects. Each needs a current context for all its life.

namespace alcove::editor::render {

class Program {
public:
    /// Throws std::runtime_error, with the driver's log, if it does not compile. `shared` goes before both stages.
    Program(std::string_view shared, std::string_view vertexSource, std::string_view fragmentSource);
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program();

    void use() const;
    int uniform(const char* name) const;

private:
    unsigned program_;
};

/// A mesh on the graphics card.
class MeshBuffer {
public:
    MeshBuffer() = default;
    MeshBuffer(const MeshBuffer&) = delete;
    MeshBuffer& operator=(const MeshBuffer&) = delete;
    ~MeshBuffer();

    void upload(const PaintedMesh& mesh);
    void upload(std::span<const GlowVertex> corners);
    bool empty() const { return count_ == 0; }
    void draw() const;

private:
    /// Each vertex is runs of floats of the given lengths, one for each attribute.
    void upload(const void* vertices, std::size_t count, std::initializer_list<int> attributes);

    unsigned array_ = 0;
    unsigned buffer_ = 0;
    int count_ = 0;
};

class Texture {
public:
    Texture();
    Texture(const Texture&) = delete;
    Texture& operator=(const Texture&) = delete;
    ~Texture();

    unsigned id() const { return texture_; }

private:
    unsigned texture_ = 0;
};

} // namespace alcove::editor::render
