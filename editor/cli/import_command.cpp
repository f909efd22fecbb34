#include "cli/commands.hpp"

namespace alcove::editor::cli {

void addImportCommand(std::vector<Command>&) {}

} // namespace alcove::editor::cli
