#pragma once

#include "analysis/checks/rule.hpp"

// The steps that checkLevel and LiveCheck share, so that the two cannot disagree.

namespace alcove::editor {

using RuleList = std::vector<const Rule*>;

/// Those that `options.rules` names, or all.
RuleList chosenRules(const CheckOptions& options);

/// Runs rules on one room. The index and the room must outlive it.
class RoomRunner {
public:
    RoomRunner(const LevelIndex& index, const Room& room, bool isTemplate);
    RoomRunner(const RoomRunner&) = delete;
    RoomRunner& operator=(const RoomRunner&) = delete;

    /// Takes the sight from elsewhere, where it may outlast edits of the room's spawn points.
    void useSight(LazySight& sight) { check_.sight = &sight; }

    void runOnRoom(const RuleList& rules, Findings& findings) const;
    void runOnSpawns(const RuleList& rules, std::span<const Spawn> spawns, Findings& findings) const;

    /// Both, on all of the room's points.
    void run(const RuleList& rules, Findings& findings) const;

private:
    LazySight sight_;
    RoomCheck check_;
};

Findings runLevelRules(const LevelIndex& index, const CheckOptions& options);
Findings runLevelRules(const Approaches& approaches, const CheckOptions& options);

/// The id of the room that a finding is about, or empty.
const std::string& roomOf(const Finding& finding);

/// Errors, warnings and notes, then the same again for waived findings.
inline constexpr std::size_t tierCount = 6;
std::size_t tierOf(const Finding& finding);

/// By tier, then room, then the rest.
bool listedBefore(const Finding& first, const Finding& second);

} // namespace alcove::editor
