#pragma once

#include "analysis/checks/check.hpp"
#include "analysis/sighting.hpp"

namespace alcove::editor {

using Findings = std::vector<Finding>;

/// What a rule about one room may look at: the room, the level's settings and catalog, and walls within
/// `sightBounds`. Its findings must be about the room or something in it.
struct RoomCheck {
    const Level& level;
    const LevelIndex& index;
    const Room& room;
    const Territory* territory; ///< What it draws enemies from; null if it never spawns any.
    bool isTemplate = false;

    ObjectRef ref() const { return {ObjectKind::Room, room.id}; }
    ObjectRef ref(const Spawn& spawn) const { return {ObjectKind::Spawn, spawn.id, room.id}; }
    std::vector<const Enemy*> enemiesAt(const Spawn& spawn) const;

    /// The widest enemy that can stand on the point, or null.
    const Enemy* widestAt(const Spawn& spawn) const;

    /// Such as "s3 in Crypt".
    std::string describe(const Spawn& spawn) const;
};

struct LevelCheck {
    const Level& level;
    const LevelIndex& index;
    const CheckOptions& options;
};

/// A rule has either `checkRoom` or `checkLevel`. Findings that it leaves unnamed take its id.
struct Rule {
    const char* id = "";
    const char* title = "";
    void (*checkRoom)(const RoomCheck&, Findings&) = nullptr;
    void (*checkLevel)(const LevelCheck&, Findings&) = nullptr;

    /// The obvious fix, if there is one. It leaves the level alone when it cannot help.
    const char* fixTitle = nullptr;
    void (*fix)(Level&, const Finding&) = nullptr;
    bool fixMovesSpawn = false; ///< The fix applies `planFix` to the subject, so a host can show that plan first.
};

const std::vector<Rule>& allRules();

/// Null for an unknown id.
const Rule* ruleFor(std::string_view id);

} // namespace alcove::editor
