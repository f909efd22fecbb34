#include "formats/scene/conventions.hpp"

#include "formats/importing/words.hpp"

#include <algorithm>
#include <initializer_list>

namespace alcove::editor::imports {
namespace {

using Names = std::initializer_list<std::string_view>;

bool isOneOf(std::string_view name, Names names) {
    return std::ranges::count(names, name) > 0;
}

bool startsWithOneOf(std::string_view name, Names prefixes) {
    return std::ranges::any_of(prefixes, [&](std::string_view prefix) { return name.starts_with(prefix); });
}

/// Godot's import hints follow a "-", "_" or "$", and may have Blender's ".001" after them.
std::string_view godotHintOf(std::string_view name) {
    name = name.substr(0, name.find_last_not_of("0123456789._ ") + 1);
    const std::size_t mark = name.find_last_of("-_$");
    return mark == std::string_view::npos ? std::string_view() : name.substr(mark + 1);
}

/// "Rock_LOD2": drawn only from afar, in place of "Rock_LOD0".
bool isFarDetail(std::string_view name) {
    const std::size_t mark = name.rfind("_lod");
    const std::size_t digit = mark == std::string_view::npos ? mark : name.find_first_not_of("0_", mark + 4);
    return digit != std::string_view::npos && name[digit] >= '1' && name[digit] <= '9';
}

/// The last word is the noun: "Moat_Water" is water, and "Water_Tower" is not.
Matter matterOfNoun(std::string_view name) {
    const std::vector<std::string> words = wordsOf(name);
    const std::string noun = words.empty() ? "" : words.back();
    if (noun == "water" || noun == "lava") {
        return {NoCover::Liquid};
    }
    if (noun == "skybox" || noun == "skydome" || noun == "sky") {
        return {NoCover::Sky, false, false};
    }
    return noun == "glass" ? Matter{NoCover::Glass} : Matter();
}

Matter matterOfName(const std::string& name) {
    const std::string lower = lowerCase(name);
    const std::string_view hint = godotHintOf(lower);
    if (hasWord(name, "navmesh navigation") || (hasWord(name, "nav") && hasWord(name, "mesh"))) {
        return {NoCover::Navigation, false, false};
    }
    if (isOneOf(hint, {"colonly", "convcolonly"}) || startsWithOneOf(lower, {"ucx_", "ubx_", "usp_", "ucp_"}) ||
        hasWord(name, "collision collider invisible")) {
        return {NoCover::CollisionOnly, true, false};
    }
    if (isOneOf(hint, {"noimp", "occonly"})) {
        return {NoCover::Hidden, false, false};
    }
    if (isFarDetail(lower)) {
        return {NoCover::FarDetail, false, false};
    }
    return isOneOf(hint, {"rigid", "vehicle"}) ? Matter{NoCover::Moves} : Matter();
}

Matter matterOfMaterial(const std::string& name) {
    if (godotHintOf(lowerCase(name)) == "alpha") {
        return {NoCover::Blended};
    }
    // Maps exported from brush editors keep their textures' names. "Skyscraper" is no sky, though.
    const Matter texture = matterOfTexture(name);
    return texture.noCover && texture.noCover != NoCover::Sky ? texture : matterOfNoun(name);
}

} // namespace

Matter matterOfTexture(std::string_view texture) {
    const std::string lower = lowerCase(texture.substr(texture.rfind('/') + 1));
    if (isOneOf(lower, {"hint", "hintskip", "origin", "trigger", "aaatrigger", "areaportal", "monsterclip", "botclip",
                        "donotenter", "nodrawnonsolid", "*waterskip", "*slimeskip", "*lavaskip"})) {
        return {NoCover::Hidden, false, false};
    }
    if (isOneOf(lower, {"clip", "playerclip", "weapclip", "full_clip", "skip", "null", "nodraw", "caulk", "bevel"})) {
        return {NoCover::CollisionOnly, true, false};
    }
    if (startsWithOneOf(lower, {"*", "!"})) {
        return {NoCover::Liquid, false};
    }
    if (lower.starts_with("sky")) {
        return {NoCover::Sky, true, false};
    }
    return lower.starts_with('{') ? Matter{NoCover::Masked} : Matter();
}

void applyNamingConventions(Scene& scene) {
    for (SceneNode& node : scene.nodes) {
        node.matter = matterOfName(node.name).within(node.matter);
        if (node.parent) {
            node.matter = node.matter.within(scene.nodes[*node.parent].matter);
        }
    }
    for (SceneNode& node : scene.nodes) {
        node.matter = matterOfNoun(node.name).within(node.matter);
    }
    for (SceneMesh& mesh : scene.meshes) {
        for (MeshPart& part : mesh.parts) {
            part.matter = matterOfMaterial(part.material).within(part.matter);
        }
    }
}

} // namespace alcove::editor::imports
