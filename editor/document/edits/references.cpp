#include "document/edits/references.hpp"

#include "document/derive.hpp"
#include "document/document.hpp"
#include "document/edits/encounters.hpp"
#include "document/edits/objects.hpp"

#include <fmt/core.h>

namespace alcove::editor {
namespace {

// Each `forEach...` calls `visit(std::string&)`, or with a const string, for every reference to a thing of one kind.
// Finding uses and renaming both go through them, so neither can miss a reference that the other knows.

template <class AnyRoom, class Visit>
void forEachReferenceInRoom(AnyRoom& room, ObjectKind kind, Visit visit) {
    if (kind == ObjectKind::Territory) {
        visit(room.territory);
        std::ranges::for_each(room.accepts, visit);
        std::ranges::for_each(room.waves, visit, &Wave::territory);
    } else if (kind == ObjectKind::Template && room.instance) {
        visit(room.instance->roomTemplate);
    } else if (kind == ObjectKind::PropKind) {
        std::ranges::for_each(room.props, [&](auto& prop) { visit(prop.kind); });
    } else if (kind == ObjectKind::Enemy) {
        std::ranges::for_each(room.spawns, [&](auto& spawn) { std::ranges::for_each(spawn.allowed, visit); });
        std::ranges::for_each(room.enemies, visit);
        std::ranges::for_each(room.waves, [&](auto& wave) { std::ranges::for_each(wave.enemies, visit); });
    }
}

template <class AnyTerritory, class Visit>
void forEachReferenceInTables(AnyTerritory& territory, ObjectKind kind, Visit visit) {
    if (kind == ObjectKind::Enemy || kind == ObjectKind::PropKind) {
        for (auto& row : kind == ObjectKind::Enemy ? territory.enemies : territory.props) {
            visit(row.prefab);
        }
    }
}

bool isPrefab(ObjectKind kind) {
    return kind == ObjectKind::Enemy || kind == ObjectKind::PropKind;
}

bool roomRefersTo(const Room& room, const ObjectRef& thing) {
    bool found = false;
    forEachReferenceInRoom(room, thing.kind, [&](const std::string& id) { found = found || id == thing.id; });
    return found;
}

bool listsId(const Room& room, ObjectKind kind, const std::string& id) {
    bool found = (kind == ObjectKind::Door && indexOfId(room.doors, id)) ||
                 (kind == ObjectKind::Window && indexOfId(room.windows, id));
    withContent(room, {kind, id, room.id}, [&](const auto&) { found = true; });
    return found;
}

bool isIdTaken(const Level& level, ObjectKind kind, const std::string& id) {
    switch (kind) {
    case ObjectKind::Enemy:
    case ObjectKind::PropKind: // They share the pools' names.
        return indexOfId(level.catalog.enemies, id) || indexOfId(level.catalog.props, id);
    case ObjectKind::Territory:
        return indexOfId(level.catalog.territories, id).has_value();
    case ObjectKind::Template:
        return indexOfId(level.catalog.templates, id).has_value();
    case ObjectKind::Room:
        return indexOfId(level.rooms, id).has_value();
    case ObjectKind::Wall:
        return indexOfId(level.walls, id).has_value();
    case ObjectKind::Structure:
        return indexOfId(level.structures, id).has_value();
    case ObjectKind::Piece:
        return indexOfId(level.pieces, id).has_value();
    case ObjectKind::PieceKind:
        return indexOfId(level.pieceKinds, id).has_value();
    case ObjectKind::District:
        return indexOfId(level.districts, id).has_value();
    default:
        return std::ranges::any_of(level.rooms, [&](const Room& room) { return listsId(room, kind, id); });
    }
}

/// Edits only the items that match, so that the others stay shared with the undo history.
template <class T, class Matches, class Change>
void editWhere(SharedList<T>& items, Matches matches, Change change) {
    for (std::size_t index = 0; index < items.size(); ++index) {
        if (matches(items[index])) {
            change(items.edit(index));
        }
    }
}

class Renamer {
public:
    Renamer(Level& level, ObjectRef thing, std::string newId)
        : level_(level), thing_(std::move(thing)), newId_(std::move(newId)) {}

    void run() {
        renameThing();
        renameInCatalog();
        editWhere(
            level_.rooms, [this](const Room& room) { return roomRefersTo(room, thing_); },
            [this](Room& room) { renameInRoom(room); });
        if (thing_.kind == ObjectKind::Territory) {
            std::ranges::for_each(level_.districts, [this](District& district) { follow(district.territory); });
        } else if (thing_.kind == ObjectKind::PieceKind) {
            editWhere(
                level_.pieces, [this](const Piece& piece) { return piece.kind == thing_.id; },
                [this](Piece& piece) { piece.kind = newId_; });
        } else if (thing_.kind == ObjectKind::Wall) {
            editWhere(
                level_.pieces, [this](const Piece& piece) { return piece.wall == thing_.id; },
                [this](Piece& piece) { piece.wall = newId_; });
        }
        renameWaivers(thing_.id, newId_);
    }

private:
    void follow(std::string& id) const { id = id == thing_.id ? newId_ : id; }

    template <class Thing>
    void renameIfFound(Thing* found) const {
        if (found != nullptr) {
            found->id = newId_;
        }
    }

    void renameWaivers(const std::string& from, const std::string& to) {
        for (Waiver& waiver : level_.waivers) {
            waiver.subject = waiver.subject == from ? to : waiver.subject;
        }
    }

    void renameInRoom(Room& room) const {
        forEachReferenceInRoom(room, thing_.kind, [this](std::string& id) { follow(id); });
    }

    void renameInCatalog() {
        Catalog& catalog = level_.catalog;
        for (Territory& territory : catalog.territories) {
            forEachReferenceInTables(territory, thing_.kind, [this](std::string& id) { follow(id); });
        }
        if (isPrefab(thing_.kind)) {
            std::ranges::for_each(catalog.pools, [this](PoolSettings& pool) { follow(pool.prefab); });
        } else if (thing_.kind == ObjectKind::Territory) {
            follow(catalog.safeTerritory);
        }
        editWhere(
            catalog.templates, [this](const RoomTemplate& each) { return roomRefersTo(each.room, thing_); },
            [this](RoomTemplate& each) { renameInRoom(each.room); });
    }

    /// Ids that are made from the room's, as an instance's contents are, follow it.
    void renameRoom(Room& room) {
        const auto followRoom = [&](std::string& id) {
            if (id.starts_with(placedId(thing_.id, ""))) {
                const std::string renamed = placedId(newId_, localId(thing_.id, id));
                renameWaivers(std::exchange(id, renamed), renamed);
            }
        };
        room.id = newId_;
        std::ranges::for_each(room.doors, followRoom, &Door::id);
        std::ranges::for_each(room.windows, followRoom, &RoomWindow::id);
        renameKeepingWaves(room, [&] { forEachContent(room, [&](ObjectKind, auto& item) { followRoom(item.id); }); });
        const auto isOwn = [this](const auto& part) { return part.room == thing_.id; };
        const auto followOwner = [&](auto& part) {
            part.room = newId_;
            followRoom(part.id);
        };
        editWhere(level_.walls, isOwn, followOwner);
        editWhere(level_.structures, isOwn, followOwner);
    }

    void renameThing() {
        const std::string& id = thing_.id;
        switch (thing_.kind) {
        case ObjectKind::Enemy:
            return renameIfFound(findById(level_.catalog.enemies, id));
        case ObjectKind::PropKind:
            return renameIfFound(findById(level_.catalog.props, id));
        case ObjectKind::Territory:
            return renameIfFound(findById(level_.catalog.territories, id));
        case ObjectKind::Template:
            return renameIfFound(editById(level_.catalog.templates, id));
        case ObjectKind::Wall:
            return renameIfFound(editById(level_.walls, id));
        case ObjectKind::Structure:
            return renameIfFound(editById(level_.structures, id));
        case ObjectKind::Piece:
            return renameIfFound(editById(level_.pieces, id));
        case ObjectKind::PieceKind:
            return renameIfFound(findById(level_.pieceKinds, id));
        case ObjectKind::District:
            return renameIfFound(findById(level_.districts, id));
        default:
            break;
        }
        Room* room = editById(level_.rooms, thing_.kind == ObjectKind::Room ? id : thing_.room);
        if (room != nullptr && thing_.kind == ObjectKind::Room) {
            renameRoom(*room);
        } else if (room != nullptr && thing_.kind == ObjectKind::Door) {
            renameIfFound(findById(room->doors, id));
        } else if (room != nullptr && thing_.kind == ObjectKind::Window) {
            renameIfFound(findById(room->windows, id));
        } else if (room != nullptr) {
            renameKeepingWaves(*room, [&] { withContent(*room, thing_, [this](auto& item) { item.id = newId_; }); });
        }
    }

    Level& level_;
    ObjectRef thing_;
    std::string newId_;
};

/// Renames something in a template, and its copy in each instance, with that copy's waivers and closed socket.
void renameInTemplate(Level& level, const std::string& templateId, const ObjectRef& thing, const std::string& newId) {
    RoomTemplate& source = *editById(level.catalog.templates, templateId);
    renameKeepingWaves(source.room, [&] { withContent(source.room, thing, [&](auto& item) { item.id = newId; }); });
    const auto renameAmong = [&](ObjectKind kind, auto& items) {
        if (auto* item = thing.kind == kind ? findById(items, thing.id) : nullptr) {
            item->id = newId;
        }
    };
    renameAmong(ObjectKind::Door, source.room.doors);
    renameAmong(ObjectKind::Window, source.room.windows);
    renameAmong(ObjectKind::Wall, source.walls);
    renameAmong(ObjectKind::Structure, source.structures);
    const auto isInstance = [&](const Room& room) {
        return room.instance && room.instance->roomTemplate == templateId;
    };
    editWhere(level.rooms, isInstance, [&](Room& room) {
        if (thing.kind == ObjectKind::Door) {
            std::ranges::replace(room.instance->closedSockets, thing.id, newId);
        }
        for (Waiver& waiver : level.waivers) {
            waiver.subject = waiver.subject == placedId(room.id, thing.id) ? placedId(room.id, newId) : waiver.subject;
        }
    });
}

} // namespace

std::vector<Use> usesInCatalog(const Catalog& catalog, const ObjectRef& thing) {
    std::vector<Use> uses;
    for (const Territory& territory : catalog.territories) {
        bool found = false;
        forEachReferenceInTables(territory, thing.kind,
                                 [&](const std::string& id) { found = found || id == thing.id; });
        if (found) {
            const char* table = thing.kind == ObjectKind::Enemy ? "enemy" : "prop";
            uses.push_back({{ObjectKind::Territory, territory.id, {}},
                            fmt::format("the {} table of {}", table, displayName(territory))});
        }
    }
    if (isPrefab(thing.kind) && std::ranges::count(catalog.pools, thing.id, &PoolSettings::prefab) > 0) {
        uses.push_back({{ObjectKind::Pool, thing.id, {}}, "its pool"});
    }
    if (thing.kind == ObjectKind::Territory && catalog.safeTerritory == thing.id) {
        uses.push_back({{}, "final rooms, as the safe territory"});
    }
    for (const RoomTemplate& source : catalog.templates) {
        if (roomRefersTo(source.room, thing)) {
            uses.push_back({{ObjectKind::Template, source.id, {}}, "the template " + displayName(source)});
        }
    }
    return uses;
}

std::vector<Use> usesInLayout(const Level& level, const ObjectRef& thing) {
    std::vector<Use> uses;
    for (const Room& room : level.rooms) {
        if (roomRefersTo(room, thing)) {
            uses.push_back({roomRef(room.id), "the room " + displayName(room)});
        }
    }
    for (const District& district : level.districts) {
        if (thing.kind == ObjectKind::Territory && district.territory == thing.id) {
            uses.push_back({{ObjectKind::District, district.id, {}}, "the district " + displayName(district)});
        }
    }
    return uses;
}

std::optional<std::string> whyNotRename(const Level& level, const ObjectRef& thing, const std::string& newId) {
    if (newId.find_first_not_of(" \t") == std::string::npos) {
        return "An id cannot be empty.";
    }
    if (isDerived(level, Locator(), thing)) {
        return "It follows from its room or template, so it cannot be renamed here.";
    }
    if (newId != thing.id && isIdTaken(level, thing.kind, newId)) {
        const std::string rival = isPrefab(thing.kind) ? "enemy or prop" : nounFor(thing.kind);
        return fmt::format("Another {} already has the id \"{}\".", rival, newId);
    }
    return std::nullopt;
}

void renameInLevel(Level& level, const ObjectRef& thing, const std::string& newId) {
    Renamer(level, thing, newId).run();
}

void renameApartFrom(const Catalog& taken, Level& level, const std::string& prefix) {
    const auto renameAmong = [&](ObjectKind kind, auto list) {
        for (const auto& entry : std::vector(level.catalog.*list)) {
            if (const auto* other = findById(taken.*list, entry.id); other != nullptr && *other != entry) {
                renameInLevel(level, {kind, entry.id, {}}, prefix + entry.id);
            }
        }
    };
    renameAmong(ObjectKind::Enemy, &Catalog::enemies);
    renameAmong(ObjectKind::PropKind, &Catalog::props);
    renameAmong(ObjectKind::Territory, &Catalog::territories);
}

std::vector<Use> usesOf(const Document& document, const ObjectRef& thing) {
    const Project& project = document.project();
    std::vector<Use> uses = usesInCatalog(project.catalog, thing);
    for (const ProjectLevel& each : project.levels) {
        for (Use& use : usesInLayout(each.level, thing)) {
            if (project.levels.size() > 1) {
                use.description += " in " + (each.level.name.empty() ? each.id : each.level.name);
            }
            uses.push_back(std::move(use));
        }
    }
    return uses;
}

void renameEverywhere(Document& document, const ObjectRef& thing, const std::string& newId) {
    const std::string step = "Rename " + nounFor(thing.kind);
    const bool isInCatalog =
        isPrefab(thing.kind) || thing.kind == ObjectKind::Territory || thing.kind == ObjectKind::Template;
    const auto rename = [&](Level& level) { renameInLevel(level, thing, newId); };
    const Stage stage = document.stage();
    if (isInCatalog) {
        const bool renamed = document.editProject(step, [&](Project& project) { editEveryLevel(project, rename); });
        if (renamed && thing.kind == ObjectKind::Template && stage.roomTemplate == thing.id) {
            document.showTemplate(newId);
        }
    } else if (document.showsTemplate()) {
        document.editProject(step, [&](Project& project) {
            editEveryLevel(project, [&](Level& level) { renameInTemplate(level, stage.roomTemplate, thing, newId); });
        });
    } else {
        document.edit(step, rename);
    }
}

} // namespace alcove::editor
