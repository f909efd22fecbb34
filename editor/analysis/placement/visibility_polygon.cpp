#include "analysis/placement/visibility_polygon.hpp"

namespace alcove::editor {
namespace {

// Directions are measured around a diamond, from 0 to 4: in the same order as angles, with no trigonometry.
constexpr double fullTurn = 4;

double bearingOf(Vec2 direction) {
    const double east = direction.x / (std::abs(direction.x) + std::abs(direction.y));
    return direction.y >= 0 ? 1 - east : 3 + east;
}

Vec2 directionAt(double bearing) {
    const double east = std::abs(bearing - 2) - 1;
    return {east, std::copysign(1 - std::abs(east), 2 - bearing)};
}

} // namespace

VisibilityPolygon::VisibilityPolygon(std::span<const Segment> walls, const Box& bounds) : bounds_(bounds) {
    const Polygon frame = rectangle(bounds);
    for (std::size_t side = 0; side < frame.size(); ++side) {
        walls_.push_back(edgeOf(frame, side));
    }
    walls_.insert(walls_.end(), walls.begin(), walls.end());
    // Long walls go in first, since they leave the least for the others to win.
    std::ranges::sort(walls_, std::greater(), [](const Segment& wall) { return lengthSquared(wall.b - wall.a); });
}

const Polygon& VisibilityPolygon::from(Vec2 eye) {
    polygon_.clear();
    if (!bounds_.grown(-1e-6).contains(eye)) {
        return polygon_;
    }
    sectors_.assign({{0, {}}, {fullTurn, {}}});
    for (const Segment& wall : walls_) {
        const Vec2 a = wall.a - eye;
        const Vec2 b = wall.b - eye;
        const bool leftward = cross(a, b) > 0;
        addWall(leftward ? a : b, leftward ? b : a);
    }
    for (std::size_t index = 0; index + 1 < sectors_.size(); ++index) {
        for (const double bearing : {sectors_[index].start, sectors_[index + 1].start}) {
            const Vec2 direction = directionAt(bearing);
            const double nearness = dot(sectors_[index].nearness, direction);
            const Vec2 corner = eye + direction * (nearness > 0 ? 1 / nearness : 0);
            if (polygon_.empty() || lengthSquared(corner - polygon_.back()) > 1e-16) {
                polygon_.push_back(corner);
            }
        }
    }
    return polygon_;
}

void VisibilityPolygon::addWall(Vec2 right, Vec2 left) {
    const double area = cross(right, left);
    if (area < 1e-9) {
        return;
    }
    const Vec2 nearness = leftOf(right - left) * (1 / area);
    const double from = bearingOf(right);
    const double to = bearingOf(left);
    if (from <= to) {
        contest(from, to, nearness);
    } else if (from - to > 1) {
        contest(from, fullTurn, nearness);
        contest(0, to, nearness);
    }
}

void VisibilityPolygon::contest(double from, double to, Vec2 nearness) {
    if (from >= to) {
        return;
    }
    const auto first = std::ranges::upper_bound(sectors_, from, {}, &Sector::start) - 1;
    replacement_.assign(1, *first);
    const auto startSector = [&](double start, Vec2 winner) {
        if (replacement_.back().start >= start) {
            replacement_.back().nearness = winner;
        } else if (replacement_.back().nearness != winner) {
            replacement_.push_back({start, winner});
        }
    };

    bool won = false;
    auto sector = first;
    double start = from;
    Vec2 atStart = directionAt(from);
    for (; sector->start < to; ++sector) {
        const double end = std::min(to, (sector + 1)->start);
        const Vec2 atEnd = directionAt(end);
        const Vec2 lead = nearness - sector->nearness;
        const double leadAtStart = dot(lead, atStart);
        const double leadAtEnd = dot(lead, atEnd);
        won = won || leadAtStart > 0 || leadAtEnd > 0;
        startSector(start, leadAtStart > 0 ? nearness : sector->nearness);
        if ((leadAtStart > 0) != (leadAtEnd > 0)) {
            const double level = bearingOf(lerp(atStart, atEnd, leadAtStart / (leadAtStart - leadAtEnd)));
            // A tie at the very end of the turn reads as its beginning.
            const double tie = std::abs(leadAtEnd) < std::abs(leadAtStart) && level < start ? end : level;
            startSector(std::clamp(tie, start, end), leadAtEnd > 0 ? nearness : sector->nearness);
        }
        start = end;
        atStart = atEnd;
    }
    if (!won) {
        return;
    }
    if (sector->start > to) {
        startSector(to, (sector - 1)->nearness);
    }
    const auto kept = std::min(sector - first, std::ssize(replacement_));
    const auto rest = std::copy_n(replacement_.begin(), kept, first);
    if (rest != sector) {
        sectors_.erase(rest, sector);
    } else {
        sectors_.insert(sector, replacement_.begin() + kept, replacement_.end());
    }
}

} // namespace alcove::editor
