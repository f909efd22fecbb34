#include "cli/commands.hpp"

namespace alcove::editor::cli {

void addExportCommands(std::vector<Command>&) {}

} // namespace alcove::editor::cli
