#include "analysis/placement/scatter.hpp"
#include "base/codecs.hpp"
#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/import_options.hpp"
#include "document/ids.hpp"
#include "document/storage/kept.hpp"
#include "document/storage/project_files.hpp"
#include "formats/engine/engine_source.hpp"
#include "formats/engine/link.hpp"
#include "formats/importing/record.hpp"

#include <alcove/level_io.hpp>
#include <alcove/text_file.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <ostream>
#include <set>

namespace alcove::editor::cli {
namespace {

/// The level that is about to be written over, if it is one that was imported.
std::optional<Level> earlierImportIn(const Output& output) {
    // One that no longer loads, after a bad merge say, still holds work; its fault is reported, and it is left alone.
    if (output.before().find("\"imported\"") == std::string::npos) {
        return std::nullopt;
    }
    return readLevelFile(json::Tree::parse(output.before(), toUtf8(output.file()))).levels.front().level;
}

struct ImportedLevel {
    Output output;
    imports::Import made;
    ScatteredRoom scattered;
    bool updates = false;   ///< It holds the work of the level that it is written over.
    bool needsCopy = false; ///< But perhaps not all of it.
};

std::string sourceNameOf(const Level& level) {
    const std::optional<imports::ImportRecord> record = imports::findImportRecord(level);
    return record ? lowerCase(record->file.substr(0, record->file.rfind('.'))) : "";
}

ImportedLevel withWorkOf(const std::optional<Level>& earlier, Output output, imports::Import made) {
    // Under another name, one room in the same place is too little to tell that it is the same map.
    const bool renamed = earlier && sourceNameOf(*earlier) != sourceNameOf(made.level);
    const bool updates =
        earlier && imports::isSameSource(*earlier, made.level) && (!renamed || earlier->rooms.size() > 1);
    if (updates) {
        imports::keepEarlierWork(made, *earlier);
        made.report.kept.emplace_back("the earlier import's options, settings and catalog (--fresh starts again)");
    }
    const bool needsCopy = renamed || !made.report.replaced.empty();
    return {std::move(output), std::move(made), {}, updates, needsCopy};
}

/// Short of an update, an import replaces only a template of the same map, or with --fresh any import.
Output importOutputAt(const std::filesystem::path& file, const Arguments& arguments) {
    Output::Terms terms = arguments.outputTerms("");
    terms.isEarlier = [fresh = arguments.has("--fresh")](const Level& earlier, const Level& made) {
        const auto isTemplate = [](const Level& level) {
            return level.catalog.templates.size() == 1 && level.rooms.size() == 1 && level.rooms.front().instance;
        };
        return fresh ? imports::hasImportRecord(earlier) || isTemplate(earlier)
                     : isTemplate(earlier) && isTemplate(made) && earlier.name == made.name;
    };
    return {file, std::move(terms)};
}

/// Writes none unless all may be written.
void writeImports(const std::vector<ImportedLevel>& levels, const Console& console) {
    for (const ImportedLevel& each : levels) {
        if (levels.size() > 1 && !each.updates) {
            each.output.check(levelToText(each.made.level));
        }
    }
    for (const ImportedLevel& each : levels) {
        if (!each.updates) {
            console.note(each.output.write(each.made.level));
            continue;
        }
        if (each.needsCopy) {
            console.note("The level as it was is kept as " + toUtf8(keepCopyOf(each.output.file())));
        }
        each.output.update(each.made.level);
    }
}

/// The level that was asked for, and then the source's separate levels, each named after it.
std::vector<ImportedLevel> importOrUpdate(const Arguments& arguments, Progress* progress) {
    const std::filesystem::path output = arguments.path("--output");
    const std::filesystem::path file = arguments.path("FILE");
    imports::ImportOptions options = importOptionsOf(arguments);
    const bool afresh = arguments.has("--fresh") || options.asTemplate;
    Output first = importOutputAt(output, arguments);
    const std::optional<Level> earlier = afresh ? std::nullopt : earlierImportIn(first);
    const std::optional<imports::ImportRecord> record = earlier ? imports::findImportRecord(*earlier) : std::nullopt;
    const bool again = record && record->file == toUtf8(file.filename());
    options.part = again && options.part.empty() ? record->options.part : options.part;
    const imports::Source source = imports::loadSource(file, options.part);
    if (const auto link = again && source.map.engine ? engine::linkOf(*earlier) : std::nullopt) {
        options = engine::withEarlierChoices(source, options, link->options);
    } else if (again) {
        options = imports::withEarlierOptions(options, record->options, source.map);
    }
    saveChoicesIfAsked(arguments, source, options);
    imports::Import made = imports::convertSource(source, options, progress);
    std::vector<imports::Import> others = std::exchange(made.others, {});
    std::vector<ImportedLevel> outputs;
    outputs.push_back(withWorkOf(earlier, std::move(first), std::move(made)));
    std::set<std::string> names;
    std::vector<std::string> fileNames;
    for (imports::Import& other : others) {
        const std::string name = unusedId(idFromName(other.level.name),
                                          [&](const std::string& id) { return names.contains(foldedText(id)); });
        names.insert(foldedText(name));
        const auto path =
            output.parent_path() / pathFromUtf8(toUtf8(output.stem()) + "-" + name + toUtf8(output.extension()));
        const Output beside = importOutputAt(path, arguments);
        outputs.push_back(withWorkOf(afresh ? std::nullopt : earlierImportIn(beside), beside, std::move(other)));
        fileNames.push_back(toUtf8(path.filename()));
    }
    imports::recordLevelsBeside(outputs.front().made.level, std::move(fileNames));
    return outputs;
}

std::string takenText(const imports::ImportReport::Taken& taken) {
    std::string text;
    for (const std::string& selector : taken.selectors) {
        const char* quote = selector.find(' ') == std::string::npos ? "" : "\"";
        text += fmt::format("--{0} {1}{2}{1} ", imports::nameOf(taken.role).id, quote, selector);
    }
    return fmt::format("{}({} found)", text, taken.count);
}

nlohmann::ordered_json importJson(const ImportedLevel& written) {
    const auto& [target, made, scattered, updates, needsCopy] = written;
    const std::string output = toUtf8(target.file());
    const imports::LevelCounts counts(made.level);
    const imports::ImportReport& report = made.report;
    nlohmann::ordered_json json{{"format", report.format}, {"output", output},          {"cellSize", report.cellSize},
                                {"rooms", counts.rooms},   {"doors", counts.doors},     {"walls", counts.walls},
                                {"spawns", counts.spawns}, {"torches", counts.torches}, {"props", counts.props}};
    json["taken"] = json["guessed"] = json["moved"] = nlohmann::ordered_json::array();
    for (const auto& taken : report.taken) {
        json["taken"].push_back({{"role", imports::nameOf(taken.role).id},
                                 {"selectors", taken.selectors},
                                 {"count", taken.count},
                                 {"guessed", taken.guessed}});
        if (taken.guessed) {
            json["guessed"].push_back(takenText(taken));
        }
    }
    for (const std::string& line : report.guessed) {
        json["guessed"].push_back(line);
    }
    for (const auto& [spawn, from, to] : report.moved) {
        json["moved"].push_back({{"spawn", spawn}, {"from", {from.x, from.y}}, {"to", {to.x, to.y}}});
    }
    json["skipped"] = report.skipped;
    json["kept"] = report.kept;
    json["replaced"] = report.replaced;
    json["cover"] = report.cover;
    json["obstacles"] = report.obstacles;
    json["scattered"] = {{"spawns", scattered.added}, {"cover", scattered.coverAdded}};
    return json;
}

void printImport(const ImportedLevel& written, bool scatters, std::ostream& out) {
    const imports::ImportReport& report = written.made.report;
    const auto lines = [&](std::string_view label, const std::vector<std::string>& texts) {
        for (const std::string& text : texts) {
            out << fmt::format("  {:8} {}\n", label, text);
        }
    };
    out << fmt::format("Wrote {}: {}\n", toUtf8(written.output.file()),
                       imports::LevelCounts(written.made.level).text());
    for (const auto& taken : report.taken) {
        lines(taken.guessed ? "guessed" : "took", {takenText(taken)});
    }
    lines("guessed", report.guessed);
    lines("cover", report.cover);
    lines("obstacle", report.obstacles);
    for (const auto& moved : report.moved) {
        lines("moved", {moved.text()});
    }
    lines("skipped", report.skipped);
    lines("kept", report.kept);
    lines("replaced", report.replaced);
    if (scatters) {
        lines("added", {fmt::format("{} and {} of cover", counted(written.scattered.added, "hidden spawn point"),
                                    counted(written.scattered.coverAdded, "piece"))});
    }
}

ExitCode runImport(const Arguments& arguments, const Console& console) {
    std::vector<ImportedLevel> outputs = importOrUpdate(arguments, console.progress);
    const bool scatters = arguments.has("--scatter");
    for (ImportedLevel& each : scatters ? std::span(outputs) : std::span<ImportedLevel>()) {
        for (const ScatteredRoom& room :
             scatterSpawns(each.made.level, {.seed = arguments.seed("--seed"), .progress = console.progress})) {
            each.scattered.added += room.added;
            each.scattered.coverAdded += room.coverAdded;
        }
    }
    writeImports(outputs, console);

    if (console.json) {
        nlohmann::ordered_json json = importJson(outputs.front());
        json["otherLevels"] = nlohmann::ordered_json::array();
        std::ranges::transform(std::span(outputs).subspan(1), std::back_inserter(json["otherLevels"]), importJson);
        console.printJson(json);
        return ExitCode::Fine;
    }
    for (const ImportedLevel& each : outputs) {
        printImport(each, scatters, console.out);
    }
    return ExitCode::Fine;
}

} // namespace

void addImportCommand(std::vector<Command>& commands) {
    std::string formats;
    for (const imports::Format& format : imports::allFormats()) {
        formats += fmt::format("{}{} ({})", formats.empty() ? "" : ", ", format.title, format.extensions.front());
    }
    using enum Option::Kind;
    std::vector<Option> options{
        {"FILE", formats, Value, true},
        {"-o,--output", "The level file to write. If it is an earlier import of FILE, what was added to it is kept",
         Value, true},
        {"--cell-size", "Metres to a cell of the source"}};
    options.insert(
        options.end(),
        {{"--level", "The one LDtk level or world, map of a Tiled world, or glTF scene, to import"},
         {"--join",
          "Lay all of a world's levels in one. Otherwise those that do not join are written beside the output", Flag},
         {"--template", "Import one room as a room template", Flag},
         {"--scatter", "Also fill the rooms with hidden spawn points, adding cover where there is none", Flag},
         {"--seed", "For --scatter", Value, false, "1"},
         {"--fresh", "Replace an earlier import outright", Flag}});
    commands.push_back(
        {"import", "Make a level from another tool's map", withImportChoices(std::move(options)), runImport});
}

} // namespace alcove::editor::cli
