#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// Reading CSV as spreadsheets really save it.

namespace alcove::editor {

struct SheetRow {
    std::size_t line = 0;
    std::vector<std::string> cells; ///< Trimmed, and without the apostrophe that kept them from being formulas.
};

/// UTF-8 with "\n" line ends, from UTF-8, UTF-16 or the Windows-1252 that Excel writes by default.
std::string decodeSheet(std::string bytes, const std::string& fileName);

/// Leaves out rows that are empty. Throws an InputError for a quote that is never closed.
std::vector<SheetRow> splitSheet(std::string_view text, char separator, const std::string& fileName);

/// Takes a decimal point or comma, grouped thousands and a percent sign. "1,500" could mean two things, and is taken
/// only if its mark is `usualDecimalMark`.
std::optional<double> sheetNumber(std::string_view cell, char usualDecimalMark);

} // namespace alcove::editor
