#include "cli/commands.hpp"

namespace alcove::editor::cli {

std::vector<Command> allCommands() {
    std::vector<Command> commands;
    addCheckCommand(commands);
    addFixCommand(commands);
    addScatterCommand(commands);
    addSimulateCommand(commands);
    addGenerateCommands(commands);
    addImportCommand(commands);
    addExportCommands(commands);
    return commands;
}

} // namespace alcove::editor::cli
