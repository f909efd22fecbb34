#include "formats/importing/layout_merge.hpp"

#include "base/text.hpp"
#include "document/edits/encounters.hpp"
#include "formats/importing/assembly.hpp"

#include <alcove/level_io.hpp>

#include <set>

namespace alcove::editor::imports {
namespace {

template <class Thing>
void takeIdsByShape(const std::vector<Thing*>& things, double cellSize, const LayoutMarks& before) {
    const std::string prefix = markKeyOf(Thing());
    std::set<std::string> settled;
    std::vector<std::pair<Thing*, std::string>> unsettled;
    for (Thing* thing : things) {
        const std::string shape = aspectsOf<Thing>().front().mark(*thing, cellSize);
        if (const auto own = before.find(markKeyOf(*thing)); own != before.end() && own->second.front() == shape) {
            settled.insert(thing->id);
        } else {
            unsettled.emplace_back(thing, shape);
        }
    }
    std::multimap<std::string, std::string> idsByShape;
    for (const auto& [key, marks] : before) {
        if (key.starts_with(prefix) && !settled.contains(key.substr(prefix.size()))) {
            idsByShape.emplace(marks.front(), key.substr(prefix.size()));
        }
    }
    UniqueIds ids;
    std::ranges::for_each(settled, [&](const std::string& id) { ids.take(id); });
    std::vector<Thing*> changed;
    for (const auto& [thing, shape] : unsettled) {
        if (const auto earlier = idsByShape.extract(shape)) {
            thing->id = ids.take(earlier.mapped());
        } else {
            changed.push_back(thing);
        }
    }
    for (Thing* thing : changed) {
        thing->id = ids.take(thing->id);
    }
}

bool liesOnOutline(const Room& room, const Segment& span) {
    return std::ranges::all_of(std::array{span.a, span.b, span.middle()}, [&](Vec2 point) {
        return distanceToOutline(room.outline, point) <= alcove::limits::doorOffset;
    });
}

class LayoutMerger {
public:
    LayoutMerger(Import& made, const Level& earlier, const ImportRecord& record, const LayoutMarks& now)
        : level_(made.level), report_(made.report), earlier_(earlier), record_(record), before_(record.marks),
          now_(now), cellSize_(record.options.cellSize.value_or(made.report.cellSize)),
          scale_(made.report.cellSize / cellSize_) {
        const auto note = [this](const auto& thing) { old_[markKeyOf(thing)] = &thing; };
        std::ranges::for_each(earlier.walls, note);
        std::ranges::for_each(earlier.structures, note);
        for (const Room& room : earlier.rooms) {
            note(room);
            std::ranges::for_each(room.doors, note);
            std::ranges::for_each(room.torches, note);
            std::ranges::for_each(room.props, note);
        }
    }

    void run() {
        std::set<std::string> deleted;
        for (std::size_t index = 0; index < level_.rooms.size(); ++index) {
            Room& room = level_.rooms.edit(index);
            const bool hasNewSpawns = std::ranges::any_of(
                room.spawns, [&](const Spawn& spawn) { return !record_.spawns.contains(spawn.id); });
            const Room fresh = room;
            if (!merge(room, "room") && !hasNewSpawns && deleted.size() + 1 < level_.rooms.size()) {
                deleted.insert(room.id);
            } else {
                mergeOpenings(room, fresh);
            }
        }
        mergeContents(&Room::torches, "light", deleted);
        mergeContents(&Room::props, "prop", deleted);
        level_.rooms.eraseIf([&](const Room& room) { return deleted.contains(room.id); });

        std::vector<Wall> walls(level_.walls.begin(), level_.walls.end());
        mergeAll(walls, "wall");
        level_.walls.clear();
        for (Wall& wall : walls) {
            wall.room = deleted.contains(wall.room) ? "" : wall.room;
            level_.walls.push_back(std::move(wall));
        }
        mergeStructures();
        reportWhatIsGone();
        for (const auto& [what, count] : kept_) {
            report_.kept.push_back(counted(count, "imported " + what.first) + what.second);
        }
    }

private:
    template <class Thing>
    const Thing* earlierSelfOf(const Thing& thing) const {
        const auto found = old_.find(markKeyOf(thing));
        return found == old_.end() ? nullptr : std::get<const Thing*>(found->second);
    }

    template <class Thing>
    Thing scaled(Thing thing) const {
        aspectsOf<Thing>().front().copy(thing, Thing(thing), scale_);
        return thing;
    }

    void replace(const std::string& key, const char* why) { report_.replaced.push_back(key + ": " + why); }

    /// False if it was deleted here, and should stay so.
    template <class Thing>
    bool merge(Thing& fresh, const char* noun) {
        const std::string key = markKeyOf(fresh);
        const auto before = before_.find(key);
        if (before == before_.end() || before->second.size() != aspectsOf<Thing>().size()) {
            return true;
        }
        const Marks& now = now_.at(key);
        const Thing* old = earlierSelfOf(fresh);
        if (old == nullptr && now.front() == before->second.front()) {
            ++kept_[{noun, " deleted here"}];
            return false;
        }
        if (old == nullptr) {
            replace(key, "it was deleted here, but the source has moved it, so it is back");
            return true;
        }
        const Marks own = marksOf(*old, cellSize_);
        bool edited = false;
        bool overruled = false;
        for (std::size_t index = 0; index < own.size(); ++index) {
            if (own[index] != before->second[index] && now[index] == before->second[index]) {
                aspectsOf<Thing>()[index].copy(fresh, *old, scale_);
                edited = true;
            } else if (own[index] != before->second[index] && own[index] != now[index]) {
                // A room's properties are merged one by one elsewhere.
                overruled = overruled || !std::is_same_v<Thing, Room> || index + 1 < own.size();
            }
        }
        if (edited) {
            ++kept_[{noun, " edited here"}];
        }
        if (overruled) {
            replace(key, "it was changed both here and in the source, and the source's change stands");
        }
        return true;
    }

    template <class Thing>
    void mergeAll(std::vector<Thing>& things, const char* noun) {
        std::vector<Thing> merged;
        for (Thing& thing : things) {
            if (merge(thing, noun)) {
                merged.push_back(std::move(thing));
            }
        }
        things = std::move(merged);
    }

    /// Those placed here come too, with their meshes.
    void mergeStructures() {
        std::vector<Structure> structures(level_.structures.begin(), level_.structures.end());
        std::erase_if(structures, [](const Structure& one) { return one.source != StructureSource::Authored; });
        mergeAll(structures, "structure");
        std::set<std::string> wanted;
        std::size_t added = 0;
        for (const Structure& own : earlier_.structures) {
            if (own.source == StructureSource::Authored && !own.id.starts_with(importedPrefix)) {
                structures.push_back(scaled(own));
                wanted.insert(own.mesh);
                ++added;
            }
        }
        level_.structures.clear();
        std::ranges::for_each(structures, [&](const Structure& one) { level_.structures.push_back(one); });
        std::set<std::string> present;
        std::ranges::for_each(level_.meshes, [&](const NamedMesh& mesh) { present.insert(mesh.id); });
        for (const NamedMesh& mesh : earlier_.meshes) {
            const bool isOwn = !mesh.derived && !mesh.id.starts_with(importedPrefix);
            if ((isOwn || wanted.contains(mesh.id)) && !present.contains(mesh.id)) {
                level_.meshes.push_back(mesh);
            }
        }
        if (added > 0) {
            report_.kept.push_back(counted(added, "structure") + " added here");
        }
    }

    /// One that was moved to another room here stays in that room.
    template <class Thing>
    void mergeContents(std::vector<Thing> Room::* list, const char* noun, const std::set<std::string>& deleted) {
        std::map<std::string, std::size_t> rooms;
        for (std::size_t index = 0; index < level_.rooms.size(); ++index) {
            if (!deleted.contains(level_.rooms[index].id)) {
                rooms[level_.rooms[index].id] = index;
            }
        }
        std::map<std::string, std::size_t> homes;
        for (const Room& old : earlier_.rooms) {
            for (const Thing& thing : rooms.contains(old.id) ? old.*list : std::vector<Thing>()) {
                homes[thing.id] = rooms.at(old.id);
            }
        }
        std::vector<std::vector<Thing>> merged(level_.rooms.size());
        for (std::size_t index = 0; index < merged.size(); ++index) {
            for (Thing thing : level_.rooms[index].*list) {
                const Vec2 place = thing.at;
                if (merge(thing, noun)) {
                    merged[thing.at != place && homes.contains(thing.id) ? homes.at(thing.id) : index].push_back(thing);
                }
            }
        }
        for (std::size_t index = 0; index < merged.size(); ++index) {
            level_.rooms.edit(index).*list = std::move(merged[index]);
        }
    }

    /// No source says whom a door lets through.
    void keepRules(Door& door) const {
        if (const Door* old = earlierSelfOf(door)) {
            door.exitOnly = old->exitOnly;
            door.way = old->way;
            door.key = old->key;
        }
    }

    /// Doors and windows must end up on the outline, whoever's that is.
    void mergeOpenings(Room& room, const Room& fresh) {
        mergeAll(room.doors, "door");
        std::ranges::for_each(room.doors, [this](Door& door) { keepRules(door); });
        const auto isStranded = [&](const Door& door) {
            const auto before = before_.find(markKeyOf(door));
            const bool isNew = before == before_.end() || before->second.front() != now_.at(markKeyOf(door)).front();
            return isNew && !liesOnOutline(room, door.span);
        };
        if (std::ranges::any_of(room.doors, isStranded)) {
            room.outline = fresh.outline;
            replace(markKeyOf(room),
                    "the source has a new door where the outline was changed here, so its outline stands");
        }
        if (const Room* old = earlierSelfOf(room)) {
            addOwnParts(room, *old);
        }
        for (Door& door : room.doors) {
            if (const Door* own = findById(fresh.doors, door.id); own != nullptr && !liesOnOutline(room, door.span)) {
                door.span = liesOnOutline(room, own->span) ? own->span : door.span;
                replace(markKeyOf(door), "its place here is no longer on the room's outline");
            }
        }
        const auto dropIfOff = [&](const char* noun, const auto& opening) {
            const bool off = !liesOnOutline(room, opening.span);
            if (off) {
                replace(noun + opening.id, "it is removed, being no longer on the room's outline");
            }
            return off;
        };
        std::erase_if(room.doors, [&](const Door& door) { return dropIfOff("door ", door); });
        std::erase_if(room.windows, [&](const RoomWindow& window) { return dropIfOff("window ", window); });
    }

    void addOwnParts(Room& room, const Room& old) {
        for (const Door& door : old.doors) {
            if (!before_.contains(markKeyOf(door)) && !now_.contains(markKeyOf(door))) {
                room.doors.push_back(scaled(door));
                ++kept_[{"room", " with a door added here"}];
            }
        }
        for (RoomWindow window : old.windows) {
            window.span = {window.span.a * scale_, window.span.b * scale_};
            room.windows.push_back(std::move(window));
        }
    }

    void reportWhatIsGone() {
        for (const auto& [key, marks] : before_) {
            const auto old = old_.find(key);
            const auto ownMarks = [this](const auto* thing) { return marksOf(*thing, cellSize_); };
            if (old == old_.end() || now_.contains(key)) {
                continue;
            }
            const Door* const* door = std::get_if<const Door*>(&old->second);
            if (std::visit(ownMarks, old->second) != marks || (door != nullptr && hasRules(**door))) {
                replace(key, "it was edited here, but the source no longer has it");
            }
        }
        for (const Room& room : earlier_.rooms) {
            const auto isOwn = [&](const Door& door) { return !before_.contains(markKeyOf(door)); };
            if (before_.contains(markKeyOf(room)) && !now_.contains(markKeyOf(room)) &&
                (!room.windows.empty() || std::ranges::any_of(room.doors, isOwn))) {
                replace(markKeyOf(room), "the source no longer has it, so the doors and windows added to it are gone");
            }
        }
    }

    Level& level_;
    ImportReport& report_;
    const Level& earlier_;
    const ImportRecord& record_;
    const LayoutMarks& before_;
    const LayoutMarks& now_;
    double cellSize_; ///< The earlier level's.
    double scale_;
    std::map<std::string,
             std::variant<const Wall*, const Room*, const Door*, const Torch*, const Prop*, const Structure*>>
        old_;
    std::map<std::pair<std::string, std::string>, std::size_t> kept_;
};

} // namespace

void takeEarlierLayoutIds(Level& fresh, double cellSize, const LayoutMarks& before) {
    std::vector<Wall*> walls;
    walls.reserve(fresh.walls.size());
    for (std::size_t index = 0; index < fresh.walls.size(); ++index) {
        walls.push_back(&fresh.walls.edit(index));
    }
    takeIdsByShape(walls, cellSize, before);
    std::vector<Door*> doors;
    for (std::size_t index = 0; index < fresh.rooms.size(); ++index) {
        for (Door& door : fresh.rooms.edit(index).doors) {
            doors.push_back(&door);
        }
    }
    takeIdsByShape(doors, cellSize, before);
}

void keepLayoutEdits(Import& made, const Level& earlier, const ImportRecord& record, const LayoutMarks& now) {
    LayoutMerger(made, earlier, record, now).run();
}

} // namespace alcove::editor::imports
