#pragma once

#include "analysis/checks/finding.hpp"
#include "base/progress.hpp"

#include <alcove/level.hpp>

#include <filesystem>
#include <functional>
#include <span>
#include <vector>

namespace alcove::editor {

/// Why a model's file cannot be read; nothing if it can. The readers lie above the checks, so a host lends this.
using ModelProbe = std::function<std::optional<std::string>(const std::filesystem::path&)>;

struct CheckOptions {
    unsigned threads = 0;         ///< 0 uses every core.
    std::filesystem::path folder; ///< What model paths are relative to.
    Progress* progress = nullptr;
    bool isTemplate = false;        ///< The level is a room template, as `templateLevel` makes it.
    double* sightSeconds = nullptr; ///< If set, receives the time that the index and the proofs of sight took.
    std::vector<std::string> rules; ///< The ids of the only rules to run; empty for all.
    ModelProbe whyUnreadable;       ///< Without it, a model only has to exist.
};

/// Every finding of every rule, worst first. Waived findings come last, and are marked.
std::vector<Finding> checkLevel(const Level& level, const CheckOptions& options = {});

/// The ids of the rules that can find an error, for `CheckOptions::rules` where nothing else is of interest.
std::vector<std::string> errorRules();

/// Whether any finding is an error that nobody waived.
bool hasErrors(std::span<const Finding> findings);

} // namespace alcove::editor
