#pragma once

#include <alcove/settings.hpp>

#include <vector>

namespace alcove::editor {

struct CameraPreset {
    const char* name;
    CameraSettings camera;
};

std::vector<CameraPreset> cameraPresets();

/// The preset's rig, with the aspect and the custom properties of `current`, which belong to the game.
CameraSettings withPreset(const CameraSettings& current, const CameraPreset& preset);

} // namespace alcove::editor
