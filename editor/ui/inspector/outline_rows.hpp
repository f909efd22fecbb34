#pragma once

#include "document/edits/locator.hpp"

#include <string_view>

namespace alcove::editor::ui {

/// One line of the outliner. The heading over the free walls is a row of kind `Level`.
struct OutlineRow {
    ObjectRef object;
    std::string label;
    const Room* room = nullptr; ///< For a room's own row.
    bool isChild = false;
};

/// Rooms by name, with the contents of those in `unfolded`; or, given a query, all that matches it. The id "" stands
/// for the free walls.
std::vector<OutlineRow> outlineRows(const Level& level, const std::set<std::string>& unfolded, std::string_view query);

std::string capitalized(std::string words);

} // namespace alcove::editor::ui
