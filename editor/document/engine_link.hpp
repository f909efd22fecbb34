#pragma once

#include <alcove/level.hpp>

namespace alcove::editor {

/// The key under which a level remembers the scene of Unity's or Godot's that it came from.
inline constexpr std::string_view engineLinkKey = "engineLink";

inline bool isFromEngine(const Level& level) {
    return std::ranges::count(level.extras.unknownKeys, engineLinkKey, &UnknownKey::key) > 0;
}

} // namespace alcove::editor
