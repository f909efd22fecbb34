#include "ui/features.hpp"

namespace alcove::editor::ui {

void addFeatures(Registry& registry) {
    addPlanFeature(registry);
    addInspectorFeature(registry);
    addCatalogFeature(registry);
    addSightFeature(registry);
    addEncounterFeature(registry);
    addPlayFeature(registry);
    addBalanceFeature(registry);
    addTemplatesFeature(registry);
    addImportsFeature(registry);
    addEngineFeature(registry);
    addExportsFeature(registry);
    addGenerateFeature(registry);
    addCityFeature(registry);
}

} // namespace alcove::editor::ui
