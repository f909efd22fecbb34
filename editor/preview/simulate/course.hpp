#pragma once

#include "analysis/walking/walk_maps.hpp"
#include "analysis/ways/progression.hpp"
#include "preview/simulate/itinerary.hpp"
#include "preview/simulate/options.hpp"

#include <alcove/piece_map.hpp>

#include <memory>

namespace alcove::editor::preview {

/// A stop that a bot may set out for.
struct Goal {
    StopIndex stop = 0;
    std::optional<std::uint32_t> room; ///< The room that standing here enters; nothing for a stop of the tour.
    const Door* door = nullptr;        ///< Set if the stop is on that door's span.
    bool isFinal = false;              ///< The room is.
};

/// A level made ready for bots. It never changes, so all the runs on one level share it.
class Course {
public:
    /// Only a course for the tour has the tour's stops. Throws InputError if the level is too large to map.
    Course(const Level& level, Route route, unsigned threads, Progress* progress);

    const Level& level() const { return index_.level(); }
    const LevelIndex& index() const { return index_; }
    const WalkMap& map() const { return area_.map(); }
    const WalkMaps& enemyMaps() const { return enemyMaps_; }

    /// Whether the navigation snap would move any enemy off any point.
    bool needsSnap() const { return needsSnap_; }

    std::span<const Gate> gates() const { return gates_; }

    /// Whether a step far from every sleeping room, with nothing alive, can have no effect.
    bool isQuietBetweenRooms() const { return isQuietBetweenRooms_; }

    /// Its first stop is by the start. It has none if the player cannot stand there.
    const Itinerary& itinerary() const { return *itinerary_; }
    Vec3 start() const { return start_; }

    /// Null unless the level is streamed.
    const std::shared_ptr<const PieceMap>& pieces() const { return pieces_; }

    /// Those that can be reached from the start, sorted by stop.
    std::span<const Goal> goals() const { return goals_; }

    std::span<const Goal> goalsAt(StopIndex stop) const {
        return goals().subspan(firstGoalAt_[stop], firstGoalAt_[stop + 1] - firstGoalAt_[stop]);
    }

    /// Where a bot fights: as near to the room's middle as it can get. Nothing if it cannot get in.
    std::optional<StopIndex> standIn(std::uint32_t room) const { return stands_[room]; }

    /// Where a bot sets off a wave that waits for an area. Nothing if it waits for none, or none of it can be reached.
    std::optional<Footing> ambushOf(std::uint32_t room, std::size_t wave) const { return ambushes_[room][wave]; }

    /// `room` is one of the level's.
    std::uint32_t numberOf(const Room& room) const { return roomNumbers_.at(&room); }

private:
    class Stops;

    void addRooms(const Reach& reach, Stops& stops, unsigned threads);
    void addTourStops(const Reach& reach, Stops& stops);

    LevelIndex index_;
    Vec3 start_;
    WalkArea area_;
    WalkMaps enemyMaps_;
    bool needsSnap_ = false;
    bool isQuietBetweenRooms_ = false;
    std::vector<Gate> gates_;
    std::optional<Itinerary> itinerary_;
    std::shared_ptr<const PieceMap> pieces_;
    std::vector<Goal> goals_;
    std::vector<std::size_t> firstGoalAt_; ///< By stop, with one more for the end.
    std::vector<std::optional<StopIndex>> stands_;
    std::vector<std::vector<std::optional<Footing>>> ambushes_;
    std::unordered_map<const Room*, std::uint32_t> roomNumbers_;
};

} // namespace alcove::editor::preview
