#pragma once

#include "preview/play_test.hpp"

namespace alcove::editor::preview {

struct Viewing {
    std::optional<View> freeCamera; ///< Looks on from elsewhere, through no fog, while the game keeps its own camera.
    bool roofs = true;
};

/// The play-test as it looks now. The scene refers to it, so draw it before the next `advance`.
Scene sceneOf(const PlayTest& play, const Viewing& viewing = {});

} // namespace alcove::editor::preview
