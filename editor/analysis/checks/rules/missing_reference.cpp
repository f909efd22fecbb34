#include "analysis/checks/rules/rules.hpp"

#include <fmt/core.h>

#include <unordered_set>

namespace alcove::editor {
namespace {

/// Reports references that lead nowhere. Nothing is dropped for it: the missing thing may be on another branch.
class ReferenceCheck {
public:
    ReferenceCheck(const Catalog& catalog, Findings& findings) : catalog_(catalog), findings_(findings) {}

    void checkCatalog() {
        const ObjectRef level;
        if (!catalog_.safeTerritory.empty()) {
            require(catalog_.territories, "territory", catalog_.safeTerritory, level, "The safe territory setting");
        }
        for (const Territory& territory : catalog_.territories) {
            const ObjectRef subject{ObjectKind::Territory, territory.id};
            for (const TableRow& row : territory.enemies) {
                require(catalog_.enemies, "enemy", row.prefab, subject, displayName(territory));
            }
            for (const TableRow& row : territory.props) {
                require(catalog_.props, "prop", row.prefab, subject, displayName(territory));
            }
        }
        for (const PoolSettings& pool : catalog_.pools) {
            if (!isPrefab(pool.prefab)) {
                add(Severity::Warning, "enemy or prop", pool.prefab, {ObjectKind::Pool, pool.prefab}, "A pool", {});
            }
        }
    }

    void checkRoom(const Room& room) {
        const ObjectRef subject{ObjectKind::Room, room.id};
        const std::string& name = displayName(room);
        if (!room.territory.empty()) {
            require(catalog_.territories, "territory", room.territory, subject, name,
                    atHeight(room.outline.front(), room.elevation));
        }
        if (room.instance && !indexOfId(catalog_.templates, room.instance->roomTemplate)) {
            // The room keeps the shape that it had, so the game is none the worse.
            add(Severity::Warning, "template", room.instance->roomTemplate, subject, name,
                atHeight(room.instance->at, room.elevation));
        }
        for (const Spawn& spawn : room.spawns) {
            for (const std::string& enemy : spawn.allowed) {
                require(catalog_.enemies, "enemy", enemy, {ObjectKind::Spawn, spawn.id, room.id},
                        "A spawn point in " + name, baseOf(room, spawn));
            }
        }
        checkEncounter(room);
        for (const Prop& prop : room.props) {
            require(catalog_.props, "prop", prop.kind, {ObjectKind::Prop, prop.id, room.id}, name, baseOf(room, prop));
        }
    }

    void checkStructures(const Level& level) {
        std::unordered_set<std::string_view> meshes;
        for (const NamedMesh& mesh : level.meshes) {
            meshes.insert(mesh.id);
        }
        for (const Structure& structure : level.structures) {
            if (!meshes.contains(structure.mesh)) {
                add(Severity::Error, "mesh", structure.mesh, {ObjectKind::Structure, structure.id},
                    "The structure " + structure.id, structure.transform.origin());
            }
        }
    }

    void checkCity(const Level& level) {
        for (const District& district : level.districts) {
            if (!district.territory.empty()) {
                require(catalog_.territories, "territory", district.territory, {ObjectKind::District, district.id},
                        displayName(district));
            }
        }
        for (const Piece& piece : level.pieces) {
            require(level.pieceKinds, "piece kind", piece.kind, {ObjectKind::Piece, piece.id}, piece.id, piece.at);
        }
    }

private:
    void checkEncounter(const Room& room) {
        const ObjectRef subject{ObjectKind::Room, room.id};
        const auto requireAll = [&](const auto& items, const char* kind, std::span<const std::string> ids,
                                    const std::string& user) {
            for (const std::string& id : ids) {
                require(items, kind, id, subject, user, atHeight(room.outline.front(), room.elevation));
            }
        };
        requireAll(catalog_.enemies, "enemy", room.enemies, displayName(room));
        requireAll(catalog_.territories, "territory", room.accepts, displayName(room));
        for (const Wave& wave : room.waves) {
            const std::string user = fmt::format("The wave {} of {}", wave.id, displayName(room));
            requireAll(catalog_.enemies, "enemy", wave.enemies, user);
            requireAll(room.spawns, "spawn point", wave.spawns, user);
            requireAll(catalog_.territories, "territory", {&wave.territory, wave.territory.empty() ? 0U : 1U}, user);
        }
    }

    bool isPrefab(const std::string& id) const {
        const std::array builtIn{prefabs::campfire, prefabs::merchant, prefabs::portal, prefabs::torch};
        return indexOfId(catalog_.enemies, id) || indexOfId(catalog_.props, id) ||
               std::ranges::find(builtIn, id) != builtIn.end();
    }

    template <class Items>
    void require(const Items& items, const char* kind, const std::string& id, const ObjectRef& subject,
                 const std::string& user, std::optional<Vec3> at = {}) {
        if (!indexOfId(items, id)) {
            add(Severity::Error, kind, id, subject, user, at);
        }
    }

    void add(Severity severity, const char* kind, const std::string& id, const ObjectRef& subject,
             const std::string& user, std::optional<Vec3> at) {
        findings_.push_back({.severity = severity,
                             .message = fmt::format("{} names the {} \"{}\", which does not exist", user, kind, id),
                             .subject = subject,
                             .at = at ? std::optional(at->plan()) : std::nullopt,
                             .elevation = at ? at->z : 0});
    }

    const Catalog& catalog_;
    Findings& findings_;
};

void findMissingReferences(const LevelCheck& check, Findings& findings) {
    ReferenceCheck references(check.level.catalog, findings);
    if (!check.options.isTemplate) {
        references.checkCatalog();
    }
    for (const Room& room : check.level.rooms) {
        references.checkRoom(room);
    }
    references.checkStructures(check.level);
    references.checkCity(check.level);
}

} // namespace

Rule missingReferenceRule() {
    return {.id = "missing-reference", .title = "Missing reference", .checkLevel = findMissingReferences};
}

} // namespace alcove::editor
