#include "formats/godot/godot_meshes.hpp"

#include <alcove/text_file.hpp>

namespace alcove::editor::engine::godot {
namespace {

/// Whether any of these settings, in either version's words, is other than off.
bool hasAnyOn(const Resource& material, std::initializer_list<const char*> keys) {
    return std::ranges::any_of(keys, [&](const char* key) { return material[key].flagOr(false); });
}

} // namespace

Look Meshes::shaderLook(const Resource& material) {
    const Path path = resources_.pathOf(material.property("shader"));
    const auto file = path.empty() ? nullptr : resources_.files().read(path);
    const std::string code = file != nullptr ? *file : resources_.resolve(material.property("shader"))["code"].text;
    const auto mentions = [&](const char* word) { return code.find(word) != std::string::npos; };
    const bool isPlain =
        mentions("shader_type") &&
        std::ranges::none_of(std::array{"ALPHA", "discard", "blend_add", "blend_sub", "blend_mul", "cull_front",
                                        "SCREEN_TEXTURE", "hint_screen_texture", "#include"},
                             mentions);
    return {isPlain ? std::nullopt : std::optional(NoCover::Blended), mentions("cull_disabled")};
}

std::optional<Look> Meshes::look(const Property& property) {
    const Resource material = resources_.resolve(property);
    if (material.section == nullptr) {
        if (material.trouble.empty()) {
            return std::nullopt;
        }
        skipped_.insert("materials that are missing or binary: they are taken as opaque, unless a name says glass, "
                        "water or the like");
        return namesSomethingSeeThrough(toUtf8(material.path.stem())) ? Look{NoCover::Blended}
                                                                      : Look{.isGuessed = true};
    }
    if (material.type == "ShaderMaterial") {
        return shaderLook(material);
    }
    const double culling = material["cull_mode"].numberOr(material["params_cull_mode"].numberOr(0));
    Look made{.doubleSided = culling == 2};
    if (hasAnyOn(material, {"billboard_mode", "params_billboard_mode"})) {
        made.noCover = NoCover::Moves;
    } else if (culling == 1 ||
               hasAnyOn(material, {"transparency", "flags_transparent", "params_use_alpha_scissor", "blend_mode",
                                   "params_blend_mode", "refraction_enabled", "distance_fade_mode",
                                   "proximity_fade_enabled", "proximity_fade_enable"})) {
        made.noCover = NoCover::Blended;
    }
    return made;
}

void Meshes::overrideLooks(const Node& node, Part& part) {
    constexpr double shadowsOnly = 3;
    part.enabled = part.enabled && node["cast_shadow"].numberOr(1) != shadowsOnly;
    if (part.mesh == nullptr) {
        return;
    }
    for (std::size_t index = part.looks.size(); index < part.mesh->parts.size(); ++index) {
        part.looks.push_back({part.mesh->parts[index].matter.noCover, part.mesh->parts[index].doubleSided});
    }
    const std::optional<Look> forAll = look(node.property("material_override"));
    for (std::size_t index = 0; index < part.looks.size(); ++index) {
        const std::string key = (node.isGodot3 ? "material/" : "surface_material_override/") + std::to_string(index);
        Look& own = part.looks[index];
        own = forAll ? *forAll : look(node.property(key)).value_or(own);
        if (node["transparency"].numberOr(0) > 0) {
            own.noCover = NoCover::Blended;
        } else if (node["visibility_range_begin"].numberOr(0) > 0 || node["visibility_range_end"].numberOr(0) > 0) {
            own.noCover = NoCover::FarDetail;
        }
    }
}

} // namespace alcove::editor::engine::godot
