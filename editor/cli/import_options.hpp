#pragma once

#include "cli/command.hpp"
#include "formats/importing/import.hpp"

// The choices that `import` takes, and that `check` and `fix` take for a scene of an engine's.

namespace alcove::editor::cli {

/// `options`, and then those.
std::vector<Option> withImportChoices(std::vector<Option> options);

imports::ImportOptions importOptionsOf(const Arguments& arguments);

/// With --save-choices, keeps them in the scene's project.
void saveChoicesIfAsked(const Arguments& arguments, const imports::Source& source,
                        const imports::ImportOptions& options);

} // namespace alcove::editor::cli
