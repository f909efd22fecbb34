#pragma once

#include "document/edits/locator.hpp"

// Editing the custom properties of several things at once.

namespace alcove::editor {

/// Those that all the things have, with the same value. The things must exist.
std::vector<Property> sharedProperties(const Level& level, const Locator& locator, const Selection& objects);

/// One thing's properties once the `shared` ones have become `edited`. Its others stay, unless their name is taken.
std::vector<Property> replaceProperties(std::vector<Property> own, const std::vector<Property>& shared,
                                        const std::vector<Property>& edited);

} // namespace alcove::editor
