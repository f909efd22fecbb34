#include "preview/simulate/run_record.hpp"

#include "preview/simulate/bot.hpp"

#include <alcove/encounter.hpp>

#include <algorithm>
#include <utility>

namespace alcove::editor::preview {
namespace {

/// Threat is the summed attack damage of the living enemies within the fog's cutoff of the player.
class ThreatMeter {
public:
    void add(const Entity& enemy, double damage) {
        // A dash through a vast level leaves thousands alive, all but the latest far behind.
        constexpr std::size_t mostWatched = 512;
        if (watched_.size() == mostWatched) {
            watched_.erase(watched_.begin());
        }
        watched_.emplace_back(enemy.handle, damage);
    }

    void sample(const World& world, double metres) {
        std::erase_if(watched_, [&](const auto& enemy) { return world.find(enemy.first) == nullptr; });
        double threat = 0;
        for (const auto& [handle, damage] : watched_) {
            const double away = distance(world.find(handle)->feet(), world.player().feet());
            threat += away <= world.level().fog.cutoff ? damage : 0;
        }
        if (changes_.empty() || changes_.back().second != threat) {
            changes_.emplace_back(metres, threat);
        }
    }

    /// The highest threat in each equal length of the route.
    std::array<double, threatSamples> profile(double metres) const {
        const auto binOf = [&](double walked) {
            const double share = metres > 0 ? walked / metres : 0;
            return std::min(static_cast<std::size_t>(share * threatSamples), threatSamples - 1);
        };
        std::array<double, threatSamples> bins{};
        for (std::size_t change = 0; change < changes_.size(); ++change) {
            const auto [from, threat] = changes_[change];
            const double until = change + 1 < changes_.size() ? changes_[change + 1].first : metres;
            for (std::size_t bin = binOf(from); bin <= binOf(until); ++bin) {
                bins.at(bin) = std::max(bins.at(bin), threat);
            }
        }
        return bins;
    }

private:
    std::vector<std::pair<Handle, double>> watched_;
    std::vector<std::pair<double, double>> changes_; ///< Metres walked, and the threat from there on.
};

class Recorder {
public:
    void hear(const World& world, std::span<const Event> events) {
        // A teleport takes no time, and is not walked.
        if (std::exchange(lastTime_, world.time()) < world.time()) {
            record_.metres += distance(lastAt_, world.player().at);
        }
        lastAt_ = world.player().at;
        for (const Event& event : events) {
            hear(world, event);
        }
        threat_.sample(world, record_.metres);
    }

    RunRecord finish(const Walker& walker) {
        const World& world = walker.world();
        record_.hash = world.eventHash();
        record_.seconds = world.time();
        record_.restarts = walker.restarts();
        record_.threat = threat_.profile(record_.metres);
        for (PrefabId prefab = 0; prefab < world.pool().shelfCount(); ++prefab) {
            const PoolCounters counters = world.pool().counters(prefab);
            PoolRecord& pool = record_.pools[world.pool().nameOf(prefab)];
            pool.counters = counters;
            pool.demand = counters.peak;
        }
        if (walker.streamer()) {
            record_.streaming = walker.streamer()->counters();
        }
        return std::move(record_);
    }

private:
    void hear(const World& world, const Event& event) {
        const Entity& entity = event.entity;
        if (event.kind == EventKind::RoomWoke) {
            record_.rooms.try_emplace(entity.room);
        } else if (event.kind == EventKind::RoomShort) {
            record_.rooms[entity.room].wasShort = true;
        } else if (event.kind == EventKind::PopIn && entity.kind != EntityKind::Enemy) {
            ++record_.propPopIns;
        } else if (event.kind == EventKind::PopIn) {
            ++(isMetInPlay(event) ? record_.popIns[{entity.room, entity.point}] : record_.popInsApart);
        } else if (event.kind == EventKind::Spawned && entity.kind == EntityKind::Enemy) {
            countEnemy(world, event);
        } else if (event.kind == EventKind::Despawned && entity.kind == EntityKind::Enemy) {
            --alive_;
        }
    }

    void countEnemy(const World& world, const Event& event) {
        const Level& level = world.level();
        const std::string& id = world.pool().nameOf(event.entity.prefab);
        record_.mostAlive = std::max(record_.mostAlive, ++alive_);
        threat_.add(event.entity, findById(level.catalog.enemies, id)->damage);
        if (event.cause != Cause::Restored) {
            ++record_.rooms[event.entity.room].enemies;
            ++record_.pools[id].spawned;
            const Room& room = level.rooms[event.entity.room];
            const Territory* table =
                tableOf(level.catalog, room, event.entity.wave != noIndex ? &room.waves[event.entity.wave] : nullptr);
            ++record_.spawned[{table != nullptr ? table->id : "", id}];
        }
    }

    RunRecord record_;
    ThreatMeter threat_;
    Vec2 lastAt_;
    double lastTime_ = 0;
    int alive_ = 0;
};

RunRecord playOn(const Course& course, const Level& level, std::uint64_t seed, Route route,
                 const Assumptions& assumptions, Progress* progress) {
    Recorder recorder;
    Walker walker(course, level, seed, assumptions, [&](const World& world, std::span<const Event> events) {
        recorder.hear(world, events);
        if (progress != nullptr && !events.empty()) {
            progress->report(progress->fraction()); // Only to notice a cancel during a long run.
        }
    });
    walkRoute(walker, course, route, seed, assumptions);
    return recorder.finish(walker);
}

} // namespace

RunRecord playRun(const Course& course, std::uint64_t seed, Route route, const Assumptions& assumptions,
                  Progress* progress) {
    RunRecord record = playOn(course, course.level(), seed, route, assumptions, progress);
    record.seed = seed;
    for (std::uint32_t room = 0; room < course.level().rooms.size(); ++room) {
        if (!course.standIn(room)) {
            record.outOfReach.push_back(room);
        }
    }

    // A pool that refuses or recycles hides how much was asked of it. The same run with growing pools shows that.
    const auto ranOut = [](const auto& pool) {
        return pool.second.counters.refused + pool.second.counters.recycled > 0;
    };
    if (std::ranges::any_of(record.pools, ranOut)) {
        Level unlimited = course.level();
        unlimited.catalog.pools.clear();
        for (const auto& [prefab, pool] : playOn(course, unlimited, seed, route, assumptions, progress).pools) {
            record.pools[prefab].demand = std::max(record.pools[prefab].demand, pool.demand);
            record.pools[prefab].spawned = pool.spawned;
        }
    }
    return record;
}

void addOtherRoutes(RunRecord& record, const Course& course, const Assumptions& assumptions, Progress* progress) {
    // What a room draws does not depend on the route, so with nothing lent back the worst route is known already.
    if (!course.level().spawning.despawnDistance) {
        for (auto& [prefab, pool] : record.pools) {
            pool.demand = std::max(pool.demand, pool.spawned);
        }
        return;
    }
    for (const auto& [prefab, pool] : playRun(course, record.seed, Route::Dash, assumptions, progress).pools) {
        record.pools[prefab].demand = std::max(record.pools[prefab].demand, pool.demand);
    }
}

} // namespace alcove::editor::preview
