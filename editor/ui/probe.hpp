#pragma once

#include <string>
#include <string_view>

// With ALCOVE_PROBE naming a file, the window keeps there a report of where its named widgets are, so that tests can
// aim a real mouse at them. Otherwise these calls do nothing. The widgets in ui/widgets name themselves.

namespace alcove::editor::ui::probe {

/// Names the last ImGui item. It is reported as "SCOPE/name", where the scope is its panel's or viewport's id,
/// "dialog", "menu", "toolbar" or "tab".
void nameItem(std::string_view name);

/// Reports a fact that a test may wait for, such as "play.active" = "3".
void report(std::string_view key, std::string_view value);

/// Whether anybody is listening, for reports that take work to put together.
bool isOn();

} // namespace alcove::editor::ui::probe
