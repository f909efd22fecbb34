#include "ui/features.hpp"

namespace alcove::editor::ui {

void addPlayFeature(Registry& /*registry*/) {}

} // namespace alcove::editor::ui
