#pragma once

#include <alcove/level.hpp>

#include <map>

namespace alcove::editor {

/// The most objects of one prefab that the caps allow.
struct PoolBound {
    std::int64_t oneRoom = 0;
    std::int64_t allRooms = 0; ///< With every room awake and nothing killed.
    std::string neediest;      ///< The room that asks for `oneRoom`.
};

/// For each prefab that some room of the level can ask for.
std::map<std::string, PoolBound> poolBounds(const Level& level);

} // namespace alcove::editor
