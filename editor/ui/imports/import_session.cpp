#include "ui/imports/import_session.hpp"

#include "analysis/placement/scatter.hpp"
#include "document/document.hpp"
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

void answerRequest(ImportSession::Outcome& outcome, const std::filesystem::path& file, const Level& open,
                   Progress& progress) {
    imports::ImportOptions options = outcome.request.options;
    options.asTemplate = outcome.request.target == ImportTarget::Template;
    try {
        if (!outcome.source) {
            outcome.source = std::make_shared<const imports::Source>(imports::loadSource(file, options.part));
        }
        outcome.offers = imports::offerSelectors(outcome.source->map);
        outcome.made = imports::convertSource(*outcome.source, options, &progress);
        if (outcome.request.target == ImportTarget::OpenLevel) {
            imports::keepEarlierWork(outcome.made, open);
        }
        outcome.summary = imports::LevelCounts(outcome.made.level).text();
    } catch (const InputError& error) {
        outcome.error = error.what();
    } catch (const Cancelled&) {
        outcome.error = "The preview was cancelled. Change a choice to start it again.";
    } catch (const std::bad_alloc&) {
        outcome.error = "There is not enough memory for this map.";
    }
}

void placeImport(Context& context, ImportTarget target, const Level& level) {
    Document& document = context.document();
    if (target == ImportTarget::NewProject) {
        context.openUnsaved(projectOf(level));
        return;
    }
    std::string id;
    const auto addToProject = [&](Project& project) {
        id = target == ImportTarget::Template ? imports::addImportedTemplate(project.catalog, level)
                                              : addLevel(project, level);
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
    const ImportTarget target = session.request.target;
    Level level = session.outcome->made.level;
    if (target == ImportTarget::NewLevel) {
        level = imports::withProjectCatalog(std::move(level), context.document().project());
    }
    const bool scatter = session.scatter && target != ImportTarget::Template;
    context.startJob({.title = "Importing", .work = [level, target, scatter](Progress& progress) -> Action {
                          Level finished = level;
                          if (scatter) {
                              scatterSpawns(finished, {.progress = &progress});
                          }
                          return [finished, target](Context& ui) { placeImport(ui, target, finished); };
                      }});
}

} // namespace alcove::editor::ui
