#include "analysis/checks/hiding.hpp"

#include "analysis/checks/rule.hpp"
#include "analysis/placement/room_draft.hpp"
#include "document/derive.hpp"

#include <alcove/angles.hpp>
#include <alcove/camera.hpp>

#include <fmt/format.h>

namespace alcove::editor {
namespace {

std::string nameOfCover(const Level& level, const Room& room, const Wall& wall) {
    if (wall.source == WallSource::Outline) {
        return wall.room == room.id ? "the room's own wall" : "the next room's wall";
    }
    for (const Prop& prop : room.props) {
        if (const PropKind* kind = findById(level.catalog.props, prop.kind);
            kind != nullptr && wall.id == propWallId(prop.id)) {
            return "the " + displayName(*kind);
        }
    }
    return (wall.solid ? "the obstacle " : "the wall ") + localId(room.id, wall.id);
}

Hindrance firstInTheWay(const LevelIndex& index, const Room& room, Vec3 eye, Vec3 head) {
    const Level& level = index.level();
    const Segment line{eye.plan(), head.plan()};
    std::pair<double, std::string> first{2, ""};
    index.forEachSegment(boundsOf(line), [&](const WallSegment& near) {
        const auto along = near.wall->givesCover() ? crossing(line, near.segment) : std::nullopt;
        const double overBase = lerp(eye, head, along.value_or(0)).z - index.elevationOf(*near.wall);
        if (along && overBase >= 0 && overBase <= near.wall->height) {
            first = std::min(first, {*along, nameOfCover(level, room, *near.wall)});
        }
    });
    if (const auto hit = index.structures().firstHit(eye, head, Blocking::Sight)) {
        first = std::min(first, {hit->along, "the structure " + localId(room.id, hit->structure->id)});
    }
    if (const double reach = sightReach(level.camera, level.fog); first.first > 1 && line.length() > reach) {
        first = {reach / line.length(), "the fog"};
    } else if (first.first > 1) {
        first = {1, level.camera.rig == Rig::TopDown ? "a roof or the edge of the screen" : "a roof"};
    }
    return {.what = first.second, .eye = eye, .stop = lerp(eye, head, first.first)};
}

/// Whether all of every body on the point is within reach of every eye.
bool isClearOfFog(const Level& level, const Room& room, const Spawn& spawn, double radius) {
    const double reach = sightReach(level.camera, level.fog) - radius - cameraOffset(level.camera) -
                         std::max(level.player.entryDepth, level.player.radius);
    const auto isNear = [&](const Door& door) {
        return std::max(distance(door.span.a, spawn.at), distance(door.span.b, spawn.at)) < reach;
    };
    return std::ranges::all_of(room.doors, isNear) &&
           (!holdsStart(level, room) || distance(*level.player.start, spawn.at) < reach);
}

LevelIndex surroundingsWithoutFog(const LevelIndex& index, const Room& room) {
    Level clear = RoomDraft(index, room).excerpt().level();
    clear.fog.cutoff = 2 * length(sightBounds(index.level(), room).size());
    LevelIndex surroundings;
    surroundings.update(clear, index.structures());
    return surroundings;
}

} // namespace

std::vector<Hindrance> hindrancesTo(const LevelIndex& index, const Room& room, const Spawn& spawn, const Cast& cast) {
    const Level& level = index.level();
    const std::vector<const Enemy*> enemies = cast.onWaking(spawn);
    std::vector<Hindrance> hindrances;
    if (enemies.empty()) {
        return hindrances;
    }
    const Vec3 head = baseOf(room, spawn) + Vec3{0, 0, std::ranges::max(enemies, {}, &Enemy::height)->height};
    const RoomCheck check{level, index, room, cast};
    const auto lookFrom = [&](const Door* door, const View& view) {
        hindrances.push_back(firstInTheWay(index, room, view.eye, head));
        hindrances.back().from = check.describe(door);
    };
    if (holdsStart(level, room)) {
        lookFrom(nullptr, placeCamera(index, *level.player.start, level.player.facing, 0, {startOf(level)->z}));
    }
    for (const Door& door : room.doors) {
        const Vec2 inward = inwardNormal(room, door);
        for (const double across : {0.1, 0.5, 0.9}) {
            const Vec2 stand = lerp(door.span.a, door.span.b, across) + inward * level.player.entryDepth;
            if (door.isWayIn()) {
                lookFrom(&door, entryView(index, room, door, stand, headingOf(inward), 0, {elevationOf(room, door)}));
            }
        }
    }
    return hindrances;
}

std::vector<std::string> describe(std::span<const Hindrance> hindrances) {
    std::map<std::string, std::set<std::string>> byWayIn;
    for (const Hindrance& hindrance : hindrances) {
        byWayIn[hindrance.from].insert(hindrance.what);
    }
    std::vector<std::string> sentences;
    sentences.reserve(byWayIn.size());
    for (const auto& [from, things] : byWayIn) {
        sentences.push_back(fmt::format("From {}: {}.", from, fmt::join(things, " and ")));
    }
    return sentences;
}

bool FogHiding::catchUp(const LevelIndex& index, const Room& room, bool isTemplate, std::uint64_t revision,
                        Deadline deadline) {
    if (room.spawns.empty()) {
        return true;
    }
    Known& known = rooms_[room.id];
    if (std::exchange(known.revision, revision) != revision) {
        known.done = 0;
    }
    if (known.done >= room.spawns.size()) {
        return true;
    }
    const Cast cast(index.level().catalog, room, isTemplate);
    std::optional<LevelIndex> clear;
    std::optional<RoomSight> sight;
    for (; known.done < room.spawns.size() && std::chrono::steady_clock::now() < deadline; ++known.done) {
        const Spawn& spawn = room.spawns[known.done];
        known.inFog.erase(spawn.id);
        for (const Enemy* enemy : largestEnemies(cast.onWaking(spawn))) {
            if (isClearOfFog(index.level(), room, spawn, enemy->radius)) {
                continue;
            }
            if (!sight) {
                sight.emplace(clear.emplace(surroundingsWithoutFog(index, room)), room);
            }
            if (!sight->isHidden(bodyOn(room, spawn, *enemy))) {
                known.inFog.insert(spawn.id);
            }
        }
    }
    return known.done == room.spawns.size();
}

bool FogHiding::needsFog(const Room& room, const Spawn& spawn) const {
    const auto known = rooms_.find(room.id);
    return known != rooms_.end() && known->second.inFog.contains(spawn.id);
}

} // namespace alcove::editor
