#pragma once

#include "document/edits/locator.hpp"
#include "ui/context.hpp"

namespace alcove::editor::ui {

void drawInspector(Context& context);
void drawOutliner(Context& context);

// The inspector's sections. Each is given things on the plan that exist; `drawKindFields`, things of one kind.
void drawPlacementFields(Context& context, const Selection& objects);
void drawKindFields(Context& context, const Selection& objects);

/// Ends the undo step that a drag in `drawPlacementFields` began, once the field is let go.
void settlePlacementFields(Context& context);

} // namespace alcove::editor::ui
