#pragma once

#include "analysis/checks/rule.hpp"

// The steps that checkLevel and LiveCheck share, so that the two cannot disagree.

namespace alcove::editor {

enum class RuleSet { All, Sight, AllButSight };

void runRoomRules(const LevelIndex& index, const Room& room, bool isTemplate, RuleSet which, Findings& findings);
Findings runLevelRules(const LevelIndex& index, const CheckOptions& options);

/// The id of the room that a finding is about, or empty.
const std::string& roomOf(const Finding& finding);

/// Errors, warnings and notes, then the same again for waived findings.
inline constexpr std::size_t tierCount = 6;
std::size_t tierOf(const Finding& finding);

/// By tier, then room, then the rest.
bool listedBefore(const Finding& first, const Finding& second);

} // namespace alcove::editor
