#include "app/editor_app.hpp"
#include "base/platform/platform.hpp"

#include <CLI/CLI.hpp>

#include <cstdlib>
#include <sstream>

int main(int count, char** arguments) {
    using namespace alcove;
    namespace platform = editor::platform;
    constexpr int badInput = 2;
    platform::prepareProcess();

    std::string path;
    std::string screenshot;
    editor::app::Options options;
    CLI::App program("Alcove's level editor.", "alcove-editor");
    program.add_option("PATH", path, "A project folder, a level file, or a map to import");
    program.add_flag("--play", options.play, "Start the play-test at once");
    program.add_option("--screenshot", screenshot, "Save the whole window once it is drawn, then exit")
        ->type_name("OUT.png");
    program.set_version_flag("--version", "alcove-editor " ALCOVE_VERSION);

    try {
        const std::vector<std::string> words = platform::utf8Arguments(count, arguments);
        program.parse(std::vector<std::string>(words.rbegin(), words.rend() - 1));
        options.path = pathFromUtf8(path);
        options.screenshot = pathFromUtf8(screenshot);
        options.probe = platform::environmentPath("ALCOVE_PROBE").value_or("");
        editor::app::runEditor(options);
    } catch (const CLI::ParseError& failure) {
        std::ostringstream text;
        const bool askedForHelp = program.exit(failure, text, text) == 0;
        platform::tellUser(askedForHelp ? platform::Stream::Output : platform::Stream::Error, text.str());
        return askedForHelp ? EXIT_SUCCESS : badInput;
    } catch (const std::exception& failure) {
        platform::tellUser(platform::Stream::Error, std::string("alcove-editor: ") + failure.what() + "\n");
        return badInput;
    }
    return EXIT_SUCCESS;
}
