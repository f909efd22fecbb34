#include "ui/features.hpp"

namespace alcove::editor::ui {

void addBalanceFeature(Registry& /*registry*/) {}

} // namespace alcove::editor::ui
