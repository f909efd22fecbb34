// Whether a material is see-through. Each render pipeline says so in its own way, and any one of them is believed.

#include "base/text.hpp"
#include "formats/unity/unity_meshes.hpp"

namespace alcove::editor::engine::unity {
namespace {

using Words = std::initializer_list<std::string_view>;

bool mentionsAny(std::string_view text, Words words) {
    return std::ranges::any_of(words, [&](std::string_view word) { return text.find(word) != std::string_view::npos; });
}

double floatSetting(const Value& material, std::string_view name, double fallback) {
    for (const Value::Member& entry : material["m_SavedProperties"]["m_Floats"].members) {
        if (const auto number = (*entry)[name].number()) {
            return *number;
        }
    }
    return fallback;
}

bool settingsShowThrough(const Value& material) {
    constexpr double firstCutOutQueue = 2450;
    std::string keywords = material["m_ShaderKeywords"].text;
    for (const Value::Member& keyword : material["m_ValidKeywords"].members) {
        keywords += " " + keyword->text;
    }
    return material["m_CustomRenderQueue"].numberOr(0) >= firstCutOutQueue ||
           material["stringTagMap"]["RenderType"].text.starts_with("Transparent") ||
           mentionsAny(keywords,
                       {"_ALPHATEST_ON", "_ALPHABLEND_ON", "_ALPHAPREMULTIPLY_ON", "_SURFACE_TYPE_TRANSPARENT"}) ||
           std::ranges::any_of(Words{"_Mode", "_Surface", "_SurfaceType", "_AlphaClip", "_AlphaCutoffEnable"},
                               [&](std::string_view name) { return floatSetting(material, name, 0) != 0; });
}

bool shaderMayShowThrough(const Reference& shader, Assets& assets) {
    if (shader.isBuiltIn()) {
        // The legacy diffuse and specular shaders, the two Standard ones, and the mobile and unlit opaque ones.
        constexpr std::array<Id, 11> opaque{2, 3, 4, 6, 7, 45, 46, 10703, 10704, 10752, 10755};
        return std::ranges::count(opaque, shader.id) == 0;
    }
    const std::optional<Path> path = assets.find(shader.guid, Assets::Kind::Shader);
    const auto text = path ? assets.files().read(*path) : nullptr;
    return text != nullptr &&
           mentionsAny(lowerCase(*text), {"\"transparent", "alphatest", "alpha:", "clip(", "clip (", "discard",
                                          "\"m_surfacetype\": 1", "\"m_alphaclip\": true"});
}

} // namespace

std::optional<Look> lookOfMaterial(const Reference& material, Assets& assets) {
    if (material.isBuiltIn()) {
        constexpr Id defaultDiffuse = 10302;
        constexpr Id defaultMaterial = 10303;
        return material.id == defaultDiffuse || material.id == defaultMaterial ? Look() : Look{NoCover::Blended};
    }
    std::optional<Look> look;
    Reference next = material;
    // A variant says only what differs from its parent.
    for (std::size_t depth = 0; depth < limits::instanceDepth && next.id != 0; ++depth) {
        const std::optional<Path> path = assets.find(next.guid, Assets::Kind::Material);
        const UnityFile* file = path ? assets.file(*path) : nullptr;
        if (file == nullptr) {
            break;
        }
        const auto found = std::ranges::find(file->documents, ClassId::Material, &Document::type);
        if (found == file->documents.end()) {
            break;
        }
        constexpr double cullsBack = 2;
        const double culling = floatSetting(found->body, "_Cull", cullsBack);
        look = look.value_or(Look{.doubleSided = culling == 0});
        if (settingsShowThrough(found->body) || shaderMayShowThrough(Reference(found->body["m_Shader"]), assets) ||
            culling == 1) {
            look->noCover = NoCover::Blended;
        }
        next = Reference(found->body["m_Parent"]);
    }
    return look;
}

} // namespace alcove::editor::engine::unity
