#pragma once

#include "render/mesh.hpp"
#include "render/vertices.hpp"

#include <map>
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

    /// For the program in use. A name that it does not have is ignored.
    void set(const char* name, double value) const;
    void set(const char* name, glm::vec3 value) const;
    void set(const char* name, glm::vec4 value) const;

private:
    unsigned program_;
    mutable std::map<const char*, int> uniforms_; ///< By the address of the name, which is always a literal.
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
    void upload(std::span<const StructureVertex> corners);
    bool empty() const { return count_ == 0; }
    void draw() const { draw(0, static_cast<std::size_t>(count_) / 3); }
    void draw(std::size_t firstTriangle, std::size_t triangles) const;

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

class Framebuffer {
public:
    Framebuffer();
    Framebuffer(const Framebuffer&) = delete;
    Framebuffer& operator=(const Framebuffer&) = delete;
    ~Framebuffer();

    unsigned id() const { return framebuffer_; }
    void bind() const;

private:
    unsigned framebuffer_ = 0;
};

} // namespace alcove::editor::render
