#include "document/edits/properties.hpp"

#include "document/edits/objects.hpp"

namespace alcove::editor {

std::vector<Property> sharedProperties(const Level& level, const Locator& locator, const Selection& objects) {
    std::optional<std::vector<Property>> shared;
    for (const ObjectRef& object : objects) {
        const std::vector<Property>& own = extrasOf(level, locator, object)->properties;
        if (!shared) {
            shared = own;
        }
        std::erase_if(*shared, [&](const Property& property) { return std::ranges::count(own, property) == 0; });
        if (shared->empty()) {
            break;
        }
    }
    return shared.value_or(std::vector<Property>());
}

std::vector<Property> replaceProperties(std::vector<Property> own, const std::vector<Property>& shared,
                                        const std::vector<Property>& edited) {
    std::erase_if(own, [&](const Property& property) {
        return std::ranges::count(shared, property.name, &Property::name) > 0 ||
               std::ranges::count(edited, property.name, &Property::name) > 0;
    });
    own.insert(own.end(), edited.begin(), edited.end());
    return own;
}

} // namespace alcove::editor
