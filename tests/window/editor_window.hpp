#pragma once

#include "support/paths.hpp"
#include "window/process.hpp"

#include <alcove/vector.hpp>

#include <functional>
#include <map>

namespace alcove::test {

/// Each from 0 to 255.
struct ScreenColor {
    int red = 0;
    int green = 0;
    int blue = 0;
};

/// The real editor on a display of its own, worked with real mouse and key events.
///
/// It aims by the report of ui/probe.hpp, and never sleeps for a guessed time: each action ends with a press of Pause,
/// and returns when the editor reports that it has dealt with that press and has nothing left to do. What cannot be
/// done throws, with the editor's state in the message.
class EditorWindow {
public:
    EditorWindow();
    ~EditorWindow();

    /// Settings and autosaves last from one start to the next.
    void start(const std::vector<std::string>& arguments = {});
    void crash();
    int waitForExit();

    struct Outcome {
        int exitCode = 0;
        std::string output;
    };

    /// Runs any program on this display, with the editor's environment and `extra`.
    Outcome runProgram(const std::vector<std::string>& command, const std::vector<std::string>& extra = {});

    /// An item's name is "scope/name". It is scrolled into view first.
    void click(const std::string& item);
    void dragBy(const std::string& item, Vec2 pixels);

    /// Clicks a field, replaces its text and presses Enter.
    void fill(const std::string& item, const std::string& words);

    /// Such as "ctrl+s", in xdotool's words.
    void press(const std::string& keys);
    void type(const std::string& words);

    /// Holds a key down until the condition is met.
    void holdUntil(const std::string& key, const std::string& what, const std::function<bool()>& condition);

    /// Through the command palette.
    void runCommand(const std::string& title);

    /// Answers the file browser that is open.
    void chooseFile(const std::filesystem::path& path);

    void exportLevel(const std::filesystem::path& file);

    void clickPlan(Vec2 place);
    /// In, or out if `notches` is negative.
    void zoomPlan(Vec2 place, int notches);

    /// `whileHeld` runs at the end of the drag, before the button is let go.
    void dragPlan(Vec2 from, Vec2 to, const std::function<void()>& whileHeld = {});

    void dragPixels(Vec2 from, Vec2 to, const std::function<void()>& whileHeld = {});

    /// Where the editing view in 3D shows a place.
    Vec2 pixelInScene(Vec3 place) const;
    void clickPixel(Vec2 pixel);
    void pointAtPlan(Vec2 place);
    void drop(const std::filesystem::path& file);

    /// Takes the pointer off the window and back, as a user does who has been in another program.
    void comeBack();

    bool has(const std::string& item) const { return items_.contains(item); }
    Vec2 placeOf(const std::string& item) const;

    /// Empty if it is not reported.
    std::string fact(const std::string& key) const;
    std::vector<std::string> factsStarting(const std::string& prefix) const;
    void waitUntil(const std::string& what, const std::function<bool()>& condition);

    /// The pixels on screen within a marker's width of a place on the plan.
    std::vector<ScreenColor> colorsAround(Vec2 place) const { return colorsAroundPixel(pixelOf(place)); }
    std::vector<ScreenColor> colorsAroundPixel(Vec2 pixel) const;

    /// Saves the screen as NAME.xwd, if ALCOVE_SCREENSHOTS names a folder.
    void keepScreenshot(const std::string& name) const;

    std::filesystem::path configFolder() const { return scratch_ / "config"; }

private:
    struct Item {
        Vec2 at;
        std::string visibility;
    };

    std::vector<std::string> environment() const;
    Vec2 pixelOf(Vec2 place) const;
    Vec2 aimAt(const std::string& item);
    void send(const std::vector<std::string>& words);
    void act(const std::vector<std::string>& words);
    void readProbe();
    [[noreturn]] void fail(const std::string& what) const;

    TempFolder scratch_;
    std::optional<Process> server_;
    std::optional<Process> editor_;
    std::string display_;
    int pauses_ = 0;
    std::map<std::string, Item> items_;
    std::map<std::string, std::string> facts_;
};

/// A copy of the sample project in `folder`.
std::filesystem::path copyOfSample(const std::filesystem::path& folder);

/// The one that was built, unless ALCOVE_EDITOR names another: an installed one, or a script that starts it in Wine.
std::string editorProgram();

} // namespace alcove::test
