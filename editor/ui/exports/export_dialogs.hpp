#pragma once

#include <filesystem>

namespace alcove::editor::ui {

class Context;

void showExportDialog(Context& context);

bool canExportAgain(Context& context);
void exportAgain(Context& context);
void forgetLastExport(Context& context);

/// Shows what the sheet would change, and asks.
void showTablesDialog(Context& context, const std::filesystem::path& file);

} // namespace alcove::editor::ui
