#pragma once

#include "formats/engine/files.hpp"
#include "formats/importing/import.hpp"

#include <alcove/json/tree.hpp>
#include <alcove/json/writer.hpp>

// What a designer has chosen once, for a whole project of an engine's.

namespace alcove::editor::engine {

inline constexpr const char* choicesFileName = "alcove-choices.json";

/// Nothing is chosen if the project has no such file.
imports::ImportOptions loadChoices(const Path& project);

/// Keeps what the file has for whatever `options` leave out, and for the project's other scenes.
void saveChoices(const imports::Source& scene, imports::ImportOptions options);

// The members that the file and a level's link have in common.
imports::ImportOptions readChoices(json::Node object);
void writeChoices(json::Writer& writer, const imports::ImportOptions& options);

/// "EnemySpawnData" or "EnemySpawnData:min=Least,max=Most,enemies=Kinds,weight=Chance", or "none".
imports::TableChoice parseTableChoice(const std::string& text);
std::string textOf(const imports::TableChoice& table);

} // namespace alcove::editor::engine
