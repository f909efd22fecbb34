#pragma once

#include "tools/tool.hpp"

#include <memory>
#include <span>
#include <string_view>

namespace alcove::editor {

struct ToolInfo {
    const char* id;
    const char* name;
    const char* shortcut;
    const char* icon; ///< A Font Awesome glyph, in UTF-8.
    const char* description;
    std::unique_ptr<Tool> (*make)();
    const char* family = ""; ///< The id of the tool whose toolbar button it shares, if it has none of its own.
};

/// Every tool, in toolbar order. Toolbar, menu, shortcuts and the generic tests follow from this list.
std::span<const ToolInfo> allTools();

/// Null if there is no such tool.
std::unique_ptr<Tool> makeTool(std::string_view id);

/// Keeps the tool that the workspace names.
class Toolbox {
public:
    /// If the workspace now names another tool, the last one is cancelled first.
    Tool& active(const ToolContext& context);

private:
    std::string id_;
    std::unique_ptr<Tool> tool_;
};

} // namespace alcove::editor
