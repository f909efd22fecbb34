// The enemies that a waking room or a wave draws.

#include "world/draws.hpp"

namespace alcove {
namespace {

class EnemyDraw {
public:
    EnemyDraw(WorldState& state, std::uint32_t index, std::uint32_t wave)
        : state_(state), catalog_(state.level().catalog), index_(index), room_(state.level().rooms[index]),
          waveIndex_(wave), wave_(wave != noIndex ? &room_.waves[wave] : nullptr),
          scaling_(state.level().spawning, state.floor), random_(streamFor(state, room_, Stream::Enemies, wave_)) {}

    void draw() {
        if (const Territory* territory = tableOf(catalog_, room_, wave_)) {
            drawFrom(*territory);
        } else {
            takeNamed(wave_ != nullptr ? wave_->enemies : room_.enemies);
        }
    }

private:
    // The enemy is drawn first and a point found for it second. The other way round, an enemy that only a few points
    // allow would turn up far less often than its weight says.
    void drawFrom(const Territory& territory) {
        const std::vector<TableRow>& rows = territory.enemies;
        reportUnknownRows(state_, index_, rows, catalog_.enemies);
        const int count = scaling_.count(random_.between(std::max(0, territory.density.min), territory.density.max));
        dealPoints();
        const auto weightOf = [&](std::size_t row) {
            const bool known = findById(catalog_.enemies, rows[row].prefab) != nullptr;
            return known && pointFor(rows[row].prefab) != state_.points.end() ? scaling_.weight(rows[row]) : 0;
        };
        for (int drawn = 0; drawn < count; ++drawn) {
            const auto row = random_.weighted(rows.size(), weightOf);
            if (!row) {
                return;
            }
            add(*findById(catalog_.enemies, rows[*row].prefab));
        }
    }

    /// Those that are particular about their points choose first, so that no guard takes the boss's.
    void takeNamed(const std::vector<std::string>& names) {
        dealPoints();
        for (const bool particular : {true, false}) {
            for (const std::string& name : names) {
                const auto refusesIt = [&](const Spawn& spawn) { return !allows(spawn, name); };
                if (std::ranges::any_of(room_.spawns, refusesIt) == particular) {
                    take(name);
                }
            }
        }
    }

    void take(const std::string& name) {
        // A wave's enemies can come one after another from the same point.
        if (wave_ != nullptr && pointFor(name) == state_.points.end()) {
            dealPoints();
        }
        if (const Enemy* enemy = findById(catalog_.enemies, name); enemy == nullptr) {
            reportUnknownPrefab(state_, index_);
        } else if (pointFor(name) != state_.points.end()) {
            add(*enemy);
        }
    }

    void dealPoints() {
        shufflePoints(state_, room_.spawns.size(), random_);
        std::erase_if(state_.points,
                      [&](std::uint32_t point) { return !isPointOf(room_.waves, wave_, room_.spawns[point]); });
    }

    std::vector<std::uint32_t>::iterator pointFor(std::string_view enemy) const {
        return std::ranges::find_if(state_.points,
                                    [&](std::uint32_t free) { return allows(room_.spawns[free], enemy); });
    }

    void add(const Enemy& kind) {
        const auto point = pointFor(kind.id);
        const Spawn& spawn = room_.spawns[*point];
        Entity enemy = newEnemy(state_, kind);
        enemy.health = enemy.maxHealth = scaling_.health(kind.health);
        enemy.wave = waveIndex_;
        enemy.orders = wave_ != nullptr ? wave_->orders : room_.orders;
        addResident(state_, index_, enemy, *point, baseOf(room_, spawn), spawn.facing);
        ++state_.rooms[index_].status.waiting;
        state_.points.erase(point);
    }

    WorldState& state_;
    const Catalog& catalog_;
    std::uint32_t index_;
    const Room& room_;
    std::uint32_t waveIndex_;
    const Wave* wave_;
    Scaling scaling_;
    Random random_;
};

} // namespace

Entity newEnemy(WorldState& state, const Enemy& enemy) {
    return {.kind = EntityKind::Enemy,
            .prefab = state.pool.shelfFor(enemy.id),
            .radius = enemy.radius,
            .height = enemy.height,
            .health = enemy.health,
            .maxHealth = enemy.health};
}

std::size_t mostEnemiesOf(const WorldState& state, const Room& room) {
    const Scaling scaling(state.level().spawning, state.floor);
    const auto mostIn = [&](const Wave* wave, const std::vector<std::string>& named) {
        const Territory* table = tableOf(state.level().catalog, room, wave);
        return table != nullptr
                   ? mostOf({scaling.count(table->density.min), scaling.count(table->density.max)}, room.spawns.size())
                   : named.size();
    };
    std::size_t most = mostIn(nullptr, room.enemies);
    for (const Wave& wave : room.waves) {
        most += mostIn(&wave, wave.enemies);
    }
    return most;
}

void drawEnemies(WorldState& state, std::uint32_t room, std::uint32_t wave) {
    EnemyDraw(state, room, wave).draw();
}

} // namespace alcove
