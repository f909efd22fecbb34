#include "sight/line_search.hpp"

#include "sight/tolerances.hpp"

namespace alcove::sight {
namespace {

constexpr int mostHalvings = 600;
constexpr int mostBeams = 200'000;
constexpr double hairWidth = 2e-5;

Vec2 nearestPointOf(std::span<const Vec2> convex, Vec2 point) {
    return contains(convex, point) ? point : closestPoint(edgeOf(convex, nearestEdge(convex, point)), point);
}

/// Whether the body, or every eye, is wholly inside a solid. No wall need then stand between the two.
bool isBuried(const Scene& scene, const Query& query) {
    const Body& body = query.body;
    return std::ranges::any_of(scene.solids, [&](const Wall* solid) {
        bool holdsEyes = solid->height >= query.eyeHeight && contains(solid->points, query.eyes.front());
        for (std::size_t index = 0; holdsEyes && index < solid->segmentCount(); ++index) {
            holdsEyes = !clipped(solid->segment(index), query.eyes, 0);
        }
        return holdsEyes || (solid->height >= body.height && contains(solid->points, body.at) &&
                             distanceToOutline(solid->points, body.at) >= body.radius - bodySkin);
    });
}

/// The x at which a line comes into the area, given where it leaves.
double entryOf(const Line& line, const Area& area, double exitX) {
    for (std::size_t index = 0; index < area.size(); ++index) {
        const auto [a, b] = area.edge(index);
        if (line.sideOf(a) > 0 && line.sideOf(b) <= 0) {
            return std::min(exitX, line.crossingOf({b, a}).x);
        }
    }
    return exitX;
}

/// The segment turned so that `a` is to the right of the line.
Segment rightToLeft(const Segment& segment, const Line& line) {
    return line.sideOf(segment.a) <= line.sideOf(segment.b) ? segment : Segment{segment.b, segment.a};
}

/// Of the segment's parts outside a disc around the origin, the one nearer to `crossing`.
Segment partOutsideDisc(const Segment& segment, double radius, Vec2 crossing) {
    if (distance(segment, Vec2{}) >= radius) {
        return segment;
    }
    const Vec2 along = normalized(segment.b - segment.a);
    const Vec2 foot = segment.a - along * dot(segment.a, along);
    const double halfChord = std::sqrt(std::max(0.0, radius * radius - lengthSquared(foot)));
    if (dot(crossing, along) < 0) {
        return {segment.a, closestPoint(segment, foot - along * halfChord)};
    }
    return {closestPoint(segment, foot + along * halfChord), segment.b};
}

} // namespace

void LineSearch::warmUp() {
    shaft_.reserve(512);
    current_.reserve(256);
    queued_.reserve(256);
}

std::optional<Sighting> LineSearch::run(const Scene& scene, const Query& query) {
    const std::optional<Shelter> shelter = scene.roofs.empty() ? std::nullopt : shelterOver(scene, query.body);
    const auto sighting = shelter ? searchAroundShelter(scene, query, *shelter) : searchArea(scene, query, nullptr);
    return sighting && !sighting->proven && isBuried(scene, query) ? std::nullopt : sighting;
}

/// An eye straight above the shelter sees only roof, so only the parts of the area around it are searched.
std::optional<Sighting> LineSearch::searchAroundShelter(const Scene& scene, const Query& query,
                                                        const Shelter& shelter) {
    std::optional<Sighting> doubtful;
    Area above(query.eyes);
    for (std::size_t index = 0; index < shelter.area.size() && !above.empty(); ++index) {
        const HalfPlane inside = HalfPlane::insideOf(shelter.area.edge(index)).grown(eyeInset);
        const Area beside = above.clipped(inside.flipped());
        above.clip(inside);
        Query part = query;
        part.eyes = beside.corners();
        const auto sighting = beside.empty() ? std::nullopt : searchArea(scene, part, &shelter);
        if (sighting && sighting->proven) {
            return sighting;
        }
        doubtful = doubtful ? doubtful : sighting;
    }
    return doubtful;
}

std::optional<Sighting> LineSearch::searchArea(const Scene& scene, const Query& query, const Shelter* shelter) {
    query_ = query;
    const Vec2 nearest = nearestPointOf(query.eyes, query.body.at);
    const double gap = distance(nearest, query.body.at) - query.body.radius;
    if (gap > query.reach + graze) {
        return std::nullopt;
    }
    if (gap + bodySkin < 2 * graze) {
        return searchOverlap(scene, nearest);
    }
    const auto isOutsideWedge = [&](Vec2 outward) {
        return std::ranges::all_of(query.eyes,
                                   [&](Vec2 eye) { return dot(query.body.at - eye, outward) > query.body.radius; });
    };
    if (query.wedge != nullptr &&
        (isOutsideWedge(leftOf(query.wedge->left)) || isOutsideWedge(-leftOf(query.wedge->right)))) {
        return std::nullopt;
    }
    shaft_.build(scene, query, normalized(query.body.at - nearest), shelter);
    return searchBeams();
}

/// The body reaches into the eye area, so a short line through a point of both will do.
std::optional<Sighting> LineSearch::searchOverlap(const Scene& scene, Vec2 shared) {
    const Body& body = query_.body;
    const Vec2 toCentre = Area(query_.eyes).centre() - shared;
    const double spare = std::max(0.0, body.radius - distance(shared, body.at));
    const Vec2 inBoth = shared + normalized(toCentre) * std::min(length(toCentre), spare / 2);

    Vec2 forward = query_.frustum != nullptr ? query_.frustum->heading : Vec2{1, 0};
    if (query_.wedge != nullptr) {
        forward = normalized(query_.wedge->right + query_.wedge->left);
    }
    shaft_.build(scene, query_, forward, nullptr);
    const Vec2 local = shaft_.toLocal(inBoth);
    const Line line{0, local.y};
    const double farSide = chordOf(line, shaft_.radius()).value_or(Interval{local.x, local.x}).high;
    const Probe probe{line, {entryOf(line, shaft_.eyes(), local.x), local.x}, {local.x, std::max(local.x, farSide)}};
    const double eyeX = probe.eyes.middle();
    if (const auto sighting = clearSighting({line, {probe.eyes.low, eyeX}, probe.body})) {
        return sighting;
    }
    Sighting doubtful = sightingOf(line, eyeX, local.x, body.height);
    doubtful.proven = false;
    return doubtful;
}

/// Any line from an eye to the body leaves the area through an edge that faces the body. The middle line through the
/// edge that faces it best settles most searches, so that edge goes first.
std::optional<Sighting> LineSearch::examineExits() {
    const Area& eyes = shaft_.eyes();
    std::size_t widest = 0;
    for (std::size_t index = 1; index < eyes.size(); ++index) {
        const auto widthSeen = [&](std::size_t edge) { return eyes.edge(edge).b.y - eyes.edge(edge).a.y; };
        widest = widthSeen(index) > widthSeen(widest) ? index : widest;
    }
    for (std::size_t turn = 0; turn < eyes.size(); ++turn) {
        const Segment edge = eyes.edge((widest + turn) % eyes.size());
        if (HalfPlane::insideOf(edge).excess({}) <= -shaft_.radius()) {
            continue;
        }
        const Beam beam = beamThrough(edge);
        if (const auto sighting = beam.empty() ? std::nullopt : examine(beam)) {
            return sighting;
        }
    }
    return std::nullopt;
}

std::optional<Sighting> LineSearch::searchBeams() {
    doubt_.reset();
    halvingsLeft_ = mostHalvings;
    queued_.clear();
    if (const auto sighting = examineExits()) {
        return sighting;
    }
    // Breadth first, so that wide gaps are found before slits, and a hopeless corner cannot use up the halvings.
    int examined = 0;
    while (!queued_.empty()) {
        std::swap(current_, queued_);
        queued_.clear();
        for (const Beam& beam : current_) {
            if (beam.empty()) {
                continue;
            }
            if (++examined > mostBeams) {
                doubt(beam);
                return doubt_;
            }
            if (const auto sighting = examine(beam)) {
                return sighting;
            }
        }
    }
    return doubt_;
}

Beam LineSearch::beamThrough(const Segment& exit) const {
    Beam beam(exit, shaft_.radius());
    if (query_.wedge != nullptr) {
        beam.clip(linesHeadingAgainst(shaft_.turnedIn(leftOf(query_.wedge->left))));
        beam.clip(linesHeadingAgainst(shaft_.turnedIn(-leftOf(query_.wedge->right))));
    }
    return beam;
}

std::optional<Sighting> LineSearch::examine(Beam beam) {
    const std::optional<Probe> probe = probeOf(beam);
    if (!probe) {
        halve(beam, beam.slopeHalvingCut());
        return std::nullopt;
    }
    const Trace trace = shaft_.trace(probe->line, probe->eyes, probe->body);
    if (trace.wall != nullptr) {
        if (!keepCrossing(beam, probe->line, trace.wall->segment) && beam.width() > graze) {
            halve(beam, beam.halvingCut());
        }
        return std::nullopt;
    }
    if (const auto sighting = clearSighting(*probe)) {
        const bool tight = trace.clearance < goodClearance;
        return tight ? centredSighting(beam.exit(), *probe, trace.clearance).value_or(*sighting) : sighting;
    }

    if (isOutOfRange(beam)) {
        return std::nullopt;
    }
    if (trace.partial != nullptr && keepCrossing(beam, probe->line, trace.partial->segment) &&
        (beam.empty() || coversAll(beam, probe->line, *trace.partial))) {
        return std::nullopt;
    }
    // Halving against the reach always ends, thanks to its slack, so it is not rationed.
    const bool tooFar = (probe->body.low - probe->eyes.high) * probe->line.stretch() > query_.reach + reachSlack;
    if (tooFar ? beam.width() > graze / 10 : beam.width() > hairWidth && --halvingsLeft_ >= 0) {
        halve(beam, beam.halvingCut());
    } else if (!tooFar) {
        doubt(beam);
    }
    return std::nullopt;
}

std::optional<LineSearch::Probe> LineSearch::probeOf(const Beam& beam) const {
    const Line line = beam.centre();
    const std::optional<Interval> body = chordOf(line, shaft_.radius());
    if (!body) {
        return std::nullopt;
    }
    const double exitX = line.crossingOf(beam.exit()).x;
    return Probe{line, {entryOf(line, shaft_.eyes(), exitX), exitX}, *body};
}

/// The shortest line to the top of the body is best against tall walls. Standing back, aiming at the far side or
/// aiming lower can each get past something else: a wall just above eye height, low cover, a roof, the screen's edge.
std::optional<Sighting> LineSearch::clearSighting(const Probe& probe) const {
    const auto& [line, eyes, body] = probe;
    const double reach = query_.reach / line.stretch();
    if (body.low - eyes.high > reach + reachSlack / line.stretch()) {
        return std::nullopt;
    }
    const double farthest = std::clamp(eyes.high + reach, body.low, body.high);
    const double backmost = std::clamp(body.low - reach, eyes.low, eyes.high);
    const double top = query_.body.height;
    const std::array ends{Interval{eyes.high, body.low}, Interval{eyes.high, farthest}, Interval{backmost, body.low},
                          Interval{eyes.high, (body.low + farthest) / 2}};
    for (const double height : {top, std::min(top / 2, query_.eyeHeight), 0.0}) {
        for (const auto [eyeX, targetX] : ends) {
            if (!shaft_.isClear(line, eyeX, targetX, height)) {
                continue;
            }
            const Sighting sighting = sightingOf(line, eyeX, targetX, height);
            const Vec2 onPlan = sighting.target.plan() - sighting.eye.plan();
            if (query_.frustum == nullptr || query_.frustum->covers(atHeight(onPlan, height - query_.eyeHeight))) {
                return sighting;
            }
        }
    }
    return std::nullopt;
}

/// Tries the middle of all the lines that pass every wall on the same side as `near` does.
std::optional<Sighting> LineSearch::centredSighting(const Segment& exit, const Probe& near, double clearance) {
    Beam gap = beamThrough(exit);
    for (const Barrier& barrier : shaft_.barriers()) {
        for (const Vec2 end : {barrier.segment.a, barrier.segment.b}) {
            if (barrier.blocks != Barrier::Blocks::Never && end.x > near.eyes.high && end.x < near.body.low) {
                gap.clip(near.line.sideOf(end) > 0 ? linesWithOnLeft(end) : linesWithOnRight(end));
            }
        }
    }
    gap.fitToDisc(shaft_.radius());
    const std::optional<Probe> probe = gap.empty() ? std::nullopt : probeOf(gap);
    if (!probe || shaft_.trace(probe->line, probe->eyes, probe->body).clearance <= clearance) {
        return std::nullopt;
    }
    return clearSighting(*probe);
}

Sighting LineSearch::sightingOf(const Line& line, double eyeX, double targetX, double height) const {
    return {atHeight(shaft_.toWorld(line.at(eyeX)), query_.eyeHeight),
            atHeight(shaft_.toWorld(line.at(targetX)), height)};
}

bool LineSearch::keepCrossing(Beam& beam, const Line& through, const Segment& barrier) {
    const std::optional<Segment> inFront = clipped(barrier, HalfPlane::insideOf(beam.exit()).flipped());
    if (!inFront) {
        return false;
    }
    const Vec2 crossing = through.crossingOf(rightToLeft(*inFront, through));
    const Segment part = rightToLeft(partOutsideDisc(*inFront, shaft_.radius(), crossing), through);
    // A line that meets both this part and the body meets the part first if it heads from the part toward the body.
    const std::array sides{linesWithOnRight(part.a).grown(graze), linesWithOnLeft(part.b).grown(graze),
                           linesHeadingAgainst(normalized(closestPoint(part, {})))};
    if (std::ranges::any_of(sides,
                            [&](const HalfPlane& side) { return side.excess({through.slope, through.offset}) > 0; })) {
        return false;
    }
    for (const HalfPlane& side : sides) {
        if (const std::optional<Beam> others = beam.split(side)) {
            queued_.push_back(*others);
        }
    }
    return true;
}

/// A line passes the barrier's height at a fixed fraction of the way from eye to target, so it is blocked if that
/// point is on one side of the barrier. That is linear in the eye and the target, and each can be bounded alone.
bool LineSearch::coversAll(const Beam& beam, const Line& through, const Barrier& barrier) const {
    const HalfPlane beforeIt = HalfPlane::insideOf(rightToLeft(barrier.segment, through));
    const HalfPlane blocked = barrier.blocks == Barrier::Blocks::NearBody ? beforeIt : beforeIt.flipped();
    const double furthest = (1 - barrier.fraction) * beam.eyeSupport(shaft_.eyes().corners(), blocked.normal) +
                            barrier.fraction * beam.bodySupport(shaft_.radius(), blocked.normal);
    return furthest <= blocked.limit + graze;
}

bool LineSearch::isOutOfRange(const Beam& beam) const {
    const auto leastTravel = [&](Vec2 direction) {
        return -beam.bodySupport(shaft_.radius(), -direction) - beam.eyeSupport(shaft_.eyes().corners(), direction);
    };
    if (leastTravel(normalized({1, beam.centre().slope})) > query_.reach + reachSlack / 2) {
        return true;
    }
    return query_.frustum != nullptr && std::ranges::any_of(query_.frustum->outwardNormals, [&](Vec3 normal) {
               const double rise = (normal.z > 0 ? 0 : query_.body.height) - query_.eyeHeight;
               return leastTravel(shaft_.turnedIn(normal.plan())) + normal.z * rise > 0;
           });
}

void LineSearch::halve(Beam beam, const HalfPlane& cut) {
    Beam other = beam;
    beam.clip(cut);
    other.clip(cut.flipped());
    for (Beam* half : {&beam, &other}) {
        half->fitToDisc(shaft_.radius());
        queued_.push_back(*half);
    }
}

void LineSearch::doubt(const Beam& beam) {
    const Line line = beam.centre();
    const double targetX = chordOf(line, shaft_.radius()).value_or(Interval{0, 0}).low;
    doubt_ = sightingOf(line, line.crossingOf(beam.exit()).x, targetX, query_.body.height);
    doubt_->proven = false;
}

} // namespace alcove::sight
