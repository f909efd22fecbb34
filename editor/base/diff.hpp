#pragma once

#include <string>

namespace alcove::editor {

/// In the unified form, with three lines around each change.
std::string diffOf(const std::string& name, const std::string& before, const std::string& after);

} // namespace alcove::editor
