#pragma once

#include "app/window.hpp"
#include "ui/shell/shell.hpp"

namespace alcove::editor::app {

/// Hands the window's events to ImGui and the shell, a frame's worth at a time.
///
/// ImGui sees one state of the mouse and keys in each frame. Were all that came during a slow frame given at once, a
/// quick click would vanish or land where the pointer went next. So a frame ends at each change that must be seen.
class InputFeed {
public:
    /// Takes this frame's events from the front of the queue.
    ui::FrameInput take(std::deque<Event>& events, bool mouseCaptured);

    /// Whether the last `take` took anything, or is holding events back.
    bool wasActive() const { return active_; }

    /// Whether the last `take` heard that the window's pixels were lost.
    bool wasExposed() const { return given_.exposure; }

    /// How often the Pause key has been pressed. Tests send it after other events, to learn when those are done.
    int pauseCount() const { return pauseCount_; }

    /// For Apple's keyboards, on which the Command key does what Ctrl does on others. Ctrl goes on working.
    void takeCommandForControl(bool takes) { commandIsControl_ = takes; }

private:
    // Each returns false to leave the event for the next frame.
    bool apply(const MouseMoved& event);
    bool apply(const MouseLeft& event);
    bool apply(const ButtonChanged& event);
    bool apply(const WheelTurned& event);
    bool apply(KeyChanged event);
    bool apply(const LetterTyped& event);
    bool apply(const FilesDropped& event);
    bool apply(WindowChanged event);

    /// What this frame has been given so far.
    struct Given {
        bool move = false;
        bool button = false;
        bool key = false;
        bool letter = false;
        bool exposure = false;
    };

    ui::FrameInput frame_;
    Given given_;
    decltype(ui::Input::heldKeys) held_;
    std::optional<Vec2> pointer_;
    bool commandIsControl_ = false;
    bool captured_ = false;
    bool active_ = false;
    bool wasTyping_ = false;
    int restFrames_ = 0;
    int pauseCount_ = 0;
};

} // namespace alcove::editor::app
