#pragma once

#include "preview/simulate/roadmap.hpp"

#include <alcove/piece_map.hpp>

#include <memory>

namespace alcove::editor::preview {

/// A node that a bot may set out for.
struct Goal {
    NodeIndex node = 0;
    std::optional<std::uint32_t> room; ///< The room that standing here enters; nothing for a stop of the tour.
    const Door* door = nullptr;        ///< Set if the node is on that door's span.
};

/// A level made ready for bots. It never changes, so all the runs on one level share it.
class Course {
public:
    Course(const Level& level, unsigned threads, Progress* progress);

    const Level& level() const { return index_.level(); }
    const LevelIndex& index() const { return index_; }
    const Roadmap& roadmap() const { return *roadmap_; }

    /// Null unless the level is streamed.
    const std::shared_ptr<const PieceMap>& pieces() const { return pieces_; }

    /// Those that can be reached, sorted by node.
    std::span<const Goal> goals() const { return goals_; }
    std::span<const Goal> goalsAt(NodeIndex node) const;

    /// Where a bot fights: as near to the room's middle as it can get. Nothing if it cannot get in.
    std::optional<NodeIndex> standIn(std::uint32_t room) const { return stands_[room]; }

private:
    void addDoorGoals(std::vector<Vec2>& places, std::uint32_t room);
    void addTourStops();

    LevelIndex index_;
    std::optional<Roadmap> roadmap_;
    std::shared_ptr<const PieceMap> pieces_;
    std::vector<Goal> goals_;
    std::vector<std::size_t> firstGoalAt_; ///< By node, with one more for the end.
    std::vector<std::optional<NodeIndex>> stands_;
};

} // namespace alcove::editor::preview
