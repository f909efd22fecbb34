#include "formats/gltf/gltf_file.hpp"

#include "formats/importing/readers.hpp"

#include <alcove/input_error.hpp>
#include <alcove/text_file.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <algorithm>
#include <charconv>
#include <cstring>

namespace alcove::editor::imports {
namespace {

constexpr std::size_t glbHeaderBytes = 12;
constexpr std::size_t chunkHeaderBytes = 8;
constexpr std::size_t mostGltfNumbers = 64 * limits::triangles;

/// Those that are read, and those that change only how a surface is shaded.
constexpr std::string_view knownGltfExtensions =
    " KHR_draco_mesh_compression EXT_meshopt_compression KHR_meshopt_compression KHR_mesh_quantization"
    " EXT_mesh_gpu_instancing KHR_node_visibility KHR_lights_punctual KHR_animation_pointer KHR_materials_variants"
    " KHR_materials_transmission KHR_materials_diffuse_transmission KHR_materials_pbrSpecularGlossiness"
    " KHR_materials_anisotropy KHR_materials_clearcoat KHR_materials_dispersion KHR_materials_emissive_strength"
    " KHR_materials_ior KHR_materials_iridescence KHR_materials_sheen KHR_materials_specular KHR_materials_unlit"
    " KHR_materials_volume KHR_texture_transform KHR_texture_basisu EXT_texture_webp EXT_texture_avif"
    " MSFT_texture_dds KHR_xmp_json_ld ";

bool isKnownGltfExtension(json::Node name) {
    return knownGltfExtensions.find(" " + name.text() + " ") != std::string_view::npos;
}

std::uint32_t glbWord(std::string_view bytes) {
    std::uint32_t word = 0;
    std::memcpy(&word, bytes.data(), sizeof word);
    return word;
}

/// The JSON of either kind of file. A .glb also has a binary chunk.
std::string_view splitChunks(const SourceFile& file, std::string_view& binary) {
    std::string_view rest = file.bytes;
    if (!rest.starts_with("glTF")) {
        return rest;
    }
    const std::string name = toUtf8(file.path);
    if (rest.size() < glbHeaderBytes || glbWord(rest.substr(8)) > rest.size()) {
        throw InputError(name, fmt::format("byte {}", rest.size()), "the file is cut short");
    }
    if (glbWord(rest.substr(4)) != 2) {
        throw InputError(name, "byte 4", "only version 2 of the GLB container is supported");
    }
    rest.remove_prefix(glbHeaderBytes);
    std::string_view text;
    while (rest.size() >= chunkHeaderBytes) {
        const std::size_t size = glbWord(rest);
        if (size > rest.size() - chunkHeaderBytes) {
            throw InputError(name, fmt::format("byte {}", file.bytes.size() - rest.size()), "the file is cut short");
        }
        if (rest.substr(4, 4) == "JSON" || rest.substr(4, 3) == "BIN") {
            (rest[4] == 'J' ? text : binary) = rest.substr(chunkHeaderBytes, size);
        }
        rest.remove_prefix(chunkHeaderBytes + size);
    }
    return text;
}

std::string withoutPercentCodes(std::string_view uri) {
    std::string name;
    for (std::size_t index = 0; index < uri.size(); ++index) {
        unsigned char code = 0;
        const bool coded = uri[index] == '%' && index + 2 < uri.size() &&
                           std::from_chars(&uri[index + 1], &uri[index + 2] + 1, code, 16).ptr == &uri[index + 2] + 1;
        name += coded ? static_cast<char>(code) : uri[index];
        index += coded ? 2 : 0;
    }
    return name;
}

/// The value as tinygltf needs it. It passes over an index written as 1.0, and refuses `indices` that have no buffer
/// view, as Draco's have not; those are read from the file's own text.
nlohmann::json forTinyGltf(json::Node node) {
    nlohmann::json copy = node.isArray() ? nlohmann::json::array() : nlohmann::json::object();
    if (node.isNumber()) {
        const double number = node.number();
        const bool isCount = number >= 0 && number < 1e15 && number == std::floor(number);
        return isCount ? nlohmann::json(static_cast<std::uint64_t>(number)) : nlohmann::json(number);
    }
    if (!node.isArray() && !node.isObject()) {
        return node.isText() ? nlohmann::json(node.view()) : nlohmann::json(node.isBoolean() && node.boolean());
    }
    for (const json::Node member : node) {
        if (node.isArray()) {
            copy.push_back(forTinyGltf(member));
        } else if (member.key() != "extras" && (member.key() != "indices" || member.isObject())) {
            copy[std::string(member.key())] = forTinyGltf(member);
        }
    }
    return copy;
}

} // namespace

GltfFile::GltfFile(const SourceFile& file, SceneBuilder& builder)
    : file_(file), tree_(json::Tree::parse(std::string(splitChunks(file, binaryChunk_)), toUtf8(file.path))) {
    checkVersionAndExtensions(builder);
    loadModel();
}

void GltfFile::checkVersionAndExtensions(SceneBuilder& builder) const {
    const json::Node version = root().object()["asset"]["version"];
    if (!version.view().starts_with("2.")) {
        version.fail(fmt::format("glTF {} is not supported, only 2.0", version.view()));
    }
    for (const json::Node extension : root().arrayOrEmpty("extensionsRequired")) {
        if (!isKnownGltfExtension(extension)) {
            extension.fail(fmt::format("{} is not supported; export the scene without it", extension.view()));
        }
    }
    for (const json::Node extension : root().arrayOrEmpty("extensionsUsed")) {
        if (!isKnownGltfExtension(extension)) {
            builder.skip(fmt::format("the extension {}, which the file does not require", extension.view()));
        }
    }
}

// Buffers and images are withheld, and read when they are needed: tinygltf refuses the empty buffer that meshopt
// leaves, and reads an image past the end of its buffer.
void GltfFile::loadModel() {
    nlohmann::json core{{"asset", {{"version", "2.0"}}}};
    for (const char* list : {"accessors", "bufferViews", "materials", "meshes", "nodes", "scenes"}) {
        for (const json::Node one : root().arrayOrEmpty(list)) {
            lists_[list].push_back(one.object());
        }
        core[list] = forTinyGltf(root().arrayOrEmpty(list));
    }
    const std::string text = core.dump();
    std::string errors;
    std::string warnings;
    if (!tinygltf::TinyGLTF().LoadASCIIFromString(&model_, &errors, &warnings, text.data(),
                                                  static_cast<unsigned>(text.size()), "")) {
        errors.erase(errors.find_last_not_of(".\n") + 1);
        throw InputError(toUtf8(file_.path), "", "not valid glTF: " + errors.substr(errors.rfind('\n') + 1));
    }
}

json::Node GltfFile::item(const std::string& list, json::Node index) {
    const auto [entry, isNew] = lists_.try_emplace(list);
    if (isNew) {
        const auto lights = list == "lights" ? gltfExtension(root(), "KHR_lights_punctual") : std::nullopt;
        const json::Node items = lights.value_or(root()).arrayOrEmpty(list);
        entry->second.assign(items.begin(), items.end());
    }
    if (index.integer() < 0 || index.integer() >= std::ssize(entry->second)) {
        index.fail(fmt::format("there is no {}[{}]", list, index.integer()));
    }
    return entry->second[gltfIndex(index)].object();
}

std::optional<std::string> GltfFile::bytesAt(json::Node uri) {
    const std::string_view text = uri.view();
    std::optional<std::string> bytes;
    if (text.starts_with("data:")) {
        bytes = decodeBase64(text.substr(text.find(',') + 1));
        if (!bytes) {
            uri.fail("not valid Base64");
        }
    } else if (file_.readLinked) {
        bytes = file_.readLinked(SourceBuilder::linkedPath(file_.path, withoutPercentCodes(text)));
    }
    spend(uri, bytes ? bytes->size() / sizeof(float) : 0);
    return bytes;
}

void GltfFile::spend(json::Node place, std::size_t amount) {
    if (amount > mostGltfNumbers - spent_) {
        place.fail(fmt::format("too large: the limit is {} triangles", limits::triangles));
    }
    spent_ += amount;
}

GltfFile::Bytes GltfFile::bufferRange(json::Node range) {
    constexpr std::int64_t largestOffset = std::int64_t{1} << 32;
    const json::Node index = range["buffer"];
    const auto uri = item("buffers", index).find("uri");
    if (uri && !buffers_.contains(index.integer())) {
        std::optional<std::string> bytes = bytesAt(*uri);
        if (!bytes) {
            uri->fail(fmt::format("the buffer's file is missing: {}", uri->view()));
        }
        buffers_[index.integer()] = std::move(*bytes);
    }
    const std::string_view buffer = uri ? std::string_view(buffers_[index.integer()]) : binaryChunk_;
    const std::int64_t start = range.has("byteOffset") ? range["byteOffset"].integer(0, largestOffset) : 0;
    const std::int64_t size = range["byteLength"].integer(0, largestOffset);
    if (start + size > std::ssize(buffer)) {
        range.fail("it reaches past the end of its buffer");
    }
    return {reinterpret_cast<const unsigned char*>(buffer.data()) + start, static_cast<std::size_t>(size)};
}

std::optional<json::Node> gltfExtension(json::Node object, std::string_view name) {
    const auto extensions = object.find("extensions");
    return extensions ? extensions->find(name) : std::nullopt;
}

std::vector<double> gltfNumbersOr(json::Node object, std::string_view key, std::vector<double> numbers) {
    if (const auto list = object.find(key)) {
        if (list->array().size() != numbers.size()) {
            list->fail(fmt::format("expected {} numbers", numbers.size()));
        }
        std::transform(list->begin(), list->end(), numbers.begin(), [](json::Node one) { return one.number(); });
    }
    return numbers;
}

} // namespace alcove::editor::imports
