#include "analysis/placement/scatter.hpp"
#include "cli/commands.hpp"
#include "cli/cover_option.hpp"
#include "cli/level_options.hpp"
#include "document/edits/locator.hpp"
#include "document/storage/storage.hpp"

#include <alcove/input_error.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <ostream>

namespace alcove::editor::cli {
namespace {

ExitCode runScatter(const Arguments& arguments, const Console& console) {
    const Output output(arguments.path("--output"), arguments.outputTerms("scatter"));
    Level level = openLevel(arguments.path("PATH"), arguments.text("--level"));
    const ScatterOptions options{.rooms = arguments.texts("--room"),
                                 .seed = arguments.seed("--seed"),
                                 .addCover = !arguments.has("--no-cover"),
                                 .progress = console.progress,
                                 .coverStyle = coverStyleOf(arguments)};
    for (const std::string& room : options.rooms) {
        if (!indexOfId(level.rooms, room)) {
            throw InputError(arguments.text("PATH"), "--room", "there is no room \"" + room + "\"");
        }
    }
    const std::vector<ScatteredRoom> rooms = scatterSpawns(level, options);
    console.note(output.write(level));

    auto listed = nlohmann::ordered_json::array();
    ScatteredRoom total;
    const Locator locator;
    for (const ScatteredRoom& room : rooms) {
        listed.push_back(
            {{"room", room.room}, {"added", room.added}, {"cover", room.coverAdded}, {"missing", room.missing}});
        total = {"", total.added + room.added, total.coverAdded + room.coverAdded, total.missing + room.missing};
        if (room.missing > 0 && !console.json) {
            console.out << fmt::format("{} is {} short of its territory's maximum\n",
                                       displayName(*locator.room(level, room.room)), room.missing);
        }
    }
    if (console.json) {
        console.printJson(
            {{"added", total.added}, {"cover", total.coverAdded}, {"missing", total.missing}, {"rooms", listed}});
    } else {
        console.out << fmt::format("Spawn points added: {}. Cover built: {}.\n", total.added, total.coverAdded);
    }
    return ExitCode::Fine;
}

} // namespace

void addScatterCommand(std::vector<Command>& commands) {
    commands.push_back({.name = "scatter",
                        .summary = "Fill combat rooms with hidden spawn points, up to their territory's maximum",
                        .options = {pathOption(),
                                    levelOutputOption(),
                                    levelOption(),
                                    {.names = "--room",
                                     .help = "Only this room; may be repeated",
                                     .kind = Option::Kind::RepeatedValue},
                                    {.names = "--seed", .help = "The same seed gives the same points", .fallback = "1"},
                                    {.names = "--no-cover",
                                     .help = "Build no walls, and use only the cover that is there",
                                     .kind = Option::Kind::Flag},
                                    coverStyleOption()},
                        .run = runScatter});
}

} // namespace alcove::editor::cli
