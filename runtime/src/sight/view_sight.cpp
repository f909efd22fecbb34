#include "sight/line_search.hpp"
#include "sight/space/space_sight.hpp"
#include "sight/tolerances.hpp"
#include "sight/viewpoints.hpp"

#include <alcove/view_sight.hpp>

namespace alcove {

struct ViewSight::Scratch {
    sight::Scene scene;
    sight::LineSearch search;
    sight::Surfaces surfaces;
    sight::Blockers blockers;
    sight::PointSight inSpace;
};

ViewSight::ViewSight() : scratch_(std::make_unique<Scratch>()) {
    scratch_->search.warmUp();
    scratch_->scene.walls.reserve(1024);
    scratch_->scene.solids.reserve(256);
    scratch_->scene.roofs.reserve(64);
    scratch_->surfaces.warmUp();
    scratch_->blockers.warmUp();
    scratch_->inSpace.warmUp();
}

ViewSight::ViewSight(ViewSight&&) noexcept = default;
ViewSight& ViewSight::operator=(ViewSight&&) noexcept = default;
ViewSight::~ViewSight() = default;

bool ViewSight::sees(const LevelIndex& index, const View& view, const Body& body) {
    return look(index, view, body) == Answer::Seen;
}

bool ViewSight::maySee(const LevelIndex& index, const View& view, const Body& body) {
    return look(index, view, body) != Answer::Unseen;
}

ViewSight::Answer ViewSight::look(const LevelIndex& index, const View& view, const Body& body) {
    const Level& level = index.level();
    const double reach = sightReach(level.camera, level.fog);
    if (distance(view.eye.plan(), body.at) > reach + body.radius) {
        return Answer::Unseen;
    }
    Box between = Box::around(body.at, body.radius);
    between.add(view.eye.plan());
    scratch_->scene.gather(index, between.grown(2 * sight::closedGap));

    const Frustum frustum(level.camera, view.yaw, view.pitch);
    if (!scratch_->scene.flat || body.elevation != 0 || view.eye.z < 0 || !sight::hasOneEyeHeight(level.camera)) {
        constexpr int mostSteps = 5000; // This runs within a frame.
        scratch_->surfaces.gather(index, between.grown(2 * sight::closedGap));
        scratch_->blockers.reset(scratch_->surfaces, between);
        const auto sighting = scratch_->inSpace.lineFrom(
            view.eye, scratch_->blockers, {.body = body, .reach = reach, .frustum = &frustum, .mostSteps = mostSteps});
        if (!sighting) {
            return Answer::Unseen;
        }
        return sighting->proven ? Answer::Seen : Answer::InDoubt;
    }

    const std::array eye = sight::speckAt(view.eye.plan());
    const auto sighting = scratch_->search.run(
        scratch_->scene, {.eyes = eye, .eyeHeight = view.eye.z, .body = body, .reach = reach, .frustum = &frustum});
    if (!sighting) {
        return Answer::Unseen;
    }
    // The search tries few lines from an eye that is in or over the body itself, so there a doubt counts as seen.
    const bool isSeen = sighting->proven || distance(view.eye.plan(), body.at) <= body.radius;
    return isSeen ? Answer::Seen : Answer::InDoubt;
}

} // namespace alcove
