#pragma once

#include "ui/context.hpp"

namespace alcove::editor::ui {

void drawTemplatesPanel(Context& context);
void drawTemplateGridPanel(Context& context);

/// Puts the template on stage, in the plan.
void editTemplate(Context& context, const std::string& id);

} // namespace alcove::editor::ui
