#include "cli/commands.hpp"

namespace alcove::editor::cli {

void addFixCommand(std::vector<Command>&) {}

} // namespace alcove::editor::cli
