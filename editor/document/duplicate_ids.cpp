#include "document/duplicate_ids.hpp"

#include "document/derive.hpp"
#include "document/edits/references.hpp"
#include "document/ids.hpp"
#include "document/items.hpp"

#include <alcove/input_error.hpp>
#include <alcove/json/model.hpp>

#include <functional>
#include <map>
#include <unordered_set>

namespace alcove::editor {
namespace {

constexpr std::string_view duplicateMark = " (duplicate)";

/// One id, where it stands.
struct IdUse {
    ObjectKind kind;
    std::string_view noun;
    const std::string& id;
    std::string_view room;
};

/// Returns the id to put in its place, if any.
using IdVisitor = std::function<std::optional<std::string>(const IdUse&)>;

/// Derived things come first, since their ids are not theirs to change.
template <class Items>
void visitIds(Items& items, ObjectKind kind, std::string_view noun, const IdVisitor& visit) {
    for (const bool derived : {true, false}) {
        for (std::size_t index = 0; index < items.size(); ++index) {
            if (isDerivedItem(items[index]) != derived) {
                continue;
            }
            if (std::optional<std::string> id = visit({kind, noun, items[index].id})) {
                editAt(items, index).id = std::move(*id);
            }
        }
    }
}

void visitContentIds(const Room& shared, const std::function<Room&()>& edit, const IdVisitor& visit) {
    const Room* room = &shared;
    const auto visitList = [&](auto list, ObjectKind kind, std::string_view noun) {
        for (std::size_t index = 0; index < (room->*list).size(); ++index) {
            if (auto id = visit({kind, noun, (room->*list)[index].id, room->id})) {
                Room& edited = edit();
                (edited.*list)[index].id = std::move(*id);
                room = &edited;
            }
        }
    };
    visitList(&Room::doors, ObjectKind::Door, "door");
    visitList(&Room::spawns, ObjectKind::Spawn, "spawn point");
    visitList(&Room::props, ObjectKind::Prop, "prop");
    visitList(&Room::propSlots, ObjectKind::PropSlot, "prop slot");
    visitList(&Room::torches, ObjectKind::Torch, "torch");
    visitList(&Room::fixtures, ObjectKind::Fixture, "fixture");
    visitList(&Room::windows, ObjectKind::Window, "window");
    visitList(&Room::notes, ObjectKind::Note, "note");
}

void visitCatalogIds(Catalog& catalog, const IdVisitor& visit) {
    visitIds(catalog.enemies, ObjectKind::Enemy, "enemy", visit);
    visitIds(catalog.props, ObjectKind::PropKind, "prop kind", visit);
    visitIds(catalog.territories, ObjectKind::Territory, "territory", visit);
    visitIds(catalog.templates, ObjectKind::Template, "template", visit);
    for (PoolSettings& pool : catalog.pools) {
        pool.prefab = visit({ObjectKind::Pool, "pool", pool.prefab}).value_or(pool.prefab);
    }
}

void visitTemplateIds(RoomTemplate& source, const IdVisitor& visit) {
    visitContentIds(source.room, [&]() -> Room& { return source.room; }, visit);
    visitIds(source.walls, ObjectKind::Wall, "wall", visit);
    visitIds(source.structures, ObjectKind::Structure, "structure", visit);
    visitIds(source.meshes, ObjectKind::Level, "mesh", visit);
}

void visitLayoutIds(Level& level, const IdVisitor& visit) {
    visitIds(level.rooms, ObjectKind::Room, "room", visit);
    for (const bool derived : {true, false}) {
        for (std::size_t index = 0; index < level.rooms.size(); ++index) {
            if (level.rooms[index].instance.has_value() == derived) {
                visitContentIds(level.rooms[index], [&]() -> Room& { return level.rooms.edit(index); }, visit);
            }
        }
    }
    visitIds(level.walls, ObjectKind::Wall, "wall", visit);
    visitIds(level.structures, ObjectKind::Structure, "structure", visit);
    visitIds(level.meshes, ObjectKind::Level, "mesh", visit);
    visitIds(level.pieceKinds, ObjectKind::PieceKind, "piece kind", visit);
    visitIds(level.districts, ObjectKind::District, "district", visit);
    visitIds(level.pieces, ObjectKind::Piece, "piece", visit);
}

/// Marks each id that it has met before.
IdVisitor duplicateMarker() {
    return [met = std::map<ObjectKind, std::unordered_set<std::string>>()](const IdUse& use) mutable {
        std::unordered_set<std::string>& ids = met[use.kind];
        if (ids.insert(use.id).second) {
            return std::optional<std::string>();
        }
        // Counting from the number of ids so far keeps a thousand of one id from costing a million tries.
        const std::string marked = markedAsDuplicate(use.id);
        const std::string id = unusedId(ids.contains(marked) ? marked + "-" + std::to_string(ids.size()) : marked,
                                        [&](const std::string& other) { return ids.contains(other); });
        return std::optional(*ids.insert(id).first);
    };
}

bool hasUniqueIds(const Level& level) {
    try {
        json::validateIds(level, "");
        return true;
    } catch (const InputError&) {
        return false;
    }
}

void joinPools(std::vector<PoolSettings>& pools, const std::string& marked, const std::string& prefab) {
    const auto second = std::ranges::find(pools, marked, &PoolSettings::prefab);
    const auto first = std::ranges::find(pools, prefab, &PoolSettings::prefab);
    if (second != pools.end() && first != pools.end()) {
        first->warmUp = std::max(first->warmUp, second->warmUp);
        pools.erase(second);
    } else if (second != pools.end()) {
        second->prefab = prefab;
    }
}

} // namespace

std::string markedAsDuplicate(const std::string& id) {
    return id + std::string(duplicateMark);
}

void markDuplicateIds(Catalog& catalog) {
    if (hasUniqueIds({.catalog = catalog})) {
        return;
    }
    visitCatalogIds(catalog, duplicateMarker());
    for (std::size_t index = 0; index < catalog.templates.size(); ++index) {
        visitTemplateIds(catalog.templates.edit(index), duplicateMarker());
    }
}

bool markDuplicateIds(Level& level) {
    if (hasUniqueIds(level)) {
        return false;
    }
    markDuplicateIds(level.catalog);
    visitLayoutIds(level, duplicateMarker());
    return true;
}

std::vector<Duplicate> duplicatesIn(const Level& level) {
    std::vector<Duplicate> duplicates;
    const IdVisitor list = [&](const IdUse& use) {
        const std::size_t mark = use.id.rfind(duplicateMark);
        const bool endsInMark =
            mark != std::string::npos && mark > 0 &&
            use.id.find_first_not_of("-0123456789", mark + duplicateMark.size()) == std::string::npos;
        if (endsInMark) {
            duplicates.push_back(
                {{use.kind, use.id, std::string(use.room)}, std::string(use.noun), use.id.substr(0, mark)});
        }
        return std::optional<std::string>();
    };
    Level shared = level;
    visitCatalogIds(shared.catalog, list);
    visitLayoutIds(shared, list);
    return duplicates;
}

void settleDuplicate(Level& level, const ObjectRef& thing) {
    const std::string sharedId = thing.id.substr(0, thing.id.rfind(duplicateMark));
    if (thing.kind == ObjectKind::Pool) {
        joinPools(level.catalog.pools, thing.id, sharedId);
        return;
    }
    std::unordered_set<std::string> taken;
    const auto visitAll = [&level](const IdVisitor& visit) {
        visitCatalogIds(level.catalog, visit);
        visitLayoutIds(level, visit);
    };
    visitAll([&](const IdUse& use) {
        if (use.id.starts_with(sharedId)) {
            taken.insert(use.id);
        }
        return std::optional<std::string>();
    });
    const std::string id = unusedId(IdSource(Hasher().addText(thing.id).value()).next(sharedId),
                                    [&](const std::string& other) { return taken.contains(other); });
    const auto renaming = [&](const std::string& from, const std::string& to) -> IdVisitor {
        return [kind = thing.kind, from, to](const IdUse& use) {
            return use.kind == kind && use.id == from ? std::optional(to) : std::nullopt;
        };
    };
    // What an instance has twice, its template has twice.
    for (const Room& room : level.rooms) {
        if (room.instance && thing.id.starts_with(placedId(room.id, ""))) {
            if (RoomTemplate* source = editById(level.catalog.templates, room.instance->roomTemplate)) {
                visitTemplateIds(*source, renaming(localId(room.id, thing.id), localId(room.id, id)));
            }
        }
    }
    renameInLevel(level, thing, id);
    visitAll(renaming(thing.id, id));
    for (std::size_t index = 0; index < level.structures.size(); ++index) {
        if (level.structures[index].mesh == thing.id) {
            level.structures.edit(index).mesh = id;
        }
    }
}

} // namespace alcove::editor
