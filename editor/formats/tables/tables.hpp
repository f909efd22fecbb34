#pragma once

#include <alcove/level.hpp>

#include <filesystem>

// Territory tables to and from a spreadsheet: one row for each enemy or prop that a territory draws.

namespace alcove::editor {

std::string tablesToCsv(const Catalog& catalog);

struct TablesRead {
    std::vector<Territory> territories; ///< All of them, as they should now be.
    std::vector<std::string> added;
    std::vector<std::string> changed;
    std::vector<std::string> notes;
};

/// Territories and columns that the sheet lacks stay as they are in `catalog`. Throws an InputError.
TablesRead parseTables(std::string bytes, const std::string& fileName, const Catalog& catalog);
TablesRead loadTables(const std::filesystem::path& file, const Catalog& catalog);

} // namespace alcove::editor
