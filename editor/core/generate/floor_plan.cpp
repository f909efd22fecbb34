// A floor grows as a tree. Each step takes a free socket, runs a corridor out of it, and turns a template so that one
// of its sockets meets the far end; the step stands only if both keep clear of all that is already there. Loops then
// join free sockets that lie near each other. A loop only joins rooms whose depths differ by at most one, so it
// shortens no way from the start, and depths, campfire spacing and the final room's distance all stay as planned.

#include "core/generate/floor_plan.hpp"

#include "core/document/derive.hpp"
#include "core/edits/motion.hpp"
#include "core/generate/taken_ground.hpp"

#include <alcove/angles.hpp>

#include <fmt/core.h>

#include <set>

namespace alcove::editor {
namespace {

constexpr double gapBetweenRooms = 1;
constexpr double corridorTrim = 0.1; // A corridor touches its own rooms, so it is tested this much shorter.
constexpr double longestLoop = 34;
constexpr double bendChance = 0.25;
constexpr double recentSocketChance = 0.55; // Growing from the newest rooms makes a floor deep; from any, wide.
constexpr std::size_t recentSockets = 4;
constexpr int triesPerSocket = 8;
constexpr int mostNiches = 8;
constexpr int floorAttempts = 24;
constexpr int fewestRoomsForLoop = 5;

Socket placedSocket(const Instance& instance, const Socket& local) {
    const Vec2 outward =
        rotated({instance.mirrored ? -local.outward.x : local.outward.x, local.outward.y}, instance.turn);
    return {{placePoint(instance, local.span.a), placePoint(instance, local.span.b)}, outward};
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
        : kit_(kit), options_(options), eyeDepth_(deepestEye(base)), random_(random) {}

    /// False if it runs out of sockets with room beyond them.
    bool grow(Progress* progress) {
        const KitRoom& first = kit_.drawRestRoom(random_);
        addRoom({.shape = &first, .instance = {.roomTemplate = first.source->id}, .role = RoomRole::Start});
        const auto wanted = static_cast<std::size_t>(options_.rooms);
        while (plan.rooms.size() + 1 < wanted && !frontier_.empty()) {
            const SocketRef from = takeFromFrontier();
            extend(from, roleAt(plan.rooms[from.room].depth + 1));
            report(progress, 0.5 * static_cast<double>(plan.rooms.size()) / options_.rooms);
        }
        if (plan.rooms.size() + 1 < wanted || !addFinalRoom()) {
            return false;
        }
        addLoops();
        return true;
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

    std::vector<SocketRef> freeSockets(std::size_t roomCount) const {
        std::vector<SocketRef> sockets;
        for (std::size_t room = 0; room < roomCount; ++room) {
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
        const bool guarded = random_.chance(options_.corridorTerritories);
        for (int attempt = 0; attempt < triesPerSocket; ++attempt) {
            const KitRoom& shape = role == RoomRole::Combat ? kit_.drawCombatRoom(random_) : kit_.drawRestRoom(random_);
            const std::size_t entry = random_.below(shape.sockets.size());
            Corridor corridor = drawCorridor(exit, corridorWidth(exit, shape.sockets[entry]), guarded);
            PlannedRoom room{&shape, dock(shape, entry, corridor), role, plan.rooms[from.room].depth + 1};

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
        std::vector<SocketRef> sockets = freeSockets(plan.rooms.size());
        std::ranges::sort(sockets, {}, [&](SocketRef each) { return std::pair(-plan.rooms[each.room].depth, each); });
        return std::ranges::any_of(sockets, [&](SocketRef socket) { return extend(socket, RoomRole::Final); });
    }

    /// Shortest first. The final room keeps its one door.
    std::vector<PlannedCorridor> possibleLoops() const {
        const std::vector<SocketRef> sockets = freeSockets(plan.rooms.size() - 1);
        std::vector<Socket> placed;
        SpatialGrid<std::size_t> earlier;
        std::vector<PlannedCorridor> loops;
        for (const SocketRef from : sockets) {
            placed.push_back(plan.socket(from));
            std::vector<std::size_t> near;
            earlier.forEach(Box::around(placed.back().middle(), longestLoop),
                            [&](std::size_t other) { near.push_back(other); });
            for (const std::size_t other : near) {
                const SocketRef to = sockets[other];
                const bool level =
                    to.room != from.room && std::abs(plan.rooms[to.room].depth - plan.rooms[from.room].depth) <= 1;
                auto corridor = level ? routeCorridor(placed.back(), placed[other]) : std::nullopt;
                if (corridor && lengthOf(*corridor) <= longestLoop) {
                    loops.push_back({std::move(*corridor), from, to});
                }
            }
            earlier.insert(Box::around(placed.back().middle(), 0), placed.size() - 1);
        }
        std::ranges::sort(loops, {}, [](const PlannedCorridor& loop) {
            return std::tuple(lengthOf(loop.shape), loop.from, loop.to);
        });
        return loops;
    }

    void addLoops() {
        if (options_.loops <= 0) {
            return;
        }
        std::set<std::pair<std::size_t, std::size_t>> neighbours;
        for (const PlannedCorridor& corridor : plan.corridors) {
            neighbours.insert(std::minmax(corridor.from.room, corridor.to.room));
        }
        for (auto& [corridor, from, to] : possibleLoops()) {
            if (plan.rooms[from.room].joined[from.socket] || plan.rooms[to.room].joined[to.socket] ||
                neighbours.contains(std::minmax(from.room, to.room)) ||
                !ground_.isFree(outlineOf(corridor, corridorTrim), gapBetweenRooms,
                                {plots_[from.room], plots_[to.room]})) {
                continue;
            }
            neighbours.insert(std::minmax(from.room, to.room));
            if (plan.loops() == 0 || random_.chance(options_.loops)) {
                addCorridor(std::move(corridor), from, to);
            }
        }
    }

    const Kit& kit_;
    const DungeonOptions& options_;
    double eyeDepth_;
    Random& random_;
    TakenGround ground_;
    std::vector<std::size_t> plots_; ///< Each room's number in `ground_`.
    std::vector<SocketRef> frontier_;
};

} // namespace

Socket FloorPlan::socket(SocketRef which) const {
    return placedSocket(rooms[which.room].instance, rooms[which.room].shape->sockets[which.socket]);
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
