#include "preview/play_test.hpp"

#include <alcove/angles.hpp>

#include <fmt/core.h>

namespace alcove::editor::preview {
namespace {

constexpr double swingSeconds = 0.4;
constexpr double swordReach = 1.7;
constexpr double swordArc = 55; ///< Degrees to either side.
constexpr double useReach = 1.5;
constexpr double steepestTilt = 80;
constexpr int whettingPrice = 3;
constexpr double whettingGain = 0.25;

/// What a creature or prop is made of, for its debris.
Color remainsColor(const Level& level, const std::string& prefab) {
    constexpr Color boneWhite{0.86, 0.82, 0.7};
    constexpr Color flesh{0.45, 0.2, 0.16};
    constexpr Color splinters{0.56, 0.39, 0.23};
    if (const Enemy* enemy = findById(level.catalog.enemies, prefab)) {
        return enemy->appearance.color.value_or(shapeOf(*enemy) == Shape::Skeleton ? boneWhite : flesh);
    }
    return propKindOf(level.catalog, prefab).appearance.color.value_or(splinters);
}

bool isAnnounced(EventKind kind) {
    constexpr std::array kinds{EventKind::RoomCleared, EventKind::RoomShort, EventKind::WaveBegan,
                               EventKind::DoorsLocked, EventKind::KeyGained};
    return std::ranges::find(kinds, kind) != kinds.end();
}

} // namespace

Vec3 startingPlace(const LevelIndex& index, std::optional<Vec2> wanted, std::optional<double> elevation) {
    constexpr int tries = 2000;
    constexpr double goldenAngle = 137.508;
    const Level& level = index.level();
    Vec3 centre = startOf(level).value_or(Vec3{});
    if (wanted) {
        const Room* room = index.roomAt(*wanted);
        centre = atHeight(*wanted, elevation.value_or(room != nullptr ? room->elevation : 0));
    } else if (!level.player.start && !level.rooms.empty()) {
        centre = atHeight(interiorPoint(level.rooms.front().outline), level.rooms.front().elevation);
    }
    for (int attempt = 0; attempt < tries; ++attempt) {
        const Vec2 place = centre.plan() + directionOf(attempt * goldenAngle) * (0.2 * std::sqrt(attempt));
        const std::optional<double> floor = index.floorBelow(atHeight(place, centre.z + level.player.stepHeight));
        // A start that only brushes a wall stays where the proofs put it.
        const double radius = attempt == 0 ? 0.01 : level.player.radius;
        if (floor && index.hasRoomFor({place, radius, level.player.height, centre.z})) {
            return atHeight(place, *floor);
        }
    }
    return centre;
}

PlayTest::PlayTest(const Level& level, PlayOptions options)
    : options_(std::move(options)), horde_(options_.seed), world_(level, options_.seed, this),
      debris_(level.streaming.value_or(StreamingSettings{})) {
    beginFloor(options_.from, options_.fromElevation);
}

void PlayTest::beginFloor(std::optional<Vec2> from, std::optional<double> elevation) {
    constexpr double overShoulderTilt = -8;
    roomIndices_.clear();
    for (std::uint32_t room = 0; room < level().rooms.size(); ++room) {
        roomIndices_.emplace(&level().rooms[room], room);
    }
    terrain_.emplace(world_.index());
    maps_.emplace(world_.index(), terrain_->walkOptions());
    debris_.clear();
    recycling_.clear();
    const double pitch = level().camera.rig == Rig::ThirdPerson ? overShoulderTilt : 0;
    pose_ = {.yaw = level().player.facing, .pitch = pitch};
    place(startingPlace(world_.index(), from, elevation));
}

void PlayTest::place(Vec3 feet) {
    body_ = {sizeOf(level().player), feet, 0, std::nullopt};
    stoop_ = 0;
    lastFooting_ = feet;
    pose_.at = feet.plan();
    pose_.stance = {.elevation = feet.z};
    pose_.teleported = true;
    stepWorld(0);
}

void PlayTest::applySettings(const Level& edited) {
    world_.applySettings(edited);
    maps_.emplace(world_.index(), terrain_->walkOptions());
    if (Streamer* streamer = terrain_->streamer()) {
        streamer->setCamera(edited.camera, edited.fog);
    }
    stepWorld(0);
}

void PlayTest::advance(double seconds, const Controls& controls) {
    if (level().camera.rig != Rig::TopDown) {
        pose_.yaw = wrapDegrees(pose_.yaw + controls.turn);
        pose_.pitch = std::clamp(pose_.pitch + controls.tilt, -steepestTilt, steepestTilt);
    }
    if (const auto offered = controls.use ? offer() : std::nullopt) {
        accept(*offered);
    }
    const int steps = static_cast<int>(std::ceil(seconds / tick - 1e-9));
    for (int done = 0; done < steps; ++done) {
        step(seconds / steps, controls);
    }
}

void PlayTest::step(double seconds, const Controls& controls) {
    figure_.strike = std::max(0.0, figure_.strike - seconds / swingSeconds);
    figure_.flash = std::max(0.0, figure_.flash - seconds / swingSeconds);
    crouch(seconds, controls.crouch && !defeated());
    walk(seconds, defeated() ? Controls() : controls);
    if (controls.attack && figure_.strike <= 0 && !defeated()) {
        swing();
    }
    horde_.step({world_, *terrain_, *maps_, !aids.invulnerable}, seconds, !aids.enemiesHoldStill);
    stepWorld(seconds);
    debris_.step(seconds);

    if (const auto offered = offer(); offered && offered->kind == Offer::Kind::Descend) {
        bool inside = false;
        world_.forEachEntity([&](const Entity& entity) {
            inside = inside || (entity.kind == EntityKind::Portal && distance(entity.at, pose_.at) < entity.radius &&
                                isOnThePlayersFloor(entity));
        });
        // Only by walking: a floor whose start is on its portal must not be left at once.
        if (inside && controls.move != Vec2{}) {
            accept(*offered);
        }
    }
}

void PlayTest::crouch(double seconds, bool wanted) {
    constexpr double speed = 5;
    const CameraSettings& camera = level().camera;
    const double deepest = std::max(0.0, camera.eyeHeight - camera.eyeHeights().low);
    const double next = std::clamp(stoop_ + (wanted ? speed : -speed) * seconds, 0.0, deepest);
    if (next >= stoop_ || stoop_ > deepest || hasHeadroom(body_, stoop_ - next, *terrain_)) {
        stoop_ = next;
    }
    const PlayerSettings& player = level().player;
    body_.size = {player.radius, std::max(player.height - stoop_, player.height / 4)};
    pose_.stance.eyeHeight = stoop_ > 0 ? std::optional(camera.eyeHeight - stoop_) : std::nullopt;
}

void PlayTest::walk(double seconds, const Controls& controls) {
    const CameraSettings& camera = level().camera;
    const Vec2 ahead = directionOf(camera.rig == Rig::TopDown ? camera.heading : pose_.yaw);
    const Vec2 way = (ahead * controls.move.y - leftOf(ahead) * controls.move.x) / std::max(1.0, length(controls.move));
    if (way != Vec2{} && camera.rig == Rig::TopDown) {
        pose_.yaw = headingOf(way);
    }
    if (const double height = camera.jumpHeight(); controls.jump && height > 0 && !body_.takeOff) {
        body_.jump(height);
    }
    const Vec2 step = way * (level().player.speed * (isCrouching() ? 0.5 : 1) * seconds);
    const Box near = Box::around(pose_.at, body_.size.radius + length(step) + 0.1);
    std::vector<Obstacle> others = shutDoorsIn(near);
    terrain_->addPieces(near, Terrain::Pieces::Assigned, others);
    addBodies(world_, near, {}, others);
    moveBody(body_, step, seconds, *terrain_, others);

    stride_ += body_.takeOff ? 0 : 1.8 * distance(pose_.at, body_.feet.plan());
    figure_.step = way != Vec2{} ? std::sin(stride_) : figure_.step * std::max(0.0, 1 - 8 * seconds);
    pose_.at = body_.feet.plan();
    pose_.stance.elevation = body_.feet.z;
    if (isOutOfTheWorld(world_.index(), body_.feet.z)) {
        place(lastFooting_);
        say("You fell out of the level.");
    } else if (!body_.takeOff && world_.index().floorBelow(body_.feet + Vec3{0, 0, 0.01}) > body_.feet.z - 0.01) {
        lastFooting_ = body_.feet;
    }
}

std::vector<Obstacle> PlayTest::shutDoorsIn(const Box& box) const {
    constexpr double doorHeight = 3;
    std::vector<Obstacle> shut;
    world_.index().forEachRoom(box.grown(1), [&](const Room& room) {
        for (std::uint32_t number = 0; number < room.doors.size(); ++number) {
            const Door& door = room.doors[number];
            const bool isOutside = dot(pose_.at - door.span.middle(), inwardNormal(room, door)) < 0;
            if (!world_.letsThrough(roomIndices_.at(&room), number, isOutside)) {
                shut.push_back({door.span, 0, {elevationOf(room, door), elevationOf(room, door) + doorHeight}});
            }
        }
    });
    return shut;
}

void PlayTest::swing() {
    figure_.strike = 1;
    const double damage = level().player.damage * (1 + whettingGain * whettings_);
    const double reach = level().player.radius + swordReach;
    Entity player = world_.player();
    player.at = pose_.at;
    player.elevation = body_.feet.z;
    bool hit = false;
    world_.forEachEntity([&](const Entity& entity) {
        const bool inArc = gapBetween(player, entity) < swordReach &&
                           std::abs(wrapDegrees(headingOf(entity.at - pose_.at) - pose_.yaw)) < swordArc;
        if (entity.maxHealth > 0 && inArc && isWithinTouch(*terrain_, player, entity)) {
            hit = true;
            world_.damage(entity.handle, damage);
        }
    });
    const Body body{pose_.at, body_.size.radius, body_.size.height, body_.feet.z};
    if (const auto ruin =
            hit ? std::nullopt : terrain_->strike(body, pose_.at + directionOf(pose_.yaw) * reach, damage)) {
        maps_.emplace(world_.index(), terrain_->walkOptions());
        debris_.burst(ruin->isWall ? DebrisKind::BuildingChunk : DebrisKind::EnvironmentBit, ruin->shape, ruin->color,
                      pose_.at, *terrain_);
    }
}

bool PlayTest::isOnThePlayersFloor(const Entity& entity) const {
    return std::abs(entity.elevation - body_.feet.z) < level().player.height * 0.75;
}

std::optional<Offer> PlayTest::offer() const {
    if (defeated()) {
        return Offer{Offer::Kind::Revive, "Rise again"};
    }
    std::optional<Offer> nearest;
    double reach = useReach + level().player.radius;
    world_.forEachEntity([&](const Entity& entity) {
        const double gap = distance(entity.at, pose_.at) - entity.radius;
        const auto consider = [&](EntityKind kind, Offer::Kind offered, const char* text) {
            if (entity.kind == kind && gap < reach && isOnThePlayersFloor(entity)) {
                reach = gap;
                nearest = Offer{offered, text};
            }
        };
        consider(EntityKind::Campfire, Offer::Kind::Rest, "Rest at the campfire");
        consider(EntityKind::Merchant, Offer::Kind::Trade, "Talk to the merchant");
        consider(EntityKind::Portal, Offer::Kind::Descend, "Go down to the next floor");
    });
    if (const auto door = terrain_->doorNear(pose_.at, reach)) {
        return Offer{Offer::Kind::Door, terrain_->streamer()->stateOf(*door).open ? "Shut the door" : "Open the door",
                     *door};
    }
    return nearest;
}

void PlayTest::accept(const Offer& offer) {
    switch (offer.kind) {
    case Offer::Kind::Rest:
        world_.rest();
        say("Rested. You will rise here if you fall.");
        break;
    case Offer::Kind::Trade:
        if (coins_ < whettingPrice) {
            say(fmt::format("\"Bring me {} coins from the dead, and I will whet that blade.\"", whettingPrice));
            break;
        }
        coins_ -= whettingPrice;
        say(fmt::format("\"There: it bites {:.0f}% deeper than when it was new.\"", 100 * whettingGain * ++whettings_));
        break;
    case Offer::Kind::Descend:
        stepWorld(0); // What has happened so far belongs to this floor's rooms.
        world_.nextFloor(options_.nextFloor ? options_.nextFloor(level(), world_.floor() + 1) : level());
        beginFloor(std::nullopt, std::nullopt);
        say(fmt::format("Floor {}", world_.floor() + 1));
        break;
    case Offer::Kind::Door:
        terrain_->streamer()->setOpen(offer.door, !terrain_->streamer()->stateOf(offer.door).open);
        break;
    case Offer::Kind::Revive: {
        const Vec2 home = world_.revive();
        teleport(home, world_.player().homeElevation);
        break;
    }
    }
}

void PlayTest::teleport(Vec2 to, std::optional<double> elevation) {
    place(startingPlace(world_.index(), to, elevation));
}

void PlayTest::killAll() {
    world_.forEachEntity([&](const Entity& entity) {
        if (entity.kind == EntityKind::Enemy) {
            world_.kill(entity.handle);
        }
    });
    stepWorld(0);
}

bool PlayTest::sendSignals() {
    bool isSent = false;
    for (const Room& room : level().rooms) {
        const auto next = static_cast<std::size_t>(statusOf(room).wavesBegun);
        if (statusOf(room).spawned && next < room.waves.size()) {
            isSent = world_.signal(room.waves[next].when.signal) || isSent;
        }
    }
    return isSent;
}

int PlayTest::livingEnemies() const {
    int count = 0;
    world_.forEachEntity([&](const Entity& entity) { count += entity.kind == EntityKind::Enemy ? 1 : 0; });
    return count;
}

void PlayTest::stepWorld(double seconds) {
    constexpr double recyclingMemory = 1;
    const std::span<const Event> events = world_.step(seconds, pose_);
    for (Event event : events) {
        event.cause = event.kind == EventKind::PopIn && event.cause == Cause::Restored && pose_.teleported
                          ? Cause::Teleport
                          : event.cause;
        react(event);
    }
    std::ranges::for_each(watch_.popInsAmong(world_, events, pose_.teleported),
                          [this](const Event& event) { react(event); });
    pose_.teleported = false;
    journal_.sample(world_);

    if (Streamer* streamer = terrain_->streamer()) {
        streamer->step(pose_.at, view());
        for (const StreamEvent& event : streamer->events()) {
            recycling_.emplace_back(event, world_.time());
        }
        while (!recycling_.empty() && recycling_.front().second < world_.time() - recyclingMemory) {
            recycling_.pop_front();
        }
    }
}

void PlayTest::react(const Event& event) {
    // Those of the last floor name rooms that are gone, and there are too many to be worth reading.
    if (event.cause == Cause::FloorEnded) {
        return;
    }
    journal_.record(world_, event);
    const Entity& entity = event.entity;
    const bool isPlayer = entity.kind == EntityKind::Player;
    if (event.kind == EventKind::Damaged && isPlayer) {
        figure_.flash = 1;
    } else if (event.kind == EventKind::Damaged) {
        horde_.wound(entity.handle.index);
    } else if (event.kind == EventKind::Died && !isPlayer) {
        const bool isEnemy = entity.kind == EntityKind::Enemy;
        const Block body{atHeight(entity.at, entity.elevation + entity.height / 2),
                         {entity.radius, entity.radius, entity.height / 2}};
        coins_ += isEnemy ? 1 : 0;
        debris_.burst(isEnemy ? DebrisKind::Limb : DebrisKind::EnvironmentBit, body,
                      remainsColor(level(), world_.pool().nameOf(entity.prefab)), pose_.at, *terrain_);
    } else if (isAnnounced(event.kind)) {
        say(journal_.entries().back().text);
    }
}

void PlayTest::say(std::string message) {
    message_ = std::move(message);
    messageTime_ = world_.time();
}

} // namespace alcove::editor::preview
