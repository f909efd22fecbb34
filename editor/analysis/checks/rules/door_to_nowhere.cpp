#include "analysis/checks/rules/rules.hpp"
#include "analysis/ways/gaps.hpp"
#include "document/derive.hpp"
#include "document/engine_link.hpp"
#include "document/ids.hpp"

#include <fmt/core.h>

#include <set>

namespace alcove::editor {
namespace {

constexpr double stepOutside = 0.3;

Vec3 placeOutside(const Room& room, const Door& door) {
    return atHeight(door.span.middle() - inwardNormal(room, door) * stepOutside, elevationOf(room, door));
}

WalkOptions withDoorsShut(const LevelIndex& index) {
    const auto addDoors = [&index](const Box& box, std::vector<Obstacle>& obstacles) {
        index.forEachRoom(box.grown(stepOutside), [&](const Room& room) {
            for (const Door& door : room.doors) {
                const double z = elevationOf(room, door);
                obstacles.push_back(cutAlong(door.span, {z - 1, z + 1}, index.level().player));
            }
        });
    };
    return {.within = walkedBounds(index), .addObstacles = addDoors};
}

/// The open land around the level, unless the player begins there.
std::set<std::uint32_t> partsBeyondTheLevel(const WalkArea& area) {
    const LevelIndex& index = area.map().index();
    const Box inner = walkedBounds(index).grown(-stepOutside);
    std::set<std::uint32_t> parts;
    for (std::size_t number = 0; number < area.size(); ++number) {
        if (const Box& bounds = area.patch(number).bounds; !inner.contains(bounds.min) || !inner.contains(bounds.max)) {
            parts.insert(area.parts()[number]);
        }
    }
    if (const auto own = area.partAt(*startOf(index.level()), area.map().armsLength())) {
        parts.erase(*own);
    }
    return parts;
}

/// A template's doors, and those of an engine's room prefab, get their other side when it is placed.
void findDoorsToNowhere(const LevelCheck& check, Findings& findings) {
    if (check.options.isTemplate || isFromEngine(check.level) || !check.level.player.start) {
        return;
    }
    std::optional<WalkArea> area;
    std::set<std::uint32_t> beyond;
    for (const Room& room : check.level.rooms) {
        for (const Door& door : room.doors) {
            const Vec3 outside = placeOutside(room, door);
            if (check.index.roomHolding(outside) != nullptr) {
                continue;
            }
            if (!area) {
                area.emplace(check.index, sizeOf(check.level.player), withDoorsShut(check.index), check.options.threads,
                             check.options.progress);
                beyond = partsBeyondTheLevel(*area);
            }
            const std::optional<std::uint32_t> part = area->partAt(outside);
            if (part ? beyond.contains(*part) : !check.index.floorBelow(outside + Vec3{0, 0, 1})) {
                const RoomCheck own = check.in(room);
                findings.push_back(own.about(
                    door, Severity::Warning,
                    fmt::format("The player can leave the level by {} of {}", own.describe(&door), displayName(room))));
            }
        }
    }
}

void wallUp(Level& level, const Finding& finding) {
    Room* room = editById(level.rooms, finding.subject.room);
    const Door* door = room != nullptr ? findById(room->doors, finding.subject.id) : nullptr;
    if (door == nullptr) {
        return;
    }
    if (room->instance) {
        room->instance->closedSockets.push_back(localId(room->id, door->id));
    } else if (!room->wallHeight) {
        const auto isTaken = [&](const std::string& id) { return indexOfId(level.walls, id).has_value(); };
        level.walls.push_back({.id = unusedId(door->id + "-wall", isTaken),
                               .points = {door->span.a, door->span.b},
                               .room = room->id,
                               .elevation = door->elevation});
    }
    std::erase_if(room->doors, [&](const Door& each) { return each.id == finding.subject.id; });
}

} // namespace

Rule doorToNowhereRule() {
    return {.id = "door-to-nowhere",
            .title = "Way out of the level",
            .checkLevel = findDoorsToNowhere,
            .fixTitle = "Wall it up",
            .fix = wallUp,
            .warnsOnly = true};
}

} // namespace alcove::editor
