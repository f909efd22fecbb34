#include "document/document.hpp"
#include "formats/importing/record.hpp"
#include "ui/context.hpp"
#include "ui/features.hpp"
#include "ui/icons.hpp"
#include "ui/imports/import_dialog.hpp"
#include "ui/widgets/dialogs.hpp"

#include <alcove/text_file.hpp>

namespace alcove::editor::ui {
namespace {

std::vector<std::string> importExtensions() {
    std::vector<std::string> extensions;
    for (const imports::Format& format : imports::allFormats()) {
        for (const std::string& extension : format.extensions) {
            if (std::ranges::count(extensions, extension) == 0) {
                extensions.push_back(extension);
            }
        }
    }
    return extensions;
}

bool showsImportedLevel(Context& context) {
    return !context.document().showsTemplate() && imports::hasImportRecord(context.level());
}

void browseForImport(Context& context) {
    browseFiles(context, {.title = "Import a map",
                          .extensions = importExtensions(),
                          .chosen = [](Context& ui, const std::filesystem::path& file) { startImport(ui, file); }});
}

void importAgain(Context& context) {
    const auto record = imports::findImportRecord(context.level());
    const std::filesystem::path known = record ? rememberedSource(context, record->file) : "";
    const auto update = [](Context& ui, const std::filesystem::path& file) { startImport(ui, file, true); };
    if (std::error_code ignored; std::filesystem::is_regular_file(known, ignored)) {
        update(context, known);
        return;
    }
    browseFiles(
        context,
        {.title = "Find the map that this level came from", .extensions = importExtensions(), .chosen = update});
}

} // namespace

void addImportsFeature(Registry& registry) {
    registry.add(
        Command{.id = "file.import",
                .title = "Import…",
                .icon = icons::download,
                .menu = Menu::File,
                .group = "import",
                .shortcuts = {"Ctrl+I"},
                .help = "Make a level or a room template from a Tiled, LDtk, Universal VTT or Watabou map, or from "
                        "a glTF, OBJ, FBX or Quake scene.",
                .run = browseForImport});
    registry.add(Command{.id = "file.import-again",
                         .title = "Import again…",
                         .icon = icons::refresh,
                         .menu = Menu::File,
                         .group = "import",
                         .shortcuts = {"Ctrl+Shift+I"},
                         .help = "Update this level from its source, keeping what was added here.",
                         .enabled = showsImportedLevel,
                         .run = importAgain});
    registry.add(
        FileHandler{.extensions = importExtensions(),
                    .accepts = imports::isImportable,
                    .open = [](Context& context, const std::filesystem::path& file) { startImport(context, file); }});
}

} // namespace alcove::editor::ui
