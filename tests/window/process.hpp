#pragma once

#include <sys/types.h>

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace alcove::test {

/// A child process, which ends with this object or with the test program.
class Process {
public:
    /// `environment` holds NAME=value entries to set, or a bare NAME to unset. Both output streams go to `log`.
    Process(const std::vector<std::string>& command, const std::vector<std::string>& environment,
            const std::filesystem::path& log);
    Process(const Process&) = delete;
    Process& operator=(const Process&) = delete;
    ~Process();

    /// Nothing while it runs; 128 plus the signal if one ended it.
    std::optional<int> exitCode();
    int wait();
    void stop(int signal);

private:
    std::optional<int> reap(int options);

    pid_t id_ = -1;
    std::optional<int> exitCode_;
};

} // namespace alcove::test
