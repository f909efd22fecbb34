#pragma once

#include "analysis/placement/room_draft.hpp"
#include "analysis/placement/room_floor.hpp"
#include "analysis/placement/sight_memory.hpp"

namespace alcove::editor {

/// The body with the margin that places are found with. Asking for the same size again finds its floor ready made.
BodySize walkingSizeOf(const Body& body);

/// Finds places in one room where a spawn point would have no finding: proven hidden, reachable and clear.
///
/// A proof costs far more than anything else here, so no place is judged before someone wants it.
class SpawnFinder {
public:
    /// `index` is the draft's, or one with a wall on trial. The finder follows the draft's spawn points.
    /// `enemies` are those that may stand on the point, `hover` above the floor or, if negative, in it. Places are
    /// given on the floor, and are hidden both there and with the hover.
    SpawnFinder(const RoomDraft& draft, const LevelIndex& index, std::vector<const Enemy*> enemies,
                Progress* progress = nullptr, double hover = 0);

    /// Of the widest enemy, with a margin.
    double radius() const { return body_.radius; }
    double height() const { return body_.height; }

    RoomFloor& floor();
    SeenLines& seenLines() { return seen_; }

    /// Has room for the body, leaving other spawn points aside.
    bool fits(Vec3 feet) const;
    bool isHidden(Vec3 feet);
    bool isApartFromSpawns(Vec3 feet, std::optional<std::size_t> ignored = {}) const;

    /// Whether an earlier line already shows some enemy there, even with `screen` put up. It needs only a rough z.
    bool isKnownToShow(Vec3 rough, std::span<const Vec2> screen = {});

    /// How many times wider apart than at their finest the samples lie.
    struct Coarseness {
        double grid = 1;
        double rim = 1;
    };

    /// Rough places all over the room, enough for `wanted` points.
    std::vector<Vec3> samples(Coarseness coarseness, std::size_t wanted = 1);

    /// The rough place, put on its floor, if it is good but for other spawn points.
    std::optional<Vec3> goodPlaceAt(Vec3 rough);

    /// For the room's spawn point of that number.
    std::optional<Vec3> nearestPlace(std::size_t spawn);

    /// For a message, when `nearestPlace` found nothing.
    std::string whyNoPlace();

private:
    enum class Verdict { Unknown, Good, Bad };

    struct Candidate {
        Vec3 at;
        Verdict verdict = Verdict::Unknown;
    };

    Body bodyAt(Vec3 feet) const { return {feet.plan(), body_.radius, body_.height, feet.z}; }
    Body bodyToHide(const Enemy& enemy, Vec3 feet) const;
    bool isGood(Candidate& candidate);
    std::optional<Vec3> nearestAmong(std::vector<Candidate>& candidates, std::size_t spawn);
    Vec3 creepToward(std::size_t spawn, Vec3 from);

    const RoomDraft& draft_;
    const LevelIndex& index_;
    const Room& room_;
    std::vector<const Enemy*> enemies_;
    Progress* progress_;
    double hover_;
    Body body_;
    BodySize walkingSize_;
    RoomSight sight_;
    SeenLines seen_;
    std::optional<RoomFloor> floor_;
    std::vector<std::vector<Candidate>> passes_; ///< Coarse, then fine; each made when it is first needed.
};

} // namespace alcove::editor
