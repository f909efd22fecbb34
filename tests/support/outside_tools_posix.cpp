#ifndef _WIN32

#include "support/outside_tools.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <stdexcept>

namespace alcove::test {

ToolRun runTool(std::vector<std::string> words) {
    constexpr int notFound = 127; // As a shell has it.
    std::vector<char*> arguments;
    arguments.reserve(words.size() + 1);
    for (std::string& word : words) {
        arguments.push_back(word.data());
    }
    arguments.push_back(nullptr);

    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) != 0) {
        throw std::runtime_error("cannot run " + words.front());
    }
    const auto [reading, writing] = ends;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, writing, STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, writing, STDERR_FILENO);
    pid_t child = 0;
    const bool hasStarted = posix_spawnp(&child, arguments.front(), &actions, nullptr, arguments.data(), environ) == 0;
    posix_spawn_file_actions_destroy(&actions);
    close(writing);

    ToolRun run{notFound};
    std::array<char, 4096> buffer{};
    for (ssize_t count = 0; (count = read(reading, buffer.data(), buffer.size())) > 0;) {
        run.output.append(buffer.data(), static_cast<std::size_t>(count));
    }
    close(reading);
    if (int status = 0; hasStarted && waitpid(child, &status, 0) == child) {
        run.exitCode = WIFEXITED(status) ? WEXITSTATUS(status) : -1;
    }
    return run;
}

bool hasTool(const std::string& name) {
    return runTool({"sh", "-c", "command -v \"$0\"", name}).exitCode == 0;
}

void setEnvironment(const std::string& name, const std::string& value) {
    setenv(name.c_str(), value.c_str(), 1);
}

} // namespace alcove::test

#endif
