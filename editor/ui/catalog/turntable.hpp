#pragma once

#include "ui/context.hpp"

#include <alcove/catalog.hpp>

// A picture of a model inside its body cylinder. It turns once after each change, and for as long as it is pointed at,
// so that the window can still fall asleep.

namespace alcove::editor::ui {

void drawTurntable(Context& context, const Enemy& enemy);
void drawTurntable(Context& context, const PropKind& prop);

} // namespace alcove::editor::ui
