#include "ui/features.hpp"

namespace alcove::editor::ui {

void addInspectorFeature(Registry& /*registry*/) {}

} // namespace alcove::editor::ui
