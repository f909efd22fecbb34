#include "cli/commands.hpp"
#include "document/merge/merge_files.hpp"
#include "document/storage/kept.hpp"
#include "document/storage/storage.hpp"

#include <alcove/text_file.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <ostream>

namespace alcove::editor::cli {
namespace {

FileVersions readVersions(const Arguments& arguments) {
    const auto parse = [&](std::string bytes, const std::string& which) {
        const std::string name = arguments.text("--name");
        return json::Tree::parse(std::move(bytes), name.empty() ? arguments.text(which) : name + " (" + which + ")");
    };
    // Git gives an empty base for a file that both sides added, and one with markers where two bases conflict.
    std::string base = readTextFile(arguments.path("BASE"));
    const bool hasBase = !base.empty() && base.find("\n<<<<<<<") == std::string::npos;
    return {hasBase ? std::optional(parse(std::move(base), "BASE")) : std::nullopt,
            parse(readFileBytes(arguments.path("OURS")), "OURS"),
            parse(readFileBytes(arguments.path("THEIRS")), "THEIRS")};
}

ExitCode runMerge(const Arguments& arguments, const Console& console) {
    const FileVersions versions = readVersions(arguments);
    const bool prefersTheirs = arguments.text("--prefer") == "theirs";
    auto [text, conflicts] = mergeFile(versions, prefersTheirs ? Side::Theirs : Side::Ours);
    const bool unsettled = !conflicts.empty() && !arguments.has("--prefer");
    if (unsettled) {
        text = withConflictMarkers(text, mergeFile(versions, Side::Theirs).result);
    } else if (!conflicts.empty() && prefersTheirs) {
        console.note("Our version is kept as " + toUtf8(keepCopyOf(arguments.path("OURS"))));
    }
    writeFileSafely(arguments.path("OURS"), text);

    const std::string name = arguments.text(arguments.has("--name") ? "--name" : "OURS");
    auto listed = nlohmann::ordered_json::array();
    for (const Conflict& conflict : conflicts) {
        listed.push_back({{"name", conflict.name}, {"ours", conflict.ours}, {"theirs", conflict.theirs}});
        console.err << fmt::format("{}: conflict in {}\n  ours:   {}\n  theirs: {}\n", name,
                                   conflict.name.empty() ? "the whole file" : conflict.name, conflict.ours,
                                   conflict.theirs);
    }
    if (console.json) {
        console.printJson({{"file", name}, {"conflicts", listed}});
    }
    return unsettled ? ExitCode::FoundErrors : ExitCode::Fine;
}

} // namespace

void addMergeCommand(std::vector<Command>& commands) {
    commands.push_back({"merge",
                        "Merge two edits of a level file or a project's file, as git's merge driver",
                        {{.names = "BASE", .help = "The file that both began from", .required = true},
                         {.names = "OURS", .help = "One edit of it; the result is written here", .required = true},
                         {.names = "THEIRS", .help = "The other edit", .required = true},
                         {.names = "--name", .help = "What to call the file in messages"},
                         {.names = "--prefer",
                          .help = "Settle conflicts for this side, and leave no markers",
                          .choices = {"ours", "theirs"}}},
                        runMerge});
}

} // namespace alcove::editor::cli
