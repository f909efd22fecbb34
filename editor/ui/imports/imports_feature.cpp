#include "ui/features.hpp"

namespace alcove::editor::ui {

void addImportsFeature(Registry& /*registry*/) {}

} // namespace alcove::editor::ui
