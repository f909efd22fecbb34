#include "preview/journal.hpp"
#include "document/derive.hpp"
#include "preview/pop_in_watch.hpp"

namespace alcove::editor::preview {
namespace {

ObjectRef subjectOf(const Entity& entity, const Level& level) {
    if (entity.room >= level.rooms.size()) {
        return {};
    }
    const Room& room = level.rooms[entity.room];
    if (entity.kind == EntityKind::Enemy && entity.point < room.spawns.size()) {
        return {ObjectKind::Spawn, room.spawns[entity.point].id, room.id};
    }
    return {ObjectKind::Room, room.id, {}};
}

void keepLatest(std::deque<LogEntry>& entries, const LogEntry& entry) {
    entries.push_back(entry);
    if (entries.size() > Journal::mostEntries) {
        entries.pop_front();
    }
}

} // namespace

void Journal::record(const World& world, const Event& event) {
    const Entity& entity = event.entity;
    const ObjectRef subject = subjectOf(entity, world.level());
    const std::string point = subject.kind == ObjectKind::Spawn ? localId(subject.room, subject.id) : "";
    LogEntry entry{event, describe(event, world.level(), world.pool(), point), subject, {}};
    if (event.kind == EventKind::PopIn) {
        entry.sight = SightEvidence{.enemy = world.pool().nameOf(entity.prefab),
                                    .eye = event.view.eye,
                                    .target = atHeight(entity.at, entity.elevation + entity.height / 2)};
        (entity.kind == EntityKind::Enemy ? popInCount_ : propPopInCount_) += isMetInPlay(event) ? 1 : 0;
        keepLatest(popIns_, entry);
    }
    enemiesSpawned_ += event.kind == EventKind::Spawned && entity.kind == EntityKind::Enemy ? 1 : 0;
    keepLatest(entries_, entry);
}

void Journal::sample(const World& world) {
    constexpr std::size_t mostSamples = 512;
    if (world.time() < static_cast<double>(samples_) * secondsPerSample_) {
        return;
    }
    histories_.resize(world.pool().shelfCount());
    for (PrefabId prefab = 0; prefab < histories_.size(); ++prefab) {
        histories_[prefab].resize(samples_);
        histories_[prefab].push_back(world.pool().counters(prefab));
    }
    if (++samples_ < mostSamples) {
        return;
    }
    // Of each pair the busier is kept, so that no spike is lost.
    samples_ /= 2;
    secondsPerSample_ *= 2;
    for (PoolHistory& history : histories_) {
        for (std::size_t index = 0; index < samples_; ++index) {
            history[index] = std::ranges::max(history[2 * index], history[2 * index + 1], {}, &PoolCounters::active);
        }
        history.resize(samples_);
    }
}

} // namespace alcove::editor::preview
