#include "app/editor_app.hpp"
#include "base/platform/platform.hpp"

#include <CLI/CLI.hpp>

#include <cstdlib>
#include <iostream>

int main(int count, char** arguments) {
    using namespace alcove;
    constexpr int badInput = 2;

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
        const std::vector<std::string> words = editor::platform::utf8Arguments(count, arguments);
        program.parse(std::vector<std::string>(words.rbegin(), words.rend() - 1));
        options.path = pathFromUtf8(path);
        options.screenshot = pathFromUtf8(screenshot);
        if (const char* probe = std::getenv("ALCOVE_PROBE")) {
            options.probe = probe;
        }
        editor::app::runEditor(options);
    } catch (const CLI::ParseError& failure) {
        return program.exit(failure) == 0 ? EXIT_SUCCESS : badInput;
    } catch (const std::exception& failure) {
        std::cerr << "alcove-editor: " << failure.what() << '\n';
        return badInput;
    }
    return EXIT_SUCCESS;
}
