#include "document/camera_presets.hpp"

namespace alcove::editor {

std::vector<CameraPreset> cameraPresets() {
    return {
        {"First person", {}},
        {"First person, wide", {.fov = 75}},
        {"Over the shoulder",
         {.rig = Rig::ThirdPerson, .fov = 55, .height = 1.8, .boomLength = 2, .shoulderOffset = 0.6, .yawRange = 180}},
        {"Chase camera", {.rig = Rig::ThirdPerson, .height = 2.4, .boomLength = 4, .shoulderOffset = 0}},
        {"Top-down", {.rig = Rig::TopDown, .fov = 50, .height = 10, .pitch = 70}},
        {"Isometric", {.rig = Rig::TopDown, .fov = 35, .height = 10, .pitch = 50, .heading = 45}},
    };
}

CameraSettings withPreset(const CameraSettings& current, const CameraPreset& preset) {
    CameraSettings camera = preset.camera;
    camera.aspect = current.aspect;
    camera.eyeRange = current.eyeRange;
    camera.extras = current.extras;
    return camera;
}

} // namespace alcove::editor
