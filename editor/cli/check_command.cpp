#include "analysis/checks/runner.hpp"
#include "cli/commands.hpp"
#include "cli/engine_commands.hpp"
#include "cli/import_options.hpp"
#include "cli/level_options.hpp"
#include "document/derive.hpp"
#include "document/storage/storage.hpp"
#include "formats/engine/link.hpp"
#include "formats/importing/record.hpp"
#include "formats/junit/junit.hpp"
#include "formats/scene/model_file.hpp"

#include <alcove/input_error.hpp>
#include <alcove/json/field_rules.hpp>
#include <alcove/json/writer.hpp>
#include <alcove/text_file.hpp>

#include <fmt/core.h>

#include <chrono>
#include <ostream>
#include <set>

namespace alcove::editor::cli {
namespace {

struct CheckReport {
    std::vector<CheckedSuite> suites;
    std::size_t levelCount = 0; ///< The suites after these are templates.
    double loadSeconds = 0;
    double sightSeconds = 0;
    std::vector<std::string> unread; ///< What is wrong with each of an engine's scenes that could not be checked.
};

double secondsSince(std::chrono::steady_clock::time_point began) {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - began).count();
}

void addSuite(CheckReport& report, const std::string& name, const Level& level, CheckOptions options) {
    const auto began = std::chrono::steady_clock::now();
    double sightSeconds = 0;
    options.sightSeconds = &sightSeconds;
    report.suites.push_back({name, checkLevel(level, options), secondsSince(began)});
    report.sightSeconds += sightSeconds;
}

std::vector<std::string> rulesAskedFor(const Arguments& arguments) {
    std::vector<std::string> rules = arguments.texts("--rule");
    for (const std::string& more : arguments.texts("NAME")) {
        if (rules.empty()) {
            throw InputError(more, "", "check takes one PATH; rules are named after --rule");
        }
        rules.push_back(more);
    }
    for (const std::string& id : rules) {
        if (ruleFor(id) == nullptr) {
            std::string known;
            for (const Rule& rule : allRules()) {
                known += (known.empty() ? "" : ", ") + std::string(rule.id);
            }
            throw InputError("", "--rule", fmt::format("there is no rule \"{}\"; the rules are {}", id, known));
        }
    }
    return rules;
}

CheckReport checkScenes(const Arguments& arguments, const Console& console, const CheckOptions& options) {
    CheckReport report;
    const auto began = std::chrono::steady_clock::now();
    report.unread = forEachScene(arguments, console, [&](const std::string& name, const imports::Import& made) {
        addSuite(report, name, made.level, options);
        CheckedSuite& suite = report.suites.back();
        suite.isEngineFile = true;
        suite.objects = engine::objectsOf(made.level);
        for (Finding& finding : suite.findings) {
            finding.message +=
                suite.objects.contains(finding.subject) ? " (object " + suite.objects.at(finding.subject) + ")" : "";
        }
        report.loadSeconds -= suite.seconds;
    });
    report.loadSeconds += secondsSince(began);
    report.levelCount = report.suites.size();
    return report;
}

/// Once for each rig in the project: a floor is generated with the camera of the level that it is made from.
void addTemplates(CheckReport& report, const Project& project, const Level& usual, CheckOptions options) {
    options.isTemplate = true;
    std::set<Rig> rigs;
    for (const ProjectLevel& host : project.levels) {
        const Rig rig = host.level.camera.rig;
        if (!rigs.insert(rig).second) {
            continue;
        }
        const bool isUsual = rig == usual.camera.rig;
        const std::string suffix = isUsual ? "" : fmt::format(" ({})", json::wordFor(rig));
        for (const RoomTemplate& source : project.catalog.templates) {
            addSuite(report, source.id + suffix, templateLevel(isUsual ? usual : host.level, source), options);
        }
    }
}

CheckReport checkPath(const Arguments& arguments, const Console& console) {
    Progress* const progress = console.progress;
    const std::filesystem::path path = arguments.path("PATH");
    CheckOptions options{.threads = static_cast<unsigned>(arguments.integer("--threads", 0, 1024)),
                         .progress = progress,
                         .rules = rulesAskedFor(arguments),
                         .whyUnreadable = imports::whyUnreadable};
    if (namesEngineFiles(arguments)) {
        return checkScenes(arguments, console, options);
    }
    const auto began = std::chrono::steady_clock::now();
    const Project project = openProject(path, progress);
    options.folder = baseFolderOf(path);

    CheckReport report{.loadSeconds = secondsSince(began)};
    const ProjectLevel& chosen = levelNamed(project, arguments.text("--level"), arguments.text("PATH"));
    for (const ProjectLevel& entry : project.levels) {
        if (!arguments.has("--level") || &entry == &chosen) {
            addSuite(report, entry.id, entry.level, options);
        }
    }
    // A world that was imported as several files is one thing to a build server.
    if (!findProjectFolder(path) && !arguments.has("--level")) {
        for (const std::filesystem::path& file : imports::levelsBeside(chosen.level, path)) {
            addSuite(report, toUtf8(file.filename()), openProject(file, progress).levels[0].level, options);
        }
    }
    report.levelCount = report.suites.size();

    // A level file is judged as the game loads it, and the game never places a template by itself.
    if (findProjectFolder(path) && !arguments.has("--level")) {
        addTemplates(report, project, chosen.level, options);
    }
    return report;
}

const char* keyOf(ObjectKind kind) {
    constexpr std::array keys{"level",    "start",     "room",     "door",      "spawn",    "prop",      "propSlot",
                              "torch",    "wall",      "piece",    "enemy",     "propKind", "territory", "pool",
                              "template", "pieceKind", "district", "structure", "fixture",  "window"};
    return keys.at(static_cast<std::size_t>(kind));
}

void writePoint(json::Writer& writer, const char* key, std::initializer_list<double> coordinates) {
    writer.key(key).beginArray();
    for (const double coordinate : coordinates) {
        writer.number(coordinate);
    }
    writer.end();
}

void writeFinding(json::Writer& writer, const Finding& finding, const char* suiteKey, const CheckedSuite& suite) {
    writer.beginObject(json::Layout::Inline).key("rule").text(finding.rule);
    writer.key("severity").text(nameOf(finding.severity)).key("message").text(finding.message);
    writer.key(suiteKey).text(suite.name);
    if (suite.isEngineFile) {
        writer.key("file").text(suite.name);
    }
    if (suite.objects.contains(finding.subject)) {
        writer.key("object").text(suite.objects.at(finding.subject));
    }
    if (!finding.subject.room.empty()) {
        writer.key("room").text(finding.subject.room);
    }
    if (!finding.subject.id.empty()) {
        writer.key(keyOf(finding.subject.kind)).text(finding.subject.id);
    }
    if (finding.at) {
        writePoint(writer, "at", {finding.at->x, finding.at->y});
        writer.key("elevation").number(finding.elevation);
    }
    if (const std::optional<SightEvidence>& sight = finding.sight) {
        writer.key("door").raw(sight->door ? json::quote(*sight->door) : "null").key("enemy").text(sight->enemy);
        writePoint(writer, "eye", {sight->eye.x, sight->eye.y, sight->eye.z});
        writePoint(writer, "target", {sight->target.x, sight->target.y, sight->target.z});
        writer.key("proven").boolean(sight->proven);
    }
    if (finding.waivedBecause) {
        writer.key("reason").text(*finding.waivedBecause);
    }
    writer.end();
}

std::string checkJson(const CheckReport& report) {
    json::Writer writer;
    writer.beginObject();
    for (const bool waived : {false, true}) {
        writer.key(waived ? "waived" : "findings").beginArray();
        for (std::size_t suite = 0; suite < report.suites.size(); ++suite) {
            const char* suiteKey = suite < report.levelCount ? "level" : "template";
            for (const Finding& finding : report.suites[suite].findings) {
                if (finding.waivedBecause.has_value() == waived) {
                    writeFinding(writer, finding, suiteKey, report.suites[suite]);
                }
            }
        }
        writer.end();
    }
    writer.key("seconds").beginObject(json::Layout::Inline);
    writer.key("load").number(report.loadSeconds).key("sight").number(report.sightSeconds).end();
    return writer.end().finish();
}

void printFindings(const CheckReport& report, std::ostream& out) {
    std::array<int, tierCount> counts{};
    for (std::size_t index = 0; index < report.suites.size(); ++index) {
        const CheckedSuite& suite = report.suites[index];
        const std::string place = fmt::format("{}{}: ", index < report.levelCount ? "" : "template ", suite.name);
        for (const Finding& finding : suite.findings) {
            ++counts.at(tierOf(finding));
            out << (report.suites.size() > 1 || suite.isEngineFile ? place : "")
                << (finding.waivedBecause ? "waived" : nameOf(finding.severity)) << ": " << finding.message << " ["
                << finding.rule << "]" << (finding.waivedBecause ? " (" + *finding.waivedBecause + ")" : "") << '\n';
        }
    }
    out << fmt::format("Errors: {}. Warnings: {}. Notes: {}. Waived: {}.\n", counts[0], counts[1], counts[2],
                       counts[3] + counts[4] + counts[5]);
}

ExitCode runCheck(const Arguments& arguments, const Console& console) {
    const CheckReport report = checkPath(arguments, console);
    if (arguments.has("--junit")) {
        console.note(
            Output(arguments.path("--junit"), arguments.outputTerms("check")).write(junitReport(report.suites)));
    }
    if (console.json) {
        console.out << checkJson(report);
    } else {
        printFindings(report, console.out);
    }
    for (const std::string& trouble : report.unread) {
        console.err << "not checked: " << trouble << '\n';
    }
    if (!report.unread.empty()) {
        return ExitCode::BadInput;
    }
    const auto failed = [](const CheckedSuite& suite) { return hasErrors(suite.findings); };
    return std::ranges::any_of(report.suites, failed) ? ExitCode::FoundErrors : ExitCode::Fine;
}

} // namespace

void addCheckCommand(std::vector<Command>& commands) {
    commands.push_back(
        {.name = "check",
         .summary = "Report visible spawns and other problems",
         .options = withImportChoices(
             {scenePathOption(),
              {.names = "--level", .help = "Only this level, not every level and template"},
              {.names = "--rule", .help = "Only this rule; may be repeated", .kind = Option::Kind::RepeatedValue},
              {.names = "NAME", .help = "Further rules, after --rule", .kind = Option::Kind::RepeatedValue},
              {.names = "--threads", .help = "0 uses every core", .fallback = "0"},
              {.names = "--junit", .help = "Also write the findings to this JUnit XML file"}}),
         .run = runCheck});
}

} // namespace alcove::editor::cli
