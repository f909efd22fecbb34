// A pit, opening, stair or ramp cuts the floors and ceilings of other rooms too, so an edit makes stale the rooms that
// it changed and those that lie over or under their holes. Only structures and meshes that differ are written.

#include "document/derived_structures.hpp"

#include "document/derive.hpp"
#include "document/fixtures.hpp"
#include "document/meshes.hpp"

#include <alcove/spatial_grid.hpp>

#include <map>
#include <unordered_set>

namespace alcove::editor {
namespace {

using RoomIds = std::unordered_set<std::string>;

struct Hole {
    Polygon footprint;
    double top = 0;
    double lowestFloor = 0;
    double lowestCeiling = 0;
};

std::optional<Hole> holeFor(const Room& room, const Fixture& fixture) {
    constexpr double flush = 0.05;
    constexpr double lastStep = 0.5;
    constexpr double thickestSlab = 2; // No room fits between a floor and a ceiling that are nearer than this.
    const double z = elevationOf(room, fixture);
    switch (fixture.kind) {
    case FixtureKind::Pit:
        return Hole{footprintOf(fixture), z + flush, std::min(z, z - fixture.height + flush), z - fixture.height};
    case FixtureKind::Opening:
        return Hole{footprintOf(fixture), z + flush, z - flush, z - std::max(fixture.height, thickestSlab)};
    case FixtureKind::Platform:
        return std::nullopt;
    default:
        return Hole{footprintOf(fixture), z + fixture.height + lastStep, z + lastStep, z + lastStep};
    }
}

SpatialGrid<Hole> holesIn(const Level& level) {
    SpatialGrid<Hole> holes;
    for (const Room& room : level.rooms) {
        for (const Fixture& fixture : room.fixtures) {
            if (const auto hole = holeFor(room, fixture)) {
                holes.insert(boundsOf(hole->footprint), *hole);
            }
        }
    }
    return holes;
}

/// Works out what some rooms should have, and writes it over what they do have.
class StructureBuilder {
public:
    explicit StructureBuilder(Level& level) : level_(level), holes_(holesIn(level)) {}

    void add(const Room& room) {
        if (hasFloor(level_, room)) {
            addOwn(room, room.id + ":floor", sheet(room, room.elevation, &Hole::lowestFloor), false);
        }
        if (const auto z = ceilingOf(room)) {
            TriangleMesh ceiling = sheet(room, *z, &Hole::lowestCeiling);
            std::ranges::for_each(ceiling.triangles, [](auto& corners) { std::swap(corners[1], corners[2]); });
            addOwn(room, room.id + ":ceiling", std::move(ceiling), true);
        }
        for (const Fixture& fixture : room.fixtures) {
            addOwn(room, fixtureStructureId(fixture.id), meshOf(room, fixture, level_.player), false);
        }
        if (const RoomTemplate* source = templateOf(level_.catalog, room)) {
            addFromTemplate(room, *source);
        } else if (room.instance) {
            orphans_.insert(room.id);
        }
    }

    /// `rooms` are those that were added, and any that are gone.
    void write(const RoomIds& rooms) {
        std::unordered_map<std::string, std::size_t> places;
        std::set<std::string> oldMeshes;
        std::unordered_set<const Structure*> surplus;
        for (std::size_t index = 0; index < level_.structures.size(); ++index) {
            const Structure& present = level_.structures[index];
            if (present.source != StructureSource::Authored && rooms.contains(present.room) &&
                !(present.source == StructureSource::Template && orphans_.contains(present.room))) {
                oldMeshes.insert(present.mesh);
                places.emplace(present.id, index);
                surplus.insert(&present);
            }
        }
        for (Structure& wanted : structures_) {
            oldMeshes.erase(wanted.mesh);
            if (const auto place = places.extract(wanted.id)) {
                surplus.erase(&level_.structures[place.mapped()]);
                overwrite(level_.structures, place.mapped(), std::move(wanted));
            } else {
                level_.structures.push_back(std::move(wanted));
            }
        }
        if (!surplus.empty()) {
            level_.structures.eraseIf([&](const Structure& each) { return surplus.contains(&each); });
        }
        writeMeshes(oldMeshes);
    }

private:
    template <class T>
    static void overwrite(SharedList<T>& items, std::size_t index, T wanted) {
        if (wanted.extras.unknownKeys.empty()) {
            wanted.extras.unknownKeys = items[index].extras.unknownKeys;
        }
        if (wanted != items[index]) {
            items.edit(index) = std::move(wanted);
        }
    }

    TriangleMesh sheet(const Room& room, double z, double Hole::* lowest) const {
        std::vector<Polygon> cuts;
        holes_.forEach(boundsOf(room.outline), [&](const Hole& hole) {
            if (z <= hole.top && z >= hole.*lowest) {
                cuts.push_back(hole.footprint);
            }
        });
        std::ranges::sort(cuts, {}, [](const Polygon& cut) { return std::pair(cut[0].x, cut[0].y); });
        return sheetOf(subtract(regionOf(room.outline), regionOf(cuts)), z);
    }

    void addOwn(const Room& room, const std::string& id, TriangleMesh shape, bool oneSided) {
        if (!shape.triangles.empty()) {
            meshes_[id] = {.id = id, .shape = std::move(shape), .derived = true};
            structures_.push_back(
                {.id = id, .mesh = id, .oneSided = oneSided, .room = room.id, .source = StructureSource::Room});
        }
    }

    void addFromTemplate(const Room& room, const RoomTemplate& source) {
        for (Structure structure : source.structures) {
            const NamedMesh* mesh = findById(source.meshes, structure.mesh);
            structure.id = placedId(room.id, structure.id);
            structure.mesh = templateMeshId(source.id, structure.mesh);
            structure.transform = tidy(placingOf(room, source) * structure.transform);
            structure.room = room.id;
            structure.source = StructureSource::Template;
            if (mesh != nullptr && !meshes_.contains(structure.mesh)) {
                meshes_[structure.mesh] = {structure.mesh, mesh->shape, true, mesh->extras};
            }
            structures_.push_back(std::move(structure));
        }
    }

    void writeMeshes(const std::set<std::string>& oldMeshes) {
        std::set<std::string> unwanted;
        for (std::size_t index = 0; index < level_.meshes.size(); ++index) {
            const NamedMesh& present = level_.meshes[index];
            if (!present.derived) {
                continue;
            }
            if (const auto wanted = meshes_.extract(present.id)) {
                overwrite(level_.meshes, index, std::move(wanted.mapped()));
            } else if (oldMeshes.contains(present.id)) {
                unwanted.insert(present.id);
            }
        }
        for (auto& [id, mesh] : meshes_) {
            level_.meshes.push_back(std::move(mesh));
        }
        dropUnusedMeshes(level_, std::move(unwanted));
    }

    Level& level_;
    SpatialGrid<Hole> holes_;
    std::vector<Structure> structures_;
    std::map<std::string, NamedMesh> meshes_;
    RoomIds orphans_; ///< Their template is missing, so its structures cannot be made again.
};

bool hasStructures(const Level& level, const Room& room) {
    const RoomTemplate* source = templateOf(level.catalog, room);
    return hasFloor(level, room) || room.ceiling || !room.fixtures.empty() ||
           (room.instance && (source == nullptr || !source->structures.empty()));
}

bool giveTheSameStructures(const Room& first, const Room& second) {
    const auto causes = [](const Room& room) {
        return std::tie(room.outline, room.elevation, room.floor, room.fixtures, room.instance);
    };
    return causes(first) == causes(second) && ceilingOf(first) == ceilingOf(second);
}

/// What an edit leaves out of date.
struct StaleStructures {
    RoomIds rooms;
    std::vector<Box> holes;
    std::unordered_set<std::string> templates;

    void add(const Level& level, const Room& room) {
        if (hasStructures(level, room)) {
            rooms.insert(room.id);
        }
        for (const Fixture& fixture : room.fixtures) {
            if (const auto hole = holeFor(room, fixture)) {
                holes.push_back(boundsOf(hole->footprint));
            }
        }
    }

    bool covers(const Room& room) const {
        const auto cutsRoom = [&](const Box& hole) { return hole.overlaps(boundsOf(room.outline)); };
        return rooms.contains(room.id) || (room.instance && templates.contains(room.instance->roomTemplate)) ||
               std::ranges::any_of(holes, cutsRoom);
    }
};

StaleStructures staleAfter(const Level& level, const Level& before) {
    StaleStructures stale;
    const auto rooms = level.rooms.changesSince(before.rooms);
    std::unordered_map<std::string_view, const Room*> removed;
    for (const Room* room : rooms.removed) {
        removed.emplace(room->id, room);
    }
    for (const Room* room : rooms.added) {
        if (const auto old = removed.find(room->id);
            old != removed.end() && giveTheSameStructures(*old->second, *room)) {
            removed.erase(old);
        } else {
            stale.add(level, *room);
        }
    }
    for (const auto& [id, room] : removed) {
        stale.add(before, *room);
    }
    for (const RoomTemplate* source : level.catalog.templates.changesSince(before.catalog.templates).added) {
        stale.templates.insert(source->id);
    }
    const auto structures = level.structures.changesSince(before.structures);
    for (const auto* side : {&structures.removed, &structures.added}) {
        for (const Structure* structure : *side) {
            if (structure->source != StructureSource::Authored) {
                stale.rooms.insert(structure->room);
            }
        }
    }
    return stale;
}

template <class Covers>
void rebuildStructures(Level& level, RoomIds gone, Covers covers) {
    StructureBuilder builder(level);
    RoomIds rooms;
    for (const Room& room : level.rooms) {
        if (covers(room) && rooms.insert(room.id).second) {
            builder.add(room);
        }
    }
    rooms.merge(gone);
    builder.write(rooms);
}

} // namespace

void deriveStructures(Level& level) {
    const auto needsAny = [&](const Room& room) { return hasStructures(level, room); };
    if (!level.structures.empty() || std::ranges::any_of(level.rooms, needsAny)) {
        rebuildStructures(level, {}, [](const Room&) { return true; });
    }
}

void deriveStructures(Level& level, const Level& before) {
    const StaleStructures stale = staleAfter(level, before);
    const auto meshes = level.meshes.changesSince(before.meshes);
    const bool everything = level.ground != before.ground || level.player.stepHeight != before.player.stepHeight ||
                            std::ranges::any_of(meshes.removed, &NamedMesh::derived);
    if (everything || !stale.rooms.empty() || !stale.templates.empty()) {
        rebuildStructures(level, stale.rooms, [&](const Room& room) { return everything || stale.covers(room); });
    }
}

} // namespace alcove::editor
