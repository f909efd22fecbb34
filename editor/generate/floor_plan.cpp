// A floor grows room by room. Each step takes a free socket, runs a corridor out of it, and turns a template so that
// one of its sockets meets the far end; the step stands only if both keep clear of all that is already there. The new
// room may then be looped to a free socket nearby. A loop only joins rooms whose depths differ by at most one, so it
// shortens no way from the start, and depths, campfire spacing and the final room's distance all stay as planned.

#include "generate/floor_plan.hpp"

#include "document/derive.hpp"
#include "document/edits/motion.hpp"
#include "generate/taken_ground.hpp"

#include <alcove/angles.hpp>
#include <alcove/camera.hpp>

#include <fmt/core.h>

namespace alcove::editor {
namespace {

constexpr double gapBetweenRooms = 1;
constexpr double corridorTrim = 0.1; // A corridor touches its own rooms, so it is tested this much shorter.
constexpr double longestLoop = 34;
constexpr double bendChance = 0.25;
constexpr double recentSocketChance = 0.55; // Growing from the newest rooms makes a floor deep; from any, wide.
constexpr std::size_t recentSockets = 4;
constexpr std::size_t fewestSocketsToSpare = 4; // A loop uses two, and the floor must still be able to grow.
constexpr int triesPerSocket = 8;
constexpr int mostNiches = 8;
constexpr int floorAttempts = 24;
constexpr int fewestRoomsForLoop = 5;

Socket placedSocket(const Instance& instance, const Socket& local) {
    const Vec2 outward =
        rotated({instance.mirrored ? -local.outward.x : local.outward.x, local.outward.y}, instance.turn);
    return {{placePoint(instance, local.span.a), placePoint(instance, local.span.b)}, outward, local.elevation};
}

Polygon placedOutline(const PlannedRoom& room) {
    Polygon outline = room.shape->source->room.outline;
    for (Vec2& corner : outline) {
        corner = placePoint(room.instance, corner);
    }
    return outline;
}

/// How far in from a corridor's end the camera can be when the corridor spawns.
double deepestEye(const Level& level) {
    const CameraSettings& camera = level.camera;
    const double boom = camera.rig == Rig::ThirdPerson ? camera.boomLength + std::abs(camera.shoulderOffset) : 0;
    return level.player.entryDepth + boom;
}

class FloorGrower {
public:
    FloorGrower(const Kit& kit, const Level& base, const DungeonOptions& options, Random& random)
        : kit_(kit), options_(options), eyeDepth_(deepestEye(base)),
          eyeHeight_(std::max(cameraHeight(base.camera), base.camera.eyeHeights().high)), random_(random) {}

    /// False if it runs out of sockets with room beyond them.
    bool grow(Progress* progress) {
        const KitRoom& first = kit_.drawRestRoom(random_);
        addRoom({.shape = &first, .instance = {.roomTemplate = first.source->id}, .role = RoomRole::Start});
        const auto wanted = static_cast<std::size_t>(options_.rooms);
        while (plan.rooms.size() + 1 < wanted && !frontier_.empty()) {
            const SocketRef from = takeFromFrontier();
            if (extend(from, roleAt(plan.rooms[from.room].depth + 1))) {
                addLoop(from.room);
            }
            report(progress, 0.5 * static_cast<double>(plan.rooms.size()) / options_.rooms);
        }
        return plan.rooms.size() + 1 == wanted && addFinalRoom();
    }

    FloorPlan plan;

private:
    RoomRole roleAt(int depth) const {
        const bool campfire = options_.campfireSpacing > 0 && depth % options_.campfireSpacing == 0;
        return campfire ? RoomRole::Campfire : RoomRole::Combat;
    }

    SocketRef takeFromFrontier() {
        const std::size_t among =
            random_.chance(recentSocketChance) ? std::min(recentSockets, frontier_.size()) : frontier_.size();
        const auto chosen = frontier_.end() - 1 - static_cast<std::ptrdiff_t>(random_.below(among));
        const SocketRef socket = *chosen;
        frontier_.erase(chosen);
        return socket;
    }

    std::vector<SocketRef> freeSockets() const {
        std::vector<SocketRef> sockets;
        for (std::size_t room = 0; room < plan.rooms.size(); ++room) {
            for (std::size_t socket = 0; socket < plan.rooms[room].joined.size(); ++socket) {
                if (!plan.rooms[room].joined[socket]) {
                    sockets.push_back({room, socket});
                }
            }
        }
        return sockets;
    }

    void addRoom(PlannedRoom room) {
        room.joined.resize(room.shape->sockets.size());
        for (std::size_t socket = 0; socket < room.joined.size(); ++socket) {
            if (!room.joined[socket]) {
                frontier_.push_back({plan.rooms.size(), socket});
                const Vec2 middle = placedSocket(room.instance, room.shape->sockets[socket]).middle();
                sockets_.insert({middle, middle}, frontier_.back());
            }
        }
        plots_.push_back(ground_.take(placedOutline(room), room.shape->overhang));
        plan.rooms.push_back(std::move(room));
    }

    void addCorridor(Corridor corridor, SocketRef from, SocketRef to) {
        ground_.take(outlineOf(corridor));
        plan.rooms[from.room].joined[from.socket] = true;
        plan.rooms[to.room].joined[to.socket] = true;
        plan.corridors.push_back({std::move(corridor), from, to});
    }

    Niches drawNiches(double width) {
        const std::vector<KitTerritory>& territories = kit_.territories();
        const auto drawn = random_.weighted(territories.size(), [&](std::size_t index) {
            const Territory& territory = *territories[index].source;
            return territory.density.max > 0 && territory.density.max <= mostNiches ? territory.floorWeight : 0;
        });
        if (!drawn) {
            return {};
        }
        return planNiches(territories[*drawn].source->density.max, territories[*drawn].bodyRadius, width, eyeDepth_);
    }

    Corridor drawCorridor(const Socket& from, double width, bool guarded) {
        Corridor corridor{.path = {from.middle()}, .width = width, .niches = guarded ? drawNiches(width) : Niches{}};
        const auto walk = [&](Vec2 direction, double length) {
            corridor.path.push_back(corridor.path.back() + direction * length);
        };
        if (corridor.niches.count > 0) {
            walk(from.outward, corridor.niches.corridorLength());
        } else if (random_.chance(bendChance)) {
            walk(from.outward, width / 2 + random_.between(3, 7));
            const double side = random_.chance(0.5) ? 1 : -1;
            walk(leftOf(from.outward) * side, width / 2 + random_.between(2, 5));
        } else {
            walk(from.outward, random_.between(4, 9));
        }
        return corridor;
    }

    /// Places the template so that `socket` meets the end of the corridor.
    Instance dock(const KitRoom& shape, std::size_t socket, const Corridor& corridor) {
        Instance instance{.roomTemplate = shape.source->id, .mirrored = random_.chance(0.5)};
        const Vec2 back = corridor.path[corridor.path.size() - 2] - corridor.path.back();
        const Vec2 outward = placedSocket(instance, shape.sockets[socket]).outward;
        instance.turn = tidy(wrapDegrees(headingOf(back) - headingOf(outward)));
        instance.at = tidy(corridor.path.back() - placedSocket(instance, shape.sockets[socket]).middle());
        return instance;
    }

    bool extend(SocketRef from, RoomRole role) {
        const Socket exit = plan.socket(from);
        const double height = plan.rooms[from.room].shape->corridorHeight;
        // A niche hides nothing from a camera above its walls.
        const bool guarded = random_.chance(options_.corridorTerritories) && eyeHeight_ < height;
        for (int attempt = 0; attempt < triesPerSocket; ++attempt) {
            const KitRoom& shape = role == RoomRole::Combat ? kit_.drawCombatRoom(random_) : kit_.drawRestRoom(random_);
            const std::size_t entry = random_.below(shape.sockets.size());
            Corridor corridor = drawCorridor(exit, corridorWidth(exit, shape.sockets[entry]), guarded);
            PlannedRoom room{&shape, dock(shape, entry, corridor), role, plan.rooms[from.room].depth + 1};
            room.elevation = tidy(exit.elevation - shape.sockets[entry].elevation);

            const Polygon outline = placedOutline(room);
            const Polygon passage = outlineOf(corridor, corridorTrim);
            if (ground_.isFree(outline, gapBetweenRooms + shape.overhang) &&
                ground_.isFree(passage, gapBetweenRooms, {plots_[from.room]}) && !comeWithin(passage, outline, 0)) {
                room.joined.resize(shape.sockets.size());
                room.joined[entry] = true;
                addRoom(std::move(room));
                addCorridor(std::move(corridor), from, {plan.rooms.size() - 1, entry});
                return true;
            }
        }
        return false;
    }

    bool addFinalRoom() {
        std::vector<SocketRef> sockets = freeSockets();
        std::ranges::sort(sockets, {}, [&](SocketRef each) { return std::pair(-plan.rooms[each.room].depth, each); });
        return std::ranges::any_of(sockets, [&](SocketRef socket) { return extend(socket, RoomRole::Final); });
    }

    /// From the newest room, the shortest first.
    std::vector<PlannedCorridor> possibleLoops(std::size_t parent) const {
        const std::size_t newest = plan.rooms.size() - 1;
        const PlannedRoom& room = plan.rooms[newest];
        std::vector<PlannedCorridor> loops;
        for (std::size_t socket = 0; socket < room.joined.size(); ++socket) {
            const SocketRef from{newest, socket};
            const Socket exit = plan.socket(from);
            sockets_.forEach(Box::around(exit.middle(), longestLoop), [&](SocketRef to) {
                const PlannedRoom& other = plan.rooms[to.room];
                if (room.joined[socket] || other.joined[to.socket] || to.room == newest || to.room == parent ||
                    std::abs(other.depth - room.depth) > 1 || plan.socket(to).elevation != exit.elevation) {
                    return;
                }
                if (auto way = routeCorridor(exit, plan.socket(to)); way && lengthOf(*way) <= longestLoop) {
                    loops.push_back({std::move(*way), from, to});
                }
            });
        }
        std::ranges::sort(loops, {}, [](const PlannedCorridor& loop) {
            return std::tuple(lengthOf(loop.shape), loop.from, loop.to);
        });
        return loops;
    }

    void addLoop(std::size_t parent) {
        const bool wanted = options_.loops > 0 && (plan.loops() == 0 || random_.chance(options_.loops));
        if (!wanted || frontier_.size() < fewestSocketsToSpare) {
            return;
        }
        for (PlannedCorridor& loop : possibleLoops(parent)) {
            if (ground_.isFree(outlineOf(loop.shape, corridorTrim), gapBetweenRooms,
                               {plots_[loop.from.room], plots_[loop.to.room]})) {
                std::erase_if(frontier_, [&](SocketRef socket) { return socket == loop.from || socket == loop.to; });
                addCorridor(std::move(loop.shape), loop.from, loop.to);
                return;
            }
        }
    }

    const Kit& kit_;
    const DungeonOptions& options_;
    double eyeDepth_;
    double eyeHeight_;
    Random& random_;
    TakenGround ground_;
    std::vector<std::size_t> plots_;  ///< Each room's number in `ground_`.
    std::vector<SocketRef> frontier_; ///< Free sockets that have not been tried, the newest last.
    SpatialGrid<SocketRef> sockets_;
};

} // namespace

Socket FloorPlan::socket(SocketRef which) const {
    const PlannedRoom& room = rooms[which.room];
    Socket placed = placedSocket(room.instance, room.shape->sockets[which.socket]);
    placed.elevation = tidy(room.elevation + placed.elevation);
    return placed;
}

FloorPlan planFloor(const Kit& kit, const Level& base, const DungeonOptions& options, Progress* progress) {
    // A small floor may have no place for a loop, and is then worth another try. A large one without any never will.
    constexpr int mostRoomsWorthRetrying = 200;
    const bool wantsLoop =
        options.loops > 0 && options.rooms >= fewestRoomsForLoop && options.rooms <= mostRoomsWorthRetrying;

    Random random(options.seed, "floor");
    std::optional<FloorPlan> complete;
    std::size_t mostPlaced = 0;
    for (int attempt = 0; attempt < floorAttempts && (!complete || (wantsLoop && complete->loops() == 0)); ++attempt) {
        FloorGrower grower(kit, base, options, random);
        const bool grown = grower.grow(progress);
        mostPlaced = std::max(mostPlaced, grower.plan.rooms.size());
        if (grown) {
            complete = std::move(grower.plan);
        }
    }
    if (!complete) {
        throw GenerationError("no-overlap",
                              fmt::format("only {} of {} rooms could be placed before every socket was used or "
                                          "blocked; add templates with more sockets, or ask for fewer rooms",
                                          mostPlaced, options.rooms));
    }
    return std::move(*complete);
}

} // namespace alcove::editor
