#include <alcove/debris.hpp>

#include <gtest/gtest.h>

namespace alcove::test {
namespace {

TEST(Debris, NeverExceedsItsCaps) {
    DebrisBudget budget;
    for (int blast = 0; blast < 100; ++blast) {
        for (const DebrisKind kind : {DebrisKind::BuildingChunk, DebrisKind::Limb, DebrisKind::EnvironmentBit}) {
            ASSERT_EQ(budget.kindAt(budget.take(kind).handle.index), kind);
        }
    }
    EXPECT_EQ(budget.counters(DebrisKind::BuildingChunk).active, 30);
    EXPECT_EQ(budget.counters(DebrisKind::Limb).active, 12);
    EXPECT_EQ(budget.counters(DebrisKind::EnvironmentBit).active, 6);
    EXPECT_EQ(budget.size(), 48);
    budget.releaseAll();
    EXPECT_EQ(budget.activeCount(), 0);
}

TEST(Debris, RecyclesTheOldestOfTheKind) {
    DebrisBudget budget({.limbs = 2});
    const DebrisBody first = budget.take(DebrisKind::Limb);
    const DebrisBody second = budget.take(DebrisKind::Limb);
    const DebrisBody third = budget.take(DebrisKind::Limb);
    EXPECT_FALSE(second.recycled);
    EXPECT_TRUE(third.recycled);
    EXPECT_EQ(third.handle.index, first.handle.index);
    EXPECT_NE(budget.release(first.handle), Misuse::None);
    EXPECT_TRUE(budget.isActive(third.handle));
}

TEST(Debris, ACapOfZeroGivesNoBody) {
    const DebrisBody body = DebrisBudget({.limbs = 0}).take(DebrisKind::Limb);
    EXPECT_FALSE(body.handle);
    EXPECT_FALSE(body.recycled);
}

} // namespace
} // namespace alcove::test
