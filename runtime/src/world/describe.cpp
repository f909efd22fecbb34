#include <alcove/event.hpp>

#include <cmath>

namespace alcove {
namespace {

std::string wholeNumber(double number) {
    return std::to_string(std::llround(number));
}

std::string enemyCount(double count) {
    return wholeNumber(count) + (count == 1 ? " enemy" : " enemies");
}

std::string subjectName(const Entity& entity, const Level& level, const Pool& pool) {
    if (entity.prefab >= pool.shelfCount()) {
        return "The player";
    }
    const std::string& id = pool.nameOf(entity.prefab);
    if (const Enemy* enemy = findById(level.catalog.enemies, id)) {
        return displayName(*enemy);
    }
    const PropKind* prop = findById(level.catalog.props, id);
    return prop != nullptr ? displayName(*prop) : id;
}

/// With no `pointName`, the point goes by its id.
std::string placeName(const Entity& entity, const Room* room, std::string_view pointName) {
    if (room == nullptr) {
        return "";
    }
    std::string words;
    if (entity.kind == EntityKind::Enemy && entity.point < room->spawns.size()) {
        words.append(" at ").append(pointName.empty() ? room->spawns[entity.point].id : pointName);
    }
    return words + " in " + displayName(*room);
}

const char* remarkOn(Cause cause) {
    switch (cause) {
    case Cause::Start:
        return " (at the start)";
    case Cause::Teleport:
        return " (after a teleport)";
    case Cause::Gap:
        return " (entered where there is no door)";
    case Cause::Retry:
        return " (once out of view)";
    case Cause::Wave:
        return " (with its wave)";
    case Cause::Ahead:
        return " (ahead of the player)";
    case Cause::Restored:
        return " (restored)";
    case Cause::Far:
        return " (too far away)";
    case Cause::Recycled:
        return " (recycled)";
    case Cause::FloorEnded:
        return " (the floor ended)";
    case Cause::InView:
        return ": its points stay in view";
    case Cause::Full:
        return ": the pool is full";
    default:
        return "";
    }
}

const char* complaintAbout(Misuse misuse) {
    switch (misuse) {
    case Misuse::DoubledDespawn:
        return "Ignored a handle that was already despawned";
    case Misuse::StaleHandle:
        return "Ignored a handle from an object's earlier life";
    case Misuse::UnknownPrefab:
        return "Skipped an unknown prefab";
    default:
        return "Ignored a handle that is not from this pool";
    }
}

} // namespace

std::string describe(const Event& event, const Level& level, const Pool& pool) {
    return describe(event, level, pool, {});
}

std::string describe(const Event& event, const Level& level, const Pool& pool, std::string_view pointName) {
    const Entity& entity = event.entity;
    const Room* room = entity.room < level.rooms.size() ? &level.rooms[entity.room] : nullptr;
    const std::string roomName = room != nullptr ? displayName(*room) : "A room";
    const std::string subject = subjectName(entity, level, pool);
    const char* remark = remarkOn(event.cause);

    switch (event.kind) {
    case EventKind::RoomWoke:
        return roomName + " woke" + (event.amount > 0 ? " with " + enemyCount(event.amount) : "") + remark;
    case EventKind::RoomCleared:
        return roomName + " is cleared";
    case EventKind::RoomShort:
        return roomName + " is short of " + enemyCount(event.amount) + remark;
    case EventKind::Spawned:
        return subject + " spawned" + placeName(entity, room, pointName) + remark;
    case EventKind::Despawned:
        return subject + " returned to the pool" + remark;
    case EventKind::Damaged:
        return subject + " took " + wholeNumber(event.amount) + " damage";
    case EventKind::Healed:
        return subject + " regained " + wholeNumber(event.amount) + " health";
    case EventKind::Died:
        return subject + (entity.kind == EntityKind::Enemy || entity.kind == EntityKind::Player ? " died" : " broke");
    case EventKind::PopIn:
        return subject + " popped in" + placeName(entity, room, pointName) + remark;
    case EventKind::PoolGrew:
        return "The " + subject + " pool grew";
    case EventKind::PoolRefused:
        return "The " + subject + " pool refused a spawn" + placeName(entity, room, pointName);
    case EventKind::FloorStarted:
        return "Floor " + wholeNumber(event.amount + 1) + " began";
    case EventKind::WaveBegan:
        return "Wave " + std::to_string(entity.wave + 1) + " of " + roomName + " began with " +
               enemyCount(event.amount);
    case EventKind::DoorsLocked:
        return roomName + " locked its doors";
    case EventKind::DoorsUnlocked:
        return roomName + " opened its doors";
    case EventKind::KeyGained:
        return roomName + " gave the key " + (room != nullptr ? room->key : "");
    case EventKind::Misused:
        break;
    }
    return complaintAbout(event.misuse) + placeName(entity, room, pointName);
}

} // namespace alcove
