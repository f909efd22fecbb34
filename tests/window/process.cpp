#include "window/process.hpp"

#include "support/paths.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <stdexcept>

namespace alcove::test {

Process::Process(const std::vector<std::string>& command, const std::vector<std::string>& environment,
                 const std::filesystem::path& log) {
    id_ = fork();
    if (id_ < 0) {
        throw std::runtime_error("cannot start " + command.front());
    }
    if (id_ > 0) {
        return;
    }
    prctl(PR_SET_PDEATHSIG, SIGTERM);
    const int output = open(log.c_str(), O_WRONLY | O_CREAT | O_TRUNC, 0600);
    dup2(output, STDOUT_FILENO);
    dup2(output, STDERR_FILENO);
    for (const std::string& entry : environment) {
        const std::size_t equals = entry.find('=');
        if (equals == std::string::npos) {
            unsetenv(entry.c_str());
        } else {
            setenv(entry.substr(0, equals).c_str(), entry.c_str() + equals + 1, 1);
        }
    }
    std::vector<std::string> words = command;
    std::vector<char*> arguments(words.size() + 1, nullptr);
    for (std::size_t index = 0; index < words.size(); ++index) {
        arguments[index] = words[index].data();
    }
    execvp(arguments.front(), arguments.data());
    perror(arguments.front());
    constexpr int notFound = 127;
    _exit(notFound);
}

Process::~Process() {
    stop(SIGTERM);
}

std::optional<int> Process::reap(int options) {
    constexpr int signalBase = 128;
    int status = 0;
    if (!exitCode_ && waitpid(id_, &status, options) == id_) {
        exitCode_ = WIFEXITED(status) ? WEXITSTATUS(status) : signalBase + WTERMSIG(status);
    }
    return exitCode_;
}

std::optional<int> Process::exitCode() {
    return reap(WNOHANG);
}

int Process::wait() {
    return reap(0).value_or(-1);
}

void Process::stop(int signal) {
    if (!exitCode()) {
        kill(id_, signal);
        wait();
    }
}

} // namespace alcove::test
