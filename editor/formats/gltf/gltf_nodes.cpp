#include "formats/gltf/gltf_nodes.hpp"

#include "document/ids.hpp"
#include "formats/importing/words.hpp"

#include <alcove/angles.hpp>

#include <fmt/core.h>
#include <glm/gtc/matrix_transform.hpp>
#include <glm/gtc/quaternion.hpp>

namespace alcove::editor::imports {
namespace {

constexpr double scenePlacesPerMetre = 10'000;
constexpr std::string_view placeWords = "floor ceiling roof corridor hall arena tower camp lair chamber house level";

bool isPlaceInSpace(json::Node place) {
    return place.isArray() && place.size() == 3 &&
           std::all_of(place.begin(), place.end(), std::mem_fn(&json::Node::isNumber));
}

/// Returns whether the extra was one of those that Alcove writes, and so is no custom property.
bool readOwnExtra(Feature& feature, json::Node extra, const glm::dmat4& transform) {
    if (extra.key() == "outline" && extra.size() >= 3 && std::all_of(extra.begin(), extra.end(), isPlaceInSpace)) {
        for (const json::Node place : extra) {
            feature.footprint.push_back({place.at(0).number(), -place.at(2).number()});
        }
    } else if (extra.key() == "allowed" && extra.isArray()) {
        feature.kind = extra.size() > 0 && extra.at(0).isText() ? extra.at(0).text() : "enemy";
    } else if (extra.key() == "properties" && extra.isObject()) {
        for (const json::Node member : extra) {
            if (auto property = propertyFrom(member.key(), member)) {
                feature.properties.push_back(std::move(*property));
            }
        }
    } else {
        if (extra.key() == "width" && extra.isNumber() && feature.footprint.empty()) {
            const Vec2 half = normalized({transform[0].x, -transform[0].z}) * (extra.number() / 2);
            feature.footprint = {feature.centre - half, feature.centre + half, feature.centre + half,
                                 feature.centre - half};
        }
        return false;
    }
    return true;
}

} // namespace

Feature describeNode(json::Node node, const std::string& layer, const glm::dmat4& transform) {
    const std::string name = node.textOr("name");
    Feature feature{.id = name.empty() ? name : idFromName(name), .layer = layer, .name = name};
    feature.centre = placeInLevel(transform, {}).plan();
    // glTF's front is +z.
    feature.facing = headingOf({transform[2].x, -transform[2].z});
    const auto extras = node.find("extras");
    if (!extras || !extras->isObject()) {
        return feature;
    }
    for (const json::Node extra : *extras) {
        auto property = propertyFrom(extra.key(), extra);
        if (property && !readOwnExtra(feature, extra, transform)) {
            feature.properties.push_back(std::move(*property));
        }
    }
    return feature;
}

Vec3 placeInLevel(const glm::dmat4& transform, Vec3 local) {
    const glm::dvec4 at = glm::round(transform * glm::dvec4(local.x, local.y, local.z, 1) * scenePlacesPerMetre);
    return {at.x / scenePlacesPerMetre, -at.z / scenePlacesPerMetre, at.y / scenePlacesPerMetre};
}

std::vector<double> numbersOr(json::Node node, std::string_view key, std::vector<double> numbers) {
    const auto list = node.find(key);
    if (list && list->array().size() != numbers.size()) {
        list->fail(fmt::format("expected {} numbers", numbers.size()));
    }
    for (std::size_t index = 0; list && index < numbers.size(); ++index) {
        numbers[index] = list->at(index).number();
    }
    return numbers;
}

glm::dmat4 transformOf(json::Node node) {
    if (node.has("matrix")) {
        const std::vector<double> m = numbersOr(node, "matrix", std::vector<double>(16));
        return {m[0], m[1], m[2], 0, m[4], m[5], m[6], 0, m[8], m[9], m[10], 0, m[12], m[13], m[14], 1};
    }
    const std::vector<double> move = numbersOr(node, "translation", {0, 0, 0});
    const std::vector<double> turn = numbersOr(node, "rotation", {0, 0, 0, 1});
    const std::vector<double> size = numbersOr(node, "scale", {1, 1, 1});
    return glm::translate(glm::dmat4(1), {move[0], move[1], move[2]}) *
           glm::mat4_cast(glm::normalize(glm::dquat(turn[3], turn[0], turn[1], turn[2]))) *
           glm::scale(glm::dmat4(1), {size[0], size[1], size[2]});
}

Polygon footprintOf(const Mesh& local, const glm::dmat4& transform) {
    glm::dvec3 low(std::numeric_limits<double>::infinity());
    glm::dvec3 high = -low;
    for (const Triangle& triangle : local) {
        for (const Vec3& corner : triangle) {
            low = glm::min(low, {corner.x, corner.y, corner.z});
            high = glm::max(high, {corner.x, corner.y, corner.z});
        }
    }
    // Whichever of the mesh's axes ends up most nearly upright is left out.
    int up = 0;
    for (int axis = 1; axis < 3; ++axis) {
        const auto steepness = [&](int of) { return std::abs(transform[of].y) / glm::length(transform[of]); };
        up = steepness(axis) > steepness(up) ? axis : up;
    }
    Polygon corners;
    for (const auto& [first, second] : {std::pair(low, low), {high, low}, {high, high}, {low, high}}) {
        glm::dvec3 corner = (low + high) / 2.0;
        corner[(up + 1) % 3] = first[(up + 1) % 3];
        corner[(up + 2) % 3] = second[(up + 2) % 3];
        corners.push_back(placeInLevel(transform, {corner.x, corner.y, corner.z}).plan());
    }
    return corners;
}

std::optional<Role> markerNamed(std::string_view name, bool hasMesh) {
    if (hasWord(name, "trigger")) {
        return Role::Rooms;
    }
    // A mesh called "Room" or "Doorway" is the room's or the doorway's own walls.
    const std::optional<Role> role = roleOfName(name);
    const bool isScenery = role == Role::Walls || role == Role::Rooms || role == Role::Lights ||
                           hasWord(name, placeWords) || (hasMesh && hasWord(name, "doorway frame arch"));
    return isScenery ? std::nullopt : role;
}

std::optional<Role> markerStated(const std::vector<Property>& extras) {
    for (const Property& extra : extras) {
        const auto* text = std::get_if<std::string>(&extra.value);
        if (text != nullptr && hasWord(extra.name, "type role kind class tag alcove")) {
            if (const auto role = hasWord(*text, "trigger") ? Role::Rooms : roleOfName(*text)) {
                return role;
            }
        }
    }
    for (const Property& extra : extras) {
        const bool namesEnemy =
            hasWord(extra.name, "enemy monster") && std::holds_alternative<std::string>(extra.value);
        if (const auto role = isTrue(extra) || namesEnemy ? markerNamed(extra.name, false) : std::nullopt) {
            return role;
        }
    }
    return std::nullopt;
}

} // namespace alcove::editor::imports
