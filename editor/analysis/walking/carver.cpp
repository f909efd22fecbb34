// A piece is cut along each side of a hole in turn. What lies outside a side is a new piece, which keeps the holes
// that may touch it; what lies inside them all is dropped. So the cost follows the number of holes, not the area.

#include "analysis/walking/carver.hpp"

#include <utility>

namespace alcove::editor::walking {

void Carver::addHole(std::span<const Vec2> core, double radius) {
    const std::size_t first = sides_.size();
    const auto addSide = [&](Vec2 outward, Vec2 through) {
        sides_.push_back({outward, dot(outward, through) + radius});
    };
    if (core.size() <= 2) {
        const Vec2 along = core.front() == core.back() ? Vec2{1, 0} : normalized(core.back() - core.front());
        const Vec2 left = leftOf(along);
        addSide(left, core.front());
        addSide(-left, core.front());
        addSide(along, core.back());
        addSide(-along, core.front());
        for (const Vec2 aside : {left, -left}) {
            addSide((along + aside) * std::sqrt(0.5), core.back());
            addSide((aside - along) * std::sqrt(0.5), core.front());
        }
    } else {
        const double outwards = signedArea(core) > 0 ? -1 : 1;
        for (std::size_t side = 0; side < core.size(); ++side) {
            const Segment edge = edgeOf(core, side);
            addSide(leftOf(normalized(edge.b - edge.a)) * outwards, edge.a);
        }
        for (std::size_t side = 0; side < core.size(); ++side) {
            const std::size_t next = (side + 1) % core.size();
            addBevels(core[next], sides_[first + side].outward, sides_[first + next].outward, radius);
        }
    }
    holes_.push_back({boundsOf(core).grown(radius * 1.1), first, sides_.size()});
}

void Carver::addBevels(Vec2 corner, Vec2 from, Vec2 to, double radius) {
    constexpr double cosineOfWidestTurn = 0.69;
    if (dot(from, to) < cosineOfWidestTurn && lengthSquared(from + to) > 0) {
        const Vec2 middle = normalized(from + to);
        sides_.push_back({middle, dot(middle, corner) + radius});
        addBevels(corner, from, middle, radius);
        addBevels(corner, middle, to, radius);
    }
}

void Carver::carve(const Cells& cells, std::span<const std::uint32_t> holes, std::vector<Corner>& corners,
                   std::vector<std::uint32_t>& ends) {
    const Box box = cells.box();
    corners_ = {{box.min, Line::ofGrid(cells.south, false, true)},
                {{box.max.x, box.min.y}, Line::ofGrid(cells.east, true, false)},
                {box.max, Line::ofGrid(cells.north, false, false)},
                {{box.min.x, box.max.y}, Line::ofGrid(cells.west, true, true)}};
    pending_.assign(holes.begin(), holes.end());
    jobs_ = {{0, corners_.size(), 0, pending_.size()}};
    while (!jobs_.empty()) {
        Job job = jobs_.back();
        jobs_.pop_back();
        corners_.resize(job.endCorner);
        pending_.resize(job.endHole);

        Box bounds;
        for (std::size_t corner = job.firstCorner; corner < job.endCorner; ++corner) {
            bounds.add(corners_[corner].at);
        }
        for (std::size_t place = job.firstHole; place < job.endHole; ++place) {
            if (const std::uint32_t hole = pending_[place]; holes_[hole].bounds.overlaps(bounds)) {
                pending_.push_back(hole);
            }
        }
        job.firstHole = std::exchange(job.endHole, pending_.size());
        bool isCut = false;
        while (!isCut && job.firstHole < job.endHole) {
            const Hole& hole = holes_[pending_[job.firstHole++]];
            isCut = cutOut(job, hole);
        }
        if (!isCut) {
            corners.insert(corners.end(), corners_.begin() + static_cast<std::ptrdiff_t>(job.firstCorner),
                           corners_.end());
            ends.push_back(static_cast<std::uint32_t>(corners.size()));
        }
    }
}

/// Makes a job of each piece that is left. False, with nothing changed, if the hole misses.
bool Carver::cutOut(const Job& job, const Hole& hole) {
    const std::size_t jobsBefore = jobs_.size();
    rest_.assign(corners_.begin() + static_cast<std::ptrdiff_t>(job.firstCorner), corners_.end());
    for (std::size_t side = hole.firstSide; side < hole.endSide; ++side) {
        const std::size_t first = corners_.size();
        if (!cutOff(sides_[side])) {
            jobs_.resize(jobsBefore);
            corners_.resize(job.endCorner);
            return false;
        }
        if (corners_.size() > first) {
            jobs_.push_back({first, corners_.size(), job.firstHole, job.endHole});
        }
    }
    return true;
}

/// Moves the part of `rest_` that is outside the side to the end of `corners_`. False if that would be all of it.
bool Carver::cutOff(const Side& side) {
    constexpr double hair = 1e-7;
    bool isAnyInside = false;
    bool isAnyOutside = false;
    beyond_.resize(rest_.size());
    for (std::size_t corner = 0; corner < rest_.size(); ++corner) {
        const double beyond = dot(side.outward, rest_[corner].at) - side.offset;
        beyond_[corner] = std::abs(beyond) < hair ? 0 : beyond;
        isAnyInside = isAnyInside || beyond <= -hair;
        isAnyOutside = isAnyOutside || beyond >= hair;
    }
    if (!isAnyInside || !isAnyOutside) {
        return isAnyInside;
    }

    const bool isSteep = std::abs(side.outward.x) > std::abs(side.outward.y);
    const std::int64_t id = nextLine_++;
    const auto keep = [&](std::vector<Corner>& kept, double sign) {
        const Line cut{id, isSteep, sign > 0};
        for (std::size_t corner = 0; corner < rest_.size(); ++corner) {
            const std::size_t next = corner + 1 == rest_.size() ? 0 : corner + 1;
            const double here = sign * beyond_[corner];
            const double there = sign * beyond_[next];
            const Corner& from = rest_[corner];
            if (here >= 0) {
                kept.push_back({from.at, here == 0 && there < 0 ? cut : from.line});
            }
            if (here * there < 0) {
                kept.push_back({lerp(from.at, rest_[next].at, here / (here - there)), here > 0 ? cut : from.line});
            }
        }
    };
    keep(corners_, 1);
    nextRest_.clear();
    keep(nextRest_, -1);
    rest_.swap(nextRest_);
    return true;
}

} // namespace alcove::editor::walking
