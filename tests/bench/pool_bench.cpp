// Despawn one of 1,000 live enemies, picked at random, and spawn another with fresh state.

#include <alcove/pool.hpp>
#include <alcove/random.hpp>

#include <benchmark/benchmark.h>
#include <boost/pool/pool.hpp>

#include <array>
#include <memory>
#include <queue>
#include <unordered_map>

namespace {

constexpr std::size_t liveCount = 1000;

struct Monster {
    double health = 30;
    std::array<double, 6> motion{};
    std::size_t room = 0;
};

/// `replace(held)` despawns what `held` names and sets it to a new spawn.
template <class Held, class Replace>
void churn(benchmark::State& state, std::vector<Held>& live, Replace replace) {
    std::array<std::uint16_t, 4096> picks{};
    alcove::Random random(1);
    for (std::uint16_t& pick : picks) {
        pick = static_cast<std::uint16_t>(random.below(liveCount));
    }
    std::size_t turn = 0;
    for ([[maybe_unused]] auto iteration : state) {
        replace(live[picks[turn++ % picks.size()]]);
        benchmark::ClobberMemory();
    }
}

template <class Spawn>
auto spawnAll(Spawn spawn) {
    std::vector<decltype(spawn())> live(liveCount);
    std::ranges::generate(live, spawn);
    return live;
}

void alcovePoolChecked(benchmark::State& state, alcove::Overflow overflow) {
    alcove::Pool pool;
    const alcove::PrefabId prefab = pool.warm("skeleton", liveCount, overflow);
    std::vector<Monster> monsters(pool.size());
    auto live = spawnAll([&] { return pool.spawn(prefab); });
    churn(state, live, [&](alcove::Handle& handle) {
        pool.despawn(handle);
        handle = pool.spawn(prefab);
        new (&monsters[handle.index]) Monster;
    });
}

void newAndDelete(benchmark::State& state) {
    auto live = spawnAll([] { return std::make_unique<Monster>(); });
    churn(state, live, [](std::unique_ptr<Monster>& monster) {
        monster.reset();
        monster = std::make_unique<Monster>();
    });
}

void boostPoolUnchecked(benchmark::State& state) {
    boost::pool<> pool(sizeof(Monster), liveCount);
    auto live = spawnAll([&] { return new (pool.malloc()) Monster; });
    churn(state, live, [&](Monster*& monster) {
        pool.free(monster);
        monster = new (pool.malloc()) Monster;
    });
}

/// The usual way in engine scripts: a queue for each prefab, and a map from each active object to its queue.
void queueAndHashMap(benchmark::State& state) {
    const std::string prefab = "skeleton";
    std::vector<Monster> monsters(liveCount);
    std::unordered_map<std::string, std::queue<Monster*>> idle;
    std::unordered_map<Monster*, std::string> active;
    for (Monster& monster : monsters) {
        idle[prefab].push(&monster);
    }
    const auto spawn = [&] {
        std::queue<Monster*>& queue = idle[prefab];
        Monster* monster = queue.front();
        queue.pop();
        active.emplace(monster, prefab);
        new (monster) Monster;
        return monster;
    };
    auto live = spawnAll(spawn);
    churn(state, live, [&](Monster*& monster) {
        const auto found = active.find(monster);
        idle[found->second].push(monster);
        active.erase(found);
        monster = spawn();
    });
}

BENCHMARK_CAPTURE(alcovePoolChecked, grow, alcove::Overflow::Grow);
BENCHMARK_CAPTURE(alcovePoolChecked, recycle, alcove::Overflow::Recycle);
BENCHMARK(newAndDelete);
BENCHMARK(boostPoolUnchecked);
BENCHMARK(queueAndHashMap);

} // namespace
