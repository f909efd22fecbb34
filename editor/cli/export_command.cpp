#include "cli/commands.hpp"
#include "cli/level_options.hpp"
#include "document/storage/storage.hpp"
#include "document/storage/store.hpp"
#include "formats/exporting/exporter.hpp"
#include "formats/tables/tables.hpp"

#include <alcove/input_error.hpp>
#include <alcove/text_file.hpp>

#include <nlohmann/json.hpp>

#include <ostream>

namespace alcove::editor::cli {
namespace {

ExitCode runExport(const Arguments& arguments, const Console& console) {
    const ExportRequest request{.format = arguments.text("--to"),
                                .file = arguments.path("--output"),
                                .axes = arguments.text("--axes"),
                                .strict = arguments.has("--strict"),
                                .folder = baseFolderOf(arguments.path("PATH")),
                                .subject = arguments.path("PATH"),
                                .force = arguments.has("--force")};
    const Level level = openLevel(arguments.path("PATH"), arguments.text("--level"));
    const ExportResult result = exportLevel(level, request, console.progress);
    if (!request.axes.empty() && !exporterNamed(request.format).takesAxes) {
        console.err << "note: --axes was ignored, since this format has axes of its own\n";
    }
    console.note(result.note);
    if (!result.warning.empty()) {
        console.err << (result.written ? "warning: " : "error: ") << result.warning << '\n';
    }
    if (console.json) {
        const auto files = result.written ? std::vector{toUtf8(request.file)} : std::vector<std::string>();
        console.printJson({{"files", files}, {"errors", result.errors}});
    } else if (result.written) {
        console.out << "Wrote " << toUtf8(request.file) << '\n';
    }
    return result.written ? ExitCode::Fine : ExitCode::FoundErrors;
}

ExitCode runTables(const Arguments& arguments, const Console& console) {
    const std::optional<Output> output =
        arguments.has("--output") ? std::optional(Output(arguments.path("--output"), arguments.outputTerms("tables")))
                                  : std::nullopt;
    const Store store = Store::open(arguments.path("PATH"), console.progress);
    Project project = store.project();
    const TablesRead tables = loadTables(arguments.path("--from"), project.catalog);
    project.catalog.territories = tables.territories;
    shareCatalog(project);
    if (output) {
        console.note(output->write(levelNamed(project, arguments.text("--level"), arguments.text("PATH")).level));
    } else {
        store.save(project);
    }

    if (console.json) {
        console.printJson({{"added", tables.added}, {"changed", tables.changed}, {"notes", tables.notes}});
        return ExitCode::Fine;
    }
    for (const std::string& note : tables.notes) {
        console.out << note << '\n';
    }
    console.out << "Territories changed: " << tables.changed.size() << ", added: " << tables.added.size() << '\n';
    return ExitCode::Fine;
}

} // namespace

void addExportCommands(std::vector<Command>& commands) {
    Option format{.names = "--to", .help = "The format", .fallback = "level"};
    for (const Exporter& exporter : allExporters()) {
        format.choices.push_back(exporter.id);
    }
    Option axes{.names = "--axes", .help = "Add positions and rotations for this engine to a level file"};
    for (const Axes& engine : engineAxes()) {
        axes.choices.emplace_back(engine.id);
    }
    commands.push_back(
        {"export",
         "Write a level for a game, a 3D tool, Tiled, a review or a spreadsheet",
         {pathOption(),
          format,
          {.names = "-o,--output", .help = "The file to write", .required = true},
          levelOption(),
          axes,
          {.names = "--strict", .help = "Write nothing if the level has errors", .kind = Option::Kind::Flag}},
         runExport});
    commands.push_back({"tables",
                        "Update the territory tables from a spreadsheet's CSV",
                        {pathOption(),
                         {.names = "--from", .help = "The CSV file", .required = true},
                         {.names = "-o,--output", .help = "Write this level file, and leave PATH as it is"},
                         levelOption()},
                        runTables});
}

} // namespace alcove::editor::cli
