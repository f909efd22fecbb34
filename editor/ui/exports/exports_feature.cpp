#include "ui/context.hpp"
#include "ui/exports/export_dialogs.hpp"
#include "ui/features.hpp"
#include "ui/icons.hpp"
#include "ui/widgets/dialogs.hpp"

namespace alcove::editor::ui {

void addExportsFeature(Registry& registry) {
    const std::vector<std::string> sheetExtensions{".csv", ".tsv"};
    registry.add(Command{.id = "file.export",
                         .title = "Export…",
                         .icon = icons::upload,
                         .menu = Menu::File,
                         .group = "export",
                         .toolbar = Toolbar::File,
                         .shortcuts = {"Ctrl+E"},
                         .help = "Write this level for your game, or as glTF, a Tiled map, a picture or CSV tables.",
                         .run = showExportDialog});
    registry.add(Command{.id = "file.export-again",
                         .title = "Repeat last export",
                         .icon = icons::repeat,
                         .menu = Menu::File,
                         .group = "export",
                         .shortcuts = {"Ctrl+Shift+E"},
                         .help = "Write this level to the same file, in the same way.",
                         .enabled = canExportAgain,
                         .run = exportAgain});
    registry.add(Command{.id = "file.import-tables",
                         .title = "Load territory tables from CSV…",
                         .icon = icons::table,
                         .menu = Menu::File,
                         .group = "import",
                         .help = "Update weights and caps from a spreadsheet.",
                         .run = [sheetExtensions](Context& context) {
                             browseFiles(context, {.title = "Import territory tables",
                                                   .extensions = sheetExtensions,
                                                   .chosen = showTablesDialog});
                         }});
    registry.add(FileHandler{.extensions = sheetExtensions, .open = showTablesDialog});
    registry.afterOpen.emplace_back(forgetLastExport);
}

} // namespace alcove::editor::ui
