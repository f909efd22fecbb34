#include "sight/space/beam_search.hpp"
#include "sight/space/eye_volume.hpp"
#include "sight/tolerances.hpp"

#include <alcove/sight.hpp>

namespace alcove {

struct FloorSight::State {
    sight::Surfaces surfaces;
    sight::Blockers blockers;
    sight::BeamSearch search;
    std::optional<Frustum> frustum;
};

FloorSight::FloorSight(const LevelIndex& index, const Box& box) : state_(std::make_unique<State>()) {
    const CameraSettings& camera = index.level().camera;
    const Box gathered = box.grown(cameraOffset(camera) + 10 * sight::closedGap);
    state_->surfaces.gather(index, gathered);
    state_->blockers.reset(state_->surfaces, gathered);
    if (camera.rig == Rig::TopDown) {
        state_->frustum.emplace(camera, camera.heading, -camera.pitch);
    }
}

FloorSight::~FloorSight() = default;

bool FloorSight::isHidden(std::span<const Vec2> stands, HeightRange floor, const Body& body) {
    constexpr int mostSteps = 2000; // The caller can divide the floor instead.
    const Level& level = state_->surfaces.index().level();
    const sight::Volume volume = sight::eyeVolumeOver(state_->surfaces, stands, floor);
    const sight::EyeTree eyes = volume.surface({1, 0});
    if (eyes.empty() || volume.eyeInside(body, eyes)) {
        return false;
    }
    return !state_->search.run(state_->blockers, {.eyes = &eyes,
                                                  .body = body,
                                                  .reach = sightReach(level.camera, level.fog),
                                                  .frustum = state_->frustum ? &*state_->frustum : nullptr,
                                                  .mostSteps = mostSteps});
}

} // namespace alcove
