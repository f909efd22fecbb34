#include "render/gl_objects.hpp"

#include "render/opengl.hpp"

#include <array>
#include <bit>
#include <numeric>
#include <stdexcept>
#include <string>

namespace alcove::editor::render {
namespace {

struct PaintedVertex {
    glm::vec3 position;
    glm::vec3 normal;
    glm::vec3 color;
    glm::vec4 finish;
    glm::vec3 joint;
};

using DriverLog = std::array<char, 2048>;

/// The compiler's complaints, if it had any.
std::string attachStage(unsigned program, GLenum stage, const std::string& source) {
    const unsigned shader = glCreateShader(stage);
    const char* text = source.c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    DriverLog log{};
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    glAttachShader(program, shader);
    glDeleteShader(shader);
    return log.data();
}

} // namespace

Program::Program(std::string_view shared, std::string_view vertexSource, std::string_view fragmentSource)
    : program_(glCreateProgram()) {
    const std::string opening = "#version 330 core\n" + std::string(shared);
    std::string complaints = attachStage(program_, GL_VERTEX_SHADER, opening + std::string(vertexSource));
    complaints += attachStage(program_, GL_FRAGMENT_SHADER, opening + std::string(fragmentSource));
    glLinkProgram(program_);
    int linked = 0;
    glGetProgramiv(program_, GL_LINK_STATUS, &linked);
    if (linked == 0) {
        DriverLog log{};
        glGetProgramInfoLog(program_, log.size(), nullptr, log.data());
        glDeleteProgram(program_);
        throw std::runtime_error("The graphics driver refused a shader: " + complaints + log.data());
    }
}

Program::~Program() {
    glDeleteProgram(program_);
}
void Program::use() const {
    glUseProgram(program_);
}
int Program::uniform(const char* name) const {
    const auto [known, isNew] = uniforms_.try_emplace(name);
    if (isNew) {
        known->second = glGetUniformLocation(program_, name);
    }
    return known->second;
}

void Program::set(const char* name, double value) const {
    glUniform1f(uniform(name), static_cast<float>(value));
}
void Program::set(const char* name, glm::vec3 value) const {
    glUniform3f(uniform(name), value.x, value.y, value.z);
}
void Program::set(const char* name, glm::vec4 value) const {
    glUniform4f(uniform(name), value.x, value.y, value.z, value.w);
}

MeshBuffer::~MeshBuffer() {
    if (array_ != 0) {
        glDeleteVertexArrays(1, &array_);
        glDeleteBuffers(1, &buffer_);
    }
}

void MeshBuffer::upload(const PaintedMesh& mesh) {
    std::vector<PaintedVertex> corners;
    corners.reserve(3 * mesh.finishes.size());
    for (std::size_t index = 0; index < mesh.finishes.size(); ++index) {
        const Triangle face = mesh.shape.triangle(index);
        const auto& [paint, joint, textureShift] = mesh.finishes[index];
        const glm::vec3 normal = toGlm(normalized(face.areaNormal()));
        const glm::vec4 finish{static_cast<int>(paint.surface), paint.glow, paint.dye, textureShift};
        for (const Vec3 corner : {face.a, face.b, face.c}) {
            corners.push_back(
                {toGlm(corner), normal, toGlm(paint.color), finish, {joint.pivot, joint.step, joint.strike}});
        }
    }
    static_assert(sizeof(PaintedVertex) == 16 * sizeof(float));
    upload(corners.data(), corners.size(), {3, 3, 3, 4, 3});
}

void MeshBuffer::upload(std::span<const GlowVertex> corners) {
    static_assert(sizeof(GlowVertex) == 9 * sizeof(float));
    upload(corners.data(), corners.size(), {3, 2, 4});
}

void MeshBuffer::upload(std::span<const StructureVertex> corners) {
    static_assert(sizeof(StructureVertex) == 6 * sizeof(float));
    upload(corners.data(), corners.size(), {3, 3});
}

void MeshBuffer::upload(const void* vertices, std::size_t count, std::initializer_list<int> attributes) {
    count_ = static_cast<int>(count);
    if (count == 0) {
        return;
    }
    if (array_ == 0) {
        glGenVertexArrays(1, &array_);
        glGenBuffers(1, &buffer_);
    }
    const std::size_t stride = std::accumulate(attributes.begin(), attributes.end(), std::size_t{0}) * sizeof(float);
    glBindVertexArray(array_);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(count * stride), vertices, GL_STATIC_DRAW);
    unsigned location = 0;
    std::uintptr_t offset = 0;
    for (const int floats : attributes) {
        glEnableVertexAttribArray(location);
        glVertexAttribPointer(location++, floats, GL_FLOAT, GL_FALSE, static_cast<int>(stride),
                              std::bit_cast<const void*>(offset));
        offset += static_cast<std::size_t>(floats) * sizeof(float);
    }
}

void MeshBuffer::draw(std::size_t firstTriangle, std::size_t triangles) const {
    if (triangles > 0) {
        glBindVertexArray(array_);
        glDrawArrays(GL_TRIANGLES, static_cast<int>(3 * firstTriangle), static_cast<int>(3 * triangles));
    }
}

Texture::Texture() {
    glGenTextures(1, &texture_);
}
Texture::~Texture() {
    glDeleteTextures(1, &texture_);
}

Framebuffer::Framebuffer() {
    glGenFramebuffers(1, &framebuffer_);
}
Framebuffer::~Framebuffer() {
    glDeleteFramebuffers(1, &framebuffer_);
}
void Framebuffer::bind() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
}

} // namespace alcove::editor::render
