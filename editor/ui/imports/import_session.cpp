#include "ui/imports/import_session.hpp"

#include "analysis/placement/scatter.hpp"
#include "base/text.hpp"
#include "document/document.hpp"
#include "formats/engine/saved_choices.hpp"
#include "formats/importing/into_project.hpp"
#include "ui/context.hpp"
#include "ui/imports/import_dialog.hpp"

#include <alcove/input_error.hpp>
#include <alcove/text_file.hpp>

namespace alcove::editor::ui {
namespace {

constexpr const char* previewJobTitle = "Reading the map";

std::string sourcePreferenceKey(const std::string& fileName) {
    return "import.source." + fileName;
}

void describeEngineScene(ImportSession::Outcome& outcome, const imports::ImportOptions& options) {
    const imports::SourceMap& map = outcome.source->map;
    outcome.settled = engine::settledOptions(*outcome.source, options);
    for (const imports::Role role : {imports::Role::Spawns, imports::Role::Rooms, imports::Role::Start}) {
        outcome.guesses[role] = engine::guessesFor(map, role);
    }
    for (const auto& [role, selectors] : outcome.settled.choices) {
        outcome.picked[role] = engine::objectsPicked(map, selectors);
        for (const std::string& selector : selectors) {
            outcome.counts[selector] = engine::objectsPicked(map, {selector}).size();
        }
    }
}

void answerRequest(ImportSession::Outcome& outcome, const std::filesystem::path& file, const Level& open,
                   Progress& progress) {
    imports::ImportOptions options = outcome.request.options;
    options.asTemplate = outcome.request.target == ImportTarget::Template;
    if (outcome.request.target != ImportTarget::OpenLevel) {
        options.sheets.clear();
        options.alone = false;
        options.splitsOpenGround = true;
    }
    try {
        if (!outcome.source) {
            outcome.source = std::make_shared<const imports::Source>(imports::loadSource(file, options.part));
        }
        if (outcome.source->map.engine) {
            describeEngineScene(outcome, options);
        } else {
            outcome.offers = imports::offerSelectors(outcome.source->map);
        }
        outcome.made = imports::convertSource(*outcome.source, options, &progress);
        if (outcome.request.target == ImportTarget::OpenLevel) {
            imports::keepEarlierWork(outcome.made, open);
            for (const imports::Import& other : std::exchange(outcome.made.others, {})) {
                outcome.made.report.skipped.push_back("level \"" + other.level.name +
                                                      "\", which is a level of its own");
            }
        }
        outcome.summary = imports::LevelCounts(outcome.made.level).text();
        if (!outcome.made.others.empty()) {
            outcome.summary += "; and " + counted(outcome.made.others.size(), "separate level");
        }
    } catch (const InputError& error) {
        outcome.error = error.what();
    } catch (const Cancelled&) {
        outcome.error = "The preview was cancelled. Change a choice to start it again.";
    } catch (const std::bad_alloc&) {
        outcome.error = "There is not enough memory for this map.";
    }
}

void placeImport(Context& context, ImportTarget target, const std::vector<Level>& levels) {
    Document& document = context.document();
    const Level& level = levels.front();
    const auto addOthers = [&](Project& project) {
        std::for_each(levels.begin() + 1, levels.end(), [&](const Level& other) { addNewLevel(project, other); });
    };
    if (target == ImportTarget::NewProject) {
        Project project = projectOf(level);
        addOthers(project);
        context.openUnsaved(std::move(project));
        return;
    }
    std::string id;
    const auto addToProject = [&](Project& project) {
        id = target == ImportTarget::Template ? imports::addImportedTemplate(project.catalog, level)
                                              : addNewLevel(project, level);
        addOthers(project);
    };
    if (target == ImportTarget::OpenLevel) {
        context.edit("Import again", [&](Level& open) { open = level; });
    } else if (!document.editProject("Import " + level.name, addToProject)) {
        return;
    } else if (target == ImportTarget::Template) {
        document.showTemplate(id);
    } else {
        document.showLevel(id);
    }
    context.show("plan");
    context.toast("Imported " + imports::LevelCounts(level).text(), Tone::Good);
}

} // namespace

std::vector<std::string> ImportSession::selectorsFor(imports::Role wanted) const {
    if (request.options.choices.contains(wanted)) {
        return request.options.choices.at(wanted);
    }
    const auto& taken = outcome->made.report.taken;
    const auto guess = std::ranges::find(taken, wanted, &imports::ImportReport::Taken::role);
    return guess == taken.end() ? std::vector<std::string>() : guess->selectors;
}

std::filesystem::path rememberedSource(const Context& context, const std::string& fileName) {
    return pathFromUtf8(context.preference(sourcePreferenceKey(fileName)));
}

void refreshImport(Context& context, const std::shared_ptr<ImportSession>& session) {
    if (session->isCurrent() || context.isJobRunning(previewJobTitle)) {
        return;
    }
    ImportSession::Outcome next{session->request};
    if (session->outcome && session->outcome->request.options.part == next.request.options.part) {
        next.source = session->outcome->source;
    }
    const auto work = [session, next, file = session->file, open = context.level()](Progress& progress) -> Action {
        ImportSession::Outcome outcome = next;
        answerRequest(outcome, file, open, progress);
        return [session, outcome, preview = ImportPreview(outcome.made.level)](Context&) {
            session->outcome = outcome;
            session->preview = preview;
        };
    };
    context.startJob({.title = previewJobTitle, .blocks = false, .work = work});
}

void finishImport(Context& context, const ImportSession& session) {
    context.setPreference(sourcePreferenceKey(toUtf8(session.file.filename())),
                          toUtf8(std::filesystem::absolute(session.file)));
    if (session.showsEngineScene() && session.savesChoices) {
        engine::saveChoices(*session.outcome->source, session.outcome->settled);
    }
    const ImportTarget target = session.request.target;
    std::vector<Level> levels{session.outcome->made.level};
    std::ranges::transform(session.outcome->made.others, std::back_inserter(levels), &imports::Import::level);
    for (Level& level : target == ImportTarget::NewLevel ? std::span(levels) : std::span<Level>()) {
        level = imports::withProjectCatalog(std::move(level), context.document().project());
    }
    const bool scatter = session.scatter && target != ImportTarget::Template;
    context.startJob({.title = "Importing", .work = [levels, target, scatter](Progress& progress) -> Action {
                          std::vector<Level> finished = levels;
                          for (Level& level : scatter ? std::span(finished) : std::span<Level>()) {
                              scatterSpawns(level, {.progress = &progress});
                          }
                          return [finished, target](Context& ui) { placeImport(ui, target, finished); };
                      }});
}

} // namespace alcove::editor::ui
