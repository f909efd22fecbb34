#pragma once

#include <optional>
#include <string>
#include <vector>

namespace alcove::editor::ui {

struct Tab {
    std::string id;
    std::string title;
    const char* icon = "";
    std::string badge;
};

/// The height of a row of tabs, in pixels.
float tabHeight();

/// Draws tabs from the cursor on, and returns the one that was clicked. Short of room they drop their icons, and then
/// all but the current one drop their titles instead.
std::optional<std::string> drawTabs(const std::vector<Tab>& tabs, const std::string& current, float width);

} // namespace alcove::editor::ui
