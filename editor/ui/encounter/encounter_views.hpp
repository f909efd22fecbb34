#pragma once

#include "document/edits/locator.hpp"
#include "document/object_ref.hpp"
#include "ui/context.hpp"
#include "ui/widgets/form.hpp"

#include <alcove/level.hpp>

namespace alcove::editor::ui {

void drawTimeline(Context& context);
void drawEncounterMarks(Context& context, const PlanCanvas& canvas);

// The inspector's sections, for things that are not derived from a template.
void drawEncounterFields(Context& context, const Room& room);
void drawWaveChoice(Context& context, const Selection& spawns);
void drawDoorRules(Context& context, const ObjectRef& door);

// Rows and a curve of what depth does.
void drawScalingRows(Form& form, Spawning& spawning);
void drawWeightGrowth(Form& form, const Level& level, std::vector<TableRow>& rows);

/// The colour of the draw at that place on the timeline, the room's own being 0.
std::uint32_t colorOfDraw(std::size_t place);

} // namespace alcove::editor::ui
