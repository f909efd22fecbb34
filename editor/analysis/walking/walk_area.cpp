#include "analysis/walking/walk_area.hpp"

#include "analysis/walking/walk_tile.hpp"
#include "base/disjoint_sets.hpp"
#include "base/parallel.hpp"

#include <alcove/sight.hpp>

#include <numeric>

namespace alcove::editor {

bool Reach::contains(Vec3 feet, double slack) const {
    const std::optional<Footing> footing = area_->isMapped() ? area_->map().footingNear(feet, slack) : std::nullopt;
    return footing && has(area_->numberOf(*footing->patch));
}

std::vector<double> Reach::floorsAt(Vec2 point) const {
    std::vector<double> floors;
    if (!area_->isMapped()) {
        return floors;
    }
    const WalkMap& map = area_->map();
    for (const Patch* patch : map.patchesOver({point, point})) {
        if (has(area_->numberOf(*patch)) && distance(patch->nearestTo(point), point) < 1e-9) {
            floors.push_back(map.floorAt(atHeight(point, patch->elevation())));
        }
    }
    std::ranges::sort(floors);
    const auto isSameStorey = [&](double low, double high) { return high - low < map.body().height / 2; };
    floors.erase(std::unique(floors.begin(), floors.end(), isSameStorey), floors.end());
    return floors;
}

std::optional<Footing> Reach::placeIn(const Room& room) const {
    if (!area_->isMapped()) {
        return std::nullopt;
    }
    const Vec3 middle = atHeight(interiorPoint(room.outline), room.elevation);
    std::optional<Footing> best;
    for (const Patch* patch : area_->map().patchesOver(boundsOf(room.outline))) {
        if (!holdsFeet(room, patch->elevation()) || !has(area_->numberOf(*patch))) {
            continue;
        }
        const Vec2 nearest = patch->nearestTo(middle.plan());
        for (const Vec2 at : {nearest, patch->centre()}) {
            const Vec3 place = atHeight(at, patch->elevation());
            if ((!best || distance(place, middle) < distance(best->at, middle)) && alcove::contains(room.outline, at)) {
                best = {patch, place};
            }
        }
    }
    return best;
}

WalkArea::WalkArea(const LevelIndex& index, BodySize body, WalkOptions options, unsigned threads, Progress* progress)
    : map_(index, body, std::move(options)) {
    constexpr std::size_t mostUnevenTiles = 18'000;
    const std::optional<std::vector<WalkTile*>> tiles = map_.tilesOver(WalkOptions().within, mostUnevenTiles);
    isMapped_ = tiles.has_value();
    if (!isMapped_) {
        return;
    }
    const auto noticeCancel = [&] { report(progress, progress != nullptr ? progress->fraction() : 0); };
    parallelFor(tiles->size(), threads, nullptr, [&](std::size_t tile) {
        noticeCancel();
        map_.patchesOf(*(*tiles)[tile]);
    });
    for (WalkTile* tile : *tiles) {
        const std::span<const Patch> patches = map_.patchesOf(*tile);
        tileStarts_.emplace(tile, static_cast<std::uint32_t>(patches_.size()));
        for (const Patch& patch : patches) {
            patches_.push_back(&patch);
        }
    }

    firstLinks_.resize(size() + 1);
    std::vector<std::vector<Link>> linksByTile(tiles->size());
    parallelFor(tiles->size(), threads, nullptr, [&](std::size_t tile) {
        noticeCancel();
        linksByTile[tile] = linksIn(*(*tiles)[tile]);
    });
    std::partial_sum(firstLinks_.begin(), firstLinks_.end(), firstLinks_.begin());
    links_.reserve(firstLinks_.back());
    for (const std::vector<Link>& links : linksByTile) {
        links_.insert(links_.end(), links.begin(), links.end());
    }
    findParts();
}

/// Leaves the number of each patch's links in `firstLinks_`.
std::vector<WalkArea::Link> WalkArea::linksIn(const WalkTile& tile) {
    const std::uint32_t first = tileStarts_.at(&tile);
    std::vector<Link> links;
    links.reserve(tile.joins.size() + 2 * tile.rims.size());
    std::vector<Passage> exits;
    for (std::size_t patch = 0; patch < tile.patches.size(); ++patch) {
        const std::size_t before = links.size();
        for (const WalkTile::Join join : tile.joinsOf(patch)) {
            links.push_back({first + join.to, false});
        }
        exits.clear();
        map_.addExits(tile.patches[patch], exits);
        for (const Passage& exit : exits) {
            links.push_back({numberOf(*exit.to), exit.landing.has_value()});
        }
        firstLinks_[first + patch + 1] = static_cast<std::uint32_t>(links.size() - before);
    }
    return links;
}

void WalkArea::findParts() {
    DisjointSets joined(size());
    for (std::uint32_t patch = 0; patch < size(); ++patch) {
        for (const Link link : linksOf(patch)) {
            if (link.isDrop) {
                falls_.emplace_back(patch, link.to);
            } else if (link.to < patch) {
                joined.join(patch, link.to);
            }
        }
    }
    for (std::size_t patch = 0; patch < size(); ++patch) {
        parts_.push_back(static_cast<std::uint32_t>(joined.rootOf(patch)));
    }
    for (auto& [from, to] : falls_) {
        from = parts_[from];
        to = parts_[to];
        rises_.emplace_back(to, from);
    }
    for (auto* list : {&falls_, &rises_}) {
        std::ranges::sort(*list);
        list->erase(std::unique(list->begin(), list->end()), list->end());
    }
}

std::uint32_t WalkArea::numberOf(const Patch& patch) const {
    return tileStarts_.at(patch.tile) + static_cast<std::uint32_t>(&patch - patch.tile->patches.data());
}

std::span<const WalkArea::Link> WalkArea::linksOf(std::size_t patch) const {
    return std::span(links_).subspan(firstLinks_[patch], firstLinks_[patch + 1] - firstLinks_[patch]);
}

std::optional<std::uint32_t> WalkArea::partAt(Vec3 feet, double slack) const {
    const std::optional<Footing> footing = isMapped_ ? map_.footingNear(feet, slack) : std::nullopt;
    return footing ? std::optional(parts_[numberOf(*footing->patch)]) : std::nullopt;
}

Reach WalkArea::reachedFrom(std::span<const Vec3> places) const {
    return spread(places, true);
}

Reach WalkArea::leadingTo(std::span<const Vec3> places) const {
    return spread(places, false);
}

Reach WalkArea::spread(std::span<const Vec3> places, bool downwards) const {
    std::vector<bool> reached(size());
    std::vector<std::uint32_t> open;
    const auto enter = [&](std::uint32_t part) {
        if (!reached[part]) {
            reached[part] = true;
            open.push_back(part);
        }
    };
    for (const Vec3 place : places) {
        if (const auto footing = isMapped_ ? map_.footingBelow(place, map_.armsLength()) : std::nullopt) {
            enter(parts_[numberOf(*footing->patch)]);
        }
    }
    while (!open.empty()) {
        const std::uint32_t part = open.back();
        open.pop_back();
        for (const auto& way : std::ranges::equal_range(downwards ? falls_ : rises_, part, {},
                                                        &std::pair<std::uint32_t, std::uint32_t>::first)) {
            enter(way.second);
        }
    }
    // A part is numbered after one of its patches.
    for (std::size_t patch = 0; patch < size(); ++patch) {
        reached[patch] = reached[parts_[patch]];
    }
    return {*this, std::move(reached)};
}

std::vector<Vec3> entrancesOf(const Level& level, const Room& room) {
    constexpr double spacing = 2;
    constexpr double mostPerDoor = 15;
    std::vector<Vec3> places;
    for (const Door& door : room.doors) {
        const Vec2 inside = inwardNormal(room, door) * (level.player.radius / 2);
        const int count = static_cast<int>(std::min(door.span.length() / spacing, mostPerDoor)) | 1;
        for (int place = 0; place < count; ++place) {
            places.push_back(
                atHeight(lerp(door.span.a, door.span.b, (place + 0.5) / count) + inside, elevationOf(room, door)));
        }
    }
    if (holdsStart(level, room)) {
        if (const Vec3 start = *startOf(level); holdsFeet(room, start.z)) {
            places.push_back(start);
        }
    }
    return places;
}

Box walkedBounds(const LevelIndex& index) {
    // Scenery can stretch for kilometres, and no way between two rooms strays that far from them all.
    constexpr double furthestDetour = 100;
    const Level& level = index.level();
    Box played;
    for (const Room& room : level.rooms) {
        played.add(boundsOf(room.outline));
    }
    if (level.player.start) {
        played.add(*level.player.start);
    }
    Box bounds = boundsOf(level);
    if (!index.structures().empty() && !level.rooms.empty()) {
        bounds = bounds.within(played.grown(furthestDetour));
    }
    return (bounds.empty() ? Box::around({}, 0) : bounds).grown(3 * level.player.radius + 0.2);
}

} // namespace alcove::editor
