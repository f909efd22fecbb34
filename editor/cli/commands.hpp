#pragma once

#include "cli/command.hpp"

namespace alcove::editor::cli {

/// In the order of --help.
std::vector<Command> allCommands();

void addCheckCommand(std::vector<Command>& commands);
void addFixCommand(std::vector<Command>& commands);
void addScatterCommand(std::vector<Command>& commands);
void addSimulateCommand(std::vector<Command>& commands);
void addGenerateCommands(std::vector<Command>& commands);
void addImportCommand(std::vector<Command>& commands);
void addApplyCommand(std::vector<Command>& commands);
void addExportCommands(std::vector<Command>& commands);
void addMergeCommand(std::vector<Command>& commands);

} // namespace alcove::editor::cli
