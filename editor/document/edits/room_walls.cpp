// A level from another generator has only free walls, which may run past many rooms. To move one room, each such
// wall is divided at the corners and jambs on it, every stretch is given to the room whose outline it follows,
// and neighbouring stretches with one owner are joined again.

#include "document/edits/room_walls.hpp"

#include "document/edits/heights.hpp"
#include "document/edits/motion.hpp"

#include <unordered_set>

namespace alcove::editor {
namespace {

class WallClaimer {
public:
    WallClaimer(const LevelIndex& index, const std::vector<const Room*>& rooms, NewIds& ids)
        : index_(index), ids_(ids) {
        for (const Room* room : rooms) {
            claimants_.insert(room->id);
            reach_.add(boundsOf(room->outline).grown(touching));
        }
        index.forEachRoom(reach_, [this](const Room& room) {
            for (std::size_t edge = 0; edge < room.outline.size(); ++edge) {
                const Segment segment = edgeOf(room.outline, edge);
                edges_.insert(boundsOf(segment), {segment, &room});
                stops_.insert({segment.a, segment.a}, segment.a);
            }
            for (const Door& door : room.doors) {
                stops_.insert({door.span.a, door.span.a}, door.span.a);
                stops_.insert({door.span.b, door.span.b}, door.span.b);
            }
        });
    }

    void consider(const Wall& wall) {
        if (wall.source != WallSource::Authored) {
            return;
        }
        base_ = index_.elevationOf(wall);
        if (claimants_.contains(wall.room)) {
            claim_.taken.push_back({wall, false});
        } else if (wall.room.empty() && boundsOf(wall.points).overlaps(reach_) && (wall.solid || !divide(wall))) {
            takeIfInside(wall);
        }
    }

    WallClaim result() { return std::move(claim_); }

private:
    struct Edge {
        Segment segment;
        const Room* room = nullptr;
    };

    struct Stretch {
        Segment segment;
        const Room* taker = nullptr;
        bool stays = true;
    };

    void giveTo(const Room* room, Wall& wall) const {
        if (room != nullptr) {
            wall.room = room->id;
            standAt(wall, base_, room->elevation);
        }
    }

    /// Whether the room has a door there, or a wall of its own.
    bool isProvidedFor(const Room& room, Vec2 point) const {
        bool found =
            std::ranges::any_of(room.doors, [&](const Door& door) { return distance(door.span, point) < touching; });
        index_.forEachSegment(Box::around(point, touching), [&](const WallSegment& near) {
            found = found || (near.wall->room == room.id && distance(near.segment, point) < touching);
        });
        return found;
    }

    Stretch judge(const Segment& segment) const {
        Stretch stretch{segment};
        bool shared = false;
        edges_.forEach(Box::around(segment.middle(), touching), [&](const Edge& edge) {
            if (distance(edge.segment, segment.a) > touching || distance(edge.segment, segment.b) > touching ||
                !onOneStorey(edge.room->elevation, base_) || isProvidedFor(*edge.room, segment.middle())) {
                return;
            }
            if (!claimants_.contains(edge.room->id)) {
                shared = true;
            } else if (stretch.taker == nullptr || edge.room->id < stretch.taker->id) {
                stretch.taker = edge.room;
            }
        });
        stretch.stays = stretch.taker == nullptr || shared;
        return stretch;
    }

    void addStretches(const Segment& segment, std::vector<Stretch>& stretches) const {
        std::vector<Vec2> stops;
        stops_.forEach(boundsOf(segment).grown(touching), [&](Vec2 stop) {
            if (distance(segment, stop) < touching) {
                stops.push_back(stop);
            }
        });
        std::ranges::sort(stops, {}, [&](Vec2 stop) { return distance(segment.a, stop); });
        Vec2 from = segment.a;
        for (const Vec2 stop : stops) {
            if (distance(from, stop) > 2 * touching && distance(stop, segment.b) > 2 * touching) {
                stretches.push_back(judge({from, stop}));
                from = stop;
            }
        }
        stretches.push_back(judge({from, segment.b}));
    }

    /// Returns whether any of the wall was taken.
    bool divide(const Wall& wall) {
        std::vector<Stretch> stretches;
        for (std::size_t index = 0; index < wall.segmentCount(); ++index) {
            addStretches(wall.segment(index), stretches);
        }
        if (std::ranges::none_of(stretches, [](const Stretch& stretch) { return stretch.taker != nullptr; })) {
            return false;
        }
        Wall blank = wall;
        blank.points.clear();
        bool idIsUsed = false;
        const auto extend = [&](std::vector<WallDraft>& drafts, bool continues, const Segment& segment,
                                const Room* room) {
            if (!continues) {
                WallDraft& draft = drafts.emplace_back(WallDraft{blank, std::exchange(idIsUsed, true)});
                draft.wall.id = draft.isNew ? ids_.next(ObjectKind::Wall) : wall.id;
                giveTo(room, draft.wall);
                draft.wall.points = {segment.a};
            }
            drafts.back().wall.points.push_back(segment.b);
        };
        for (std::size_t index = 0; index < stretches.size(); ++index) {
            const Stretch& stretch = stretches[index];
            if (stretch.stays) {
                extend(claim_.left, index > 0 && stretches[index - 1].stays, stretch.segment, nullptr);
            }
            if (stretch.taker != nullptr) {
                const bool continues = index > 0 && stretches[index - 1].taker == stretch.taker;
                extend(claim_.taken, continues, stretch.segment, stretch.taker);
            }
        }
        return true;
    }

    void takeIfInside(const Wall& wall) {
        const Vec2 middle = wall.solid ? boundsOf(wall.points).centre() : wall.segment(0).middle();
        const Room* room = roomOnStorey(index_, atHeight(middle, base_));
        if (room == nullptr || !claimants_.contains(room->id) || distanceToOutline(room->outline, middle) < touching) {
            return;
        }
        const auto isInside = [room](Vec2 point) {
            return contains(room->outline, point) || distanceToOutline(room->outline, point) < touching;
        };
        if (std::ranges::all_of(wall.points, isInside)) {
            claim_.taken.push_back({wall, false});
            giveTo(room, claim_.taken.back().wall);
        }
    }

    const LevelIndex& index_;
    NewIds& ids_;
    std::unordered_set<std::string> claimants_;
    Box reach_;
    SpatialGrid<Edge> edges_;
    SpatialGrid<Vec2> stops_; ///< Where a wall may change hands.
    double base_ = 0;         ///< Of the wall being considered.
    WallClaim claim_;
};

} // namespace

void writeWall(Level& level, const Locator& locator, WallDraft draft) {
    if (draft.isNew) {
        level.walls.push_back(std::move(draft.wall));
    } else if (const Wall* old = locator.wall(level, draft.wall.id); old != nullptr && *old != draft.wall) {
        *locator.editWall(level, draft.wall.id) = std::move(draft.wall);
    }
}

WallClaim claimWalls(const LevelIndex& index, const std::vector<const Room*>& rooms, NewIds& ids) {
    if (rooms.empty()) {
        return {};
    }
    WallClaimer claimer(index, rooms, ids);
    for (const Wall& wall : index.level().walls) {
        claimer.consider(wall);
    }
    return claimer.result();
}

} // namespace alcove::editor
