#include "sight/shaft.hpp"

#include "sight/tolerances.hpp"

namespace alcove::sight {
namespace {

/// The x, from `from` to `to`, at which the line touches the segment.
///
/// It allows half the graze that proofs do. A line found blocked here is thus well inside what the proof then
/// removes, and the search cannot meet it again.
inline std::optional<double> touchAt(const Line& line, const Segment& segment, double from, double to) {
    const auto touching =
        stretchWithin(graze / 2, {segment.a.x, line.sideOf(segment.a)}, {segment.b.x, line.sideOf(segment.b)});
    if (!touching || touching->high < from || touching->low > to) {
        return std::nullopt;
    }
    return std::clamp(touching->middle(), from, to);
}

/// How far, as a fraction of the line, a crossing at `x` is from letting the best-placed eye and target see past.
double depthOfCover(const Barrier& barrier, double x, const Interval& eyes, const Interval& body) {
    if (barrier.blocks == Barrier::Blocks::NearEye) {
        return barrier.fraction - (x - eyes.low) / (body.low - eyes.low);
    }
    return (x - eyes.high) / (body.high - eyes.high) - barrier.fraction;
}

} // namespace

void Shaft::build(const Scene& scene, const Query& query, Vec2 axis, const Shelter* shelter) {
    scene_ = &scene;
    query_ = query;
    axis_ = axis;
    radius_ = std::max(query.body.radius - bodySkin, bodySkin);
    eyes_ = {};
    for (const Vec2 eye : query.eyes) {
        eyes_.add(toLocal(eye));
    }

    Box bounds = boundsOf(eyes_.corners());
    bounds.add(Box::around({}, radius_));
    bounds = bounds.grown(2 * closedGap);
    barriers_.clear();
    const Vec2 origin = query.body.at;
    for (const Cover& wall : scene.walls) {
        // Most walls lie off to one side, and are dismissed on one coordinate.
        const double leftOfA = cross(axis, wall.segment.a - origin);
        const double leftOfB = cross(axis, wall.segment.b - origin);
        if (std::min(leftOfA, leftOfB) > bounds.max.y || std::max(leftOfA, leftOfB) < bounds.min.y) {
            continue;
        }
        const Segment segment{toLocal(wall.segment.a), toLocal(wall.segment.b)};
        if (bounds.overlaps(boundsOf(segment))) {
            addWall(segment, wall.height);
        }
    }
    if (shelter != nullptr) {
        addShelter(*shelter);
    }
}

void Shaft::addWall(const Segment& segment, double height) {
    const double eye = query_.eyeHeight;
    const double top = query_.body.height;
    Barrier& barrier = barriers_.emplace_back(Barrier{segment, height});
    if (height >= std::max(eye, top)) {
        barrier.blocks = Barrier::Blocks::Always;
    } else if (height <= std::min(eye, top)) {
        barrier.blocks = Barrier::Blocks::Never;
    } else {
        barrier.blocks = top > eye ? Barrier::Blocks::NearEye : Barrier::Blocks::NearBody;
        barrier.fraction = (height - eye) / (top - eye);
    }
}

void Shaft::addShelter(const Shelter& shelter) {
    Area roof;
    for (const Vec2 corner : shelter.area.corners()) {
        roof.add(toLocal(corner));
    }
    const std::size_t walls = barriers_.size();
    for (std::size_t index = 0; index < walls; ++index) {
        const auto under = clipped(barriers_[index].segment, roof.corners(), eyeInset / 2);
        if (under && barriers_[index].height >= shelter.height) {
            addWall(*under, query_.eyeHeight);
        }
    }
    // The line to the body's feet is the last to be cut off by a lintel.
    const double fraction = 1 - shelter.height / query_.eyeHeight;
    for (std::size_t index = 0; index < roof.size(); ++index) {
        barriers_.push_back({roof.edge(index), shelter.height, Barrier::Blocks::NearEye, fraction, true, true});
    }
}

/// Finding every narrow gap up front would cost more than the search. Few lines come near one, so they do it.
void Shaft::closeGapsNear(const Line& line) {
    const double near = closedGap * line.stretch();
    const std::size_t walls = barriers_.size();
    for (std::size_t index = 0; index < walls; ++index) {
        const auto [a, b] = barriers_[index].segment;
        if (std::min(std::abs(line.sideOf(a)), std::abs(line.sideOf(b))) < near && !barriers_[index].gapsClosed) {
            barriers_[index].gapsClosed = true;
            closeGapsAt(a, barriers_[index].height);
            closeGapsAt(b, barriers_[index].height);
        }
    }
}

void Shaft::closeGapsAt(Vec2 end, double height) {
    for (const Cover& other : scene_->walls) {
        const Vec2 nearest = closestPoint({toLocal(other.segment.a), toLocal(other.segment.b)}, end);
        const double gap = distance(end, nearest);
        if (gap > graze / 100 && gap < closedGap - graze / 100) {
            addWall({end, nearest}, std::min(height, other.height));
            barriers_.back().gapsClosed = true;
        }
    }
}

Trace Shaft::trace(const Line& line, const Interval& eyes, const Interval& body) {
    closeGapsNear(line);
    Trace trace;
    double widestOverlap = -1;
    double deepestCover = -graze;
    for (const Barrier& barrier : barriers_) {
        if (barrier.blocks == Barrier::Blocks::Never) {
            continue;
        }
        const auto [a, b] = barrier.segment;
        const double overlap = std::min(std::abs(line.sideOf(a)), std::abs(line.sideOf(b)));
        const std::optional<double> x = touchAt(line, barrier.segment, eyes.high, body.low);
        if (!x) {
            const bool beside = std::max(a.x, b.x) > eyes.high && std::min(a.x, b.x) < body.low;
            trace.clearance = beside ? std::min(trace.clearance, overlap) : trace.clearance;
        } else if (barrier.blocks == Barrier::Blocks::Always) {
            // The wall that reaches furthest to both sides hides the most of the beam.
            trace.wall = overlap > widestOverlap ? &barrier : trace.wall;
            widestOverlap = std::max(widestOverlap, overlap);
        } else if (const double depth = depthOfCover(barrier, *x, eyes, body); depth > deepestCover) {
            trace.partial = &barrier;
            deepestCover = depth;
        }
    }
    trace.clearance /= line.stretch();
    return trace;
}

bool Shaft::isClear(const Line& line, double eyeX, double targetX, double height) const {
    const double rise = (height - query_.eyeHeight) / (targetX - eyeX);
    for (const Barrier& barrier : barriers_) {
        const std::optional<double> x = barrier.lintel ? std::nullopt : touchAt(line, barrier.segment, eyeX, targetX);
        if (x && query_.eyeHeight + rise * (*x - eyeX) <= barrier.height) {
            return false;
        }
    }
    return !isUnderRoofOrInSolid(atHeight(toWorld(line.at(eyeX)), query_.eyeHeight),
                                 atHeight(toWorld(line.at(targetX)), height));
}

bool Shaft::isUnderRoofOrInSolid(Vec3 eye, Vec3 target) const {
    const auto holdsTarget = [&](const Wall* solid) {
        return target.z <= solid->height && contains(solid->points, target.plan());
    };
    const auto stopsLine = [&](const Room* room) {
        return target.z <= *room->roof &&
               contains(room->outline, lerp(eye.plan(), target.plan(), (eye.z - *room->roof) / (eye.z - target.z)));
    };
    return std::ranges::any_of(scene_->solids, holdsTarget) || std::ranges::any_of(scene_->roofs, stopsLine);
}

} // namespace alcove::sight
