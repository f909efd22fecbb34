#pragma once

#include "analysis/cast.hpp"
#include "analysis/checks/check.hpp"
#include "analysis/sighting.hpp"
#include "analysis/ways/approaches.hpp"

namespace alcove::editor {

using Findings = std::vector<Finding>;

/// What a rule about one room may look at: the room, the level's settings and catalog, and the walls and structures
/// within `sightBounds`. Its findings must be about the room or something in it.
struct RoomCheck {
    const Level& level;
    const LevelIndex& index;
    const Room& room;
    Cast cast;
    bool isTemplate = false;
    LazySight* sight = nullptr; ///< Null if a rule about the whole level made this.

    ObjectRef ref() const { return {ObjectKind::Room, room.id}; }
    ObjectRef ref(const Spawn& spawn) const { return {ObjectKind::Spawn, spawn.id, room.id}; }

    /// Such as "s3 in Crypt".
    std::string describe(const Spawn& spawn) const;

    Finding about(const Spawn& spawn, Severity severity, std::string message) const;
    Finding about(const Door& door, Severity severity, std::string message) const;

    /// In its middle.
    Finding aboutRoom(Severity severity, std::string message) const;

    /// Such as "Skeleton at s3 in Crypt is visible from `place` at 4.2 m", with its line.
    Finding aboutSighting(const Spawn& spawn, const Sighting& sighting, Severity severity,
                          std::string_view place) const;

    /// Such as "the north door", or for null "the start".
    std::string describe(const Door* door) const;
};

struct LevelCheck {
    const Level& level;
    const LevelIndex& index;
    const CheckOptions& options;
    const Approaches& approaches;

    RoomCheck in(const Room& room) const {
        return {level, index, room, Cast(level.catalog, room, options.isTemplate), options.isTemplate};
    }

    /// Runs `checkRoom` on every room, on every core.
    void inEachRoom(Findings& findings, const std::function<void(const RoomCheck&, Findings&)>& checkRoom) const;
};

/// A rule has one of the three checks. Its findings take its id.
struct Rule {
    const char* id = "";
    const char* title = "";
    void (*checkSpawn)(const RoomCheck&, const Spawn&, Findings&) = nullptr; ///< Reads none of the room's other points.
    void (*checkRoom)(const RoomCheck&, Findings&) = nullptr;
    void (*checkLevel)(const LevelCheck&, Findings&) = nullptr;

    /// The obvious fix, if there is one. It leaves the level alone when it cannot help.
    const char* fixTitle = nullptr;
    void (*fix)(Level&, const Finding&) = nullptr;
    bool fixMovesSpawn = false; ///< The fix applies `planFix` to the subject, so a host can show that plan first.

    bool ignoresSpawns = false; ///< Its `checkRoom` need not run again when only spawn points have changed.
    bool warnsOnly = false;     ///< It never finds an error, so `errorRules` leaves it out.
    bool fixScatters = false;   ///< The fix fills the subject with spawn points, which is best done last.
    bool fixRemovesSpawns = false;
};

const std::vector<Rule>& allRules();

/// Null for an unknown id.
const Rule* ruleFor(std::string_view id);

} // namespace alcove::editor
