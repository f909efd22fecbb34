#include "ui/features.hpp"

namespace alcove::editor::ui {

void addCatalogFeature(Registry& /*registry*/) {}

} // namespace alcove::editor::ui
