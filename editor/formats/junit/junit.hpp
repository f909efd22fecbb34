#pragma once

#include "analysis/checks/finding.hpp"

#include <map>
#include <span>
#include <string>
#include <vector>

namespace alcove::editor {

/// The findings for one level or template.
struct CheckedSuite {
    std::string name;
    std::vector<Finding> findings;
    double seconds = 0;
    bool isEngineFile = false;                ///< `name` is then that file's, within its project.
    std::map<ObjectRef, std::string> objects; ///< For such a file, each spawn point's and room's object in it.
};

/// JUnit XML with a test case for each finding: an error fails, a waived finding is skipped, and the rest pass with
/// their message as output. A suite with no findings has one case that passes.
std::string junitReport(std::span<const CheckedSuite> suites);

} // namespace alcove::editor
