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
    addApplyCommand(commands);
    addExportCommands(commands);
    for (Command& command : commands) {
        command.options.push_back({.names = "--force",
                                   .help = "Let an output replace other work, of which a copy is kept",
                                   .kind = Option::Kind::Flag});
    }
    addMergeCommand(commands);
    return commands;
}

} // namespace alcove::editor::cli
