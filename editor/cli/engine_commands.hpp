#pragma once

#include "cli/command.hpp"
#include "formats/engine/write_back.hpp"
#include "formats/importing/import.hpp"

#include <functional>

namespace alcove::editor::cli {

/// Whether PATH is a scene or prefab of Unity's or Godot's, or a folder of such a project.
bool namesEngineFiles(const Arguments& arguments);

/// Imports the scene at PATH, or each one under that folder that is a level or room, with the import's options. `use`
/// gets its name within its project. Returns what was wrong with those under a folder that could not be read.
std::vector<std::string> forEachScene(const Arguments& arguments, const Console& console,
                                      const std::function<void(const std::string& name, imports::Import& made)>& use);

void addWriteBackJson(nlohmann::ordered_json& json, const engine::WriteBack& plan);
void printWriteBack(const engine::WriteBack& plan, std::ostream& out);

Option sharedOption();

} // namespace alcove::editor::cli
