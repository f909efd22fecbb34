#include "analysis/ways/gaps.hpp"

#include "analysis/ways/leap.hpp"

namespace alcove::editor {
namespace {

constexpr double cutWidth = 0.02;
constexpr double sampleSpacing = 0.2;

/// From 0 to 1 along an edge.
using Stretch = std::pair<double, double>;

void addStretchNear(const Segment& edge, const Segment& thing, double radius, std::vector<Stretch>& stretches) {
    if (const auto from = sweepDisc(edge, radius, thing)) {
        stretches.emplace_back(*from, 1 - sweepDisc({edge.b, edge.a}, radius, thing).value_or(0));
    }
}

bool isInTrigger(const Room& room, const Patch& patch) {
    return holdsFeet(room, patch.elevation()) && contains(room.outline, patch.centre());
}

class GapFinder {
public:
    GapFinder(const WalkArea& area, const Room& room, const Reach& outside)
        : area_(area), index_(area.map().index()), player_(index_.level().player), room_(room), outside_(outside),
          everywhere_(area.everywhere()) {}

    std::vector<Door> find() && {
        alongOutline(std::bind_front(&GapFinder::tryWalkingIn, this));
        addWaysFromOtherStoreys();
        if (!index_.structures().empty()) {
            alongOutline(std::bind_front(&GapFinder::tryLeapingIn, this, Leap(index_)));
            if (gaps_.empty() && room_.doors.empty()) {
                // There must be some way in, and few levels say how high their player jumps.
                constexpr double highestJump = 2;
                alongOutline(std::bind_front(&GapFinder::tryLeapingIn, this, Leap(index_, highestJump)));
            }
        }
        // As a door does, each runs from jamb to jamb. A sample may already be half its length past the gap's end.
        for (Door& gap : gaps_) {
            const Vec2 further =
                normalized(gap.span.b - gap.span.a) * std::max(0.0, player_.radius - sampleSpacing / 2 - cutWidth);
            gap.span = {gap.span.a - further, gap.span.b + further};
        }
        return std::move(gaps_);
    }

private:
    void alongOutline(const std::function<void(const Segment&, Vec2)>& attempt) {
        constexpr double mostSamples = 2000;
        const bool isLevel = index_.structures().empty() && index_.level().ground && room_.elevation == 0;
        for (std::size_t side = 0; side < room_.outline.size(); ++side) {
            const Segment edge = edgeOf(room_.outline, side);
            const Vec2 inward = leftOf(normalized(edge.b - edge.a)) * (signedArea(room_.outline) >= 0 ? 1 : -1);
            for (const Segment& stretch :
                 isLevel ? openStretchesOf(index_, room_, edge, {.breaksWalls = true}) : std::vector{edge}) {
                const int pieces = static_cast<int>(std::min(stretch.length() / sampleSpacing, mostSamples)) + 1;
                for (int piece = 0; piece < pieces; ++piece) {
                    const Segment part{lerp(stretch.a, stretch.b, static_cast<double>(piece) / pieces),
                                       lerp(stretch.a, stretch.b, (piece + 1.0) / pieces)};
                    attempt(part, inward);
                }
            }
        }
    }

    /// A room that has doors wakes only once the player is wholly inside.
    Segment whereItWakes(const Segment& part, Vec2 inward) const {
        const Vec2 shift = inward * (room_.doors.empty() ? 0 : player_.radius);
        return {part.a + shift, part.b + shift};
    }

    void tryWalkingIn(const Segment& part, Vec2 inward) {
        const Vec2 across = inward * (2 * cutWidth);
        for (const double z : outside_.floorsAt(part.middle() - across)) {
            if (holdsFeet(room_, z) && everywhere_.contains(atHeight(part.middle() + across, z), cutWidth)) {
                add(whereItWakes(part, inward), z, isBreakable(part.middle()) ? "a broken wall" : "an opening",
                    cutWidth);
            }
        }
    }

    bool isBreakable(Vec2 place) const {
        bool found = false;
        index_.forEachSegment(Box::around(place, player_.radius), [&](const WallSegment& near) {
            found = found || (near.wall->breakable && distance(near.segment, place) < player_.radius);
        });
        return found;
    }

    void tryLeapingIn(const Leap& leap, const Segment& part, Vec2 inward) {
        const Vec2 middle = part.middle();
        const std::vector<double> floorsOutside = outside_.floorsAt(middle - inward * (2 * cutWidth));
        // The mapped floor stops short of a ledge.
        for (const double z : everywhere_.floorsAt(middle + inward * (player_.radius + sampleSpacing))) {
            const auto isTouched = [&](const Door& door) {
                return distance(door.span, middle) <= player_.radius &&
                       std::abs(elevationOf(room_, door) - z) < player_.height / 2;
            };
            const auto isLevel = [&](double floor) { return std::abs(floor - z) <= player_.stepHeight; };
            const bool isWalked = std::ranges::any_of(floorsOutside, isLevel);
            if (holdsFeet(room_, z) && !isWalked && std::ranges::none_of(room_.doors, isTouched) &&
                leap.canLand(outside_, atHeight(middle, z), inward * -1)) {
                add(whereItWakes(part, inward), z, "a ledge", cutWidth);
            }
        }
    }

    void addWaysFromOtherStoreys() {
        const auto leadsIn = [&](WalkArea::Link link) { return isInTrigger(room_, area_.patch(link.to)); };
        for (std::size_t number = 0; number < area_.size(); ++number) {
            std::vector<Passage> passages;
            if (outside_.has(number) && std::ranges::any_of(area_.linksOf(number), leadsIn)) {
                area_.map().addPassages(area_.patch(number), passages);
            }
            std::erase_if(passages, [&](const Passage& passage) { return !isInTrigger(room_, *passage.to); });
            for (const Passage& passage : passages) {
                if (passage.landing) {
                    addDrop(atHeight(passage.gate.a, area_.patch(number).elevation()), *passage.landing);
                } else {
                    add(passage.gate, passage.to->elevation(), "the stairs", sampleSpacing);
                }
            }
        }
    }

    /// The room wakes as the feet come under its top, and by then a running player is some way out from the ledge.
    void addDrop(Vec3 ledge, Vec2 landing) {
        constexpr double dropSpacing = 0.7;
        const double z = std::min(ledge.z, room_.elevation + room_.height.value_or(Box3::endless));
        const Vec2 ahead = normalized(landing - ledge.plan());
        const double toOutline =
            contains(room_.outline, ledge.plan()) ? 0 : distanceToOutline(room_.outline, ledge.plan());
        const double furthest = std::max(toOutline, 2 * player_.radius) + player_.speed * timeToFall(ledge.z - z);
        const Vec2 aside = leftOf(ahead) * (sampleSpacing / 2);
        const Vec3 chest{0, 0, player_.height / 2};
        for (int stride = 0; (stride - 1) * dropSpacing < furthest; ++stride) {
            const Vec2 at = ledge.plan() + ahead * (stride * dropSpacing);
            if (index_.structures().firstHit(ledge + chest, atHeight(at, ledge.z) + chest, Blocking::Movement)) {
                return;
            }
            if (contains(room_.outline, at) && index_.hasRoomFor({at, player_.radius / 2, player_.height, z})) {
                add({at - aside, at + aside}, z, "a drop", dropSpacing);
            }
        }
    }

    /// Lengthens a gap that is in line with the span and at most `slack` from it, if there is one.
    void add(const Segment& span, double z, const char* kind, double slack) {
        constexpr double inLine = 0.06;
        const Box near = boundsOf(span).grown(slack);
        for (Door& gap : gaps_) {
            if (!near.overlaps(boundsOf(gap.span))) {
                continue;
            }
            const Vec2 along = normalized(gap.span.b - gap.span.a);
            const auto isInLine = [&](Vec2 end) { return std::abs(cross(along, end - gap.span.a)) < inLine; };
            if (gap.id == kind && std::abs(*gap.elevation - z) <= player_.stepHeight && isInLine(span.a) &&
                isInLine(span.b) && distance(gap.span, span) <= slack) {
                const auto [first, last] = std::ranges::minmax({gap.span.a, gap.span.b, span.a, span.b}, {},
                                                               [&](Vec2 end) { return dot(end, along); });
                gap.span = {first, last};
                return;
            }
        }
        if (span.a != span.b) {
            gaps_.push_back({.id = kind, .span = span, .elevation = z});
        }
    }

    const WalkArea& area_;
    const LevelIndex& index_;
    const PlayerSettings& player_;
    const Room& room_;
    const Reach& outside_;
    Reach everywhere_;
    std::vector<Door> gaps_;
};

} // namespace

std::vector<Segment> openStretchesOf(const LevelIndex& index, const Room& room, const Segment& edge,
                                     StretchOptions options) {
    const bool flat = options.isFlat;
    constexpr double narrowest = 0.01;
    const PlayerSettings& player = index.level().player;
    const double radius = player.radius;
    const auto closes = [&](const Wall& wall) {
        return index.stopsBody(wall, room.elevation, player.height) && !(wall.breakable && options.breaksWalls) &&
               (flat || index.elevationOf(wall) + wall.height >= room.elevation + player.height);
    };
    std::vector<Stretch> closed{{1, 1}};
    index.forEachSegment(boundsOf(edge).grown(radius), [&](const WallSegment& near) {
        if (closes(*near.wall)) {
            addStretchNear(edge, near.segment, radius, closed);
        }
    });
    for (const Door& door : room.doors) {
        if (flat) {
            addStretchNear(edge, door.span, radius, closed);
        }
    }
    std::ranges::sort(closed);

    std::vector<Segment> gaps;
    double closedTo = 0;
    for (const auto& [from, to] : closed) {
        const Segment gap{lerp(edge.a, edge.b, closedTo), lerp(edge.a, edge.b, from)};
        if (from > closedTo && gap.length() > narrowest &&
            (!flat || options.breaksWalls || index.isClear(gap.middle(), 0))) {
            gaps.push_back(gap);
        }
        closedTo = std::max(closedTo, to);
    }
    return gaps;
}

Obstacle cutAlong(const Segment& line, HeightRange feet, const PlayerSettings& player) {
    return {line, cutWidth - player.radius, {feet.low + player.height, feet.high}};
}

WalkOptions keptOutOf(const Level& level, const Room& room, const Box& within) {
    const PlayerSettings& player = level.player;
    const double height = room.height.value_or(Box3::endless);
    const double knee = std::min(0.5, height / 2); // As in `holdsFeet`.
    std::vector<Obstacle> edges;
    edges.reserve(room.outline.size() + room.doors.size());
    for (std::size_t side = 0; side < room.outline.size(); ++side) {
        edges.push_back(
            cutAlong(edgeOf(room.outline, side), {room.elevation - knee, room.elevation + height - knee}, player));
    }
    for (const Door& door : room.doors) {
        const double z = elevationOf(room, door);
        edges.push_back({door.span, 0, {z, z + player.height / 2}});
    }
    const auto addObstacles = [edges](const Box& box, std::vector<Obstacle>& obstacles) {
        std::ranges::copy_if(edges, std::back_inserter(obstacles),
                             [&](const Obstacle& edge) { return boundsOf(edge.core).overlaps(box); });
    };
    return {.within = within, .isGone = &Wall::breakable, .addObstacles = addObstacles};
}

Reach floodOutside(const WalkArea& area, const Room& room, const std::optional<std::vector<std::uint32_t>>& seeds) {
    std::vector<bool> reached(area.size());
    std::vector<std::uint32_t> open;
    const auto enter = [&](std::uint32_t number) {
        if (!reached[number] && !isInTrigger(room, area.patch(number))) {
            reached[number] = true;
            open.push_back(number);
        }
    };
    for (std::uint32_t number = 0; number < (seeds ? seeds->size() : area.size()); ++number) {
        enter(seeds ? (*seeds)[number] : number);
    }
    while (!open.empty()) {
        const std::uint32_t number = open.back();
        open.pop_back();
        std::ranges::for_each(area.linksOf(number), enter, &WalkArea::Link::to);
    }
    return {area, std::move(reached)};
}

std::vector<Door> findGaps(const WalkArea& area, const Room& room, const Reach& outside) {
    return area.isMapped() ? GapFinder(area, room, outside).find() : std::vector<Door>();
}

} // namespace alcove::editor
