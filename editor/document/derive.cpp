// Find the rooms that an edit affects, refill those that are instances, work out the walls that each should have, and
// write only the walls that differ. Whatever is already right keeps its address, so indexes and checks skip it.

#include "document/derive.hpp"

#include "document/derived_structures.hpp"

#include <set>
#include <unordered_set>

namespace alcove::editor {
namespace {

using WallPlaces = std::unordered_map<std::string, std::vector<std::size_t>>;

struct WantedWalls {
    std::string room;
    std::vector<Wall> walls;
    bool keepTemplateWalls = false; ///< Their template is missing, so they cannot be made again.
};

bool isDerived(const Wall& wall) {
    return wall.source != WallSource::Authored;
}

WantedWalls wantedFor(const Catalog& catalog, const Room& room) {
    return {room.id, derivedWalls(catalog, room), room.instance && templateOf(catalog, room) == nullptr};
}

void refill(Level& level, std::size_t index) {
    if (const RoomTemplate* source = templateOf(level.catalog, level.rooms[index])) {
        Room filled = level.rooms[index];
        fillInstance(filled, *source);
        if (filled != level.rooms[index]) {
            level.rooms.edit(index) = std::move(filled);
        }
    }
}

/// Lists where the derived walls are, for the rooms that `places` has an entry for.
void findWalls(const Level& level, WallPlaces& places) {
    std::size_t index = 0;
    for (const Wall& wall : level.walls) {
        if (const auto entry = isDerived(wall) ? places.find(wall.room) : places.end(); entry != places.end()) {
            entry->second.push_back(index);
        }
        ++index;
    }
}

void replaceWalls(Level& level, std::vector<WantedWalls> rooms, WallPlaces& places) {
    std::unordered_set<const Wall*> surplus;
    for (WantedWalls& wanted : rooms) {
        auto next = wanted.walls.begin();
        for (const std::size_t index : places[wanted.room]) {
            const Wall& present = level.walls[index];
            if (wanted.keepTemplateWalls && present.source == WallSource::Template) {
                continue;
            }
            if (next == wanted.walls.end()) {
                surplus.insert(&present);
                continue;
            }
            if (next->id == present.id && next->source != WallSource::Template) {
                next->extras.unknownKeys = present.extras.unknownKeys;
            }
            if (*next != present) {
                level.walls.edit(index) = std::move(*next);
            }
            ++next;
        }
        std::move(next, wanted.walls.end(), std::back_inserter(level.walls));
    }
    if (!surplus.empty()) {
        level.walls.eraseIf([&surplus](const Wall& wall) { return surplus.contains(&wall); });
    }
}

/// What an edit did, as far as deriving goes.
class Touched {
public:
    Touched(const Level& level, const Level& before) : propKinds_(level.catalog.props != before.catalog.props) {
        const auto rooms = level.rooms.changesSince(before.rooms);
        added_.insert(rooms.added.begin(), rooms.added.end());
        for (const Room* room : rooms.removed) {
            removed.emplace(room->id, room);
        }
        for (const RoomTemplate* source : level.catalog.templates.changesSince(before.catalog.templates).added) {
            templates_.insert(source->id);
        }
        const auto walls = level.walls.changesSince(before.walls);
        for (const auto* side : {&walls.removed, &walls.added}) {
            for (const Wall* wall : *side) {
                if (isDerived(*wall)) {
                    tampered.insert(wall->room);
                }
            }
        }
    }

    bool anyRoom() const { return !added_.empty() || indirectly(); }
    bool isNew(const Room& room) const { return added_.contains(&room); }

    bool affects(const Room& room) const {
        return isNew(room) || (indirectly() && ((propKinds_ && !room.props.empty()) || tampered.contains(room.id) ||
                                                (room.instance && templates_.contains(room.instance->roomTemplate))));
    }

    std::unordered_map<std::string, const Room*> removed; ///< Deleted rooms, and the old selves of edited ones.
    std::unordered_set<std::string> tampered;             ///< Rooms whose derived walls the edit itself changed.

private:
    bool indirectly() const { return propKinds_ || !templates_.empty() || !tampered.empty(); }

    bool propKinds_;
    std::set<const Room*> added_;
    std::unordered_set<std::string> templates_;
};

bool stillHold(const Level& level, const std::vector<std::size_t>& places, const std::string& room) {
    return std::ranges::all_of(places, [&](std::size_t index) {
        return index < level.walls.size() && isDerived(level.walls[index]) && level.walls[index].room == room;
    });
}

} // namespace

bool hasFloor(const Level& level, const Room& room) {
    if (room.floor || !room.instance || (level.ground && room.elevation == 0)) {
        return room.floor;
    }
    // One with no walls of its own marks out part of an imported level, which has its floor.
    const RoomTemplate* source = templateOf(level.catalog, room);
    return source != nullptr && (room.wallHeight || !source->walls.empty());
}

std::optional<double> ceilingOf(const Room& room) {
    const auto height = room.wallHeight ? room.wallHeight : room.height;
    return room.ceiling && height ? std::optional(tidy(room.elevation + *height)) : std::nullopt;
}

std::string fixtureStructureId(std::string_view fixture) {
    return std::string(fixture).append(":fixture");
}

void derive(Level& level) {
    std::vector<WantedWalls> wanted;
    WallPlaces places;
    for (std::size_t index = 0; index < level.rooms.size(); ++index) {
        refill(level, index);
        if (places.try_emplace(level.rooms[index].id).second) {
            wanted.push_back(wantedFor(level.catalog, level.rooms[index]));
        }
    }
    findWalls(level, places);
    replaceWalls(level, std::move(wanted), places);
    deriveStructures(level);
}

void derive(Level& level, const Level& before) {
    Deriver().derive(level, before);
}

void Deriver::derive(Level& level, const Level& before) {
    Touched touched(level, before);
    std::vector<WantedWalls> wanted;
    WallPlaces lost;
    std::unordered_set<std::string> seen;
    const std::size_t roomCount = touched.anyRoom() ? level.rooms.size() : 0;
    for (std::size_t index = 0; index < roomCount; ++index) {
        if (!touched.affects(level.rooms[index]) || !seen.insert(level.rooms[index].id).second) {
            continue;
        }
        const std::string id = level.rooms[index].id;
        const auto oldSelf = touched.removed.extract(id);
        const Room* old = oldSelf                             ? oldSelf.mapped()
                          : touched.isNew(level.rooms[index]) ? nullptr
                                                              : &level.rooms[index];
        const std::vector<Wall> had = old != nullptr ? derivedWalls(before.catalog, *old) : std::vector<Wall>();
        refill(level, index);
        WantedWalls walls = wantedFor(level.catalog, level.rooms[index]);
        const bool tampered = touched.tampered.contains(id);
        if (!tampered && walls.walls == had) {
            continue;
        }
        const std::vector<std::size_t>& places = wallPlaces_[id];
        if (tampered || (old != nullptr && had.empty()) || places.size() != had.size() ||
            !stillHold(level, places, id)) {
            lost.try_emplace(id);
        }
        wanted.push_back(std::move(walls));
    }
    for (const auto& [id, deleted] : touched.removed) {
        wanted.push_back({id, {}});
        lost.try_emplace(id);
    }

    if (!lost.empty()) {
        findWalls(level, lost);
    }
    for (auto& [id, places] : lost) {
        wallPlaces_[id] = std::move(places);
    }
    replaceWalls(level, std::move(wanted), wallPlaces_);
    deriveStructures(level, before);
}

} // namespace alcove::editor
