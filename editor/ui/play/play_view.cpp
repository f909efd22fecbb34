#include "ui/context.hpp"
#include "ui/play/picture.hpp"
#include "ui/play/play_state.hpp"
#include "ui/probe.hpp"
#include "ui/widgets/form.hpp"
#include "ui/widgets/widgets.hpp"

#include <alcove/angles.hpp>

#include <fmt/core.h>

namespace alcove::editor::ui {
namespace {

constexpr double keyTurnRate = 120;
constexpr double degreesPerPixel = 0.12;

double keyAxis(const Input& input, KeyPosition more, KeyPosition less) {
    return (input.held(more) ? 1 : 0) - (input.held(less) ? 1 : 0);
}

bool canJump(const CameraSettings& camera) {
    return camera.jumpHeight() > 0;
}

std::string playHint(const PlayState& state) {
    if (state.viewing.freeCamera) {
        return "WASD: fly    Q, E: down, up    Shift: faster    C: back to the player";
    }
    const CameraSettings& camera = state.test->level().camera;
    return fmt::format("WASD: move    Arrows or mouse: turn    {}{}    E: use    K: kill all    Esc: {}",
                       canJump(camera) ? "Space: jump    Q: attack" : "Space: attack",
                       camera.eyeHeights().low < camera.eyeHeight ? "    Shift: crouch" : "",
                       state.mouseLooks ? "free the mouse" : "stop");
}

preview::Controls readControls(Context& context, const PlayState& state) {
    const Input& input = context.input();
    const double sideArrows = keyAxis(input, KeyPosition::Right, KeyPosition::Left);
    const bool arrowsTurn = state.viewing.freeCamera || state.test->level().camera.rig != Rig::TopDown;
    const Vec2 travel = state.mouseLooks ? input.mouseTravel : Vec2{};
    const bool space = input.held(KeyPosition::Space) || input.pressed("Space");
    const bool jumps = canJump(state.test->level().camera);
    return {.move = {keyAxis(input, KeyPosition::D, KeyPosition::A) + (arrowsTurn ? 0 : sideArrows),
                     std::clamp(keyAxis(input, KeyPosition::W, KeyPosition::S) +
                                    keyAxis(input, KeyPosition::Up, KeyPosition::Down),
                                -1.0, 1.0)},
            .turn = -sideArrows * keyTurnRate * context.frameSeconds() - travel.x * degreesPerPixel,
            .tilt = keyAxis(input, KeyPosition::R, KeyPosition::F) * keyTurnRate / 2 * context.frameSeconds() -
                    travel.y * degreesPerPixel,
            .attack = (space && !jumps) || input.held(KeyPosition::Q) ||
                      (state.mouseLooks && ImGui::IsMouseDown(ImGuiMouseButton_Left)),
            .use = input.pressed("E") || input.pressed("Shift+E"),
            .jump = space && jumps,
            .crouch = input.held(KeyPosition::Shift)};
}

void fly(View& view, const Level& level, const preview::Controls& controls, const Input& input, double seconds) {
    const double pace = (input.held(KeyPosition::Shift) ? 30 : 10) * seconds;
    view.yaw = wrapDegrees(view.yaw + controls.turn);
    view.pitch = std::clamp(view.pitch + controls.tilt, -89.0, 89.0);
    const Vec2 ahead = directionOf(view.yaw);
    const Vec2 step = (ahead * controls.move.y - leftOf(ahead) * controls.move.x) * pace;
    view.eye += atHeight(step, keyAxis(input, KeyPosition::E, KeyPosition::Q) * pace);
    if (level.ground && level.structures.empty()) {
        view.eye.z = std::max(view.eye.z, 0.3);
    }
}

void runPlayKeys(Context& context, PlayState& state) {
    constexpr std::array<std::pair<const char*, const char*>, 5> keys{{{"P", "play.pause"},
                                                                       {"N", "play.step"},
                                                                       {"K", "play.killAll"},
                                                                       {"C", "play.freeCamera"},
                                                                       {"V", "play.nextRig"}}};
    for (const auto& [key, command] : keys) {
        if (context.input().pressed(key)) {
            context.run(command);
        }
    }
    if (context.input().pressed("M")) {
        state.overlays.minimap = !state.overlays.minimap;
    }
    if (context.input().pressed("Escape") && !std::exchange(state.mouseLooks, false)) {
        stopPlay(context);
    }
}

void advancePlay(Context& context, PlayState& state) {
    // A slow frame, such as the first, must not carry the player across a room.
    constexpr double longestFrame = 0.1;
    const double seconds = std::min(longestFrame, context.frameSeconds());
    preview::Controls controls = readControls(context, state);
    if (state.viewing.freeCamera) {
        fly(*state.viewing.freeCamera, state.test->level(), controls, context.input(), seconds);
        controls = {};
    }
    state.test->aids = state.aids;
    if (std::exchange(state.stepOnce, false)) {
        state.test->advance(preview::PlayTest::tick, controls);
    } else if (!state.paused) {
        state.test->advance(seconds * state.speed, controls);
    }
    if (!state.paused || context.input().heldKeys.any()) {
        context.requestFrame();
    }
}

void drawPlayOptions(Context& context, PlayState& state) {
    text("Show", colors::muted, Font::Small);
    checkbox("Minimap", state.overlays.minimap);
    checkbox("Triggers", state.overlays.triggers);
    checkbox("Enemy paths", state.overlays.paths);
    checkbox("Roofs", state.viewing.roofs);
    if (state.test->terrain().streamer() != nullptr) {
        checkbox("Streaming window", state.overlays.streaming);
    }
    ImGui::Separator();
    text("Aids", colors::muted, Font::Small);
    checkbox("Invulnerable", state.aids.invulnerable);
    checkbox("Enemies hold still", state.aids.enemiesHoldStill);
    ImGui::Separator();
    drawQualityChoices(context);
}

void drawSpeedChoice(PlayState& state) {
    std::vector<Choice> choices;
    for (const char* speed : {"0.25", "0.5", "1", "2", "4"}) {
        choices.push_back({std::to_string(choices.size()), fmt::format("{}x", speed)});
    }
    std::string chosen = std::to_string(std::lround(std::log2(state.speed)) + 2);
    ImGui::SetNextItemWidth(scaled(72));
    if (choiceInput("Speed", chosen, choices)) {
        state.speed = std::exp2(std::stoi(chosen) - 2);
    }
    tooltip("Speed");
}

void drawRigChoice(Context& context, const PlayState& state) {
    std::string chosen = std::to_string(static_cast<int>(state.test->level().camera.rig));
    ImGui::SetNextItemWidth(scaled(124));
    if (choiceInput("Camera rig", chosen, {{"0", "First person"}, {"1", "Third person"}, {"2", "Top-down"}})) {
        choosePlayRig(context, static_cast<Rig>(std::stoi(chosen)));
    }
    tooltip("Camera rig (V)", "For this play-test only. The Problems list is about the level's own rig.");
}

} // namespace

void drawPlayView(Context& context) {
    auto& state = context.shared<PlayState>();
    Picture picture = Picture::inWindow(state.test->level().camera.aspect);
    ImGui::SetCursorScreenPos(picture.topLeft);
    const bool clicked = ImGui::InvisibleButton("game", picture.size);
    probe::nameItem("game");
    probe::report("play.picture", fmt::format("{} {}", picture.size.x, picture.size.y));
    state.mouseLooks = (state.mouseLooks || clicked) && (!state.paused || state.viewing.freeCamera);

    context.captureKeyboard();
    runPlayKeys(context, state);
    if (state.mouseLooks) {
        context.captureMouse();
    }
    advancePlay(context, state);
    context.setHint(playHint(state));

    const preview::Scene scene = preview::sceneOf(*state.test, state.viewing);
    showScene(context, scene, picture);
    drawPlayOverlays(state, scene, picture);
    drawHud(state, picture);
}

void drawPlayControls(Context& context) {
    auto& state = context.shared<PlayState>();
    const auto control = [&](const char* icon, std::string_view name, const char* command, bool active = false) {
        if (iconButton(icon, name, active)) {
            context.run(command);
        }
        ImGui::SameLine();
    };
    control(icons::pause, "Pause (P)", "play.pause", state.paused);
    control(icons::stepForward, "Step (N)", "play.step");
    control(icons::repeat, "Restart", "play.restart");
    control(icons::random, "Restart with a new seed", "play.reseed");
    drawSpeedChoice(state);
    ImGui::SameLine();
    drawRigChoice(context, state);
    ImGui::SameLine();
    control(icons::videoCamera, "Free camera (C)", "play.freeCamera", state.viewing.freeCamera.has_value());
    if (iconButton(icons::sliders, "Play options")) {
        ImGui::OpenPopup("options");
    }
    if (ImGui::BeginPopup("options")) {
        drawPlayOptions(context, state);
        ImGui::EndPopup();
    }
}

} // namespace alcove::editor::ui
