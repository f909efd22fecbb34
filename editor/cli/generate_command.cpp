#include "cli/commands.hpp"

namespace alcove::editor::cli {

void addGenerateCommands(std::vector<Command>&) {}

} // namespace alcove::editor::cli
