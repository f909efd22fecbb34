#include "ui/features.hpp"

namespace alcove::editor::ui {

void addSightFeature(Registry& /*registry*/) {}

} // namespace alcove::editor::ui
