#include "formats/engine/engine_source.hpp"

#include "base/platform/platform.hpp"
#include "base/rounding.hpp"
#include "document/storage/safe_write.hpp"
#include "formats/engine/saved_choices.hpp"
#include "formats/engine/tables.hpp"
#include "formats/importing/readers.hpp"

#include <alcove/input_error.hpp>
#include <alcove/text_file.hpp>

#include <fmt/core.h>

namespace alcove::editor {
namespace engine {
namespace {

void labelListed(const Field& field, const std::string& label, std::vector<imports::Feature>& features) {
    if (field.object && std::ranges::count(features[*field.object].labels, label) == 0) {
        features[*field.object].labels.push_back(label);
    }
    for (const Field& item : field.items) {
        labelListed(item, label, features);
    }
}

/// A character's model is often called the same as its scene, and is not a second one of them.
bool isInsideInstanceOf(const Graph& graph, const Object& object, const std::string& source) {
    const Object* parent = object.parent ? &graph.objects[*object.parent] : nullptr;
    return parent != nullptr &&
           (std::ranges::count(parent->instanceOf, source) > 0 || isInsideInstanceOf(graph, *parent, source));
}

imports::Feature featureOfObject(const Graph& graph, std::size_t index, const char* tagKind) {
    const Object& object = graph.objects[index];
    imports::Feature feature{.layer = object.parent ? graph.pathOf(*object.parent) : "", .name = object.name};
    feature.centre = placeOf(graph, index).plan();
    if (!object.type.empty()) {
        feature.classes.push_back(object.type);
    }
    for (const std::size_t record : object.records) {
        feature.labels.push_back("script:" + graph.records[record].script);
    }
    for (const std::string& source : object.instanceOf) {
        if (!isInsideInstanceOf(graph, object, source)) {
            feature.labels.push_back("instance:" + source);
        }
    }
    for (const std::string& tag : object.tags) {
        feature.labels.push_back(tagKind + tag);
    }
    if (object.parent && object.hasPlace) {
        feature.labels.push_back("children:" + graph.objects[*object.parent].name);
    }
    feature.labels.push_back("path:" + graph.pathOf(index));
    return feature;
}

imports::SourceMap mapOfScene(const Path& scene, Files files) {
    auto source =
        std::make_shared<imports::EngineSource>(imports::EngineSource{engineOfScene(scene), {}, std::move(files)});
    if (source->engine == nullptr) {
        throw InputError(toUtf8(scene), "", "not a scene or prefab of Unity's or Godot's");
    }
    if (const auto project = source->engine->projectOf(scene); project && hasInterruptedSave(*project)) {
        finishInterruptedSave(*project);
        source->files = {};
    }
    const Graph& graph = source->graph = source->engine->read(scene, source->files);
    source->saved = loadChoices(graph.project);

    imports::SourceMap map{.name = toUtf8(scene.stem())};
    for (std::size_t index = 0; index < graph.objects.size(); ++index) {
        map.features.push_back(featureOfObject(graph, index, source->engine->tagSelector));
    }
    for (const Record& record : graph.records) {
        for (const Field& field : record.fields.items) {
            labelListed(field, "field:" + record.script + "." + field.name, map.features);
        }
    }
    map.skipped.assign(graph.skipped.begin(), graph.skipped.end());
    map.engine = std::move(source);
    return map;
}

Path absoluteScene(const Path& scene) {
    return std::filesystem::absolute(platform::ordinaryPath(scene)).lexically_normal();
}

void refuseIfPicksNothing(const Source& source, const std::string& selector, Role role) {
    if (!selectorsPicking(source.map, {selector}).empty()) {
        return;
    }
    std::string offers;
    constexpr std::size_t mostOffers = 5;
    const std::vector<Guess> guesses = guessesFor(source.map, role);
    for (const Guess& guess : std::span(guesses).first(std::min(guesses.size(), mostOffers))) {
        offers += fmt::format("{} \"{}\" ({})", offers.empty() ? "; try" : ",", guess.selector, guess.count);
    }
    throw InputError(toUtf8(source.path), "", fmt::format("\"{}\" picks nothing{}", selector, offers));
}

} // namespace

Source loadEngineSource(const Path& scene, Files files) {
    return {scene, &imports::formatOf({scene}), mapOfScene(absoluteScene(scene), std::move(files))};
}

std::vector<std::size_t> objectsPicked(const imports::SourceMap& map, const std::vector<std::string>& selectors) {
    std::set<std::size_t> picked;
    for (const std::string& selector : selectors) {
        if (selector != missingSelector) {
            std::ranges::copy(selectFeatures(map, selector), std::inserter(picked, picked.end()));
        }
    }
    std::erase_if(picked, [&](std::size_t object) { return !map.engine->graph.objects[object].hasPlace; });
    return {picked.begin(), picked.end()};
}

std::vector<std::string> selectorsPicking(const imports::SourceMap& map, std::vector<std::string> selectors) {
    std::erase_if(selectors, [&](const std::string& selector) {
        return selector != missingSelector && selectFeatures(map, selector).empty();
    });
    return selectors;
}

ImportOptions savedChoicesFor(const Source& source) {
    ImportOptions saved = withEarlierChoices(source, {}, source.map.engine->saved);
    if (saved.table && !saved.table->script.empty() &&
        std::ranges::count(source.map.engine->graph.records, saved.table->script, &Record::script) == 0) {
        saved.table.reset();
    }
    return saved;
}

ImportOptions settledOptions(const Source& source, ImportOptions given) {
    const ImportOptions saved = savedChoicesFor(source);
    for (const auto& [role, selectors] : given.choices) {
        for (const std::string& selector : selectors) {
            refuseIfPicksNothing(source, selector, role);
        }
    }
    for (const std::string& selector : given.standIns.value_or(std::vector<std::string>())) {
        refuseIfPicksNothing(source, selector, Role::Walls);
    }
    given.choices.insert(saved.choices.begin(), saved.choices.end());
    for (const Role role : {Role::Spawns, Role::Rooms, Role::Start}) {
        if (!given.choices.contains(role)) {
            given.choices[role] = guessedSelectors(source.map, role);
        }
    }
    given.standIns = given.standIns ? given.standIns : saved.standIns;
    given.table = completedTable(source.map.engine->graph, given.table ? given.table : saved.table);
    return given;
}

ImportOptions withEarlierChoices(const Source& source, ImportOptions given, const ImportOptions& earlier) {
    for (const auto& [role, selectors] : earlier.choices) {
        if (std::vector<std::string> kept = selectorsPicking(source.map, selectors);
            !kept.empty() || selectors.empty()) {
            given.choices.try_emplace(role, std::move(kept));
        }
    }
    if (!given.standIns && earlier.standIns) {
        given.standIns = selectorsPicking(source.map, *earlier.standIns);
    }
    given.table = given.table ? given.table : earlier.table;
    return given;
}

Vec3 placeOf(const Graph& graph, std::size_t object) {
    constexpr double finestPlace = 1e-5; // A float's noise lies below this.
    const Vec3 place = graph.toLevel.point(graph.objects[object].world.origin());
    return atHeight(roundTo(place.plan(), finestPlace), roundTo(place.z, finestPlace));
}

double facingOf(const Graph& graph, std::size_t object) {
    constexpr double finestAngle = 1e-3;
    return roundTo(imports::facingOf((graph.toLevel * graph.objects[object].world).direction(graph.forward)),
                   finestAngle);
}

} // namespace engine

imports::SourceMap imports::readEngineSource(const SourceFile& file) {
    const engine::Path scene = engine::absoluteScene(file.path);
    engine::Files files;
    files.replace(scene, file.bytes);
    return engine::mapOfScene(scene, std::move(files));
}

} // namespace alcove::editor
