#include "ui/features.hpp"

namespace alcove::editor::ui {

void addPlanFeature(Registry& /*registry*/) {}

} // namespace alcove::editor::ui
