#include "analysis/checks/check.hpp"
#include "analysis/placement/fix.hpp"
#include "cli/commands.hpp"
#include "cli/cover_option.hpp"
#include "cli/engine_commands.hpp"
#include "cli/import_options.hpp"
#include "cli/level_options.hpp"
#include "document/derive.hpp"
#include "document/duplicate_ids.hpp"
#include "document/edits/locator.hpp"
#include "document/storage/storage.hpp"
#include "formats/engine/graph.hpp"

#include <alcove/input_error.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <ostream>

namespace alcove::editor::cli {
namespace {

nlohmann::ordered_json planPoint(Vec2 point) {
    return {point.x, point.y};
}

nlohmann::ordered_json coverJson(const Cover& wall) {
    nlohmann::ordered_json cover{
        {"room", wall.room}, {"style", nameOf(wall.style)}, {"height", wall.height}, {"solid", wall.solid}};
    if (wall.elevation) {
        cover["elevation"] = *wall.elevation;
    }
    for (const Vec2 point : wall.points) {
        cover["points"].push_back(planPoint(point));
    }
    return cover;
}

nlohmann::ordered_json fixJson(const FixPlan& plan) {
    const auto none = nlohmann::ordered_json::array();
    nlohmann::ordered_json result{{"moved", none}, {"unfixed", none}, {"cover", none}};
    for (const SpawnMove& move : plan.moves) {
        result["moved"].push_back({{"spawn", move.spawn.id},
                                   {"room", move.spawn.room},
                                   {"from", planPoint(move.from.plan())},
                                   {"to", planPoint(move.to.plan())},
                                   {"fromElevation", move.from.z},
                                   {"elevation", move.to.z},
                                   {"detached", move.detaches}});
    }
    for (const UnfixedSpawn& left : plan.unfixed) {
        result["unfixed"].push_back({{"spawn", left.spawn.id},
                                     {"room", left.spawn.room},
                                     {"reason", left.reason},
                                     {"cover", left.cover ? coverJson(left.cover->wall) : nullptr}});
    }
    for (const Cover& wall : plan.cover) {
        result["cover"].push_back(coverJson(wall));
    }
    return result;
}

void printFix(const FixPlan& plan, const Level& level, std::ostream& out) {
    const Locator locator;
    const auto named = [&](const ObjectRef& spawn) { return nameOfSpawn(*locator.room(level, spawn.room), spawn.id); };
    for (const SpawnMove& move : plan.moves) {
        const std::string height = move.to.z != move.from.z ? fmt::format(" at elevation {}", move.to.z) : "";
        out << fmt::format("moved {} by {:.2f} m to ({}, {}){}{}\n", named(move.spawn), distance(move.from, move.to),
                           move.to.x, move.to.y, height,
                           move.detaches ? "; its room no longer follows its template" : "");
    }
    for (const UnfixedSpawn& left : plan.unfixed) {
        out << fmt::format("left {}: {}{}\n", named(left.spawn), left.reason,
                           left.cover ? "; --add-cover would hide it" : "");
    }
    out << fmt::format("Moved: {}. Cover built: {}. Left visible: {}.\n", plan.moves.size(), plan.cover.size(),
                       plan.unfixed.size());
}

/// Imports, fixes and writes back each scene.
ExitCode fixScenes(const Arguments& arguments, const Console& console) {
    if (arguments.has("--add-cover") || arguments.has("--output")) {
        throw InputError("", "--in-place",
                         "cover and level files are not written this way; import the scene, and fix that level");
    }
    FixPlan all;
    nlohmann::ordered_json written = nlohmann::ordered_json::object();
    bool leavesErrors = false;
    const auto unread = forEachScene(arguments, console, [&](const std::string& /*name*/, imports::Import& made) {
        const FixPlan plan = planFix(made.level, {.progress = console.progress});
        applyFix(made.level, plan);
        const engine::WriteBack back = engine::planWriteBack(made.level, {}, arguments.has("--shared"));
        engine::writeBack(back);
        leavesErrors =
            leavesErrors || !back.notWritten.empty() || hasErrors(checkLevel(made.level, {.rules = errorRules()}));
        std::ranges::copy(plan.moves, std::back_inserter(all.moves));
        std::ranges::copy(plan.unfixed, std::back_inserter(all.unfixed));
        addWriteBackJson(written, back);
        if (!console.json) {
            printFix(plan, made.level, console.out);
            printWriteBack(back, console.out);
        }
    });
    if (console.json) {
        written.update(fixJson(all));
        console.printJson(written);
    }
    for (const std::string& trouble : unread) {
        console.err << "not fixed: " << trouble << '\n';
    }
    return !unread.empty() ? ExitCode::BadInput : leavesErrors ? ExitCode::FoundErrors : ExitCode::Fine;
}

Level levelToFix(const Arguments& arguments, const Console& console) {
    if (engine::engineOfScene(arguments.path("PATH")) == nullptr) {
        return openLevel(arguments.path("PATH"), arguments.text("--level"));
    }
    Level level;
    forEachScene(arguments, console,
                 [&](const std::string& /*name*/, imports::Import& made) { level = std::move(made.level); });
    return level;
}

ExitCode runFix(const Arguments& arguments, const Console& console) {
    if (arguments.has("--in-place")) {
        if (!namesEngineFiles(arguments)) {
            throw InputError(arguments.text("PATH"), "--in-place",
                             "this is for Unity's or Godot's files; give a level's own name to -o");
        }
        return fixScenes(arguments, console);
    }
    if (!arguments.has("--output")) {
        throw InputError("", "", "--output is required, or for a scene of Unity's or Godot's, --in-place");
    }
    const Output output(arguments.path("--output"), arguments.outputTerms("fix"));
    Level level = levelToFix(arguments, console);
    for (const Duplicate& duplicate : duplicatesIn(level)) {
        settleDuplicate(level, duplicate.thing);
        console.note(fmt::format("the second {} called \"{}\" has been given an id of its own", duplicate.noun,
                                 duplicate.sharedId));
    }
    const FixPlan plan = planFix(level, {.buildCover = arguments.has("--add-cover"),
                                         .progress = console.progress,
                                         .coverStyle = coverStyleOf(arguments)});
    applyFix(level, plan);
    console.note(output.write(level));
    if (console.json) {
        console.printJson(fixJson(plan));
    } else {
        printFix(plan, level, console.out);
    }
    return hasErrors(checkLevel(level, {.rules = errorRules()})) ? ExitCode::FoundErrors : ExitCode::Fine;
}

} // namespace

void addFixCommand(std::vector<Command>& commands) {
    commands.push_back(
        {.name = "fix",
         .summary = "Move each visible or misplaced spawn to the nearest hidden place in its room",
         .options = withImportChoices(
             {scenePathOption(),
              {"-o,--output", "The level file to write"},
              {"--in-place", "Write the moves into the Unity or Godot files themselves", Option::Kind::Flag},
              sharedOption(),
              levelOption(),
              {.names = "--add-cover",
               .help = "Build cover where a room has no hidden place",
               .kind = Option::Kind::Flag},
              coverStyleOption()}),
         .run = runFix});
}

} // namespace alcove::editor::cli
