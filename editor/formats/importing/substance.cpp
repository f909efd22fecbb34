#include "formats/importing/substance.hpp"

#include "base/numbers.hpp"
#include "formats/importing/words.hpp"

#include <alcove/level_io.hpp>

namespace alcove::editor::imports {
namespace {

constexpr std::string_view obstacleWords = "water deepwater lava magma acid river lake pond sea ocean moat pit pitfall "
                                           "hole chasm abyss fence grate grating railing lowwall halfwall";
constexpr std::string_view lowWords = "low half";
constexpr std::string_view doubtfulWords =
    "bar rail banister balustrade window glass bush bushe shrub table desk chair bench bed counter barrel pot chest "
    "sign "
    "ledge cliff gap spike trap fire swamp liquid waterfall invisible transparent clip bound boundary";
constexpr std::string_view underfootWords = "floor ground bridge shallow puddle walkable";

bool saysWall(const Feature& feature) {
    return hasWord(feature.name, "wall") ||
           std::ranges::any_of(feature.classes, [](const std::string& name) { return hasWord(name, "wall"); });
}

} // namespace

bool Substance::isFullWall() const {
    return !seeThrough && !passable && height >= obstacleHeight && elevation == 0;
}

bool isSubstanceProperty(std::string_view name) {
    const std::string lower = lowerCase(name);
    return lower == "height" || lower == "blockssight" || lower == "blocksmovement";
}

std::optional<bool> statedFlag(const Feature& feature, std::string_view name) {
    const Property* property = findProperty(feature.properties, name);
    return property != nullptr ? std::optional(isSet(*property)) : std::nullopt;
}

std::optional<double> statedNumber(const Feature& feature, std::string_view name) {
    const Property* property = findProperty(feature.properties, name);
    const std::optional<double> number = numberIn(property != nullptr ? valueTextOf(*property) : "");
    return number && std::abs(*number) <= alcove::limits::size ? number : std::nullopt;
}

bool namesObstacle(std::string_view name) {
    const bool lowWall =
        hasWord(name, lowWords) && (wordsOf(name).size() == 1 || hasWord(name, "tile block cover height"));
    return (hasWord(name, obstacleWords) || lowWall || (namesSeeThrough(name) && roleOfName(name) == Role::Walls)) &&
           !hasWord(name, underfootWords) && !namesOtherThing(name);
}

bool namesSeeThrough(std::string_view name) {
    return hasWord(name, obstacleWords) || hasWord(name, lowWords) || hasWord(name, doubtfulWords);
}

std::vector<std::pair<std::string, std::string>> materialsOf(const Feature& feature) {
    std::vector<std::pair<std::string, std::string>> materials;
    for (const Property& property : feature.properties) {
        if (isTrue(property)) {
            materials.emplace_back(property.name, "property:" + property.name);
        } else if (std::holds_alternative<std::string>(property.value) &&
                   hasWord(property.name, "type kind terrain material surface collision collider obstacle cover")) {
            materials.emplace_back(valueTextOf(property), "property:" + property.name + "=" + valueTextOf(property));
        }
    }
    return materials;
}

bool looksSeeThrough(const Feature& feature) {
    const auto anyOf = [](const std::vector<std::string>& names) {
        return std::ranges::any_of(names, namesSeeThrough);
    };
    if (namesSeeThrough(feature.name) || anyOf(feature.classes) ||
        std::ranges::any_of(materialsOf(feature), [](const auto& each) { return namesSeeThrough(each.first); })) {
        return true;
    }
    return !saysWall(feature) &&
           (namesSeeThrough(layerNameOf(feature)) || anyOf(feature.layerClasses) || anyOf(feature.hints));
}

bool isCollisionMarker(const Feature& feature) {
    const auto marks = [](const std::string& name) {
        return roleOfName(name) == Role::Walls && !hasWord(name, "wall");
    };
    return (marks(layerNameOf(feature)) || std::ranges::any_of(feature.layerClasses, marks)) && !saysWall(feature) &&
           !statedFlag(feature, "blocksSight");
}

Substance substanceOf(const Feature& feature, Role role, bool insisted) {
    const std::optional<double> height = statedNumber(feature, "height");
    // A depth, or a word such as "low", is no height to hide behind.
    const bool hasHeight = height && *height > 0;
    const bool flat = !hasHeight && findProperty(feature.properties, "height") != nullptr;
    Substance substance;
    substance.seeThrough = role == Role::Obstacles || flat ||
                           !statedFlag(feature, "blocksSight").value_or(insisted || !looksSeeThrough(feature));
    substance.passable = !statedFlag(feature, "blocksMovement").value_or(true);
    substance.height = hasHeight ? *height : substance.seeThrough ? obstacleHeight : substance.height;
    substance.elevation = feature.tiles ? 0 : statedNumber(feature, "elevation").value_or(0);
    return substance;
}

} // namespace alcove::editor::imports
