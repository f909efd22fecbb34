#pragma once

#include <array>

namespace alcove::editor {

/// In the order in which they are tried: from what a designer would most likely have put there, to a last resort.
enum class CoverStyle {
    Prop,     ///< One of the territory's own that gives cover, against a wall.
    Buttress, ///< A thick stub of wall.
    Pillar,   ///< A square pier near a wall.
    Nook,     ///< A longer wall that may turn a corner, for a room that is seen into from several sides.
    Screen,   ///< A thin wall that stands free.
};

inline constexpr std::array coverStyleNames{"prop", "buttress", "pillar", "nook", "screen"};

inline const char* nameOf(CoverStyle style) {
    return coverStyleNames.at(static_cast<std::size_t>(style));
}

} // namespace alcove::editor
