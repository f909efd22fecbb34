// The props, torches and landmarks that a room draws.

#include "world/draws.hpp"

#include <alcove/angles.hpp>

#include <algorithm>

namespace alcove {
namespace {

/// Bounds the work and memory of a room with no prop slots, whatever its territory's caps.
constexpr int mostScatteredProps = 256;
constexpr int triesPerScatteredProp = 24;

/// The floor kept free around a spawn point, which is enough for a large enemy.
constexpr double spawnPointClearance = 1;

constexpr std::size_t mostLandmarks = 2;
constexpr double landmarkRadius = 0.6;

bool isCampfireRoom(const Catalog& catalog, const Room& room) {
    const Territory* territory = territoryOf(catalog, room);
    return !room.final && territory != nullptr && territory->kind == TerritoryKind::Campfire;
}

/// One of the runtime's own prefabs, sized by the prop kind of that id if there is one.
Entity newBuiltIn(WorldState& state, const char* prefab, EntityKind kind, double radius, double height) {
    const PropKind* own = findById(state.level().catalog.props, prefab);
    return {.kind = kind,
            .prefab = state.pool.shelfFor(prefab),
            .radius = own != nullptr ? own->radius : radius,
            .height = own != nullptr ? own->height : height};
}

/// The room's floor at that place: its elevation, unless structures put it a little higher or lower, or leave a hole.
std::optional<double> floorOf(const LevelIndex& index, const Room& room, Vec2 at) {
    constexpr double unevenness = 1;
    if (index.structures().empty()) {
        return room.elevation;
    }
    const auto floor = index.floorBelow(atHeight(at, room.elevation + unevenness));
    return floor && *floor >= room.elevation - unevenness ? floor : std::nullopt;
}

/// The floor there, if a disc on it keeps `gap` from walls and from what the room already holds, and is out of
/// everyone's way.
std::optional<Vec3> freeFloor(const WorldState& state, std::uint32_t index, Vec2 at, double radius, double gap) {
    const Room& room = state.level().rooms[index];
    const PlayerSettings& player = state.level().player;
    const double reach = radius + gap;

    const auto inDoorway = [&](const Door& door) {
        return distance(door.span, at) < radius + player.entryDepth + player.radius;
    };
    const auto onSpawn = [&](const Spawn& spawn) { return distance(spawn.at, at) < radius + spawnPointClearance; };
    const auto onResident = [&](const Resident& other) {
        return other.entity.kind != EntityKind::Torch && distance(other.entity.at, at) < reach + other.entity.radius;
    };
    const auto onProp = [&](const Prop& prop) {
        const PropKind* kind = findById(state.level().catalog.props, prop.kind);
        return kind != nullptr && distance(prop.at, at) < reach + kind->radius;
    };
    const bool free = contains(room.outline, at) && distanceToOutline(room.outline, at) >= radius &&
                      (!player.start || distance(*player.start, at) >= reach + player.radius) &&
                      std::ranges::none_of(room.doors, inDoorway) && std::ranges::none_of(room.spawns, onSpawn) &&
                      std::ranges::none_of(room.props, onProp) &&
                      std::ranges::none_of(state.rooms[index].residents, onResident);
    const auto floor = free ? floorOf(state.index(), room, at) : std::nullopt;
    const bool fits = floor && state.index().hasRoomFor({at, reach, player.height, *floor});
    return fits ? std::optional(atHeight(at, *floor)) : std::nullopt;
}

/// A gap that the player fits through. Things that keep it from everything else can block no path.
double passableGap(const WorldState& state) {
    constexpr double elbowRoom = 0.1;
    return 2 * state.level().player.radius + elbowRoom;
}

/// The free floor nearest to the room's centre, searched ring by ring; the centre itself if there is none.
Vec3 landmarkSpot(const WorldState& state, std::uint32_t room, double radius) {
    constexpr int rings = 24;
    constexpr int spokes = 12;
    constexpr double ringSpacing = 0.5;
    const Vec2 centre = state.rooms[room].centre;
    for (const double gap : {passableGap(state), 0.0}) {
        for (int spot = 0; spot < rings * spokes; ++spot) {
            const int ring = spot / spokes;
            const Vec2 at = centre + directionOf(360.0 * spot / spokes) * (ring * ringSpacing);
            if (const auto floor = freeFloor(state, room, at, radius, gap)) {
                return *floor;
            }
        }
    }
    return atHeight(centre, state.level().rooms[room].elevation);
}

/// A designer chooses a landmark's place by putting a prop of that kind in the room.
void addLandmark(WorldState& state, std::uint32_t room, const char* prefab, EntityKind kind, double height) {
    const Entity landmark = newBuiltIn(state, prefab, kind, landmarkRadius, height);
    const auto& props = state.level().rooms[room].props;
    if (const auto placed = std::ranges::find(props, prefab, &Prop::kind); placed != props.end()) {
        addResident(state, room, landmark, noIndex, baseOf(state.level().rooms[room], *placed), placed->facing);
        return;
    }
    const Vec3 at = landmarkSpot(state, room, landmark.radius);
    addResident(state, room, landmark, noIndex, at, headingOf(state.rooms[room].centre - at.plan()));
}

void addLandmarks(WorldState& state, std::uint32_t index) {
    constexpr double campfireHeight = 0.6;
    constexpr double merchantHeight = 1.8;
    constexpr double portalHeight = 2.6;
    const Room& room = state.level().rooms[index];
    if (room.final) {
        addLandmark(state, index, prefabs::portal, EntityKind::Portal, portalHeight);
    } else if (isCampfireRoom(state.level().catalog, room)) {
        addLandmark(state, index, prefabs::campfire, EntityKind::Campfire, campfireHeight);
        addLandmark(state, index, prefabs::merchant, EntityKind::Merchant, merchantHeight);
    }
}

void addPlacedProps(WorldState& state, std::uint32_t index) {
    const Level& level = state.level();
    const Room& room = level.rooms[index];
    const std::size_t landmarks = state.rooms[index].residents.size();
    for (std::uint32_t point = 0; point < room.props.size(); ++point) {
        const Prop& prop = room.props[point];
        const auto standsForIt = [&](const Resident& landmark) {
            return landmark.entity.at == prop.at && state.pool.nameOf(landmark.entity.prefab) == prop.kind;
        };
        if (std::ranges::any_of(std::span(state.rooms[index].residents).first(landmarks), standsForIt)) {
            continue;
        }
        if (const PropKind* kind = findById(level.catalog.props, prop.kind)) {
            addResident(state, index, newProp(state, *kind), point, baseOf(room, prop), prop.facing);
        } else {
            reportUnknownPrefab(state, index);
        }
    }
}

void addTorches(WorldState& state, std::uint32_t index) {
    constexpr double torchRadius = 0.1;
    const auto& torches = state.level().rooms[index].torches;
    for (std::uint32_t point = 0; point < torches.size(); ++point) {
        const Torch& torch = torches[point];
        const Entity entity = newBuiltIn(state, prefabs::torch, EntityKind::Torch, torchRadius, torch.height);
        addResident(state, index, entity, point, baseOf(state.level().rooms[index], torch), torch.facing);
    }
}

std::optional<Vec3> scatterSpot(const WorldState& state, std::uint32_t room, const PropKind& kind, Random& random) {
    const Box bounds = boundsOf(state.level().rooms[room].outline);
    for (int attempt = 0; attempt < triesPerScatteredProp; ++attempt) {
        const Vec2 at{random.uniform(bounds.min.x, bounds.max.x), random.uniform(bounds.min.y, bounds.max.y)};
        if (const auto floor = freeFloor(state, room, at, kind.radius, kind.blocksMovement ? passableGap(state) : 0)) {
            return floor;
        }
    }
    return std::nullopt;
}

int mostDrawnProps(const Room& room) {
    return room.propSlots.empty() ? mostScatteredProps : static_cast<int>(room.propSlots.size());
}

void addDrawnProps(WorldState& state, std::uint32_t index, const Territory& territory) {
    const Room& room = state.level().rooms[index];
    const auto& kinds = state.level().catalog.props;
    reportUnknownRows(state, index, territory.props, kinds);

    Random random = streamFor(state, room, Stream::Props);
    const Density& density = territory.propDensity;
    const auto drawnAlready = static_cast<int>(std::ranges::count_if(room.props, &Prop::drawn));
    const int count =
        std::min(random.between(std::max(0, density.min), density.max) - drawnAlready, mostDrawnProps(room));
    shufflePoints(state, room.propSlots.size(), random);
    for (int drawn = 0; drawn < count; ++drawn) {
        const auto row = random.weighted(territory.props.size(), [&](std::size_t candidate) {
            return findById(kinds, territory.props[candidate].prefab) != nullptr ? territory.props[candidate].weight
                                                                                 : 0;
        });
        if (!row) {
            return;
        }
        const PropKind& kind = *findById(kinds, territory.props[*row].prefab);
        Entity entity = newProp(state, kind);
        entity.kind = EntityKind::DrawnProp;
        if (!room.propSlots.empty()) {
            const std::uint32_t slot = state.points[static_cast<std::size_t>(drawn)];
            addResident(state, index, entity, slot, baseOf(room, room.propSlots[slot]), room.propSlots[slot].facing);
        } else if (const auto at = scatterSpot(state, index, kind, random)) {
            addResident(state, index, entity, noIndex, *at, random.uniform(-180, 180));
        }
    }
}

} // namespace

Entity newProp(WorldState& state, const PropKind& kind) {
    return {.kind = EntityKind::Prop,
            .prefab = state.pool.shelfFor(kind.id),
            .radius = kind.radius,
            .height = kind.height,
            .health = kind.health,
            .maxHealth = kind.health};
}

void prepareRoom(WorldState& state, std::uint32_t index) {
    const Catalog& catalog = state.level().catalog;
    const Room& room = state.level().rooms[index];
    std::size_t residents = room.props.size() + room.torches.size();
    residents += mostEnemiesOf(state, room);
    if (const Territory* territory = territoryOf(catalog, room)) {
        residents += mostOf(territory->propDensity, static_cast<std::size_t>(mostDrawnProps(room)));
    }
    if (room.final || isCampfireRoom(catalog, room)) {
        residents += mostLandmarks;
        state.rooms[index].centre = interiorPoint(room.outline);
    }
    state.rooms[index].residents.reserve(residents);
    state.points.reserve(std::max(room.spawns.size(), room.propSlots.size()));
    state.mostResidents = std::max(state.mostResidents, residents);
    prepareEncounter(state, index);
    prepareDressing(state, index);
}

void drawFurnishings(WorldState& state, std::uint32_t index) {
    if (std::exchange(state.rooms[index].furnished, true)) {
        return;
    }
    const Level& level = state.level();
    addLandmarks(state, index);
    if (!level.streaming || !level.streaming->wallsAndProps) {
        addPlacedProps(state, index);
    }
    addTorches(state, index);
    if (const Territory* territory = territoryOf(level.catalog, level.rooms[index])) {
        addDrawnProps(state, index, *territory);
    }
}

} // namespace alcove
