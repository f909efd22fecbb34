#include "cli/commands.hpp"

namespace alcove::editor::cli {

void addCheckCommand(std::vector<Command>&) {}

} // namespace alcove::editor::cli
