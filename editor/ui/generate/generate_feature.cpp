#include "ui/features.hpp"

namespace alcove::editor::ui {

void addGenerateFeature(Registry& /*registry*/) {}

} // namespace alcove::editor::ui
