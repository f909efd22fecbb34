#pragma once

#include "ui/registry.hpp"

namespace alcove::editor::ui {

/// Adds every area's commands, panels, viewports and overlays.
void addFeatures(Registry& registry);

// Each is in the folder of its name.
void addPlanFeature(Registry& registry);
void addInspectorFeature(Registry& registry);
void addTemplatesFeature(Registry& registry);
void addCatalogFeature(Registry& registry);
void addSightFeature(Registry& registry);
void addEncounterFeature(Registry& registry);
void addPlayFeature(Registry& registry);
void addBalanceFeature(Registry& registry);
void addImportsFeature(Registry& registry);
void addEngineFeature(Registry& registry);
void addExportsFeature(Registry& registry);
void addGenerateFeature(Registry& registry);
void addCityFeature(Registry& registry);

} // namespace alcove::editor::ui
