#pragma once

#include "analysis/affected_rooms.hpp"
#include "analysis/placement/room_ground.hpp"

#include <functional>
#include <future>
#include <unordered_map>

namespace alcove::editor {

/// Keeps the ground of the rooms on screen current while a level is edited. An edit throws away only the rooms that
/// it can affect; a few are worked out in each frame, and a very large or uneven one on another thread.
class GroundOverlay {
public:
    GroundOverlay() = default;
    GroundOverlay(const GroundOverlay&) = delete;
    GroundOverlay& operator=(const GroundOverlay&) = delete;
    ~GroundOverlay() { cancel(); }

    /// With no enemy named, each room is judged by a body as wide and as tall as any that it can spawn.
    /// Only the rooms in `view` that `isShown` accepts, if it is given, are worked out.
    void update(const LevelIndex& index, const std::string& enemy, const Box& view,
                EntryViews views = EntryViews::IfCheap, const std::function<bool(const Room&)>& isShown = {});

    /// While this holds, some room in view has no ground yet: keep calling `update`.
    bool busy() const { return busy_; }

    /// Null until it is worked out. Never out of date.
    const RoomGround* groundIn(const std::string& room) const;

private:
    void forgetAffected(const Level& level, const std::string& enemy, EntryViews views);
    void startInBackground(const LevelIndex& index, const Room& room, const Enemy& enemy);
    void collectFromBackground();
    void cancel();

    AffectedRooms affected_;
    std::string enemy_;
    EntryViews views_ = EntryViews::IfCheap;
    std::unordered_map<std::string, RoomGround> grounds_;
    bool busy_ = false;

    std::string backgroundRoom_; ///< Empty if the result is no longer wanted.
    LevelIndex backgroundIndex_;
    std::unique_ptr<Progress> progress_;
    std::future<RoomGround> background_;
};

} // namespace alcove::editor
