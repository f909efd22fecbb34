#include "ui/features.hpp"

namespace alcove::editor::ui {

void addTemplatesFeature(Registry& /*registry*/) {}

} // namespace alcove::editor::ui
