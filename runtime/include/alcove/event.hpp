#pragma once

#include <alcove/camera.hpp>
#include <alcove/entity.hpp>

namespace alcove {

/// The numbers are hashed, and shared with the C API: add new kinds at the end.
enum class EventKind {
    RoomWoke,    ///< `amount` enemies were drawn. `door` is the way in, if the cause is `Door`.
    RoomCleared, ///< A combat room has no enemy left and none to come.
    RoomShort,   ///< `amount` enemies are missing: their points stay `InView`, or their pool is `Full`.
    Spawned,
    Despawned,
    Damaged, ///< By `amount`.
    Healed,  ///< By `amount`.
    Died,    ///< Followed by Despawned, for all but the player.
    PopIn,   ///< The camera, `view`, saw this enemy appear. See `countsAsPopIn`.
    PoolGrew,
    PoolRefused,
    FloorStarted, ///< `amount` is the floor's number. Room indices before this event belong to the old floor.
    Misused,      ///< A call or a table was wrong, as `misuse` says, and was ignored.
    WaveBegan,    ///< `amount` enemies were drawn for the wave that `entity.wave` names.
    DoorsLocked,
    DoorsUnlocked,
    KeyGained, ///< The room's.
};

enum class Cause {
    None,
    // Why a room woke, or something spawned or popped in:
    Door,
    Start,
    Teleport,
    Gap,      ///< The player walked in where there is no door.
    Retry,    ///< Its point has gone out of view.
    Restored, ///< The player has come back to a far room.
    Host,     ///< The game asked for it.
    // Why something despawned:
    Killed,
    Far,
    Recycled,
    FloorEnded,
    // Why a room is short:
    InView,
    Full,
    // More reasons to spawn:
    Wave,
    Ahead, ///< The player is coming near, and cannot see it yet.
};

struct Event {
    EventKind kind = EventKind::Spawned;
    Cause cause = Cause::None;
    double time = 0;

    /// The subject as it was just then. Room events set only `room`, and `at` to where the player was.
    Entity entity;

    double amount = 0;
    std::uint32_t door = noIndex; ///< An index into the room's doors.
    View view;
    Misuse misuse = Misuse::None;
};

/// Whether this is a pop-in that the level is to blame for. The others (after a teleport, through a gap, a survivor
/// restored) are beyond what a proof of hiding covers, and are logged apart.
inline bool countsAsPopIn(const Event& event) {
    return event.kind == EventKind::PopIn && (event.cause == Cause::Door || event.cause == Cause::Start ||
                                              event.cause == Cause::Retry || event.cause == Cause::Wave);
}

/// One line for a log, such as "skeleton spawned at s3 in Crypt". `level` is the floor that the event happened on.
std::string describe(const Event& event, const Level& level, const Pool& pool);

/// The same, calling the event's spawn point by that name instead of its id.
std::string describe(const Event& event, const Level& level, const Pool& pool, std::string_view pointName);

} // namespace alcove
