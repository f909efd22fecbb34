#include "cli/commands.hpp"
#include "document/storage/storage.hpp"
#include "preview/simulate/report_formats.hpp"
#include "preview/simulate/simulate.hpp"

#include <alcove/json/writer.hpp>
#include <alcove/text_file.hpp>

#include <algorithm>
#include <ostream>

namespace alcove::editor::cli {
namespace {

preview::SimulationOptions simulationOptionsFrom(const Arguments& arguments) {
    constexpr int mostSimulationThreads = 1024;
    preview::SimulationOptions options;
    options.seed = arguments.seed("--seed");
    if (arguments.has("--route")) {
        options.route = std::ranges::find(preview::routes, arguments.text("--route"), &preview::RouteInfo::id)->route;
        options.advisesForEveryRoute = false;
    }
    options.threads = static_cast<unsigned>(arguments.integer("--threads", 0, mostSimulationThreads));
    if (arguments.has("--runs")) {
        options.runs = arguments.integer("--runs", 1, preview::SimulationOptions::mostRuns);
    }
    for (const preview::AssumptionInfo& info : preview::assumptionInfos) {
        options.assumptions.*info.value = arguments.number(info.option, info.least, info.most);
    }
    return options;
}

preview::SimulationReport simulatePath(const Arguments& arguments, Progress* progress) {
    const std::filesystem::path path = arguments.path("PATH");
    preview::SimulationOptions options = simulationOptionsFrom(arguments);
    if (std::error_code error; std::filesystem::is_directory(path, error) && !findProjectFolder(path)) {
        if (arguments.has("--generate") || arguments.has("--level")) {
            throw InputError(toUtf8(path), "", "--generate and --level need a project or a level file");
        }
        return preview::simulateFolder(path, options, progress);
    }
    const Level level = openLevel(path, arguments.text("--level"));
    if (arguments.has("--generate")) {
        const int rooms = arguments.integer("--generate", DungeonOptions::fewestRooms, DungeonOptions::mostRooms);
        return preview::simulateGenerated(level, {.rooms = rooms}, options, progress);
    }
    if (!arguments.has("--runs")) {
        options.runs = preview::SimulationOptions::usualRunsOn(level);
    }
    return preview::simulateLevel(level, options, progress);
}

bool foundTrouble(const preview::SimulationReport& report) {
    const auto ranOut = [](const preview::PoolReport& pool) { return pool.grew + pool.refused > 0; };
    return report.popIns > 0 || report.roomsShort > 0 || std::ranges::any_of(report.pools, ranOut) ||
           (report.streaming && report.streaming->missing > 0);
}

ExitCode runSimulate(const Arguments& arguments, const Console& console) {
    const preview::SimulationReport report = simulatePath(arguments, console.progress);
    if (arguments.has("--csv")) {
        for (const std::string& note :
             preview::saveReportAsCsv(report, arguments.path("--csv"), arguments.outputTerms("simulate"))) {
            console.note(note);
        }
    }
    console.out << (console.json ? preview::reportAsJson(report) : preview::reportAsText(report));
    return arguments.has("--strict") && foundTrouble(report) ? ExitCode::FoundErrors : ExitCode::Fine;
}

} // namespace

void addSimulateCommand(std::vector<Command>& commands) {
    Option route{.names = "--route",
                 .help = "The way that the bots go. If left out: a full clear, with pools sized for every way"};
    for (const preview::RouteInfo& info : preview::routes) {
        route.choices.emplace_back(info.id);
    }
    std::vector<Option> options{
        {.names = "PATH", .help = "A project, a level file, or a folder of level files", .required = true},
        {.names = "--level", .help = "Which of a project's levels; the first if left out"},
        {.names = "--seed", .help = "The first run's seed; each further run takes the next", .fallback = "1"},
        {.names = "--runs", .help = "Runs on each level: 100 if left out, or 2 on a streamed level"},
        route,
        {.names = "--generate", .help = "Give each run a freshly generated floor of this many rooms"},
        {.names = "--threads", .help = "0 uses every core; the results are the same for any number", .fallback = "0"},
        {.names = "--csv", .help = "Also write the tables to this .csv file, or one file each to this folder"},
        {.names = "--strict",
         .help = "Exit with 1 on a pop-in, a short room, a pool that grew or refused, or a missing piece",
         .kind = Option::Kind::Flag},
    };
    for (const preview::AssumptionInfo& info : preview::assumptionInfos) {
        const std::string fallback = json::numberText(preview::Assumptions{}.*info.value);
        options.push_back({.names = info.option, .help = info.description, .fallback = fallback});
    }
    commands.push_back({"simulate", "Let bots play many seeds, and report enemies, pop-ins and pool use",
                        std::move(options), runSimulate});
}

} // namespace alcove::editor::cli
