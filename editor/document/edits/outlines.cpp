// Every operation comes down to moving some corners while their number stays the same, so that each old edge has one
// new edge. What lay on an edge is carried to the new one by a piecewise linear map that is pinned at the edge's ends
// and at the jambs of its doors: doors keep their width, and the walls beside them still end at them.

#include "document/edits/outlines.hpp"

#include "document/edits/spans.hpp"

#include <alcove/angles.hpp>

namespace alcove::editor {
namespace {

constexpr double shortestEdge = 0.02;
constexpr double smallestArea = 0.01;
constexpr double torchHoldsWithin = 0.4;

bool edgeIsSound(std::span<const Vec2> corners, std::size_t edge) {
    const std::size_t count = corners.size();
    const Segment segment = edgeOf(corners, edge);
    const Box near = boundsOf(segment).grown(touching);
    for (std::size_t other = 0; other < count; ++other) {
        const Segment rival = edgeOf(corners, other);
        if (other == edge || !near.overlaps(boundsOf(rival))) {
            continue;
        }
        double gap = distance(segment, rival);
        if (other == (edge + 1) % count) {
            gap = std::min(distance(segment, rival.b), distance(rival, segment.a));
        } else if (edge == (other + 1) % count) {
            gap = std::min(distance(segment, rival.a), distance(rival, segment.b));
        }
        if (gap < touching) {
            return false;
        }
    }
    return segment.length() >= shortestEdge;
}

std::vector<Segment> spansOf(const Room& room) {
    std::vector<Segment> spans;
    std::ranges::transform(room.doors, std::back_inserter(spans), &Door::span);
    std::ranges::transform(room.windows, std::back_inserter(spans), &RoomWindow::span);
    return spans;
}

/// Where the points of one edge go.
class EdgeMap {
public:
    EdgeMap(const Segment& from, const Segment& to) : from_(from), to_(to) {}

    const Segment& from() const { return from_; }
    bool holds(Vec2 point) const { return distance(from_, point) < touching; }

    /// Pins the doors and windows that lie on the edge, each as near to where it was as it fits. False if they do not
    /// all fit.
    bool pin(const std::vector<Segment>& spans) {
        pins_ = {{0, 0}, {from_.length(), to_.length()}};
        std::vector<Segment> pinned;
        for (const Segment& span : spans) {
            const auto liesAbove = [&](const Segment& other) { return spansOverlap(span, other); };
            if (!holds(span.a) || !holds(span.b) || std::ranges::any_of(pinned, liesAbove)) {
                continue;
            }
            pinned.push_back(span);
            const double half = span.length() / 2;
            if (to_.length() + touching < 2 * half) {
                return false;
            }
            const double old = along(from_, span.middle());
            const double middle = std::max(half, std::min(along(to_, span.middle()), to_.length() - half));
            const auto next =
                std::find_if(pins_.begin() + 1, pins_.end() - 1, [old](Pin each) { return each.from > old; });
            pins_.insert(next, {{old - half, middle - half}, {old + half, middle + half}});
        }
        return std::ranges::adjacent_find(pins_, [](Pin a, Pin b) { return b.to < a.to - touching; }) == pins_.end();
    }

    Vec2 map(Vec2 point) const {
        const double old = along(from_, point);
        std::size_t next = 1;
        while (next + 1 < pins_.size() && pins_[next].from < old) {
            ++next;
        }
        const Pin low = pins_[next - 1];
        const Pin high = pins_[next];
        const double share = high.from > low.from ? (old - low.from) / (high.from - low.from) : 0;
        return at(low.to + (high.to - low.to) * share);
    }

    /// Unlike `map`, this parts a door from a corner that it stood at.
    Vec2 mapJamb(Vec2 point) const {
        const double old = along(from_, point);
        const auto jamb = std::find_if(pins_.begin() + 1, pins_.end() - 1,
                                       [old](Pin each) { return std::abs(each.from - old) < touching; });
        return jamb != pins_.end() - 1 ? at(jamb->to) : map(point);
    }

private:
    struct Pin {
        double from = 0;
        double to = 0;
    };

    static double along(const Segment& edge, Vec2 point) { return distance(edge.a, closestPoint(edge, point)); }
    Vec2 at(double way) const { return tidy(to_.a + normalized(to_.b - to_.a) * way); }

    Segment from_;
    Segment to_;
    std::vector<Pin> pins_;
};

const EdgeMap* edgeHolding(const std::vector<EdgeMap>& edges, const Segment& span) {
    const auto found =
        std::ranges::find_if(edges, [&](const EdgeMap& edge) { return edge.holds(span.a) && edge.holds(span.b); });
    return found != edges.end() ? &*found : nullptr;
}

Vec2 followEdges(const std::vector<EdgeMap>& edges, Vec2 point) {
    const EdgeMap* edge = edgeHolding(edges, {point, point});
    return edge != nullptr ? edge->map(point) : point;
}

/// Gives the wall a point there, if it passes through without one.
void splice(Wall& wall, Vec2 point) {
    for (std::size_t index = 0; index < wall.segmentCount(); ++index) {
        const Segment segment = wall.segment(index);
        if (distance(segment, point) < touching &&
            std::min(distance(segment.a, point), distance(segment.b, point)) > touching) {
            wall.points.insert(wall.points.begin() + static_cast<std::ptrdiff_t>(++index), point);
        }
    }
}

void carryWall(Wall& wall, const std::vector<EdgeMap>& edges) {
    for (const EdgeMap& edge : edges) {
        splice(wall, edge.from().a);
        splice(wall, edge.from().b);
    }
    for (Vec2& point : wall.points) {
        point = followEdges(edges, point);
    }
}

void carryTorch(Torch& torch, const Polygon& before, const Polygon& after) {
    const std::size_t index = nearestEdge(before, torch.at);
    const Segment from = edgeOf(before, index);
    const Segment to = edgeOf(after, index);
    const double gap = distance(from, torch.at);
    if (from != to && gap < torchHoldsWithin) {
        const Vec2 inward = inwardAt(after, index);
        torch.at = tidy(closestPoint(to, closestPoint(from, torch.at)) + inward * gap);
        torch.facing = tidy(headingOf(inward));
    }
}

/// The room still has its old outline.
void carryWithEdges(Room& room, std::vector<WallDraft>& walls, const std::vector<EdgeMap>& edges,
                    const Polygon& after) {
    const auto carrySpan = [&](Segment& span) {
        const EdgeMap* edge = edgeHolding(edges, span);
        span = edge != nullptr ? Segment{edge->mapJamb(span.a), edge->mapJamb(span.b)}
                               : Segment{followEdges(edges, span.a), followEdges(edges, span.b)};
    };
    std::ranges::for_each(room.doors, carrySpan, &Door::span);
    std::ranges::for_each(room.windows, carrySpan, &RoomWindow::span);
    for (Torch& torch : room.torches) {
        carryTorch(torch, room.outline, after);
    }
    for (WallDraft& draft : walls) {
        if (!draft.wall.solid) {
            carryWall(draft.wall, edges);
        }
    }
}

} // namespace

bool isSoundOutline(std::span<const Vec2> corners) {
    for (std::size_t edge = 0; edge < corners.size(); ++edge) {
        if (!edgeIsSound(corners, edge)) {
            return false;
        }
    }
    return corners.size() >= 3 && std::abs(signedArea(corners)) >= smallestArea;
}

Vec2 inwardAt(std::span<const Vec2> polygon, std::size_t edge) {
    const Segment segment = edgeOf(polygon, edge);
    return leftOf(normalized(segment.b - segment.a)) * (signedArea(polygon) > 0 ? 1 : -1);
}

Shape::Shape(const LevelIndex& index, const Locator& locator, const ObjectRef& object, NewIds& ids) {
    if (object.kind == ObjectKind::Room) {
        room_ = *locator.room(index.level(), object.id);
        walls_ = claimWalls(index, {&*room_}, ids);
    } else {
        walls_.taken = {{*locator.wall(index.level(), object.id), false}};
    }
}

bool Shape::reshape(const std::vector<Vec2>& after) {
    const std::vector<Vec2>& before = corners();
    std::vector<EdgeMap> edges;
    for (std::size_t edge = 0; edge < after.size() - (isClosed() ? 0 : 1); ++edge) {
        if (edgeOf(before, edge) == edgeOf(after, edge)) {
            continue;
        }
        const bool sound = isClosed() ? edgeIsSound(after, edge) : edgeOf(after, edge).length() >= shortestEdge;
        if (!sound || (room_ && !edges.emplace_back(edgeOf(before, edge), edgeOf(after, edge)).pin(spansOf(*room_)))) {
            return false;
        }
    }
    if (isClosed() && signedArea(after) * (signedArea(before) > 0 ? 1 : -1) < smallestArea) {
        return false;
    }
    if (room_) {
        carryWithEdges(*room_, walls_.taken, edges, after);
    }
    editCorners() = after;
    return true;
}

bool Shape::moveCorner(std::size_t corner, Vec2 to) {
    std::vector<Vec2> after = corners();
    after[corner] = tidy(to);
    return reshape(after);
}

bool Shape::moveEdge(std::size_t edge, Vec2 shift) {
    std::vector<Vec2> after = corners();
    for (const std::size_t corner : {edge, (edge + 1) % after.size()}) {
        after[corner] = tidy(after[corner] + shift);
    }
    return reshape(after);
}

bool Shape::resize(Vec2 size) {
    std::vector<Vec2> after = corners();
    const Box box = boundsOf(after);
    const auto stretch = [](double offset, double from, double to) { return from > 0 ? offset * to / from : 0; };
    for (Vec2& corner : after) {
        const Vec2 offset = corner - box.min;
        corner = tidy(box.min + Vec2{stretch(offset.x, box.size().x, size.x), stretch(offset.y, box.size().y, size.y)});
    }
    return reshape(after);
}

bool Shape::insertCorner(std::size_t edge, Vec2 near) {
    const Segment segment = edgeOf(corners(), edge);
    const Vec2 point = tidy(closestPoint(segment, near));
    const auto isInside = [point](const Segment& span, double margin) {
        return distance(span, point) < touching && distance(span.a, point) > margin && distance(span.b, point) > margin;
    };
    const auto isSplit = [&](const Segment& span) { return isInside(span, touching); };
    if (!isInside(segment, shortestEdge) || (room_ && std::ranges::any_of(spansOf(*room_), isSplit))) {
        return false;
    }
    editCorners().insert(editCorners().begin() + static_cast<std::ptrdiff_t>(edge + 1), point);
    return true;
}

bool Shape::removeCorner(std::size_t corner) {
    const std::size_t count = corners().size();
    if (count <= (isClosed() ? 3U : 2U)) {
        return false;
    }
    if (isClosed()) {
        // Straightened first, so that what is on its two edges moves on to the one that remains.
        const Vec2 previous = corners()[(corner + count - 1) % count];
        const Vec2 next = corners()[(corner + 1) % count];
        const double first = distance(previous, corners()[corner]);
        const double share = first / (first + distance(corners()[corner], next));
        if (!moveCorner(corner, lerp(previous, next, share))) {
            return false;
        }
    }
    editCorners().erase(editCorners().begin() + static_cast<std::ptrdiff_t>(corner));
    return true;
}

void Shape::write(Level& level, const Locator& locator) const {
    if (Room* room = room_ ? locator.editRoom(level, room_->id) : nullptr) {
        *room = *room_;
    }
    for (const auto* drafts : {&walls_.left, &walls_.taken}) {
        for (const WallDraft& draft : *drafts) {
            writeWall(level, locator, draft);
        }
    }
}

} // namespace alcove::editor
