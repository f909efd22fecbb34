// Sight is judged from doors, which lie on outlines. Stairs, a ramp or an opening can bring the player into the middle
// of a room, which then wakes with nothing proved. That matters unless the only way to them is through that room.

#include "analysis/checks/rules/rules.hpp"

#include "document/edits/heights.hpp"
#include "document/fixtures.hpp"

#include <alcove/angles.hpp>

#include <fmt/core.h>

#include <map>

namespace alcove::editor {
namespace {

constexpr double strideBeyond = 0.1;

/// A null room is all that lies outside the rooms.
struct StoreyLink {
    const Room* from = nullptr;
    const Room* to = nullptr;
    const Fixture* fixture = nullptr;
    Vec3 arrival;
    bool hasDoor = false;
};

void addStoreyLinks(const LevelIndex& index, const Room& room, const Fixture& fixture, std::vector<StoreyLink>& links) {
    const Vec3 base = baseOf(room, fixture);
    if (fixture.kind == FixtureKind::Opening) {
        if (const auto z = index.floorBelow(base - Vec3{0, 0, strideBeyond})) {
            links.push_back({&room, roomAround(index, atHeight(fixture.at, *z)), &fixture, atHeight(fixture.at, *z)});
        }
    } else if (fixture.kind == FixtureKind::Stairs || fixture.kind == FixtureKind::Ramp) {
        const Vec2 half = directionOf(fixture.facing) * (fixture.size.x / 2 + strideBeyond);
        const Vec3 head = base + atHeight(half, fixture.height);
        const Vec3 foot = base - atHeight(half, 0);
        const auto link = [&](Vec3 from, Vec3 to) {
            const Room* entered = roomAround(index, to);
            const auto isOnTheWay = [&](const Door& door) {
                return std::ranges::any_of(std::array{head, foot}, [&](Vec3 end) {
                    return distance(door.span, end.plan()) < 1 && std::abs(elevationOf(*entered, door) - end.z) < 1;
                });
            };
            links.push_back({roomAround(index, from), entered, &fixture, to,
                             entered != nullptr && std::ranges::any_of(entered->doors, isOnTheWay)});
        };
        link(foot, head);
        link(head, foot);
    }
}

using WaysOn = std::map<const Room*, std::vector<const Room*>>;

WaysOn waysOn(const LevelIndex& index, const std::vector<StoreyLink>& links) {
    WaysOn ways;
    for (const StoreyLink& link : links) {
        ways[link.from].push_back(link.to);
    }
    for (const Room& room : index.level().rooms) {
        for (const Door& door : room.doors) {
            const Vec2 outside = door.span.middle() - inwardNormal(room, door) * strideBeyond;
            const Room* beyond = roomAround(index, atHeight(outside, elevationOf(room, door)));
            ways[&room].push_back(beyond);
            ways[beyond].push_back(&room);
        }
    }
    return ways;
}

bool comesFirst(WaysOn& ways, const Room* start, const StoreyLink& link) {
    std::set<const Room*> seen{link.to, start};
    std::vector<const Room*> open(start != link.to ? 1 : 0, start);
    while (!open.empty() && open.back() != link.from) {
        const Room* room = open.back();
        open.pop_back();
        std::ranges::copy_if(ways[room], std::back_inserter(open),
                             [&](const Room* next) { return seen.insert(next).second; });
    }
    return !open.empty();
}

void findStairsWithoutDoor(const LevelCheck& check, Findings& findings) {
    const Level& level = check.index.level();
    std::vector<StoreyLink> links;
    for (const Room& room : level.rooms) {
        for (const Fixture& fixture : room.fixtures) {
            addStoreyLinks(check.index, room, fixture, links);
        }
    }
    std::optional<WaysOn> ways;
    const auto start = links.empty() ? std::nullopt : startOf(level);
    for (const StoreyLink& link : links) {
        if (link.hasDoor || link.to == link.from || link.to == nullptr || link.to->spawns.empty() ||
            combatTerritoryOf(level.catalog, *link.to) == nullptr) {
            continue;
        }
        if (!ways) {
            ways = waysOn(check.index, links);
        }
        if (!start || comesFirst(*ways, roomAround(check.index, *start), link)) {
            findings.push_back({.message = fmt::format("{} can be entered by the {} at ({:.1f}, {:.1f}), where it has "
                                                       "no door, so its spawn points are not checked from there",
                                                       displayName(*link.to), nounFor(link.fixture->kind),
                                                       link.arrival.x, link.arrival.y),
                                .subject = {ObjectKind::Room, link.to->id},
                                .at = link.arrival.plan(),
                                .elevation = link.arrival.z});
        }
    }
}

} // namespace

Rule stairsWithoutDoorRule() {
    return {.id = "stairs-without-door",
            .title = "Stairs that end at no door",
            .checkLevel = findStairsWithoutDoor,
            .warnsOnly = true};
}

} // namespace alcove::editor
