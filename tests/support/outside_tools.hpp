#pragma once

#include <string>
#include <vector>

// Other people's programs, as referees of what Alcove writes.

namespace alcove::test {

struct ToolRun {
    int exitCode = 0;
    std::string output; ///< Standard output and standard error together.
};

/// Each word reaches the program as it is.
ToolRun runTool(std::vector<std::string> words);

bool hasTool(const std::string& name);

/// For this program, and for those that it runs.
void setEnvironment(const std::string& name, const std::string& value);

} // namespace alcove::test
