#include "ui/play/play_state.hpp"

#include "preview/floors.hpp"
#include "ui/context.hpp"
#include "ui/play/picture.hpp"
#include "ui/play/play.hpp"
#include "ui/play/scene_views.hpp"
#include "ui/probe.hpp"

#include <alcove/angles.hpp>

#include <fmt/core.h>

namespace alcove::editor::ui {
namespace {

Level withChosenRig(Level level, const PlayState& state) {
    if (state.rig && *state.rig != level.camera.rig) {
        level.camera.rig = *state.rig;
        level.camera.height.reset();
    }
    return level;
}

void applyEdits(Context& context, PlayState& state) {
    state.project = context.document().project();
    state.revision = context.document().revision();
    const ProjectLevel* followed = findById(state.project.levels, state.levelId);
    state.test->applySettings(withChosenRig(followed != nullptr ? followed->level : state.test->level(), state));
}

const char* nameOfPlayState(const PlayState& state) {
    if (!state.running) {
        return "stopped";
    }
    if (state.test->defeated()) {
        return "defeated";
    }
    return state.paused ? "paused" : "playing";
}

int propsOut(const World& world) {
    int props = 0;
    world.forEachEntity([&](const Entity& entity) {
        if (entity.kind == EntityKind::Prop || entity.kind == EntityKind::DrawnProp) {
            ++props;
        }
    });
    return props;
}

void reportPlay(const PlayState& state) {
    probe::report("play.state", nameOfPlayState(state));
    if (const preview::PlayTest* test = state.test.get()) {
        const Room* room = test->world().index().roomHolding(test->feet());
        probe::report("play.room", room != nullptr ? room->id : "");
        probe::report("play.active", std::to_string(test->livingEnemies()));
        probe::report("play.props", std::to_string(propsOut(test->world())));
        probe::report("play.spawned", std::to_string(test->journal().enemiesSpawned()));
        probe::report("play.popIns", std::to_string(test->journal().popInCount()));
        probe::report("play.floor", std::to_string(test->world().floor() + 1));
        probe::report("play.position", fmt::format("{:.2f} {:.2f}", test->position().x, test->position().y));
        probe::report("play.elevation", fmt::format("{:.2f}", test->feet().z));
        probe::report("play.eye", fmt::format("{:.2f}", test->view().eye.z));
        probe::report("play.time", fmt::format("{:.4f}", test->world().time()));
        probe::report("play.speed", fmt::format("{}", state.speed));
        probe::report("play.yaw", fmt::format("{:.1f}", test->yaw()));
    }
}

} // namespace

void startPlay(Context& context) {
    auto& state = context.shared<PlayState>();
    state.project = context.document().project();
    state.revision = context.document().revision();
    state.levelId = context.document().stage().level;
    const auto nextFloor = [&state](const Level& left, int floor) {
        ProjectLevel next = preview::floorAfter(state.project, {state.levelId, left}, state.seed, floor);
        state.levelId = next.id;
        return withChosenRig(std::move(next.level), state);
    };
    const Level level = withChosenRig(state.foreignLevel.value_or(context.level()), state);
    state.test = std::make_unique<preview::PlayTest>(
        level, preview::PlayOptions{state.seed, state.from, nextFloor, state.fromElevation});
    if (!state.running) {
        state.cameFromPlan = !context.isShowing("3d");
        context.show("pools");
        forgetModels(context);
    }
    state.running = true;
    state.paused = false;
    state.minimap = {};
    state.viewing.freeCamera.reset();
    stopLooking(context);
    context.show("3d");
}

void stopPlay(Context& context) {
    auto& state = context.shared<PlayState>();
    state.mouseLooks = false;
    state.rig.reset();
    if (std::exchange(state.running, false) && state.cameFromPlan) {
        context.show("plan");
    }
}

void playLevel(Context& context, const Level& level, std::uint64_t seed) {
    auto& state = context.shared<PlayState>();
    state.foreignLevel = level;
    state.from.reset();
    state.fromElevation.reset();
    state.rig.reset();
    state.seed = seed;
    startPlay(context);
}

void choosePlayRig(Context& context, std::optional<Rig> rig) {
    auto& state = context.shared<PlayState>();
    state.rig = rig;
    if (state.running) {
        applyEdits(context, state);
    }
}

void toggleFreeCamera(Context& context) {
    auto& state = context.shared<PlayState>();
    if (state.viewing.freeCamera) {
        state.viewing.freeCamera.reset();
        return;
    }
    // High enough to take in the room or, in a streamed level, the whole live window.
    const Streamer* streamer = state.test->terrain().streamer();
    const double windowSide = streamer != nullptr ? streamer->map().boundsOf(streamer->window()).size().x : 0;
    const double height = std::clamp(1.2 * windowSide, 20.0, 80.0);
    const Vec3 player = state.test->feet();
    const Vec2 behind = player.plan() - directionOf(state.test->view().yaw) * (0.35 * height);
    state.viewing.freeCamera = preview::lookAt(atHeight(behind, player.z + height), player);
}

void keepPlayCurrent(Context& context) {
    auto& state = context.shared<PlayState>();
    if (state.running && state.revision != context.document().revision()) {
        applyEdits(context, state);
    }
    if (probe::isOn()) {
        reportPlay(state);
    }
}

RoomLook lookOf(const RoomStatus& status) {
    if (!status.spawned) {
        return {"asleep", colors::muted};
    }
    if (status.stowed) {
        return {"stowed", colors::accent};
    }
    if (status.waiting > 0) {
        return {"waiting to be unseen", colors::warning};
    }
    if (status.living > 0) {
        return {"fighting", colors::error};
    }
    return status.cleared ? RoomLook{"cleared", colors::good} : RoomLook{"more to come", colors::warning};
}

} // namespace alcove::editor::ui
