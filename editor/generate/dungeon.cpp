// Turns a floor plan into a level: territories by weight and depth, template instances, corridors and a start.

#include "generate/dungeon.hpp"

#include "document/derive.hpp"
#include "document/edits/heights.hpp"
#include "document/ground.hpp"
#include "document/project.hpp"
#include "generate/floor_plan.hpp"
#include "generate/size_limit.hpp"

#include <alcove/angles.hpp>

#include <fmt/core.h>

namespace alcove::editor {
namespace {

void requireUsable(const DungeonOptions& options) {
    if (options.rooms < DungeonOptions::fewestRooms || options.rooms > DungeonOptions::mostRooms) {
        throw GenerationError("room-count",
                              fmt::format("a floor has from {} to {} rooms, not {}", DungeonOptions::fewestRooms,
                                          DungeonOptions::mostRooms, options.rooms));
    }
    if (options.campfireSpacing < 0 || options.campfireSpacing == 1) {
        throw GenerationError("campfire-spacing", "the spacing must be 2 or more, or 0 for no campfires");
    }
}

Level emptyFloor(const Level& base) {
    Level level = settingsOf(base);
    if (base.streaming && base.streaming->wallsAndProps) {
        level.streaming = base.streaming;
    }
    return level;
}

template <class Things>
void numberWithin(const Room& room, Things& things, std::string_view noun) {
    for (std::size_t index = 0; index < things.size(); ++index) {
        things[index].id = fmt::format("{}-{}-{}", room.id, noun, index + 1);
    }
}

class Furnisher {
public:
    Furnisher(const Kit& kit, const FloorPlan& plan, std::uint64_t seed)
        : kit_(kit), plan_(plan), random_(seed, "territories"),
          digits_(std::to_string(plan.corridors.size() + 1).size()),
          deepest_(std::ranges::max(plan.rooms, {}, &PlannedRoom::depth).depth) {}

    Room room(std::size_t index) {
        const PlannedRoom& planned = plan_.rooms[index];
        const RoomTemplate& source = *planned.shape->source;
        Room made{.id = fmt::format("room-{:0{}}", index + 1, digits_),
                  .name = fmt::format("{} {}", displayName(source), index + 1),
                  .territory = territoryFor(planned),
                  .final = planned.role == RoomRole::Final,
                  .instance = planned.instance,
                  .elevation = planned.elevation};
        for (std::size_t socket = 0; socket < planned.joined.size(); ++socket) {
            if (!planned.joined[socket]) {
                made.instance->closedSockets.push_back(source.room.doors[socket].id);
            }
        }
        return made;
    }

    Room corridor(std::size_t index) {
        const auto& [shape, from, to] = plan_.corridors[index];
        Room made{.id = fmt::format("corridor-{:0{}}", index + 1, digits_),
                  .name = fmt::format("Corridor {}", index + 1),
                  .outline = outlineOf(shape),
                  .doors = {doorAt(from), doorAt(to)},
                  .torches = torchesOf(shape),
                  .wallHeight = plan_.rooms[from.room].shape->corridorHeight,
                  .elevation = plan_.socket(from).elevation};
        if (shape.niches.count > 0) {
            made.territory = drawTerritory(plan_.rooms[to.room].depth, [&](std::size_t territory) {
                const KitTerritory& wanted = kit_.territories()[territory];
                const bool fits = wanted.bodyRadius <= shape.niches.bodyRadius &&
                                  wanted.bodyHeight < *made.wallHeight &&
                                  wanted.source->density.max <= shape.niches.count;
                return fits ? Service::Maximum : Service::None;
            });
        }
        if (!made.territory.empty()) {
            made.spawns = spawnsOf(shape);
        }
        numberWithin(made, made.doors, "door");
        numberWithin(made, made.spawns, "spawn");
        numberWithin(made, made.torches, "torch");
        return made;
    }

private:
    Door doorAt(SocketRef socket) const {
        const Segment span = plan_.socket(socket).span;
        return {.span = {tidy(span.a), tidy(span.b)}};
    }

    bool allowedAt(const Territory& territory, int depth) const {
        const double fraction = static_cast<double>(depth) / deepest_;
        return territory.minDepth <= fraction && fraction <= territory.maxDepth;
    }

    /// By weight, among those allowed at the depth that the room serves best. Empty if it serves none.
    template <class ServiceOf>
    std::string drawTerritory(int depth, ServiceOf serviceOf) {
        const std::vector<KitTerritory>& territories = kit_.territories();
        for (const Service wanted : {Service::Maximum, Service::Minimum}) {
            const auto drawn = random_.weighted(territories.size(), [&](std::size_t index) {
                const Territory& territory = *territories[index].source;
                return allowedAt(territory, depth) && serviceOf(index) == wanted ? territory.floorWeight : 0;
            });
            if (drawn) {
                return territories[*drawn].source->id;
            }
        }
        return {};
    }

    std::string territoryFor(const PlannedRoom& room) {
        if (room.role == RoomRole::Campfire) {
            return kit_.drawCampfire(random_);
        }
        if (room.role != RoomRole::Combat) {
            return kit_.safeTerritory();
        }
        if (std::ranges::none_of(kit_.territories(),
                                 [&](const KitTerritory& one) { return allowedAt(*one.source, room.depth); })) {
            throw GenerationError("territory-depth",
                                  fmt::format("no combat territory is allowed at depth {:.2f}; widen one's depth range",
                                              static_cast<double>(room.depth) / deepest_));
        }
        return drawTerritory(room.depth, [&](std::size_t territory) { return room.shape->service[territory]; });
    }

    const Kit& kit_;
    const FloorPlan& plan_;
    Random random_;
    std::size_t digits_;
    int deepest_;
};

/// Instances get theirs from `derive`.
void layFloors(Level& level) {
    level.ground = std::ranges::none_of(level.rooms, [&](Room room) {
        if (const RoomTemplate* source = templateOf(level.catalog, room);
            source != nullptr && !source->room.fixtures.empty()) {
            fillInstance(room, *source);
        }
        return breaksGround(room);
    });
    for (std::size_t index = 0; index < level.rooms.size(); ++index) {
        if (const Room& room = level.rooms[index]; !room.instance && (!level.ground || room.elevation != 0)) {
            level.rooms.edit(index).floor = true;
        }
    }
}

/// As far inside the first corridor's door as the way is clear, facing it.
void placeStart(Level& level, const FloorPlan& plan) {
    constexpr double step = 0.5;
    constexpr int mostSteps = 8;
    const Socket exit = plan.socket(plan.corridors.front().from);
    const Room& room = level.rooms.front();
    Level alone{.player = level.player, .catalog = level.catalog, .rooms = {room}, .ground = level.ground};
    derive(alone);
    const LevelIndex index(alone);
    const auto isClear = [&](Vec2 point) {
        const auto floor = index.floorBelow(atHeight(point, exit.elevation + millimetre));
        return contains(room.outline, point) && floor && *floor > exit.elevation - level.player.stepHeight / 4 &&
               index.hasRoomFor({point, level.player.radius + step / 2, level.player.height, exit.elevation});
    };
    int steps = 1;
    while (steps < mostSteps && isClear(exit.middle() - exit.outward * (step * (steps + 1)))) {
        ++steps;
    }
    level.player.start = tidy(exit.middle() - exit.outward * (step * steps));
    level.player.facing = tidy(headingOf(exit.outward));
    setStartElevation(level, exit.elevation);
}

DungeonCounts countDungeon(const Level& level, const FloorPlan& plan) {
    DungeonCounts counts{.rooms = static_cast<int>(plan.rooms.size()),
                         .corridors = static_cast<int>(plan.corridors.size()),
                         .loops = plan.loops(),
                         .campfires =
                             static_cast<int>(std::ranges::count(plan.rooms, RoomRole::Campfire, &PlannedRoom::role)),
                         .depth = plan.rooms.back().depth};
    for (const Room& room : level.rooms) {
        counts.spawns += static_cast<int>(room.spawns.size());
        counts.torches += static_cast<int>(room.torches.size());
    }
    return counts;
}

Dungeon buildDungeon(const Level& base, const DungeonOptions& options, Progress* progress) {
    const Kit kit(base.catalog, options.campfireSpacing > 0);
    const FloorPlan plan = planFloor(kit, base, options, progress);

    Level level = emptyFloor(base);
    level.name = fmt::format("Floor {}", options.seed);
    level.catalog.safeTerritory = kit.safeTerritory();
    Furnisher furnisher(kit, plan, options.seed);
    for (std::size_t index = 0; index < plan.rooms.size(); ++index) {
        level.rooms.push_back(furnisher.room(index));
    }
    for (std::size_t index = 0; index < plan.corridors.size(); ++index) {
        level.rooms.push_back(furnisher.corridor(index));
    }
    report(progress, 0.7);
    layFloors(level);
    derive(level);
    placeStart(level, plan);
    const DungeonCounts counts = countDungeon(level, plan);
    return {std::move(level), counts};
}

} // namespace

Dungeon generateDungeon(const Level& base, const DungeonOptions& options, Progress* progress) {
    constexpr int sampleRooms = 200;
    requireUsable(options);
    if (options.rooms > 2 * sampleRooms) {
        DungeonOptions few = options;
        few.rooms = sampleRooms;
        const double most = sampleRooms * timesThatFit(buildDungeon(base, few, nullptr).level);
        if (options.rooms > most) {
            throw GenerationError(
                "room-count", fmt::format("a level file cannot hold {} rooms of these templates; ask for {} or fewer",
                                          options.rooms, std::floor(most / 100) * 100));
        }
    }
    return buildDungeon(base, options, progress);
}

} // namespace alcove::editor
