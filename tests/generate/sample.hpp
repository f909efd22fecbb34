#pragma once

#include "analysis/checks/check.hpp"
#include "document/storage/storage.hpp"
#include "support/paths.hpp"

namespace alcove::test {

inline Level sampleCrypt() {
    return editor::openLevel(sourceFolder(), "crypt");
}

/// One line for each finding, so that a failure says what they are.
inline std::string findingsOf(const Level& level) {
    std::string lines;
    for (const editor::Finding& finding : editor::checkLevel(level)) {
        lines += finding.rule + ": " + finding.message + "\n";
    }
    return lines;
}

} // namespace alcove::test
