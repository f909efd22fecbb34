#include "cli/commands.hpp"

namespace alcove::editor::cli {

void addSimulateCommand(std::vector<Command>&) {}

} // namespace alcove::editor::cli
