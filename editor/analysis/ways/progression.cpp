// The floor is cut at every gate, and flooded again each time that a key or a gate has given more.

#include "analysis/ways/progression.hpp"

#include "analysis/ways/gaps.hpp"

namespace alcove::editor {
namespace {

WalkOptions cutAtGates(const LevelIndex& index, std::span<const Gate> gates, const Room* asleep) {
    const Level& level = index.level();
    WalkOptions options{.within = walkedBounds(index), .isGone = &Wall::breakable};
    const auto addRoom = asleep != nullptr ? keptOutOf(level, *asleep, options.within).addObstacles : nullptr;
    options.addObstacles = [gates, addRoom, &level](const Box& box, std::vector<Obstacle>& obstacles) {
        const double halfHeight = level.player.height / 2;
        for (const Gate& gate : gates) {
            if (boundsOf(gate.span).overlaps(box)) {
                obstacles.push_back(
                    cutAlong(gate.span, {gate.elevation - halfHeight, gate.elevation + halfHeight}, level.player));
            }
        }
        if (addRoom) {
            addRoom(box, obstacles);
        }
    };
    return options;
}

/// Places along a door, `offset` from it.
std::array<Vec3, 5> placesBeside(const Segment& span, Vec2 offset, double z) {
    std::array<Vec3, 5> places;
    std::ranges::transform(std::array{0.5, 0.3, 0.7, 0.1, 0.9}, places.begin(),
                           [&](double along) { return atHeight(lerp(span.a, span.b, along) + offset, z); });
    return places;
}

} // namespace

std::vector<Gate> gatesOf(const Level& level) {
    std::vector<Gate> gates;
    for (std::uint32_t number = 0; number < level.rooms.size(); ++number) {
        const Room& room = level.rooms[number];
        for (std::uint32_t door = 0; door < room.doors.size(); ++door) {
            if (const Door& own = room.doors[door]; own.way != DoorWay::Both || !own.key.empty()) {
                gates.push_back({number, door, own.span, inwardNormal(room, own), elevationOf(room, own)});
            }
        }
    }
    return gates;
}

Progression::Progression(const LevelIndex& index, const Room* asleep, unsigned threads, Progress* progress)
    : level_(index.level()), gates_(gatesOf(level_)),
      area_(index, sizeOf(level_.player), cutAtGates(index, gates_, asleep), threads, progress),
      seeds_{*startOf(level_)}, reach_(area_.reachedFrom(seeds_)) {
    while (takeKeys(asleep) || passGates()) {
        report(progress, 1);
    }
}

bool Progression::takeKeys(const Room* asleep) {
    const std::size_t before = keys_.size();
    for (const Room& room : level_.rooms) {
        if (!room.key.empty() && &room != asleep && std::ranges::count(keys_, room.key) == 0 &&
            entersRoom(level_, reach_, room)) {
            keys_.emplace_back(room.key);
        }
    }
    return keys_.size() > before;
}

bool Progression::isOpen(const Door& door, bool inward) const {
    return door.way != (inward ? DoorWay::Out : DoorWay::In) &&
           (door.key.empty() || std::ranges::count(keys_, door.key) > 0);
}

bool Progression::passGates() {
    constexpr double stride = 0.1;
    const std::size_t before = seeds_.size();
    const auto tryPassing = [&](const Gate& gate, Vec2 way) {
        // Where two rooms meet, each has its say.
        const auto letsBy = [&](const Gate& other) {
            return distance(other.span, gate.span.middle()) > 2 * stride ||
                   std::abs(other.elevation - gate.elevation) > 1 ||
                   isOpen(level_.rooms[other.room].doors[other.door], dot(other.inward, way) > 0);
        };
        for (const Vec3 from : placesBeside(gate.span, way * -stride, gate.elevation)) {
            const Vec3 to = from + atHeight(way * (2 * stride), 0);
            if (reach_.contains(from, stride) && !reach_.contains(to, stride) && area_.partAt(to, stride) &&
                std::ranges::count(seeds_, to) == 0 && std::ranges::all_of(gates_, letsBy)) {
                seeds_.push_back(to);
            }
        }
    };
    for (const Gate& gate : gates_) {
        tryPassing(gate, gate.inward);
        tryPassing(gate, -gate.inward);
    }
    reach_ = area_.reachedFrom(seeds_);
    return seeds_.size() > before;
}

bool Progression::comesTo(const Room& room, const Door& door) const {
    constexpr double slack = 0.2;
    const Vec2 outside = inwardNormal(room, door) * -(level_.player.radius + slack / 2);
    return isOpen(door, true) && std::ranges::any_of(placesBeside(door.span, outside, elevationOf(room, door)),
                                                     [&](Vec3 place) { return reach_.contains(place, slack); });
}

bool entersRoom(const Level& level, const Reach& reach, const Room& room) {
    return std::ranges::any_of(entrancesOf(level, room), [&](Vec3 entrance) { return reach.contains(entrance); }) ||
           reach.placeIn(room);
}

std::optional<Footing> placeInArea(const Level& level, const Reach& reach, const Room& room, const WaveCue& cue) {
    return reach.placeIn({.outline = cue.area, .elevation = elevationOf(room, cue), .height = level.player.height});
}

} // namespace alcove::editor
