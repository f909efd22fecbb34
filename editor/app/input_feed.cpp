#include "app/input_feed.hpp"

#include "app/imgui_bridge.hpp"
#include "render/opengl.hpp"
#include "ui/imgui_compat.hpp"

#include <GLFW/glfw3.h>

#include <cfloat>

namespace alcove::editor::app {

namespace {

using ui::KeyPosition;

/// A field takes this long to open and gain the keyboard; letters typed ahead wait for it.
constexpr int framesToFocus = 3;

constexpr auto keyPositions = std::to_array<std::pair<int, KeyPosition>>({
    {GLFW_KEY_W, KeyPosition::W},
    {GLFW_KEY_A, KeyPosition::A},
    {GLFW_KEY_S, KeyPosition::S},
    {GLFW_KEY_D, KeyPosition::D},
    {GLFW_KEY_Q, KeyPosition::Q},
    {GLFW_KEY_E, KeyPosition::E},
    {GLFW_KEY_R, KeyPosition::R},
    {GLFW_KEY_F, KeyPosition::F},
    {GLFW_KEY_C, KeyPosition::C},
    {GLFW_KEY_SPACE, KeyPosition::Space},
    {GLFW_KEY_LEFT_SHIFT, KeyPosition::Shift},
    {GLFW_KEY_RIGHT_SHIFT, KeyPosition::Shift},
    {GLFW_KEY_LEFT_CONTROL, KeyPosition::Control},
    {GLFW_KEY_RIGHT_CONTROL, KeyPosition::Control},
    {GLFW_KEY_LEFT_ALT, KeyPosition::Alt},
    {GLFW_KEY_UP, KeyPosition::Up},
    {GLFW_KEY_DOWN, KeyPosition::Down},
    {GLFW_KEY_LEFT, KeyPosition::Left},
    {GLFW_KEY_RIGHT, KeyPosition::Right},
});

bool isModifierKey(int key) {
    return key >= GLFW_KEY_LEFT_SHIFT && key <= GLFW_KEY_RIGHT_SUPER;
}

void turnCommandIntoControl(KeyChanged& event) {
    if (event.key == GLFW_KEY_LEFT_SUPER || event.key == GLFW_KEY_RIGHT_SUPER) {
        event.key = GLFW_KEY_LEFT_CONTROL;
    }
    if ((event.modifiers & GLFW_MOD_SUPER) != 0) {
        event.modifiers |= GLFW_MOD_CONTROL;
    }
}

ui::Shortcut shortcutOf(const KeyChanged& event) {
    return {event.name, (event.modifiers & GLFW_MOD_CONTROL) != 0, (event.modifiers & GLFW_MOD_SHIFT) != 0,
            (event.modifiers & GLFW_MOD_ALT) != 0};
}

} // namespace

ui::FrameInput InputFeed::take(std::deque<Event>& events, bool mouseCaptured) {
    if (std::exchange(captured_, mouseCaptured) != mouseCaptured) {
        pointer_.reset(); // The pointer jumps as it is taken or let go.
    }
    // A field that has just lost the keyboard may still hand its text over.
    const bool typing = ImGui::IsAnyItemActive();
    if (!typing && !wasTyping_) {
        ui::widgetState().standIns.forget();
    }
    wasTyping_ = typing;
    frame_ = {};
    given_ = {};
    active_ = !events.empty();
    restFrames_ = std::max(restFrames_ - 1, 0);
    while (!events.empty() && std::visit([this](const auto& event) { return apply(event); }, events.front())) {
        events.pop_front();
    }

    frame_.input.heldKeys = held_;
    ui::compat::setModifiers(frame_.input.held(KeyPosition::Control), frame_.input.held(KeyPosition::Shift),
                             frame_.input.held(KeyPosition::Alt));
    frame_.now = Window::now();
    return std::move(frame_);
}

bool InputFeed::apply(const MouseMoved& event) {
    if (given_.button && !captured_) {
        return false;
    }
    const Vec2 place{event.x, event.y};
    if (captured_) {
        frame_.input.mouseTravel += place - pointer_.value_or(place);
    } else {
        ui::compat::setPointer({static_cast<float>(event.x), static_cast<float>(event.y)});
        given_.move = true;
    }
    pointer_ = place;
    return true;
}

bool InputFeed::apply(const MouseLeft& /*event*/) {
    if (given_.button) {
        return false;
    }
    if (!captured_ && !ImGui::IsAnyMouseDown()) {
        ui::compat::setPointer({-FLT_MAX, -FLT_MAX});
    }
    return true;
}

bool InputFeed::apply(const ButtonChanged& event) {
    if (given_.move || given_.button || given_.key || given_.letter) {
        return false;
    }
    if (event.button < ImGuiMouseButton_COUNT) {
        ui::compat::setButton(event.button, event.down);
    }
    given_.button = true;
    restFrames_ = event.down || captured_ ? 0 : framesToFocus;
    return true;
}

bool InputFeed::apply(const WheelTurned& event) {
    if (given_.move || given_.button) {
        return false;
    }
    ui::compat::turnWheel({static_cast<float>(event.x), static_cast<float>(event.y)});
    return true;
}

bool InputFeed::apply(KeyChanged event) {
    if (commandIsControl_) {
        turnCommandIntoControl(event);
    }
    const ui::Shortcut shortcut = shortcutOf(event);
    const bool isModifier = isModifierKey(event.key);
    // Letters reach a field as LetterTyped, so any number of their keys fit in a frame.
    const bool onlyTypes = ImGui::GetIO().WantTextInput && !shortcut.control &&
                           (event.name.size() <= 1 || event.name == "Space") && event.key != GLFW_KEY_PAUSE;
    const bool mustBeSeen = !isModifier && !onlyTypes && !event.repeat;
    if (given_.button || given_.key || (mustBeSeen && (given_.letter || given_.move)) ||
        (restFrames_ > 0 && event.down && !event.repeat)) {
        return false;
    }
    for (const auto& [key, position] : keyPositions) {
        if (key == event.key) {
            held_[static_cast<std::size_t>(position)] = event.down;
        }
    }
    ImGuiBridge::setKey(event.name, event.down);
    if (event.down && !event.name.empty() && (!event.repeat || frame_.input.presses.empty())) {
        frame_.input.presses.push_back(shortcut);
    }
    pauseCount_ += event.key == GLFW_KEY_PAUSE && !event.down ? 1 : 0;
    given_.key = mustBeSeen;
    if (mustBeSeen && event.down && !captured_ && (shortcut.control || event.name.size() > 1)) {
        restFrames_ = framesToFocus;
    }
    return true;
}

bool InputFeed::apply(const LetterTyped& event) {
    if (given_.button) {
        return false;
    }
    if (const auto letter = ui::widgetState().standIns.hide(static_cast<char32_t>(event.letter))) {
        ImGui::GetIO().AddInputCharacter(*letter);
    }
    given_.letter = true;
    return true;
}

bool InputFeed::apply(const FilesDropped& event) {
    frame_.dropped = event.paths;
    return true;
}

bool InputFeed::apply(WindowChanged event) {
    given_.exposure = true;
    frame_.cameBack = frame_.cameBack || event == WindowChanged::CameBack;
    frame_.closeRequested = frame_.closeRequested || event == WindowChanged::CloseRequested;
    return true;
}

} // namespace alcove::editor::app
