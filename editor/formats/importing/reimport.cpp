// A three-way merge of the earlier level, the record of what was imported into it, and the new import. Rooms are
// worked out afresh each time, so each is matched with the earlier room that it overlaps most.

#include "base/rounding.hpp"
#include "document/derive.hpp"
#include "document/edits/encounters.hpp"
#include "formats/importing/assembly.hpp"
#include "formats/importing/layout_merge.hpp"
#include "formats/importing/sliced_levels.hpp"
#include "formats/importing/words.hpp"

#include <alcove/level_io.hpp>

#include <set>

namespace alcove::editor::imports {
namespace {

constexpr double leastSharedArea = 0.5; ///< Of the smaller room.

template <class Item, class Key>
void addMissing(std::vector<Item>& items, const std::vector<Item>& more, Key key) {
    for (const Item& item : more) {
        if (std::ranges::find(items, item.*key, key) == items.end()) {
            items.push_back(item);
        }
    }
}

void addMissingExtras(Extras& extras, const Extras& earlier) {
    addMissing(extras.properties, earlier.properties, &Property::name);
    addMissing(extras.unknownKeys, earlier.unknownKeys, &UnknownKey::key);
}

/// A table that the designer has not touched follows the source. One that they have only gains its new enemies.
void mergeTable(Territory& kept, const Territory& fresh, const std::string& imported) {
    if (tableSummaryOf(kept) == imported) {
        kept.density = fresh.density;
        kept.enemies = fresh.enemies;
        return;
    }
    for (const TableRow& row : fresh.enemies) {
        if (imported.find(" " + row.prefab + ":") == std::string::npos) {
            addMissing(kept.enemies, {row}, &TableRow::prefab);
        }
    }
}

/// The designer's catalog, with whatever is new in the source.
Catalog mergedCatalog(Catalog catalog, const Catalog& fresh, const ImportRecord& record) {
    for (const Territory& territory : fresh.territories) {
        if (Territory* kept = findById(catalog.territories, territory.id);
            kept != nullptr && record.tables.contains(kept->id)) {
            mergeTable(*kept, territory, record.tables.at(kept->id));
        }
    }
    addMissing(catalog.enemies, fresh.enemies, &Enemy::id);
    addMissing(catalog.props, fresh.props, &PropKind::id);
    addMissing(catalog.territories, fresh.territories, &Territory::id);
    addMissing(catalog.pools, fresh.pools, &PoolSettings::prefab);
    catalog.safeTerritory = catalog.safeTerritory.empty() ? fresh.safeTerritory : catalog.safeTerritory;
    return catalog;
}

/// Its outline and, since rooms can lie above one another, its elevation.
std::string roomMarkOf(const Marks& marks) {
    constexpr std::size_t elevation = 2;
    return marks.size() > elevation ? marks.front() + " " + marks[elevation] : "";
}

class Merger {
public:
    Merger(Import& made, const Level& earlier, bool wasSliced)
        : made_(made), level_(made.level), report_(made.report), earlier_(earlier),
          record_(findImportRecord(earlier).value_or(ImportRecord())),
          scale_(made.report.cellSize / record_.options.cellSize.value_or(made.report.cellSize)), wasSliced_(wasSliced),
          hasStoreys_(!made.level.structures.empty()) {}

    void run() {
        ImportRecord next = findImportRecord(level_).value_or(ImportRecord());
        next.beside = record_.beside;
        fillRoomGrid();
        const std::vector<const Room*> forebears = matchRooms();
        takeEarlierIds(forebears);
        takeEarlierLayoutIds(level_, report_.cellSize, record_.marks);
        if (wasSliced_) {
            record_.marks = marksOfSlicedLevel(earlier_, record_, layoutMarksOf(level_, report_.cellSize));
        } else if (record_.marks.empty()) {
            record_.marks = inferLayoutMarks(made_, earlier_, record_);
        }
        storeImportRecord(level_, next);
        const LayoutMarks now = layoutMarksOf(level_, report_.cellSize);

        for (std::size_t index = 0; index < forebears.size(); ++index) {
            if (forebears[index] != nullptr) {
                inherit(level_.rooms.edit(index), *forebears[index]);
            }
        }
        keepLayoutEdits(made_, earlier_, record_, now);
        if (wasSliced_) {
            keepSlicedWallFlags(made_, earlier_);
        }
        fillRoomGrid();
        mergeContents();
        keepPatrols();
        mergeSettings();
        derive(level_);
        for (const auto& [what, count] : kept_) {
            report_.kept.push_back(counted(count, what.first) + what.second);
        }
    }

private:
    bool wasImported(const Room& room) const { return record_.rooms.contains(room.id); }
    bool wasDrawnHere(const Room& room) const { return !wasImported(room) && !heirs_.contains(room.id); }
    void note(const char* noun, const char* rest) { ++kept_[{noun, rest}]; }

    void fillRoomGrid() {
        roomGrid_ = {};
        for (std::size_t index = 0; index < level_.rooms.size(); ++index) {
            roomGrid_.insert(boundsOf(level_.rooms[index].outline), index);
        }
    }

    std::vector<Vec2> scaled(std::vector<Vec2> points) const {
        for (Vec2& point : points) {
            point = point * scale_;
        }
        return points;
    }

    bool isSameStorey(const Room& old, const Room& fresh) const {
        constexpr double storey = 1.5;
        const double floor = old.elevation * scale_;
        return !hasStoreys_ || holdsFeet(fresh, floor) || std::abs(fresh.elevation - floor) < storey;
    }

    /// For each new room, the earlier one that it comes from, or null. Also fills `heirs_`.
    std::vector<const Room*> matchRooms() {
        std::vector<std::tuple<double, std::size_t, std::size_t>> overlaps;
        std::map<std::string, std::size_t> byOutline;
        for (std::size_t index = 0; index < level_.rooms.size(); ++index) {
            byOutline[roomMarkOf(marksOf(level_.rooms[index], report_.cellSize))] = index;
        }
        for (std::size_t old = 0; old < earlier_.rooms.size(); ++old) {
            // A room that the source left alone is the same room, however it was redrawn or moved here.
            if (const auto marks = record_.marks.find(markKeyOf(earlier_.rooms[old]));
                marks != record_.marks.end() && byOutline.contains(roomMarkOf(marks->second))) {
                overlaps.emplace_back(-std::numeric_limits<double>::infinity(), old,
                                      byOutline[roomMarkOf(marks->second)]);
            }
            const Region before = regionOf(scaled(earlier_.rooms[old].outline));
            roomGrid_.forEach(boundsOf(scaled(earlier_.rooms[old].outline)), [&](std::size_t index) {
                const Region now = regionOf(level_.rooms[index].outline);
                const double shared = areaOf(intersect(before, now));
                if (shared > leastSharedArea * std::min(areaOf(before), areaOf(now)) &&
                    isSameStorey(earlier_.rooms[old], level_.rooms[index])) {
                    overlaps.emplace_back(-shared, old, index);
                }
            });
        }
        std::ranges::sort(overlaps);
        std::vector<const Room*> forebears(level_.rooms.size());
        for (const auto& [shared, old, index] : overlaps) {
            // A room that the designer drew stays as it is; with no record, there is no telling which those are.
            if (forebears[index] == nullptr && (wasImported(earlier_.rooms[old]) || record_.rooms.empty())) {
                forebears[index] = &earlier_.rooms[old];
                heirs_.try_emplace(earlier_.rooms[old].id, index);
            }
        }
        return forebears;
    }

    /// Waivers, and whatever the game knows, name rooms by id.
    void takeEarlierIds(const std::vector<const Room*>& forebears) {
        UniqueIds ids;
        for (const Room& room : earlier_.rooms) {
            ids.take(room.id);
        }
        std::map<std::string, std::string> renamed;
        for (std::size_t index = 0; index < forebears.size(); ++index) {
            Room& room = level_.rooms.edit(index);
            const bool isHeir = forebears[index] != nullptr && heirs_.at(forebears[index]->id) == index;
            const std::string id = renamed[room.id] = isHeir ? forebears[index]->id : ids.take(room.id);
            for (Door& door : room.doors) {
                door.id = doorIds_.take(id + door.id.substr(room.id.size()));
            }
            room.id = id;
        }
        level_.walls.eraseIf([](const Wall& wall) { return wall.source != WallSource::Authored; });
        for (std::size_t index = 0; index < level_.walls.size(); ++index) {
            level_.walls.edit(index).room = renamed[level_.walls[index].room];
        }
    }

    /// No source has encounters, so they are all the designer's.
    void inheritEncounter(Room& room, const Room& old) {
        if (hasEncounter(old)) {
            note("encounter", "");
        }
        room.enemies = old.enemies;
        room.orders = old.orders;
        room.lock = old.lock;
        room.key = old.key;
        room.waves = old.waves;
        for (Wave& wave : room.waves) {
            wave.when.area = scaled(std::move(wave.when.area));
            if (wave.when.elevation) {
                *wave.when.elevation *= scale_;
            }
        }
    }

    /// A path stays with its point, even one that the source has moved.
    void keepPatrols() {
        std::map<std::string, std::vector<Vec2>> patrols;
        for (const Room& old : earlier_.rooms) {
            for (const Spawn& spawn : old.spawns) {
                patrols[spawn.id] = wasDrawnHere(old) ? spawn.patrol : scaled(spawn.patrol);
            }
        }
        for (std::size_t index = 0; index < level_.rooms.size(); ++index) {
            for (Spawn& spawn : level_.rooms.edit(index).spawns) {
                spawn.patrol = patrols[spawn.id];
            }
        }
    }

    void inherit(Room& room, const Room& old) {
        const ImportRecord::RoomState imported =
            wasImported(old) ? record_.rooms.at(old.id) : ImportRecord::RoomState();
        // A starter territory stays as long as spawn points that were added for it do.
        if (old.territory != imported.territory || (room.territory.empty() && !old.spawns.empty()) ||
            (record_.spawns.empty() && room.spawns.empty())) {
            room.territory = old.territory;
        }
        if (old.territory != imported.territory) {
            note("room", " with the territory given here");
        }
        if (room.id == old.id) {
            room.name = old.name != imported.name ? old.name : room.name;
            room.final = old.final != imported.final ? old.final : room.final;
            addMissingExtras(room.extras, old.extras);
            inheritEncounter(room, old);
        }
        room.final = room.final && (old.final || old.spawns.empty());
        room.roof = old.roof;
        room.wallHeight = room.id != old.id && room.wallHeight && old.wallHeight ? old.wallHeight : room.wallHeight;
    }

    /// The room that holds the point, or else the nearest: nothing that was added is dropped.
    Room& roomFor(Vec3 feet) {
        const Vec2 point = feet.plan();
        std::size_t best = noIndex;
        roomGrid_.forEach({point, point}, [&](std::size_t index) {
            const Room& room = level_.rooms[index];
            const bool holds = contains(room.outline, point) && (!hasStoreys_ || holdsFeet(room, feet.z));
            best = holds ? std::min(best, index) : best;
        });
        if (best == noIndex) {
            const auto away = [&](const Room& room) {
                return (contains(room.outline, point) ? 0 : distanceToOutline(room.outline, point)) +
                       (!hasStoreys_ || holdsFeet(room, feet.z) ? 0 : std::abs(feet.z - room.elevation));
            };
            best = static_cast<std::size_t>(
                std::distance(level_.rooms.begin(), std::ranges::min_element(level_.rooms, {}, away)));
        }
        return level_.rooms.edit(best);
    }

    template <class Item>
    void putItem(Item item, double z, Room& room, std::vector<Item> Room::* list) {
        if (hasStoreys_) {
            item.elevation = z == room.elevation ? std::nullopt : std::optional(z);
        }
        (room.*list).push_back(std::move(item));
    }

    template <class Item>
    void keepItem(const Room& old, Item item, std::vector<Item> Room::* list) {
        const double z = tidy(elevationOf(old, item) * scale_);
        item.at = item.at * scale_;
        Room& room = roomFor(atHeight(item.at, z));
        putItem(std::move(item), z, room, list);
    }

    /// A spawn point of the new import, taken out of its room.
    struct FreshSpawn {
        Spawn spawn;
        std::size_t room = 0;
        double z = 0;
    };

    using FreshSpawns = std::map<std::string, FreshSpawn>;

    bool isUnchanged(const FreshSpawn& fresh, const std::set<std::string>& movedHere) const {
        const auto before = record_.spawns.find(fresh.spawn.id);
        if (before == record_.spawns.end() ||
            before->second.enemy != (fresh.spawn.allowed.empty() ? "" : fresh.spawn.allowed.front())) {
            return false;
        }
        const bool isInPlace = distance(before->second.at * scale_, fresh.spawn.at) <= weldDistance;
        // Release 1 moved spawn points off whatever it took for a wall, so its record may not be the source's place.
        return wasSliced_
                   ? isInPlace || movedHere.contains(fresh.spawn.id)
                   : isInPlace && (!hasStoreys_ || std::abs(before->second.elevation * scale_ - fresh.z) < millimetre);
    }

    /// Takes out of the new import the spawn points that the source has left as they were, since the designer's
    /// version of those stands, even if that is none. Returns the ids of the others.
    std::set<std::string> dropUnchangedSpawns(FreshSpawns& unchanged) {
        std::set<std::string> movedHere;
        for (const Room& old : earlier_.rooms) {
            for (const Spawn& spawn : old.spawns) {
                if (record_.spawns.contains(spawn.id) && isMovedHere(old, spawn)) {
                    movedHere.insert(spawn.id);
                }
            }
        }
        std::set<std::string> changed;
        for (std::size_t index = 0; index < level_.rooms.size(); ++index) {
            Room& room = level_.rooms.edit(index);
            std::erase_if(room.spawns, [&](const Spawn& spawn) {
                if (const FreshSpawn fresh{spawn, index, elevationOf(room, spawn)}; isUnchanged(fresh, movedHere)) {
                    unchanged[spawn.id] = fresh;
                    return true;
                }
                changed.insert(spawn.id);
                return false;
            });
        }
        return changed;
    }

    bool isMovedHere(const Room& old, const Spawn& spawn) const {
        const ImportRecord::SpawnState& before = record_.spawns.at(spawn.id);
        return spawn.at != before.at || (hasStoreys_ && !wasSliced_ && elevationOf(old, spawn) != before.elevation);
    }

    void mergeSpawn(const Room& old, Spawn spawn, const FreshSpawns& unchanged) {
        if (const auto fresh = unchanged.find(spawn.id); fresh != unchanged.end()) {
            const bool isMoved = isMovedHere(old, spawn);
            if (isMoved) {
                note("spawn point", " moved here");
            }
            const Extras own = std::exchange(spawn.extras, fresh->second.spawn.extras);
            addMissingExtras(spawn.extras, own);
            if (hasStoreys_ && !isMoved) {
                spawn.at = fresh->second.spawn.at;
                putItem(std::move(spawn), fresh->second.z, level_.rooms.edit(fresh->second.room), &Room::spawns);
            } else {
                keepItem(old, std::move(spawn), &Room::spawns);
            }
        } else if (!record_.spawns.contains(spawn.id)) {
            note("spawn point", " added here");
            keepItem(old, std::move(spawn), &Room::spawns);
        }
    }

    void keepContentsOf(const Room& old) {
        for (const Prop& prop : old.props) {
            if (!prop.id.starts_with(importedPrefix)) {
                note("prop", "");
                keepItem(old, prop, &Room::props);
            }
        }
        for (const Fixture& fixture : old.fixtures) {
            note("fixture", "");
            keepItem(old, fixture, &Room::fixtures);
        }
        for (const Note& written : old.notes) {
            note("note", "");
            keepItem(old, written, &Room::notes);
        }
        for (const PropSlot& slot : old.propSlots) {
            note("prop slot", "");
            keepItem(old, slot, &Room::propSlots);
        }
        for (const Torch& torch : old.torches) {
            if (!torch.id.starts_with(importedPrefix)) {
                note("light", " added here");
                keepItem(old, torch, &Room::torches);
            }
        }
    }

    void mergeContents() {
        FreshSpawns unchanged;
        const std::set<std::string> changed = dropUnchangedSpawns(unchanged);
        std::set<std::string> drawnHere;
        for (const Room& old : earlier_.rooms) {
            if (wasDrawnHere(old)) {
                note("room", " drawn here");
                drawnHere.insert(old.id);
                Room& room = level_.rooms.push_back(old);
                std::erase_if(room.spawns, [&](const Spawn& spawn) { return changed.contains(spawn.id); });
                std::erase_if(room.torches, [](const Torch& torch) { return torch.id.starts_with(importedPrefix); });
                std::erase_if(room.props, [](const Prop& prop) { return prop.id.starts_with(importedPrefix); });
                continue;
            }
            for (const Spawn& spawn : old.spawns) {
                if (!changed.contains(spawn.id)) {
                    mergeSpawn(old, spawn, unchanged);
                }
            }
            keepContentsOf(old);
            if (hasEncounter(old) && !heirs_.contains(old.id)) {
                report_.replaced.push_back(markKeyOf(old) + ": the source no longer has it, so its encounter is gone");
            }
        }
        for (Wall wall : earlier_.walls) {
            if (wall.source == WallSource::Authored && !wall.id.starts_with(importedPrefix)) {
                note("wall", " added here");
                wall.points = scaled(std::move(wall.points));
                wall.room = heirs_.contains(wall.room) || drawnHere.contains(wall.room) ? wall.room : "";
                level_.walls.push_back(std::move(wall));
            }
        }
        for (std::size_t index = 0; index < level_.structures.size(); ++index) {
            if (const std::string& room = level_.structures[index].room;
                !room.empty() && !heirs_.contains(room) && !drawnHere.contains(room)) {
                level_.structures.edit(index).room.clear();
            }
        }
    }

    void mergeSettings() {
        Level merged = earlier_;
        merged.rooms = level_.rooms;
        merged.walls = level_.walls;
        merged.meshes = level_.meshes;
        merged.structures = level_.structures;
        merged.catalog = mergedCatalog(earlier_.catalog, level_.catalog, record_);
        merged.extras = level_.extras;
        addMissingExtras(merged.extras, earlier_.extras);
        if (!earlier_.player.start || earlier_.player.start == record_.start) {
            merged.player.start = level_.player.start;
            if (wasSliced_ || earlier_.player.elevation == record_.startElevation) {
                merged.player.elevation = level_.player.elevation;
            }
        } else {
            merged.player.start = *earlier_.player.start * scale_;
            if (merged.player.elevation) {
                *merged.player.elevation *= scale_;
            }
        }
        merged.player.radius = scale_ == 1 ? merged.player.radius : level_.player.radius;
        for (std::size_t count = 0; count < merged.waivers.size(); ++count) {
            note("waiver", "");
        }
        level_ = std::move(merged);
    }

    Import& made_;
    Level& level_;
    ImportReport& report_;
    const Level& earlier_;
    ImportRecord record_;
    double scale_;
    bool wasSliced_;
    bool hasStoreys_; ///< The source has height, so rooms may lie above one another.
    SpatialGrid<std::size_t> roomGrid_;
    std::map<std::string, std::size_t> heirs_; ///< From an earlier room's id to the new room that takes it.
    UniqueIds doorIds_;
    std::map<std::pair<std::string, std::string>, std::size_t> kept_;
};

} // namespace

void keepEarlierWork(Import& made, const Level& earlier) {
    const bool sliced = wasSliced(earlier, made.level);
    Merger(made, sliced ? raisedToItsStorey(earlier, made.level) : earlier, sliced).run();
    validateLevel(made.level);
}

} // namespace alcove::editor::imports
