#pragma once

#include "formats/engine/graph.hpp"
#include "formats/importing/import.hpp"

// A scene of an engine's as a source to import. It has a feature for each of its objects, in the same order.

namespace alcove::editor::imports {

struct EngineSource {
    const engine::Engine* engine = nullptr;
    engine::Graph graph;
    engine::Files files;
    ImportOptions saved; ///< The project's choices.
};

} // namespace alcove::editor::imports

namespace alcove::editor::engine {

using imports::ImportOptions;
using imports::Role;
using imports::Source;

/// Stands in for the colliders beside every mesh that cannot be read.
inline constexpr std::string_view missingSelector = "missing";

/// `files` may hold edits to try out.
Source loadEngineSource(const Path& scene, Files files = {});

/// A selector that may be the right one for a role.
struct Guess {
    std::string selector;
    std::size_t count = 0;
    int score = 0;
};

/// The likeliest first.
std::vector<Guess> guessesFor(const imports::SourceMap& map, Role role);

/// Those that are taken unasked.
std::vector<std::string> guessedSelectors(const imports::SourceMap& map, Role role);

/// What picks this object along with others like it, the likeliest first; and last, what picks it alone.
std::vector<Guess> selectorsLike(const imports::SourceMap& map, std::size_t object, Role role);

/// Those of the selectors that pick something in this scene.
std::vector<std::string> selectorsPicking(const imports::SourceMap& map, std::vector<std::string> selectors);

/// The project's choices, less those that pick nothing here and so are for its other scenes.
ImportOptions savedChoicesFor(const Source& source);

/// The options given, then the project's, then guesses. A given selector that picks nothing is an InputError.
ImportOptions settledOptions(const Source& source, ImportOptions given);

/// The options given, and for those that were not, the earlier ones that still pick something.
ImportOptions withEarlierChoices(const Source& source, ImportOptions given, const ImportOptions& earlier);

/// In the graph's order.
std::vector<std::size_t> objectsPicked(const imports::SourceMap& map, const std::vector<std::string>& selectors);

/// In the level's axes.
Vec3 placeOf(const Graph& graph, std::size_t object);
double facingOf(const Graph& graph, std::size_t object);

void buildEngineLevel(const Source& source, const ImportOptions& options, imports::Import& made, Progress* progress);

} // namespace alcove::editor::engine
