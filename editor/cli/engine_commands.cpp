#include "cli/engine_commands.hpp"

#include "base/text.hpp"
#include "cli/commands.hpp"
#include "cli/import_options.hpp"
#include "cli/level_options.hpp"
#include "document/storage/storage.hpp"
#include "document/storage/store.hpp"
#include "formats/engine/follow.hpp"
#include "formats/engine/link.hpp"
#include "formats/engine/project_scenes.hpp"

#include <alcove/input_error.hpp>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include <ostream>

namespace alcove::editor::cli {
namespace {

/// What the user must know to trust the findings.
void noteDoubts(const std::string& name, const imports::ImportReport& report, const Console& console) {
    for (const imports::ImportReport::Taken& taken : report.taken) {
        for (const std::string& selector : taken.guessed ? taken.selectors : std::vector<std::string>()) {
            console.note(fmt::format("{}: guessed --{} \"{}\"", name, imports::nameOf(taken.role).id, selector));
        }
    }
    for (const std::string& line : report.guessed) {
        console.note(fmt::format("{}: {}", name, line));
    }
    for (const std::string& line : report.skipped) {
        console.note(fmt::format("{}: skipped {}", name, line));
    }
}

/// Over a whole folder, a selector need not pick something in every scene. Once spawn points have been chosen, a
/// build server must not begin to guess at others.
imports::ImportOptions pickingIn(const imports::Source& source, imports::ImportOptions options) {
    const auto& saved = source.map.engine->saved.choices;
    if (saved.contains(imports::Role::Spawns)) {
        options.choices.insert(*saved.find(imports::Role::Spawns));
    }
    for (auto& [role, selectors] : options.choices) {
        selectors = engine::selectorsPicking(source.map, selectors);
    }
    if (options.standIns) {
        options.standIns = engine::selectorsPicking(source.map, *options.standIns);
    }
    return options;
}

void noteIfPassedOver(const imports::Source& source, const Console& console) {
    const std::vector<std::string> guessed = engine::guessedSelectors(source.map, imports::Role::Spawns);
    if (!guessed.empty() && engine::isLevelOrRoom(source, {.choices = {{imports::Role::Spawns, guessed}}})) {
        const engine::Graph& graph = source.map.engine->graph;
        console.note(fmt::format("{}: not checked, since the chosen spawn points are not in it; it may have \"{}\"",
                                 engine::nameWithin(graph.project, graph.file), guessed.front()));
    }
}

ExitCode runApply(const Arguments& arguments, const Console& console) {
    const std::filesystem::path path = arguments.path("PATH");
    const Store store = Store::open(path);
    Project project = store.project();
    const auto isLinked = [](const ProjectLevel& entry) { return engine::linkOf(entry.level).has_value(); };
    const auto linked = std::ranges::find_if(project.levels, isLinked);
    const ProjectLevel entry = arguments.has("--level") || linked == project.levels.end()
                                   ? levelNamed(project, arguments.text("--level"))
                                   : *linked;
    if (!arguments.has("--level") && std::ranges::count_if(project.levels, isLinked) > 1) {
        throw InputError(toUtf8(path), "", "several of its levels are from an engine; name one with --level");
    }
    const engine::WriteBack plan = engine::planWriteBack(entry.level, path, arguments.has("--shared"));
    const bool isDry = arguments.has("--dry-run");
    if (!isDry || !plan.conflicts.empty()) {
        engine::writeBack(plan);
    }
    // The level follows, so that its next edits are measured from what the engine has now.
    if (!isDry && (!plan.files.empty() || !plan.addedSpawns.empty())) {
        Level followed = engine::followScene(entry.level, path, plan.addedSpawns, console.progress).level;
        project.catalog = followed.catalog;
        editById(project.levels, entry.id)->level = std::move(followed);
        shareCatalog(project);
        store.save(project);
    }
    if (console.json) {
        nlohmann::ordered_json json{{"written", !isDry}};
        addWriteBackJson(json, plan);
        console.printJson(json);
        return ExitCode::Fine;
    }
    console.out << (isDry ? plan.diff() : "");
    printWriteBack(plan, console.out);
    console.out << (isDry ? "Nothing was written.\n" : "");
    return ExitCode::Fine;
}

} // namespace

bool namesEngineFiles(const Arguments& arguments) {
    const std::filesystem::path path = arguments.path("PATH");
    return engine::engineOfScene(path) != nullptr ||
           (!findProjectFolder(path) && engine::engineOfFolder(path) != nullptr);
}

std::vector<std::string> forEachScene(const Arguments& arguments, const Console& console,
                                      const std::function<void(const std::string&, imports::Import&)>& use) {
    const std::filesystem::path path = arguments.path("PATH");
    const imports::ImportOptions options = importOptionsOf(arguments);
    const auto take = [&](const imports::Source& source, const imports::ImportOptions& its) {
        const engine::Graph& graph = source.map.engine->graph;
        const std::string name = engine::nameWithin(graph.project, graph.file);
        imports::Import made = convertSource(source, its, console.progress);
        saveChoicesIfAsked(arguments, source, its);
        noteDoubts(name, made.report, console);
        use(name, made);
    };
    const engine::Engine* engine = engine::engineOfFolder(path);
    if (engine == nullptr) {
        take(engine::loadEngineSource(path), options);
        return {};
    }
    if (arguments.has("--save-choices")) {
        throw InputError(toUtf8(path), "--save-choices", "choose on one scene, and then check the folder");
    }
    std::vector<std::string> unread;
    std::size_t taken = 0;
    for (const std::filesystem::path& scene : engine::scenesUnder(path, *engine)) {
        try {
            const imports::Source source = engine::loadEngineSource(scene);
            if (const imports::ImportOptions its = pickingIn(source, options); engine::isLevelOrRoom(source, its)) {
                take(source, its);
                ++taken;
            } else {
                noteIfPassedOver(source, console);
            }
        } catch (const InputError& error) {
            unread.emplace_back(error.what());
        }
    }
    if (taken == 0 && unread.empty()) {
        throw InputError(
            toUtf8(path), "",
            "no scene or prefab here has spawn points that Alcove can find; say which they are with --spawns");
    }
    return unread;
}

void addWriteBackJson(nlohmann::ordered_json& json, const engine::WriteBack& plan) {
    for (const char* list : {"changed", "notWritten"}) {
        json.emplace(list, nlohmann::ordered_json::array());
    }
    for (const auto& [file, what] : plan.changed) {
        json["changed"].push_back({{"file", file}, {"what", what}});
    }
    for (const std::string& line : plan.notWritten) {
        json["notWritten"].push_back(line);
    }
    json["diff"] = json.value("diff", "") + plan.diff();
}

void printWriteBack(const engine::WriteBack& plan, std::ostream& out) {
    for (const auto& [file, what] : plan.changed) {
        out << file << ": " << what << '\n';
    }
    for (const std::string& line : plan.notWritten) {
        out << "not written: " << line << '\n';
    }
    out << fmt::format("{} in {}.\n", counted(plan.changed.size(), "change"), counted(plan.files.size(), "file"));
}

Option sharedOption() {
    return {"--shared", "Change an inherited point in its own prefab or scene, and so in every instance",
            Option::Kind::Flag};
}

void addApplyCommand(std::vector<Command>& commands) {
    commands.push_back(
        {.name = "apply",
         .summary = "Write a level's spawn and table edits into the Unity or Godot files that it came from",
         .options = {pathOption(),
                     levelOption(),
                     sharedOption(),
                     {"--dry-run", "Show the diff, and write nothing", Option::Kind::Flag}},
         .run = runApply});
}

} // namespace alcove::editor::cli
