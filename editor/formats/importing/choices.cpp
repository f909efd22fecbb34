#include "formats/importing/choices.hpp"

#include "formats/importing/source_map.hpp"
#include "formats/importing/words.hpp"

#include <alcove/input_error.hpp>

#include <fmt/core.h>

namespace alcove::editor::imports {
namespace {

/// An enemy, a door or a coin has collision shapes too, and is no wall for that.
bool isScenery(const Feature& feature) {
    std::vector<std::string> names = feature.classes;
    names.insert(names.end(), {feature.name, layerNameOf(feature)});
    return std::ranges::none_of(names, [](const std::string& name) {
        return roleOfName(name).value_or(Role::Walls) != Role::Walls || namesOtherThing(name);
    });
}

/// The selectors that pick a feature by its own names.
std::vector<std::string> selectorsOf(const Feature& feature) {
    std::vector<std::string> selectors = feature.labels;
    if (!feature.layer.empty() && !feature.isBlank()) {
        selectors.push_back("layer:" + layerNameOf(feature));
    }
    if (feature.value) {
        selectors.push_back(fmt::format("value:{}={}", layerNameOf(feature), *feature.value));
    }
    for (const std::string& name : feature.classes) {
        selectors.push_back("class:" + name);
    }
    for (const std::string& name : feature.layerClasses) {
        selectors.push_back("class:" + name);
    }
    if (!feature.name.empty()) {
        selectors.push_back("name:" + feature.name);
    }
    for (const Property& property : feature.properties) {
        if (isSet(property)) {
            selectors.push_back("property:" + property.name);
        }
    }
    if (feature.tiles ? !feature.tiles->collisionShapes.empty() : feature.hasTileShapes && isScenery(feature)) {
        selectors.emplace_back(collisionShapesSelector);
    }
    return selectors;
}

template <class Test>
std::vector<std::size_t> featuresWhere(const SourceMap& source, Test test) {
    std::vector<std::size_t> found;
    for (std::size_t index = 0; index < source.features.size(); ++index) {
        if (test(source.features[index])) {
            found.push_back(index);
        }
    }
    return found;
}

void refuseIfNoSelector(std::string_view selector) {
    for (const std::string_view kind : {"layer:", "name:", "class:", "property:", "value:", "children:", "script:",
                                        "field:", "instance:", "tag:", "group:", "path:"}) {
        if (selector.starts_with(kind) && selector != kind &&
            (kind != "value:" || selector.find('=') != std::string_view::npos)) {
            return;
        }
    }
    if (selector != collisionShapesSelector) {
        throw InputError("", "", fmt::format("\"{}\" is not a selector; use {}", selector, selectorSyntax));
    }
}

} // namespace

const RoleName& nameOf(Role role) {
    return *std::ranges::find(roleNames, role, &RoleName::role);
}

std::string layerNameOf(const Feature& feature) {
    return feature.layer.substr(feature.layer.rfind('/') + 1);
}

std::vector<std::size_t> selectFeatures(const SourceMap& source, std::string_view selector) {
    refuseIfNoSelector(selector);
    const std::string lower = lowerCase(selector);
    const auto exactly = [&](const Feature& feature) { return std::ranges::count(selectorsOf(feature), selector) > 0; };
    const auto inAnyCase = [&](const Feature& feature) {
        return std::ranges::count(selectorsOf(feature), lower, lowerCase) > 0;
    };
    const auto byPath = [&](const Feature& feature) {
        const std::string path = "/" + lower.substr(lower.find(':') + 1) + "/";
        return !feature.isBlank() && lowerCase("/" + feature.layer + "/").find(path) != std::string::npos;
    };
    const auto byParent = [&](const Feature& feature) {
        return "children:" + lowerCase(layerNameOf(feature)) == lower;
    };
    const auto byTileId = [&](const Feature& feature) {
        return feature.tiles && feature.tiles->tileId != 0 &&
               lowerCase(fmt::format("value:{}={}", layerNameOf(feature), feature.tiles->tileId)) == lower;
    };
    const auto byValue = [&](const Feature& feature) {
        return std::ranges::any_of(feature.properties, [&](const Property& property) {
            return lowerCase("property:" + property.name + "=" + valueTextOf(property)) == lower;
        });
    };
    std::vector<std::size_t> found = featuresWhere(source, exactly);
    if (found.empty()) {
        found = featuresWhere(source, inAnyCase);
    }
    if (found.empty()) {
        found = selector.starts_with("children:")   ? featuresWhere(source, byParent)
                : selector.starts_with("layer:")    ? featuresWhere(source, byPath)
                : selector.starts_with("property:") ? featuresWhere(source, byValue)
                                                    : featuresWhere(source, byTileId);
    }
    return found;
}

std::vector<SelectorOffer> offerSelectors(const SourceMap& source) {
    std::map<std::string, std::size_t> counts;
    for (const Feature& feature : source.features) {
        for (const std::string& selector : selectorsOf(feature)) {
            counts[selector] += feature.count();
        }
    }
    std::vector<SelectorOffer> offers;
    for (const std::string_view kind : {"field:", "script:", "instance:", "tag:", "group:", "layer:", "value:",
                                        "class:", "property:", "collision", "name:"}) {
        for (const auto& [selector, count] : counts) {
            if (selector.starts_with(kind)) {
                offers.push_back({selector, count});
            }
        }
    }
    return offers;
}

} // namespace alcove::editor::imports
