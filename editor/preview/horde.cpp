#include "preview/horde.hpp"

#include <alcove/angles.hpp>

namespace alcove::editor::preview {
namespace {

constexpr double reactionTime = 0.5;
constexpr double noticeRange = 12;
constexpr double memorySeconds = 5;
constexpr double leash = 24;        ///< How far from home it follows.
constexpr double dormantRange = 45; ///< Further than this from the player, an enemy at rest costs nothing.
constexpr double armsReach = 0.55;
constexpr double windUp = 0.5;
constexpr double attackSeconds = 1.3;
constexpr double replanInterval = 0.5;
constexpr double turnRate = 420;
constexpr double lookOverHeight = 1.3;
constexpr double arrived = 0.2;
constexpr double shortestDrop = 0.9; ///< A corner less far below is on a stair.

Obstacle obstacleOf(const Entity& entity) {
    constexpr double lowest = 0.1;
    return {
        {entity.at, entity.at}, entity.radius, {entity.elevation, entity.elevation + std::max(entity.height, lowest)}};
}

void adopt(Mind& mind, Intent intent) {
    mind.intent = intent;
    mind.since = mind.replanIn = mind.stuckFor = 0;
    mind.path.clear();
}

/// A wall lower than the chest is looked and struck over, by a rat too.
bool isOpenBetween(const Terrain& terrain, const Entity& first, const Entity& second, Blocking triangles) {
    const auto chestOf = [&](const Entity& entity) {
        const Vec3 chest = entity.feet() + Vec3{0, 0, lookOverHeight};
        const Vec3 waist = entity.feet() + Vec3{0, 0, std::min(lookOverHeight, entity.height) / 2};
        return terrain.index().structures().firstHit(waist, chest, Blocking::Anything) ? waist : chest;
    };
    return terrain.isOpen(chestOf(first), chestOf(second), triangles);
}

/// Ends as near as the enemy can get, and is empty if it stands on no floor.
Path wayTo(const Horde::Surroundings& around, const Entity& self, Vec3 goal) {
    constexpr double longestDetour = 30;
    constexpr double furthestFromGoal = 4;
    const WalkMap& map = around.maps.of({self.radius, self.height});
    const std::optional<Footing> from = map.footingNear(self.feet(), map.armsLength());
    if (!from) {
        return {};
    }
    return findPath(map, *from, map.footingBelow(goal, furthestFromGoal).value_or(Footing{nullptr, goal}),
                    longestDetour);
}

/// Takes a step, or with none only falls. Returns where that leaves its feet.
Vec3 moved(const Horde::Surroundings& around, const Entity& self, Mind& mind, Vec2 step, double seconds) {
    const Box near = Box::around(self.at, self.radius + length(step) + 0.1);
    std::vector<Obstacle> others{obstacleOf(around.world.player())};
    around.terrain.addPieces(near, Terrain::Pieces::All, others);
    addBodies(around.world, near, self.handle, others);
    Mover body{{self.radius, self.height}, self.feet(), mind.rising, mind.takeOff};
    body.letsGo = !mind.path.empty() && mind.path.front().z < self.elevation - shortestDrop &&
                  distance(mind.path.front().plan(), self.at) < arrived;
    moveBody(body, step, seconds, around.terrain, others);
    if (isOutOfTheWorld(around.terrain.index(), body.feet.z)) {
        body = {body.size, atHeight(self.home, self.homeElevation), 0, std::nullopt};
    }
    mind.rising = body.rising;
    mind.takeOff = body.takeOff;
    return body.feet;
}

/// One that appeared in the air comes down, unless there is nothing to land on.
void stand(const Horde::Surroundings& around, const Entity& self, Mind& mind, double facing, double seconds) {
    constexpr Vec3 sole{0, 0, 0.01};
    const double floor = around.terrain.index().floorBelow(self.feet() + sole).value_or(self.elevation);
    const bool falls = mind.takeOff || floor < self.elevation - sole.z;
    const Vec3 feet = falls ? moved(around, self, mind, {}, seconds) : self.feet();
    around.world.move(self.handle, feet.plan(), facing, {}, feet.z);
}

double turnedTowards(const Entity& self, Vec2 target, double seconds) {
    const double turn = wrapDegrees(headingOf(target - self.at) - self.facing);
    return wrapDegrees(self.facing + std::clamp(turn, -turnRate * seconds, turnRate * seconds));
}

void planWay(const Horde::Surroundings& around, const Entity& self, Mind& mind, Vec3 goal, double seconds) {
    mind.replanIn -= seconds;
    if (mind.replanIn <= 0 && !mind.takeOff) {
        mind.replanIn = replanInterval;
        mind.path = wayTo(around, self, goal);
    }
}

void walk(const Horde::Surroundings& around, const Entity& self, Mind& mind, double speed, double seconds) {
    const auto isPassed = [&](Vec3 corner) {
        return distance(self.at, corner.plan()) < arrived && corner.z >= self.elevation - shortestDrop;
    };
    while (!mind.path.empty() && isPassed(mind.path.front())) {
        mind.path.erase(mind.path.begin());
    }
    if (mind.path.empty()) {
        mind.stuckFor += seconds;
        stand(around, self, mind, self.facing, seconds);
        return;
    }
    const Vec2 corner = mind.path.front().plan();
    const double wanted = std::min(speed * seconds, distance(self.at, corner));
    Vec2 heading = normalized(corner - self.at);
    if (mind.stuckFor > 0) {
        // The map does not know of other enemies or drawn props, so it edges round them.
        heading = rotated(heading, self.handle.index % 2 == 0 ? 65 : -65);
    }
    const Vec3 feet = moved(around, self, mind, heading * wanted, seconds);
    const Vec2 next = feet.plan();

    const double gone = distance(self.at, next);
    mind.stuckFor = gone < wanted / 3 ? mind.stuckFor + seconds : 0;
    mind.stride += gone * 6 / std::max(0.8, self.height);
    mind.pose.step = std::sin(mind.stride);
    around.world.move(self.handle, next, turnedTowards(self, corner, seconds), (next - self.at) / seconds, feet.z);
}

void attack(const Horde::Surroundings& around, const Entity& self, Mind& mind, double damage, double seconds) {
    constexpr double swingSeconds = 0.12;
    const Entity& player = around.world.player();
    stand(around, self, mind, turnedTowards(self, player.at, seconds), seconds);
    mind.pose.strike =
        mind.since < windUp ? mind.since / windUp : std::max(0.0, 1 - (mind.since - windUp) / swingSeconds);
    const bool lands = mind.since >= windUp && mind.since - seconds < windUp;
    if (lands && around.playerCanBeHurt && gapBetween(self, player) < 2 * armsReach &&
        isWithinTouch(around.terrain, self, player)) {
        around.world.damage(World::playerHandle, damage);
    }
}

void patrol(const Horde::Surroundings& around, const Entity& self, Mind& mind, double speed, double seconds) {
    constexpr double patience = 2;
    const std::span<const Vec2> path = around.world.patrolOf(self);
    const std::size_t stop = mind.patrolled % (path.size() + 1);
    const Vec2 goal = stop < path.size() ? path[stop] : self.home;
    planWay(around, self, mind, atHeight(goal, self.elevation + 1), seconds);
    walk(around, self, mind, speed, seconds);
    if (distance(self.at, goal) < 2 * arrived || mind.stuckFor > patience) {
        ++mind.patrolled;
        adopt(mind, Intent::Patrol);
    }
}

void act(const Horde::Surroundings& around, const Entity& self, Mind& mind, double seconds) {
    const Enemy* kind = findById(around.world.level().catalog.enemies, around.world.pool().nameOf(self.prefab));
    if (kind == nullptr) {
        return;
    }
    switch (mind.intent) {
    case Intent::Idle:
        stand(around, self, mind, self.facing, seconds);
        break;
    case Intent::Wander:
        walk(around, self, mind, kind->speed * 0.35, seconds);
        break;
    case Intent::Chase:
        planWay(around, self, mind, around.world.player().feet(), seconds);
        walk(around, self, mind, kind->speed, seconds);
        break;
    case Intent::Return:
        planWay(around, self, mind, atHeight(self.home, self.homeElevation), seconds);
        walk(around, self, mind, kind->speed * 0.7, seconds);
        break;
    case Intent::Patrol:
        patrol(around, self, mind, kind->speed * 0.5, seconds);
        break;
    case Intent::Attack:
        attack(around, self, mind, kind->damage, seconds);
        break;
    }
}

bool isSolidBody(const World& world, const Entity& entity) {
    if (entity.kind == EntityKind::Prop || entity.kind == EntityKind::DrawnProp) {
        const PropKind* kind = findById(world.level().catalog.props, world.pool().nameOf(entity.prefab));
        return kind != nullptr && kind->blocksMovement;
    }
    return entity.kind != EntityKind::Torch && entity.kind != EntityKind::Portal;
}

} // namespace

double gapBetween(const Entity& first, const Entity& second) {
    return std::max({distance(first.at, second.at) - first.radius - second.radius,
                     first.elevation - second.elevation - second.height,
                     second.elevation - first.elevation - first.height});
}

bool isWithinTouch(const Terrain& terrain, const Entity& first, const Entity& second) {
    return isOpenBetween(terrain, first, second, Blocking::Movement);
}

void addBodies(const World& world, const Box& box, Handle mover, std::vector<Obstacle>& obstacles) {
    world.forEachEntity([&](const Entity& entity) {
        if (entity.handle != mover && box.grown(entity.radius).contains(entity.at) && isSolidBody(world, entity)) {
            obstacles.push_back(obstacleOf(entity));
        }
    });
}

void Horde::forget(std::uint32_t index) {
    minds_.resize(std::max<std::size_t>(minds_.size(), index + 1));
    minds_[index] = {.restFor = random_.uniform(2, 6)};
}

void Horde::wound(std::uint32_t index) {
    Mind& mind = minds_[index];
    mind.pose.flash = 1;
    mind.unseenFor = 0;
    if (mind.intent != Intent::Attack) {
        adopt(mind, Intent::Chase);
    }
}

void Horde::startWandering(const Surroundings& around, const Entity& self, Mind& mind) {
    const Vec2 way = directionOf(random_.uniform(0, 360));
    const Vec2 goal = self.home + way * random_.uniform(1, 3);
    const auto& rooms = around.world.level().rooms;
    adopt(mind, Intent::Wander);
    mind.restFor = random_.uniform(2, 6);
    if (self.room >= rooms.size() || contains(rooms[self.room].outline, goal)) {
        mind.path = wayTo(around, self, atHeight(goal, self.homeElevation));
    }
}

void Horde::decide(const Surroundings& around, const Entity& self, Mind& mind, double seconds) {
    constexpr double patience = 3;
    const Entity& player = around.world.player();
    const bool isSent = self.orders == Orders::Hunt && player.health > 0;
    const bool fairGame = isSent || (player.health > 0 && distance(player.at, self.home) < leash);
    const bool sees = fairGame && distance(self.feet(), player.feet()) < noticeRange &&
                      isOpenBetween(around.terrain, self, player, Blocking::Sight);
    const bool hunting = mind.intent == Intent::Chase || mind.intent == Intent::Attack;
    const bool home = distance(self.feet(), atHeight(self.home, self.homeElevation)) < 0.5;
    mind.unseenFor = sees || isSent ? 0 : mind.unseenFor + seconds;

    if (hunting && (!fairGame || mind.unseenFor > memorySeconds)) {
        adopt(mind, Intent::Return);
    } else if (mind.intent == Intent::Chase && sees && gapBetween(self, player) < armsReach &&
               isWithinTouch(around.terrain, self, player)) {
        adopt(mind, Intent::Attack);
    } else if (mind.intent == Intent::Attack ? mind.since > attackSeconds
                                             : !hunting && (sees || isSent) && mind.since > reactionTime) {
        adopt(mind, Intent::Chase);
    } else if (mind.intent == Intent::Idle && !around.world.patrolOf(self).empty()) {
        adopt(mind, Intent::Patrol);
    } else if (mind.intent == Intent::Idle && mind.since > mind.restFor) {
        startWandering(around, self, mind);
    } else if ((mind.intent == Intent::Wander || mind.intent == Intent::Return) &&
               (mind.stuckFor > patience || (mind.intent == Intent::Return ? home : mind.path.empty()))) {
        adopt(mind, Intent::Idle);
    }
}

void Horde::step(const Surroundings& around, double seconds, bool thinking) {
    constexpr double flashSeconds = 0.25;
    constexpr double settleSeconds = 0.15;
    around.world.forEachEntity([&](const Entity& entity) {
        Mind& mind = minds_[entity.handle.index];
        mind.pose = {mind.pose.step * std::max(0.0, 1 - seconds / settleSeconds), 0,
                     std::max(0.0, mind.pose.flash - seconds / flashSeconds)};
        const bool dormant = mind.intent == Intent::Idle && entity.orders != Orders::Hunt &&
                             distance(entity.at, around.world.player().at) > dormantRange;
        if (thinking && entity.kind == EntityKind::Enemy && !dormant) {
            const Entity self = entity; // Acting changes the World's own.
            mind.since += seconds;
            decide(around, self, mind, seconds);
            act(around, self, mind, seconds);
        }
    });
}

} // namespace alcove::editor::preview
