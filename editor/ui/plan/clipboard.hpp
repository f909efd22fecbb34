#pragma once

#include "ui/context.hpp"

// Things on the plan go through the system's clipboard, and so from one window to another.

namespace alcove::editor::ui {

void copyToClipboard(Context& context);
void pasteAtCursor(Context& context);

} // namespace alcove::editor::ui
