#pragma once

#include <filesystem>

namespace alcove::editor::app {

struct Options {
    std::filesystem::path path; ///< A project, a level file or a file to import; empty shows the welcome dialog.
    bool play = false;
    std::filesystem::path screenshot; ///< If set, the window is saved there once it is drawn, and the program ends.
    std::filesystem::path probe;      ///< If set, the report of ui/probe.hpp is kept there.
};

/// Runs the editor until the user quits. Throws, before any window opens, if `path` cannot be read.
void runEditor(const Options& options);

} // namespace alcove::editor::app
