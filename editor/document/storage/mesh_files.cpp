#include "document/storage/mesh_files.hpp"

#include <alcove/json/tree.hpp>
#include <alcove/json/writer.hpp>
#include <alcove/level_io.hpp>
#include <alcove/random.hpp>
#include <alcove/text_file.hpp>

#include <fmt/core.h>

#include <array>
#include <bit>
#include <span>

namespace alcove::editor {
namespace {

constexpr std::string_view shapeFileKey = "shapeFile";

/// The vertices follow, as three doubles each, and then the triangles, as three 32-bit numbers each.
struct MeshHeader {
    std::array<char, 8> signature{'A', 'L', 'C', 'M', 'E', 'S', 'H', '\0'};
    std::uint32_t vertices = 0;
    std::uint32_t triangles = 0;
};

static_assert(std::endian::native == std::endian::little && sizeof(Vec3) == 24 && sizeof(MeshHeader) == 16,
              "a mesh file holds these as they lie in memory");

/// An autosave holds the derived meshes too, and every floor and stair is not worth a file.
bool fitsInText(const NamedMesh& mesh) {
    const std::size_t mostTriangles = mesh.derived ? 1024 : 32;
    return mesh.shape.triangles.size() <= mostTriangles && mesh.shape.vertices.size() <= 3 * mostTriangles;
}

std::string meshFileName(const TriangleMesh& shape) {
    Hasher hasher;
    hasher.add(shape.vertices.size());
    for (const Vec3 vertex : shape.vertices) {
        hasher.addNumber(vertex.x).addNumber(vertex.y).addNumber(vertex.z);
    }
    for (const auto [a, b, c] : shape.triangles) {
        hasher.add((std::uint64_t{a} << 32) | b).add(c);
    }
    return fmt::format("{:016x}{}", hasher.value(), meshFileExtension);
}

template <class T>
void appendMemory(std::string& bytes, std::span<const T> items) {
    bytes.append(reinterpret_cast<const char*>(items.data()), items.size_bytes());
}

template <class T>
void takeMemory(std::string_view& bytes, std::span<T> items) {
    std::ranges::copy(bytes.substr(0, items.size_bytes()), reinterpret_cast<char*>(items.data()));
    bytes.remove_prefix(std::min(bytes.size(), items.size_bytes()));
}

TriangleMesh readMeshFile(const std::filesystem::path& file, const std::string& name) {
    const std::string whole = readFileBytes(file);
    std::string_view bytes = whole;
    MeshHeader header{.signature = {}};
    takeMemory(bytes, std::span(&header, 1));
    if (header.signature != MeshHeader().signature) {
        throw InputError(toUtf8(file), "",
                         whole.starts_with("version https://git-lfs")
                             ? "this is a Git LFS pointer, not the mesh; run git lfs pull"
                             : "not an Alcove mesh file");
    }
    TriangleMesh shape;
    if (bytes.size() == header.vertices * sizeof(Vec3) + header.triangles * sizeof(TriangleMesh::Corners)) {
        shape.vertices.resize(header.vertices);
        shape.triangles.resize(header.triangles);
        takeMemory(bytes, std::span(shape.vertices));
        takeMemory(bytes, std::span(shape.triangles));
    }
    if (meshFileName(shape) != name) {
        throw InputError(toUtf8(file), "", "the mesh is cut short or damaged; restore it from version control");
    }
    return shape;
}

} // namespace

SharedList<NamedMesh> withShapesApart(const SharedList<NamedMesh>& meshes, const std::string& folder,
                                      MeshFiles& files) {
    SharedList<NamedMesh> records;
    for (const NamedMesh& mesh : meshes) {
        if (fitsInText(mesh)) {
            records.push_back(mesh);
            continue;
        }
        const std::string name = meshFileName(mesh.shape);
        files[fmt::format("{}/{}", folder, name)] = &mesh.shape;
        std::vector<UnknownKey>& keys =
            records.push_back({.id = mesh.id, .derived = mesh.derived, .extras = mesh.extras}).extras.unknownKeys;
        std::erase_if(keys, [](const UnknownKey& unknown) { return unknown.key == shapeFileKey; });
        keys.push_back({std::string(shapeFileKey), {json::quote(name)}});
    }
    return records;
}

void loadShapes(SharedList<NamedMesh>& meshes, const std::string& textFile,
                const std::function<std::filesystem::path(const std::string&)>& pathOf) {
    for (std::size_t index = 0; index < meshes.size(); ++index) {
        NamedMesh& mesh = meshes.edit(index);
        const auto key = std::ranges::find(mesh.extras.unknownKeys, shapeFileKey, &UnknownKey::key);
        if (key == mesh.extras.unknownKeys.end() || !mesh.shape.vertices.empty()) {
            continue;
        }
        const std::string place = fmt::format("meshes[{}].{}", index, shapeFileKey);
        const json::Tree tree = json::Tree::parse(key->value.text, textFile);
        const std::string name = tree.root().isText() ? tree.root().text() : "";
        if (!name.ends_with(meshFileExtension) || name.find_first_of("/\\:") != std::string::npos) {
            throw InputError(textFile, place, "expected the name of a .mesh file, found " + key->value.text);
        }
        const std::filesystem::path file = pathOf(name);
        if (std::error_code ignored; !std::filesystem::exists(file, ignored)) {
            throw InputError(textFile, place, toUtf8(file) + " is missing; it must be committed with this file");
        }
        mesh.shape = readMeshFile(file, name);
        mesh.extras.unknownKeys.erase(key);
    }
}

std::string meshFileBytes(const TriangleMesh& shape) {
    const MeshHeader header{.vertices = static_cast<std::uint32_t>(shape.vertices.size()),
                            .triangles = static_cast<std::uint32_t>(shape.triangles.size())};
    std::string bytes;
    appendMemory(bytes, std::span(&header, 1));
    appendMemory(bytes, std::span(shape.vertices));
    appendMemory(bytes, std::span(shape.triangles));
    return bytes;
}

} // namespace alcove::editor
