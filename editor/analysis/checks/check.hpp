#pragma once

#include "analysis/checks/finding.hpp"
#include "base/progress.hpp"

#include <alcove/level.hpp>

#include <filesystem>
#include <span>
#include <vector>

namespace alcove::editor {

struct CheckOptions {
    unsigned threads = 0;         ///< 0 uses every core.
    std::filesystem::path folder; ///< What model paths are relative to.
    Progress* progress = nullptr;
    bool isTemplate = false;        ///< The level is a room template, as `templateLevel` makes it.
    double* sightSeconds = nullptr; ///< If set, receives the time that the index and the proofs of sight took.
};

/// Every finding of every rule, worst first. Waived findings come last, and are marked.
std::vector<Finding> checkLevel(const Level& level, const CheckOptions& options = {});

/// Whether any finding is an error that nobody waived.
bool hasErrors(std::span<const Finding> findings);

} // namespace alcove::editor
