#include "document/edits/masonry.hpp"

#include "document/edits/motion.hpp"
#include "document/edits/room_walls.hpp"

#include <unordered_set>

namespace alcove::editor {
namespace {

/// The part of `segment` that runs along `span`, in the segment's direction.
std::optional<Segment> partAlong(const Segment& segment, const Segment& span) {
    const Segment part{closestPoint(segment, span.a), closestPoint(segment, span.b)};
    if (part.length() < touching || distance(span, part.a) > touching || distance(span, part.b) > touching) {
        return std::nullopt;
    }
    const bool sameWay = dot(part.b - part.a, segment.b - segment.a) > 0;
    return sameWay ? Segment{tidy(part.a), tidy(part.b)} : Segment{tidy(part.b), tidy(part.a)};
}

/// What remains of a wall once the span is out of it; nothing if the span misses it.
std::optional<std::vector<Polygon>> runsAround(const Wall& wall, const Segment& span) {
    std::vector<Polygon> runs{{wall.points.front()}};
    const auto extend = [&](Vec2 point) {
        if (distance(runs.back().back(), point) > touching) {
            runs.back().push_back(point);
        }
    };
    for (std::size_t index = 0; index < wall.segmentCount(); ++index) {
        if (const auto gap = partAlong(wall.segment(index), span)) {
            extend(gap->a);
            runs.push_back({gap->b});
        }
        extend(wall.points[index + 1]);
    }
    if (runs.size() == 1) {
        return std::nullopt;
    }
    std::erase_if(runs, [](const Polygon& run) { return run.size() < 2; });
    return runs;
}

/// The wall's points, ordered to end at `jamb`, if it does end there and is in line with the gap.
std::optional<Polygon> runningUpTo(const Wall& wall, Vec2 jamb, Vec2 otherJamb) {
    if (std::min(distance(wall.points.front(), jamb), distance(wall.points.back(), jamb)) > touching) {
        return std::nullopt;
    }
    Polygon points = wall.points;
    if (distance(points.back(), jamb) > touching) {
        std::ranges::reverse(points);
    }
    const bool inLine = distance(Segment{points[points.size() - 2], otherJamb}, jamb) < touching;
    return inLine ? std::optional(points) : std::nullopt;
}

bool builtAlike(Wall first, const Wall& second) {
    first.id = second.id;
    first.points = second.points;
    return first == second;
}

} // namespace

Masonry::Masonry(const LevelIndex& index, const Box& area, double threshold, NewIds& ids)
    : idStem_(ids.next(ObjectKind::Wall)) {
    constexpr double doorway = 2;
    std::unordered_set<const Wall*> seen;
    index.forEachSegment(area.grown(touching), [&](const WallSegment& near) {
        const Wall& wall = *near.wall;
        const double below = tidy(threshold - index.elevationOf(wall));
        if (wall.source == WallSource::Authored && !wall.solid && below > -doorway && below < wall.height &&
            seen.insert(&wall).second) {
            walls_.push_back(wall);
            sillHeights_[wall.id] = below;
        }
    });
    std::ranges::sort(walls_, {}, &Wall::id);
    std::ranges::transform(walls_, std::back_inserter(originalIds_), &Wall::id);
}

std::string Masonry::takeId() {
    if (freedIds_.empty()) {
        return idStem_ + "-" + std::to_string(++idsMade_);
    }
    std::string id = std::move(freedIds_.back());
    freedIds_.pop_back();
    return id;
}

void Masonry::cut(const Segment& span) {
    for (Wall& wall : std::exchange(walls_, {})) {
        const auto runs = runsAround(wall, span);
        if (!runs) {
            walls_.push_back(std::move(wall));
            continue;
        }
        if (const double height = sillHeights_[wall.id]; height > PlayerSettings().stepHeight) {
            Wall& sill = sills_.emplace_back(wall);
            sill.id = takeId();
            sill.points = {span.a, span.b};
            sill.height = height;
        }
        freedIds_.push_back(wall.id);
        for (const Polygon& run : *runs) {
            wall.id = takeId();
            wall.points = run;
            walls_.push_back(wall);
        }
    }
}

bool Masonry::joinAcross(const Segment& span) {
    for (Wall& first : walls_) {
        auto points = runningUpTo(first, span.a, span.b);
        for (auto second = walls_.begin(); points && second != walls_.end(); ++second) {
            const auto rest = runningUpTo(*second, span.b, span.a);
            if (!rest || !builtAlike(first, *second)) {
                continue;
            }
            points->pop_back();
            if (&first == &*second) {
                points->front() = points->back(); // One wall went all the way round, and is now a ring.
                first.points = *points;
            } else {
                points->insert(points->end(), rest->rbegin() + 1, rest->rend());
                first.points = *points;
                freedIds_.push_back(second->id);
                walls_.erase(second);
            }
            return true;
        }
    }
    return false;
}

const Wall* Masonry::wallAt(Vec2 point) const {
    for (const Wall& wall : walls_) {
        for (std::size_t index = 0; index < wall.segmentCount(); ++index) {
            if (distance(wall.segment(index), point) < touching) {
                return &wall;
            }
        }
    }
    return nullptr;
}

void Masonry::seal(const Segment& span) {
    // Two rooms that meet may each have a wall here.
    const bool joined = joinAcross(span);
    if (joined) {
        joinAcross(span);
    } else if (const Wall* beside = wallAt(span.a); beside != nullptr && wallAt(span.b) != nullptr) {
        Wall infill = *beside;
        infill.id = takeId();
        infill.points = {span.a, span.b};
        walls_.push_back(std::move(infill));
    }
}

void Masonry::write(Level& level, const Locator& locator) const {
    const auto isOriginal = [this](const std::string& id) { return std::ranges::binary_search(originalIds_, id); };
    for (const auto* walls : {&walls_, &sills_}) {
        for (const Wall& wall : *walls) {
            writeWall(level, locator, {wall, !isOriginal(wall.id)});
        }
    }
    for (const std::string& id : freedIds_) {
        if (const auto index = isOriginal(id) ? indexOfId(level.walls, id) : std::nullopt) {
            level.walls.erase(*index);
        }
    }
}

} // namespace alcove::editor
