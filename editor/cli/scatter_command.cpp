#include "cli/commands.hpp"

namespace alcove::editor::cli {

void addScatterCommand(std::vector<Command>&) {}

} // namespace alcove::editor::cli
