#pragma once

#include "tools/tool.hpp"

#include <memory>

namespace alcove::editor {

std::unique_ptr<Tool> makePieceTool();
std::unique_ptr<Tool> makeDistrictTool();

} // namespace alcove::editor
