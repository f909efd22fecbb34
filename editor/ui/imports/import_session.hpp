#pragma once

#include "formats/engine/engine_source.hpp"
#include "formats/importing/record.hpp"
#include "ui/imports/import_preview.hpp"

#include <memory>

namespace alcove::editor::ui {

class Context;

enum class ImportTarget { NewLevel, NewProject, Template, OpenLevel };

/// What the import dialog is showing. The preview follows the choices, one background job at a time.
struct ImportSession {
    struct Request {
        imports::ImportOptions options;
        ImportTarget target = ImportTarget::NewLevel;

        bool operator==(const Request&) const = default;
    };

    /// The answer to a request. If there is an error, the rest is as far as it got.
    struct Outcome {
        Request request;
        std::shared_ptr<const imports::Source> source;
        std::vector<imports::SelectorOffer> offers;
        imports::Import made;
        std::string summary;
        std::string error;

        // For a scene of an engine's.
        imports::ImportOptions settled;
        std::map<imports::Role, std::vector<engine::Guess>> guesses;
        std::map<imports::Role, std::vector<std::size_t>> picked;
        std::map<std::string, std::size_t> counts; ///< Of each selector in force.
    };

    std::filesystem::path file;
    Request request;
    std::optional<Outcome> outcome;
    ImportPreview preview;
    bool canUpdate = false;
    bool scatter = false;
    std::string search;

    // For a scene of an engine's.
    imports::Role role = imports::Role::Spawns; ///< The one being chosen.
    std::optional<std::size_t> object;
    std::vector<engine::Guess> likeObject;
    std::set<std::size_t> unfolded;
    bool savesChoices = true;

    bool showsEngineScene() const { return outcome && outcome->source && outcome->source->map.engine; }

    /// Those chosen, or else those that the preview took.
    std::vector<std::string> selectorsFor(imports::Role wanted) const;

    bool isCurrent() const { return outcome && outcome->request == request; }
};

/// Starts work on the session's request, unless it is answered or some work is under way.
void refreshImport(Context& context, const std::shared_ptr<ImportSession>& session);

/// Puts the previewed import where it was asked for, as one undo step.
void finishImport(Context& context, const ImportSession& session);

} // namespace alcove::editor::ui
