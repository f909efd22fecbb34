#include "analysis/walking/floor_map.hpp"

#include <alcove/sight.hpp>

namespace alcove::editor {
namespace {

constexpr std::size_t bandRows = 128;
constexpr std::size_t mostFloorWork = 60'000'000;

/// The x that the row at `y` has within `radius` of a segment.
class Capsule {
public:
    Capsule(const Segment& segment, double radius)
        : segment_(segment), radius_(radius), side_(normalized(leftOf(segment.b - segment.a)) * radius) {}

    std::optional<std::pair<double, double>> at(double y) const {
        double west = std::numeric_limits<double>::infinity();
        double east = -west;
        for (const Vec2 end : {segment_.a, segment_.b}) {
            if (const double spare = radius_ * radius_ - (y - end.y) * (y - end.y); spare > 0) {
                west = std::min(west, end.x - std::sqrt(spare));
                east = std::max(east, end.x + std::sqrt(spare));
            }
        }
        for (const Vec2 shift : {side_, -side_}) {
            const Vec2 a = segment_.a + shift;
            const Vec2 b = segment_.b + shift;
            if ((a.y > y) != (b.y > y)) {
                const double x = a.x + (b.x - a.x) * (y - a.y) / (b.y - a.y);
                west = std::min(west, x);
                east = std::max(east, x);
            }
        }
        return west < east ? std::optional(std::pair(west, east)) : std::nullopt;
    }

private:
    Segment segment_;
    double radius_;
    Vec2 side_;
};

} // namespace

FloorMap::FloorMap(const LevelIndex& index, const Box& box, Doubt doubt, Progress* progress) : doubt_(doubt) {
    const double playerRadius = std::max(index.level().player.radius, 0.05);
    spacing_ = playerRadius / 4;
    radius_ = doubt == Doubt::Passable ? playerRadius - 0.51 * spacing_ : playerRadius;
    box_ = box.grown(2 * playerRadius);
    const auto rows = static_cast<std::size_t>(std::max(0.0, box_.size().y / spacing_ + 1));
    for (std::size_t done = 0; done < rows; done += bandRows) {
        report(progress, 1);
        addBand(index, std::min(bandRows, rows - done));
        if (work_ + rows > mostFloorWork) {
            runs_ = {};
            parts_ = DisjointSets();
            rowStarts_ = {0};
            return;
        }
    }
    for (std::size_t run = 0; run < runs_.size(); ++run) {
        parts_.rootOf(run);
    }
}

void FloorMap::addBand(const LevelIndex& index, std::size_t rows) {
    const double south = box_.min.y + static_cast<double>(rowStarts_.size() - 1) * spacing_;
    const auto lastRow = static_cast<double>(rows - 1);
    const Box band{{box_.min.x, south}, {box_.max.x, south + lastRow * spacing_}};
    std::vector<std::vector<Run>> blocked(rows);
    index.forEachSegment(band.grown(radius_), [&](const WallSegment& near) {
        if (!near.wall->blocksMovement || (near.wall->breakable && doubt_ == Doubt::Passable)) {
            return;
        }
        const Capsule capsule(near.segment, radius_);
        const Box reach = boundsOf(near.segment).grown(radius_);
        const auto first = static_cast<std::size_t>(std::clamp((reach.min.y - south) / spacing_, 0.0, lastRow));
        const auto last = static_cast<std::size_t>(std::clamp((reach.max.y - south) / spacing_, 0.0, lastRow));
        work_ += last - first + 1;
        for (std::size_t row = first; row <= last; ++row) {
            if (const auto span = capsule.at(south + static_cast<double>(row) * spacing_)) {
                const Run run{static_cast<float>(span->first - box_.min.x),
                              static_cast<float>(span->second - box_.min.x)};
                // A wall's segments tend to come together, and merging them here leaves less to sort.
                if (Run* previous = blocked[row].empty() ? nullptr : &blocked[row].back();
                    previous != nullptr && previous->from <= run.to && run.from <= previous->to) {
                    *previous = {std::min(previous->from, run.from), std::max(previous->to, run.to)};
                } else {
                    blocked[row].push_back(run);
                }
            }
        }
    });
    for (std::vector<Run>& row : blocked) {
        addRow(row);
    }
}

void FloorMap::addRow(std::vector<Run>& blocked) {
    const auto width = static_cast<float>(box_.size().x);
    blocked.push_back({width, width});
    std::ranges::sort(blocked, {}, &Run::from);

    const Part belowEnd = rowStarts_.back();
    Part below = rowStarts_.size() > 1 ? rowStarts_[rowStarts_.size() - 2] : belowEnd;
    float freeFrom = 0;
    for (const Run& wall : blocked) {
        if (const Run run{freeFrom, std::min(wall.from, width)}; run.from < run.to) {
            const std::size_t added = parts_.add();
            runs_.push_back(run);
            while (below < belowEnd && runs_[below].to <= run.from) {
                ++below;
            }
            for (Part other = below; other < belowEnd && runs_[other].from < run.to; ++other) {
                parts_.join(added, other);
            }
        }
        freeFrom = std::max(freeFrom, wall.to);
    }
    rowStarts_.push_back(static_cast<Part>(runs_.size()));
}

std::optional<FloorMap::Part> FloorMap::partAt(Vec2 point) const {
    const Vec2 local = point - box_.min;
    double least = 2 * radius_;
    const auto rows = static_cast<double>(rowStarts_.size() - 1);
    const auto first = static_cast<std::size_t>(std::clamp((local.y - least) / spacing_, 0.0, rows));
    const auto end = static_cast<std::size_t>(std::clamp((local.y + least) / spacing_ + 1, 0.0, rows));

    std::optional<Part> nearest;
    for (std::size_t row = first; row < end; ++row) {
        const double rise = static_cast<double>(row) * spacing_ - local.y;
        if (std::abs(rise) >= least) {
            continue;
        }
        const std::span<const Run> runs(runs_.data() + rowStarts_[row], runs_.data() + rowStarts_[row + 1]);
        auto run = std::ranges::partition_point(runs, [&](const Run& west) { return west.to < local.x - least; });
        for (; run != runs.end() && run->from < local.x + least; ++run) {
            const double gap = length({std::clamp<double>(local.x, run->from, run->to) - local.x, rise});
            if (gap < least) {
                least = gap;
                nearest = static_cast<Part>(parts_.rootOf(static_cast<std::size_t>(&*run - runs_.data())));
            }
        }
    }
    return nearest;
}

bool FloorMap::isIn(std::span<const Part> parts, Vec2 point) const {
    const std::optional<Part> part = partAt(point);
    return part && std::ranges::find(parts, *part) != parts.end();
}

std::vector<FloorMap::Part> FloorMap::entrancesOf(const Level& level, const Room& room) const {
    std::vector<Part> parts;
    const auto add = [&](Vec2 point) {
        if (const std::optional<Part> part = partAt(point)) {
            parts.push_back(*part);
        }
    };
    for (const Door& door : room.doors) {
        add(door.span.middle() + inwardNormal(room, door) * (radius_ / 2));
    }
    if (holdsStart(level, room)) {
        add(*level.player.start);
    }
    return parts;
}

} // namespace alcove::editor
