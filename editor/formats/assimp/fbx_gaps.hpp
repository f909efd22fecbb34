#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

// Two things in an FBX file that decide what is cover, and that assimp loses.

namespace alcove::editor::imports {

/// assimp drops a property of the type "Visibility". This renames the type to one that it reads.
std::string withReadableVisibility(std::string bytes);

/// The ids of each model's materials, by the model's name. assimp gives all the models that share a mesh the materials
/// of the first. Models of one name that differ are given an id that no material has.
std::map<std::string, std::vector<std::int64_t>> materialsOfModels(std::string_view bytes);

} // namespace alcove::editor::imports
