#pragma once

#include "document/storage/output.hpp"
#include "preview/simulate/report.hpp"

#include <filesystem>

namespace alcove::editor::preview {

std::string reportAsJson(const SimulationReport& report);

/// A summary and the shorter tables, for a terminal.
std::string reportAsText(const SimulationReport& report);

/// A path that ends in .csv gets all the tables, one under another; any other becomes a folder with a file for each.
/// Returns what `Output::write` has to say.
std::vector<std::string> saveReportAsCsv(const SimulationReport& report, const std::filesystem::path& path,
                                         const Output::Terms& terms = {});

} // namespace alcove::editor::preview
