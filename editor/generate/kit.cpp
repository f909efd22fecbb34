#include "generate/kit.hpp"

#include "analysis/cast.hpp"
#include "document/fixtures.hpp"
#include "generate/dungeon_options.hpp"

namespace alcove::editor {
namespace {

KitTerritory measure(const Catalog& catalog, const Territory& territory) {
    KitTerritory measured{.source = &territory};
    for (const Enemy* enemy : enemiesFor(catalog, territory, {})) {
        measured.bodyRadius = std::max(measured.bodyRadius, enemy->radius);
        measured.bodyHeight = std::max(measured.bodyHeight, enemy->height);
    }
    return measured;
}

Service serviceOf(const Catalog& catalog, const Room& room, const Territory& territory) {
    if (!accepts(room, territory)) {
        return Service::None;
    }
    if (!room.enemies.empty()) {
        return Service::Maximum;
    }
    const auto points = std::ranges::count_if(room.spawns, [&](const Spawn& spawn) {
        return isPointOf(room.waves, nullptr, spawn) && !enemiesFor(catalog, territory, spawn).empty();
    });
    if (points == 0 || points < territory.density.min) {
        return Service::None;
    }
    return points < territory.density.max ? Service::Minimum : Service::Maximum;
}

KitRoom measure(const Catalog& catalog, const RoomTemplate& source, const std::vector<KitTerritory>& territories) {
    KitRoom measured{.source = &source, .corridorHeight = source.room.wallHeight.value_or(Wall{}.height)};
    for (const Door& door : source.room.doors) {
        measured.sockets.push_back(
            {door.span, -inwardNormal(source.room, door), elevationOf(source.room, door) - source.room.elevation});
    }
    for (const KitTerritory& territory : territories) {
        measured.service.push_back(serviceOf(catalog, source.room, *territory.source));
    }
    const auto reachTo = [&](Vec2 point) {
        if (!contains(source.room.outline, point)) {
            measured.overhang = std::max(measured.overhang, distanceToOutline(source.room.outline, point));
        }
    };
    for (const Wall& wall : source.walls) {
        std::ranges::for_each(wall.points, reachTo);
    }
    for (const Fixture& fixture : source.room.fixtures) {
        std::ranges::for_each(footprintOf(fixture), reachTo);
    }
    for (const Structure& structure : source.structures) {
        if (const NamedMesh* mesh = findById(source.meshes, structure.mesh)) {
            std::ranges::for_each(mesh->shape.vertices,
                                  [&](Vec3 at) { reachTo(structure.transform.point(at).plan()); });
        }
    }
    return measured;
}

std::string safeTerritoryOf(const Catalog& catalog) {
    if (findById(catalog.territories, catalog.safeTerritory) != nullptr) {
        return catalog.safeTerritory;
    }
    const auto safe = std::ranges::find(catalog.territories, TerritoryKind::Safe, &Territory::kind);
    if (safe == catalog.territories.end()) {
        throw GenerationError("safe-final-room", "the final room needs a territory of kind safe, and there is none");
    }
    return safe->id;
}

} // namespace

Kit::Kit(const Catalog& catalog, bool needsCampfire) {
    for (const Territory& territory : catalog.territories) {
        if (territory.floorWeight <= 0) {
            continue;
        }
        if (territory.kind == TerritoryKind::Campfire) {
            campfires_.push_back(&territory);
        } else if (territory.kind == TerritoryKind::Combat && !enemiesFor(catalog, territory, {}).empty()) {
            territories_.push_back(measure(catalog, territory));
        }
    }
    std::vector<KitRoom> rooms;
    for (const RoomTemplate& source : catalog.templates) {
        if (source.floorWeight > 0 && !source.room.doors.empty()) {
            rooms.push_back(measure(catalog, source, territories_));
        }
    }

    if (rooms.empty()) {
        throw GenerationError("templates", "there is no room template with a door socket and a floor weight above 0");
    }
    if (territories_.empty()) {
        throw GenerationError("territories", "there is no combat territory with an enemy and a floor weight above 0");
    }
    if (needsCampfire && campfires_.empty()) {
        throw GenerationError("campfire-spacing", "there is no territory of kind campfire with a floor weight above 0; "
                                                  "add one, or set the campfire spacing to 0");
    }
    safeTerritory_ = safeTerritoryOf(catalog);
    sortRooms(rooms);
}

void Kit::sortRooms(const std::vector<KitRoom>& rooms) {
    for (const KitRoom& room : rooms) {
        if (room.source->room.spawns.empty()) {
            restRooms_.push_back(room);
        } else if (std::ranges::max(room.service) != Service::None) {
            combatRooms_.push_back(room);
        }
    }
    if (combatRooms_.empty()) {
        throw GenerationError("spawn-points", "no room template has as many spawn points as the minimum of any combat "
                                              "territory; add points, or lower a minimum");
    }
    // A floor cannot grow through rooms that are all dead ends.
    if (std::ranges::none_of(restRooms_, [](const KitRoom& room) { return room.sockets.size() > 1; })) {
        restRooms_ = rooms;
    }
}

std::string Kit::drawCampfire(Random& random) const {
    const auto drawn =
        random.weighted(campfires_.size(), [&](std::size_t index) { return campfires_[index]->floorWeight; });
    return drawn ? campfires_[*drawn]->id : std::string();
}

const KitRoom& Kit::draw(const std::vector<KitRoom>& rooms, Random& random) {
    return rooms[*random.weighted(rooms.size(), [&](std::size_t index) { return rooms[index].source->floorWeight; })];
}

} // namespace alcove::editor
