#include "formats/tables/tables.hpp"
#include "ui/context.hpp"
#include "ui/exports/export_dialogs.hpp"
#include "ui/widgets/widgets.hpp"

#include <alcove/text_file.hpp>

#include <fmt/core.h>

namespace alcove::editor::ui {
namespace {

void drawTableChanges(std::string_view title, const std::vector<std::string>& lines, std::string_view separator) {
    constexpr std::size_t mostShown = 12;
    std::string words;
    for (std::size_t index = 0; index < std::min(lines.size(), mostShown); ++index) {
        words.append(index == 0 ? "" : separator).append(lines[index]);
    }
    if (lines.size() > mostShown) {
        words += fmt::format("{}and {} more", separator, lines.size() - mostShown);
    }
    if (!lines.empty()) {
        heading(title);
        wrappedText(words);
    }
}

} // namespace

void showTablesDialog(Context& context, const std::filesystem::path& file) {
    const auto draw = [tables = loadTables(file, context.level().catalog),
                       name = toUtf8(file.filename())](Context& ui) {
        const bool differs = !tables.changed.empty() || !tables.added.empty();
        wrappedText(differs ? "Territories that are not in " + name + " stay as they are."
                            : name + " has the same tables as the project.");
        drawTableChanges("Will change", tables.changed, ", ");
        drawTableChanges("Will be added", tables.added, ", ");
        drawTableChanges("Notes", tables.notes, "\n");
        const auto pressed = dialogButtons({"Import", "Cancel"}, differs);
        if (pressed == 0) {
            ui.edit("Import territory tables", [&](Level& level) { level.catalog.territories = tables.territories; });
            ui.show("territories");
        }
        return !pressed;
    };
    context.showDialog({.title = "Import territory tables", .width = 500, .draw = draw});
}

} // namespace alcove::editor::ui
