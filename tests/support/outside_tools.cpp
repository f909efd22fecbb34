#include "support/outside_tools.hpp"

#include <cstdio>
#include <stdexcept>
#include <sys/wait.h>

namespace alcove::test {

ToolRun runTool(const std::vector<std::string>& words) {
    std::string command;
    for (const std::string& word : words) {
        command += '\'';
        for (const char letter : word) {
            command += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
        }
        command += "' ";
    }
    FILE* pipe = popen((command + "2>&1").c_str(), "r");
    if (pipe == nullptr) {
        throw std::runtime_error("cannot run " + command);
    }
    ToolRun run;
    for (int letter = std::fgetc(pipe); letter != EOF; letter = std::fgetc(pipe)) {
        run.output += static_cast<char>(letter);
    }
    const int status = pclose(pipe);
    run.exitCode = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    return run;
}

bool hasTool(const std::string& name) {
    return runTool({"sh", "-c", "command -v \"$0\"", name}).exitCode == 0;
}

} // namespace alcove::test
