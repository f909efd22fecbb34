#include "analysis/affected_rooms.hpp"

#include <alcove/sight.hpp>

#include <unordered_set>

namespace alcove::editor {
namespace {

bool sameRoomSettings(const Level& first, const Level& second) {
    const auto player = [](const Level& level) { return std::pair(level.player.radius, level.player.entryDepth); };
    const auto fog = [](const Level& level) { return std::pair(level.fog.cutoff, level.fog.mode); };
    return player(first) == player(second) && fog(first) == fog(second) && first.camera == second.camera &&
           first.catalog.enemies == second.catalog.enemies && first.catalog.props == second.catalog.props &&
           first.catalog.territories == second.catalog.territories &&
           first.catalog.safeTerritory == second.catalog.safeTerritory;
}

/// The places where something that other rooms can see has changed.
std::vector<Box> changedPlaces(const Level& before, const Level& after, const SharedList<Room>::Changes& rooms) {
    std::vector<Box> places;
    const auto walls = after.walls.changesSince(before.walls);
    for (const auto* list : {&walls.removed, &walls.added}) {
        for (const Wall* wall : *list) {
            places.push_back(boundsOf(wall->points));
        }
    }
    for (const auto* list : {&rooms.removed, &rooms.added}) {
        for (const Room* room : *list) {
            if (room->roof) {
                places.push_back(boundsOf(room->outline));
            }
        }
    }
    for (const std::optional<Vec2>& start : {before.player.start, after.player.start}) {
        if (start && before.player.start != after.player.start) {
            places.push_back({*start, *start});
        }
    }
    return places;
}

std::vector<std::string> goneIds(const SharedList<Room>::Changes& rooms) {
    std::unordered_set<std::string_view> kept;
    for (const Room* room : rooms.added) {
        kept.insert(room->id);
    }
    std::vector<std::string> gone;
    for (const Room* room : rooms.removed) {
        if (!kept.contains(room->id)) {
            gone.push_back(room->id);
        }
    }
    return gone;
}

} // namespace

AffectedRooms::Change AffectedRooms::update(const Level& level) {
    const auto rooms = level.rooms.changesSince(level_.rooms);
    Change change{.removed = goneIds(rooms), .everything = !sameRoomSettings(level_, level)};
    if (change.everything) {
        reaches_ = {};
        for (const Room& room : level.rooms) {
            reaches_.insert(sightBounds(level, room), &room);
            change.rooms.push_back(&room);
        }
    } else {
        for (const Room* room : rooms.removed) {
            reaches_.remove(sightBounds(level, *room), room);
        }
        for (const Room* room : rooms.added) {
            reaches_.insert(sightBounds(level, *room), room);
        }
        std::unordered_set<const Room*> affected(rooms.added.begin(), rooms.added.end());
        for (const Box& place : changedPlaces(level_, level, rooms)) {
            reaches_.forEach(place, [&](const Room* room) { affected.insert(room); });
        }
        change.rooms.assign(affected.begin(), affected.end());
    }
    level_ = level;
    return change;
}

} // namespace alcove::editor
