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
    // Most walls run along an axis, and a tight box spares the pieces beside them from being tried again.
    const bool isSquare = core.size() <= 2 && (core.front().x == core.back().x || core.front().y == core.back().y);
    holes_.push_back({boundsOf(core).grown(isSquare ? radius - 1e-8 : radius * 1.1), first, sides_.size()});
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
    const std::span<const Corner> piece = std::span(corners_).subspan(job.firstCorner);
    for (std::size_t side = hole.firstSide; side < hole.endSide; ++side) {
        if (std::ranges::all_of(piece, [&](const Corner& corner) { return sides_[side].beyond(corner.at) >= 0; })) {
            return false;
        }
    }
    const std::size_t jobsBefore = jobs_.size();
    rest_.assign(piece.begin(), piece.end());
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
    const auto isOutside = [&](const Corner& corner) { return side.beyond(corner.at) > 0; };
    const auto isInside = [&](const Corner& corner) { return side.beyond(corner.at) < 0; };
    if (std::ranges::none_of(rest_, isInside)) {
        return false;
    }
    if (std::ranges::none_of(rest_, isOutside)) {
        return true;
    }
    const Line inner{nextLine_++, std::abs(side.outward.x) > std::abs(side.outward.y), false};
    const Line outer{inner.id, inner.isSteep, true};
    nextRest_.clear();
    const Corner* from = &rest_.back();
    double here = side.beyond(from->at);
    for (const Corner& to : rest_) {
        const double there = side.beyond(to.at);
        if (here >= 0) {
            corners_.push_back({from->at, here == 0 && there < 0 ? outer : from->line});
        }
        if (here <= 0) {
            nextRest_.push_back({from->at, here == 0 && there > 0 ? inner : from->line});
        }
        if (here * there < 0) {
            const Vec2 at = lerp(from->at, to.at, here / (here - there));
            corners_.push_back({at, here > 0 ? outer : from->line});
            nextRest_.push_back({at, here < 0 ? inner : from->line});
        }
        from = &to;
        here = there;
    }
    rest_.swap(nextRest_);
    return true;
}

} // namespace alcove::editor::walking
