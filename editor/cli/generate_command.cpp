#include "cli/commands.hpp"
#include "document/storage/storage.hpp"
#include "generate/city.hpp"
#include "generate/dungeon.hpp"

#include <nlohmann/json.hpp>

#include <ostream>

namespace alcove::editor::cli {
namespace {

using MadeCounts = std::initializer_list<std::pair<const char*, int>>;

ExitCode saveGenerated(const Level& level, MadeCounts counts, const Arguments& arguments, const Console& console) {
    // Whatever the seed, a generator gives its levels the same first word, and a floor's rooms the same ids.
    Output::Terms terms = arguments.outputTerms("generate");
    terms.isEarlier = [](const Level& earlier, const Level& made) {
        return earlier.name.starts_with(made.name.substr(0, made.name.find(' ') + 1)) &&
               (made.streaming ? earlier.streaming.has_value() : sharesRooms(earlier, made));
    };
    console.note(Output(arguments.path("--output"), std::move(terms)).write(level));
    if (console.json) {
        nlohmann::ordered_json made{{"file", arguments.text("--output")}, {"name", level.name}};
        for (const auto& [noun, count] : counts) {
            made[noun] = count;
        }
        console.printJson(made);
    } else {
        console.out << "Wrote " << level.name << " to " << arguments.text("--output") << '\n';
        for (const auto& [noun, count] : counts) {
            console.out << "  " << noun << ": " << std::to_string(count) << '\n';
        }
    }
    return ExitCode::Fine;
}

ExitCode runGenerateDungeon(const Arguments& arguments, const Console& console) {
    DungeonOptions options{.seed = arguments.seed("--seed"),
                           .rooms =
                               arguments.integer("--rooms", DungeonOptions::fewestRooms, DungeonOptions::mostRooms)};
    if (arguments.has("--campfire-spacing")) {
        options.campfireSpacing = arguments.integer("--campfire-spacing", 0, DungeonOptions::mostRooms);
    }
    if (arguments.has("--loops")) {
        options.loops = arguments.number("--loops", 0, 1);
    }
    if (arguments.has("--corridor-territories")) {
        options.corridorTerritories = arguments.number("--corridor-territories", 0, 1);
    }
    const Level base = openLevel(arguments.path("--project"), arguments.text("--level"));
    try {
        const auto [level, counts] = generateDungeon(base, options, console.progress);
        return saveGenerated(level,
                             {{"rooms", counts.rooms},
                              {"corridors", counts.corridors},
                              {"loops", counts.loops},
                              {"campfires", counts.campfires},
                              {"spawns", counts.spawns},
                              {"torches", counts.torches},
                              {"depth", counts.depth}},
                             arguments, console);
    } catch (const GenerationError& error) {
        throw InputError(arguments.text("--project"), "", error.what());
    }
}

ExitCode runGenerateCity(const Arguments& arguments, const Console& console) {
    CityOptions options = arguments.has("--settings") ? loadCityOptions(arguments.path("--settings")) : CityOptions{};
    if (arguments.has("--seed")) {
        options.seed = arguments.seed("--seed");
    }
    if (arguments.has("--tiles")) {
        options.tiles = arguments.integer("--tiles", CityOptions::fewestTiles, CityOptions::mostTiles);
    }
    if (arguments.has("--town-share")) {
        options.townShare = arguments.number("--town-share", CityOptions::leastTownShare, 1);
    }
    if (arguments.has("--rivers")) {
        options.rivers = arguments.integer("--rivers", 0, CityOptions::mostRivers);
    }
    if (arguments.has("--districts")) {
        options.districts = arguments.integer("--districts", 1, CityOptions::mostDistricts);
    }
    const auto [level, counts] = generateCity(options, console.progress);
    return saveGenerated(level,
                         {{"tiles", counts.tiles},
                          {"buildings", counts.buildings},
                          {"pieces", counts.pieces},
                          {"roads", counts.roads},
                          {"rivers", counts.rivers},
                          {"bridges", counts.bridges},
                          {"districts", counts.districts},
                          {"spawns", counts.spawns}},
                         arguments, console);
}

} // namespace

void addGenerateCommands(std::vector<Command>& commands) {
    const Option output{.names = "-o,--output", .help = "The level file to write", .required = true};
    commands.push_back(
        {"generate dungeon",
         "Build a floor from a project's room templates and territories",
         {{.names = "--project", .help = "A project folder or a level file", .required = true},
          {.names = "--level", .help = "The level whose player, camera, fog and lighting to use; the first by default"},
          {.names = "--seed", .help = "The same seed gives the same floor", .fallback = "1"},
          {.names = "--rooms", .help = "How many rooms, corridors not counted", .fallback = "12"},
          {.names = "--campfire-spacing", .help = "A campfire every N rooms from the start; 0 for none (default 5)"},
          {.names = "--loops", .help = "The chance that a loop is built where one fits, 0 to 1 (default 0.6)"},
          {.names = "--corridor-territories", .help = "The chance that a corridor has enemies, 0 to 1 (default 0.3)"},
          output},
         runGenerateDungeon});
    commands.push_back({"generate city",
                        "Build a streamed city",
                        {{.names = "--settings",
                          .help = "A file with the seed and settings, such as assets/city.json; options override it"},
                         {.names = "--seed", .help = "The same seed gives the same city (default 1)"},
                         {.names = "--tiles", .help = "Tiles along each side, 20 m each (default 64)"},
                         {.names = "--town-share", .help = "How much of the map is built up, 0.05 to 1 (default 0.38)"},
                         {.names = "--rivers", .help = "How many rivers, 0 to 4 (default 2)"},
                         {.names = "--districts", .help = "How many districts, 1 to 12 (default 7)"},
                         output},
                        runGenerateCity});
}

} // namespace alcove::editor::cli
