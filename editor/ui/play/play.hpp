#pragma once

#include <cstdint>

// What other panels may ask of the 3D view and the play-test.

namespace alcove {
struct Level;
}

namespace alcove::editor {
struct Finding;
}

namespace alcove::editor::ui {

class Context;

/// Shows a visible spawn through the camera that sees it, with the enemy standing there. Does nothing for a finding
/// that has no sight line.
void lookFromHere(Context& context, const Finding& finding);

/// Starts a play-test of any level, such as a generated floor, from its start.
void playLevel(Context& context, const Level& level, std::uint64_t seed);

} // namespace alcove::editor::ui
