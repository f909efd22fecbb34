#include "world/world_state.hpp"

namespace alcove {

WorldState::WorldState(std::uint64_t worldSeed, WorldHost* worldHost)
    : seed(worldSeed), host(worldHost != nullptr ? worldHost : &idleHost) {}

View WorldState::currentView() const {
    return pose.camera ? *pose.camera : placeCamera(index(), pose.at, pose.yaw, pose.pitch, pose.stance);
}

void WorldState::emit(Event event) {
    event.time = time;
    const Entity& subject = event.entity;

    // Names rather than indices, so that the hash does not depend on the order of the level's lists.
    eventHash.add(static_cast<std::uint64_t>(event.kind)).add(static_cast<std::uint64_t>(event.cause));
    eventHash.addText(subject.prefab == noIndex ? std::string_view() : pool.nameOf(subject.prefab));
    eventHash.addText(subject.room == noIndex ? std::string_view() : level().rooms[subject.room].id);
    eventHash.addNumber(time).addNumber(event.amount).addNumber(subject.at.x).addNumber(subject.at.y);
    addElevation(eventHash, subject);
    pendingEvents.push_back(event);
}

void WorldState::emitForRoom(EventKind kind, Cause cause, std::uint32_t room, double amount) {
    emit({.kind = kind,
          .cause = cause,
          .entity = {.room = room, .at = player.at, .elevation = player.elevation},
          .amount = amount});
}

void WorldState::onCreate(PrefabId prefab, std::uint32_t slot) {
    entities.emplace_back();
    residentOf.push_back(noIndex);
    host->onCreate(pool.nameOf(prefab), slot);
}

void WorldState::onDespawn(Handle handle, bool recycled) {
    if (recycled) {
        letGo(*this, handle, Cause::Recycled);
    }
}

void WorldState::onMisuse(Misuse misuse) {
    emit({.kind = EventKind::Misused, .misuse = misuse});
}

} // namespace alcove
