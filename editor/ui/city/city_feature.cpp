#include "ui/features.hpp"

namespace alcove::editor::ui {

void addCityFeature(Registry& /*registry*/) {}

} // namespace alcove::editor::ui
