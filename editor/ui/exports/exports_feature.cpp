#include "ui/features.hpp"

namespace alcove::editor::ui {

void addExportsFeature(Registry& /*registry*/) {}

} // namespace alcove::editor::ui
