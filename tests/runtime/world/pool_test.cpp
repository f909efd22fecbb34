#include "allocations/allocations.hpp"

#include <alcove/pool.hpp>
#include <alcove/random.hpp>

#include <gmock/gmock.h>

#include <deque>

namespace alcove::test {
namespace {

struct PoolDiary : PoolHooks {
    void onCreate(PrefabId /*prefab*/, std::uint32_t index) override { note("create", index); }
    void onSpawn(Handle handle) override { note("spawn", handle.index); }
    void onDespawn(Handle handle, bool recycled) override { note(recycled ? "recycle" : "despawn", handle.index); }
    void onMisuse(Misuse misuse) override { misuses.push_back(misuse); }
    void note(const std::string& what, std::uint32_t index) { lines.push_back(what + " " + std::to_string(index)); }

    std::vector<std::string> lines;
    std::vector<Misuse> misuses;
};

TEST(Pool, CountsWhatItLendsAndGrows) {
    Pool pool;
    const PrefabId rat = pool.warm("rat", 2);
    EXPECT_EQ(pool.counters(rat), (PoolCounters{.idle = 2}));

    const Handle first = pool.spawn(rat);
    pool.spawn(rat);
    pool.spawn(rat);
    pool.despawn(first);
    EXPECT_EQ(pool.counters(rat), (PoolCounters{.active = 2, .idle = 1, .peak = 3, .grown = 1}));

    EXPECT_EQ(pool.spawn(rat).index, first.index);
    EXPECT_EQ(pool.counters(rat).reused, 1);
    EXPECT_EQ(pool.usesAt(first.index), 2U);
}

TEST(Pool, MakesAShelfOnDemand) {
    Pool pool;
    EXPECT_FALSE(pool.findShelf("ghost"));
    const PrefabId ghost = pool.shelfFor("ghost");
    EXPECT_TRUE(pool.spawn(ghost));
    EXPECT_EQ(pool.shelfFor("ghost"), ghost);
    EXPECT_EQ(pool.counters(ghost).grown, 1);
}

TEST(Pool, RefusesWhenFullOrWithNothingToRecycle) {
    Pool pool;
    const PrefabId rat = pool.warm("rat", 1, Overflow::Refuse);
    EXPECT_TRUE(pool.spawn(rat));
    EXPECT_FALSE(pool.spawn(rat));
    EXPECT_EQ(pool.counters(rat), (PoolCounters{.active = 1, .peak = 1, .refused = 1}));
    EXPECT_FALSE(pool.spawn(pool.warm("chunk", 0, Overflow::Recycle)));
}

TEST(Pool, TellsItsHooksInOrder) {
    PoolDiary diary;
    Pool pool(&diary);
    const PrefabId chunk = pool.warm("chunk", 1, Overflow::Recycle);
    pool.spawn(chunk);
    pool.despawn(pool.spawn(chunk));
    EXPECT_THAT(diary.lines, testing::ElementsAre("create 0", "spawn 0", "recycle 0", "spawn 0", "despawn 0"));
}

TEST(Pool, ReportsEachMisuseAndChangesNothing) {
    PoolDiary diary;
    Pool pool(&diary);
    Pool other;
    const PrefabId rat = pool.warm("rat", 1);
    const Handle foreign = other.spawn(other.warm("rat", 1));

    const Handle first = pool.spawn(rat);
    EXPECT_EQ(pool.despawn(foreign), Misuse::ForeignHandle);
    EXPECT_EQ(pool.despawn(first), Misuse::None);
    EXPECT_EQ(pool.despawn(first), Misuse::DoubledDespawn);
    const Handle second = pool.spawn(rat);
    EXPECT_EQ(pool.despawn(first), Misuse::StaleHandle);
    EXPECT_EQ(pool.despawn({}), Misuse::ForeignHandle);
    EXPECT_FALSE(pool.spawn(7));

    EXPECT_TRUE(pool.isActive(second));
    EXPECT_EQ(pool.counters(rat), (PoolCounters{.active = 1, .peak = 1, .reused = 1}));
    EXPECT_THAT(diary.misuses, testing::ElementsAre(Misuse::ForeignHandle, Misuse::DoubledDespawn, Misuse::StaleHandle,
                                                    Misuse::ForeignHandle, Misuse::UnknownPrefab));
}

TEST(Pool, RecyclesTheOldestAsAPlainQueueWould) {
    constexpr std::size_t size = 8;
    Pool pool;
    const PrefabId chunk = pool.warm("chunk", size, Overflow::Recycle);
    std::deque<Handle> queue;
    Random random(1);
    for (int turn = 0; turn < 10'000; ++turn) {
        if (!queue.empty() && random.chance(0.4)) {
            const auto doomed = queue.begin() + static_cast<std::ptrdiff_t>(random.below(queue.size()));
            ASSERT_EQ(pool.despawn(*doomed), Misuse::None);
            queue.erase(doomed);
        } else {
            queue.push_back(pool.spawn(chunk));
        }
        if (queue.size() > size) {
            ASSERT_FALSE(pool.isActive(queue.front()));
            queue.pop_front();
        }
        ASSERT_TRUE(std::ranges::all_of(queue, [&](Handle handle) { return pool.isActive(handle); }));
        ASSERT_EQ(pool.counters(chunk).active, static_cast<int>(queue.size()));
    }
}

TEST(Pool, CanTurnToRecyclingWhileObjectsAreOut) {
    Pool pool;
    const PrefabId chunk = pool.warm("chunk", 2);
    const Handle first = pool.spawn(chunk);
    const Handle second = pool.spawn(chunk);
    pool.warm("chunk", 2, Overflow::Recycle);
    const Handle third = pool.spawn(chunk);
    EXPECT_FALSE(pool.isActive(first));
    pool.spawn(chunk);
    EXPECT_FALSE(pool.isActive(second));
    EXPECT_TRUE(pool.isActive(third));
    EXPECT_EQ(pool.counters(chunk), (PoolCounters{.active = 2, .peak = 2, .reused = 2, .recycled = 2}));
}

TEST(Pool, AllocatesOnlyWhileWarming) {
    Pool pool;
    const auto cold = allocationsMade();
    pool.warm("a prefab with a name too long for a short string", 100, Overflow::Recycle);
    const auto warm = allocationsMade();
    for (int turn = 0; turn < 1000; ++turn) {
        pool.spawn(pool.shelfFor("a prefab with a name too long for a short string"));
    }
    EXPECT_EQ(allocationsMade(), warm);
    EXPECT_GT(warm, cold);
}

} // namespace
} // namespace alcove::test
