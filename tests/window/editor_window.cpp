#include "window/editor_window.hpp"

#include "base/platform/platform.hpp"
#include "window/file_drop.hpp"

#include <alcove/frustum.hpp>

#include <fmt/core.h>

#include <chrono>
#include <cmath>
#include <csignal>
#include <fstream>
#include <sstream>
#include <thread>

namespace alcove::test {

namespace {

namespace fs = std::filesystem;

/// Only a hang takes this long, however busy the machine is.
constexpr std::chrono::seconds patience{120};
constexpr std::chrono::milliseconds pollInterval{10};

/// Wider than the window, which leaves somewhere for the pointer to go.
constexpr int screenWidth = 1640;
constexpr int screenHeight = 900;

std::vector<std::string> movingTo(Vec2 pixel, const std::vector<std::string>& then = {}) {
    std::vector<std::string> words{"mousemove", std::to_string(std::lround(pixel.x)),
                                   std::to_string(std::lround(pixel.y))};
    words.insert(words.end(), then.begin(), then.end());
    return words;
}

std::uint32_t bigEndianAt(const std::string& bytes, std::size_t offset) {
    std::uint32_t value = 0;
    for (const char byte : bytes.substr(offset, 4)) {
        value = value << 8U | static_cast<unsigned char>(byte);
    }
    return value;
}

} // namespace

fs::path copyOfSample(const fs::path& folder) {
    fs::create_directories(folder);
    for (const char* part : {"alcove-project.json", "assets", "territories"}) {
        fs::copy(sourceFolder() / part, folder / part, fs::copy_options::recursive);
    }
    return folder;
}

std::string editorProgram() {
    return editor::platform::environmentPath("ALCOVE_EDITOR").value_or(programFolder() / "alcove-editor");
}

EditorWindow::EditorWindow() {
    // The server picks a free display, and prints its number once it is ready.
    const fs::path log = scratch_ / "server.log";
    server_.emplace(std::vector<std::string>{"Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-fbdir",
                                             scratch_.path(), "-screen", "0",
                                             fmt::format("{}x{}x24", screenWidth, screenHeight)},
                    std::vector<std::string>{}, log);
    waitUntil("Xvfb to start", [&] {
        if (server_->exitCode()) {
            fail("Xvfb ended: " + readBytes(log));
        }
        std::ifstream lines(log);
        for (std::string line; std::getline(lines, line) && !lines.eof();) {
            if (!line.empty() && line.find_first_not_of("0123456789") == std::string::npos) {
                display_ = ":" + line;
            }
        }
        return !display_.empty();
    });
}

EditorWindow::~EditorWindow() = default;

std::vector<std::string> EditorWindow::environment() const {
    return {"DISPLAY=" + display_,
            "WAYLAND_DISPLAY",
            "DBUS_SESSION_BUS_ADDRESS",
            "LC_ALL=C.UTF-8",
            "LIBGL_ALWAYS_SOFTWARE=1",
            "ALCOVE_CONFIG_DIR=" + configFolder().string(),
            "ALCOVE_PROBE=" + (scratch_ / "probe").string()};
}

void EditorWindow::start(const std::vector<std::string>& arguments) {
    editor_.reset();
    fs::remove(scratch_ / "probe");
    pauses_ = 0;
    send(movingTo({screenWidth / 2.0, 4}));
    std::vector<std::string> command{editorProgram()};
    command.insert(command.end(), arguments.begin(), arguments.end());
    editor_.emplace(command, environment(), scratch_ / "editor.log");
    waitUntil("the first frames", [&] { return fact("settled") == "0"; });
    // The probe's pixels are taken for the screen's. Wine leaves room above the window for a title bar.
    send({"search", "--onlyvisible", "--name", "Alcove", "windowmove", "0", "0"});
}

void EditorWindow::crash() {
    editor_->stop(SIGKILL);
    editor_.reset();
}

int EditorWindow::waitForExit() {
    waitUntil("the editor to end", [&] { return editor_->exitCode().has_value(); });
    const int code = editor_->wait();
    editor_.reset();
    return code;
}

EditorWindow::Outcome EditorWindow::runProgram(const std::vector<std::string>& command,
                                               const std::vector<std::string>& extra) {
    std::vector<std::string> entries = environment();
    entries.insert(entries.end(), extra.begin(), extra.end());
    const int code = Process(command, entries, scratch_ / "program.log").wait();
    return {code, readBytes(scratch_ / "program.log")};
}

void EditorWindow::send(const std::vector<std::string>& words) {
    std::vector<std::string> command{"xdotool"};
    command.insert(command.end(), words.begin(), words.end());
    if (const Outcome outcome = runProgram(command); outcome.exitCode != 0) {
        fail("xdotool failed: " + outcome.output);
    }
}

void EditorWindow::act(const std::vector<std::string>& words) {
    send(words);
    send({"key", "Pause"});
    const std::string expected = std::to_string(++pauses_);
    waitUntil("the editor to settle", [&] { return fact("settled") == expected || editor_->exitCode() == 0; });
}

void EditorWindow::readProbe() {
    items_.clear();
    facts_.clear();
    std::ifstream file(scratch_ / "probe");
    for (std::string line; std::getline(file, line);) {
        std::istringstream fields(line);
        std::string kind;
        std::string name;
        std::getline(fields, kind, '\t');
        std::getline(fields, name, '\t');
        if (kind == "item") {
            Item item;
            fields >> item.at.x >> item.at.y >> item.visibility;
            items_.emplace(name, item);
        } else {
            std::getline(fields, facts_[name]);
        }
    }
}

void EditorWindow::waitUntil(const std::string& what, const std::function<bool()>& condition) {
    const auto deadline = std::chrono::steady_clock::now() + patience;
    while (true) {
        const std::optional<int> ended = editor_ ? editor_->exitCode() : std::nullopt;
        readProbe();
        if (condition()) {
            return;
        }
        if (ended) {
            fail(fmt::format("the editor ended with {} while waiting for {}", *ended, what));
        }
        if (std::chrono::steady_clock::now() > deadline) {
            fail("gave up waiting for " + what);
        }
        std::this_thread::sleep_for(pollInterval);
    }
}

void EditorWindow::fail(const std::string& what) const {
    keepScreenshot("failure");
    std::string message = what + "\nfacts:\n";
    for (const auto& [key, value] : facts_) {
        message += fmt::format("  {} = {}\n", key, value);
    }
    message += "items:";
    for (const auto& entry : items_) {
        message += " [" + entry.first + "]";
    }
    if (fs::exists(scratch_ / "editor.log")) {
        message += "\noutput:\n" + readBytes(scratch_ / "editor.log");
    }
    throw std::runtime_error(message);
}

std::string EditorWindow::fact(const std::string& key) const {
    const auto found = facts_.find(key);
    return found == facts_.end() ? std::string() : found->second;
}

std::vector<std::string> EditorWindow::factsStarting(const std::string& prefix) const {
    std::vector<std::string> rests;
    for (auto at = facts_.lower_bound(prefix); at != facts_.end() && at->first.starts_with(prefix); ++at) {
        rests.push_back(at->first.substr(prefix.size()));
    }
    return rests;
}

Vec2 EditorWindow::placeOf(const std::string& item) const {
    if (!has(item)) {
        fail("nothing on screen is called " + item);
    }
    return items_.at(item).at;
}

Vec2 EditorWindow::aimAt(const std::string& item) {
    constexpr int mostNotches = 60;
    for (int notch = 0; notch < mostNotches; ++notch) {
        const Vec2 place = placeOf(item);
        const std::string visibility = items_.at(item).visibility;
        if (visibility == "shown") {
            return place;
        }
        act(movingTo(place, {"click", visibility == "above" ? "4" : "5"}));
    }
    fail("cannot scroll to " + item);
}

void EditorWindow::click(const std::string& item) {
    clickPixel(aimAt(item));
}

void EditorWindow::dragBy(const std::string& item, Vec2 pixels) {
    const Vec2 from = aimAt(item);
    dragPixels(from, from + pixels);
}

void EditorWindow::fill(const std::string& item, const std::string& words) {
    click(item);
    press("ctrl+a");
    type(words);
    press("Return");
}

void EditorWindow::press(const std::string& keys) {
    act({"key", keys});
}

void EditorWindow::type(const std::string& words) {
    act({"type", "--delay", "1", "--", words});
}

void EditorWindow::holdUntil(const std::string& key, const std::string& what, const std::function<bool()>& condition) {
    send({"keydown", key});
    waitUntil(what, condition);
    act({"keyup", key});
}

void EditorWindow::runCommand(const std::string& title) {
    press("ctrl+p");
    type(title);
    press("Return");
}

void EditorWindow::chooseFile(const fs::path& path) {
    fill("dialog/Name", path);
}

void EditorWindow::exportLevel(const fs::path& file) {
    press("ctrl+e");
    press("Return");
    chooseFile(file);
}

Vec2 EditorWindow::pixelOf(Vec2 place) const {
    Vec2 origin;
    double scale = 0;
    if (!(std::istringstream(fact("plan.transform")) >> origin.x >> origin.y >> scale)) {
        fail("the plan is not showing");
    }
    return {origin.x + place.x * scale, origin.y - place.y * scale};
}

void EditorWindow::clickPlan(Vec2 place) {
    clickPixel(pixelOf(place));
}

void EditorWindow::zoomPlan(Vec2 place, int notches) {
    act(movingTo(pixelOf(place),
                 {"click", "--repeat", std::to_string(std::abs(notches)), "--delay", "1", notches > 0 ? "4" : "5"}));
}

void EditorWindow::dragPlan(Vec2 from, Vec2 to, const std::function<void()>& whileHeld) {
    dragPixels(pixelOf(from), pixelOf(to), whileHeld);
}

void EditorWindow::dragPixels(Vec2 from, Vec2 to, const std::function<void()>& whileHeld) {
    act(movingTo(from, {"mousedown", "1"}));
    act(movingTo(lerp(from, to, 0.5)));
    act(movingTo(to));
    if (whileHeld) {
        whileHeld();
    }
    act({"mouseup", "1"});
}

Vec2 EditorWindow::pixelInScene(Vec3 place) const {
    Vec3 eye;
    double yaw = 0;
    double pitch = 0;
    double fov = 0;
    Vec2 corner;
    Vec2 size;
    std::istringstream(fact("3d.lens")) >> eye.x >> eye.y >> eye.z >> yaw >> pitch >> fov >> corner.x >> corner.y >>
        size.x >> size.y;
    const Frustum frustum(fov, size.x / size.y, yaw, pitch);
    const Vec3 way = (place - eye) / dot(place - eye, frustum.forward);
    return corner + size / 2 + Vec2{dot(way, frustum.right), -dot(way, frustum.up)} * (size.y / 2 / frustum.spread.y);
}

void EditorWindow::clickPixel(Vec2 pixel) {
    act(movingTo(pixel, {"click", "1"}));
}

void EditorWindow::pointAtPlan(Vec2 place) {
    act(movingTo(pixelOf(place)));
}

void EditorWindow::drop(const fs::path& file) {
    const Outcome found = runProgram({"xdotool", "search", "--onlyvisible", "--name", "Alcove"});
    dropOnWindow(display_, static_cast<std::uint32_t>(std::stoul(found.output)), file);
    comeBack();
}

void EditorWindow::comeBack() {
    send(movingTo({screenWidth - 1, 4}));
    act(movingTo({screenWidth / 2.0, 4}));
}

std::vector<ScreenColor> EditorWindow::colorsAroundPixel(Vec2 pixel) const {
    // Xvfb keeps the screen in an XWD file: a header, a palette, then rows of blue, green, red and a spare byte.
    constexpr std::size_t rowBytesField = 48;
    constexpr std::size_t paletteSizeField = 76;
    constexpr std::size_t paletteEntryBytes = 12;
    constexpr double reach = 6;
    const std::string screen = readBytes(scratch_ / "Xvfb_screen0");
    const std::size_t firstRow = bigEndianAt(screen, 0) + bigEndianAt(screen, paletteSizeField) * paletteEntryBytes;
    const auto byteAt = [&](std::size_t offset) { return static_cast<unsigned char>(screen.at(offset)); };
    std::vector<ScreenColor> colors;
    for (auto y = static_cast<std::size_t>(pixel.y - reach); y < static_cast<std::size_t>(pixel.y + reach); ++y) {
        for (auto x = static_cast<std::size_t>(pixel.x - reach); x < static_cast<std::size_t>(pixel.x + reach); ++x) {
            const std::size_t offset = firstRow + y * bigEndianAt(screen, rowBytesField) + x * 4;
            colors.push_back({byteAt(offset + 2), byteAt(offset + 1), byteAt(offset)});
        }
    }
    return colors;
}

void EditorWindow::keepScreenshot(const std::string& name) const {
    if (const auto folder = editor::platform::environmentPath("ALCOVE_SCREENSHOTS")) {
        std::error_code noScreen;
        fs::copy_file(scratch_ / "Xvfb_screen0", *folder / (name + ".xwd"), fs::copy_options::overwrite_existing,
                      noScreen);
    }
}

} // namespace alcove::test
