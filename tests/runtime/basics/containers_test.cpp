#include <alcove/random.hpp>
#include <alcove/shared_list.hpp>
#include <alcove/spatial_grid.hpp>

#include <gmock/gmock.h>

#include <set>

namespace alcove {
namespace {

TEST(SharedList, BehavesLikeAVectorAndNeverChangesItsCopies) {
    Random random(1);
    SharedList<int> list;
    std::vector<int> model;
    std::vector<std::pair<SharedList<int>, std::vector<int>>> history;
    for (int step = 0; step < 2000; ++step) {
        const std::size_t index = random.below(model.size() + 1);
        const auto place = model.begin() + static_cast<std::ptrdiff_t>(index);
        if (index == model.size() || random.chance(0.5)) {
            list.insert(index, step);
            model.insert(place, step);
        } else if (random.chance(0.5)) {
            list.erase(index);
            model.erase(place);
        } else {
            list.edit(index) = *place = step;
        }
        history.emplace_back(list, model);
    }
    for (const auto& [copy, expected] : history) {
        ASSERT_TRUE(std::ranges::equal(copy, expected));
    }
}

TEST(SharedList, ChangesNameOnlyWhatAnEditTouched) {
    SharedList<int> before;
    for (int item = 0; item < 1000; ++item) {
        before.push_back(item);
    }
    SharedList<int> after = before;
    after.erase(3);
    after.edit(700) = -1;

    using testing::Pointee;
    EXPECT_THAT(after.changesSince(before).removed, testing::ElementsAre(Pointee(3), Pointee(701)));
    EXPECT_THAT(after.changesSince(before).added, testing::ElementsAre(Pointee(-1)));
    EXPECT_EQ(&after[500], &before[501]);
}

TEST(SpatialGrid, FindsEachOverlapOnceAtEveryScale) {
    Random random(2);
    const auto randomBox = [&] {
        const Vec2 corner{random.uniform(-300, 300), random.uniform(-300, 300)};
        return Box{corner, corner + Vec2{random.unit(), random.unit()} * std::pow(10, random.uniform(-1, 3))};
    };
    std::vector<Box> boxes(2000);
    std::ranges::generate(boxes, randomBox);
    SpatialGrid<std::size_t> grid;
    for (std::size_t item = 0; item < boxes.size(); ++item) {
        grid.insert(boxes[item], item);
    }
    for (std::size_t item = 0; item < boxes.size(); item += 3) {
        grid.remove(boxes[item], item);
    }

    for (int query = 0; query < 200; ++query) {
        const Box box = randomBox();
        std::multiset<std::size_t> found;
        grid.forEach(box, [&](std::size_t item) { found.insert(item); });
        for (std::size_t item = 0; item < boxes.size(); ++item) {
            ASSERT_EQ(found.count(item), item % 3 != 0 && boxes[item].overlaps(box) ? 1U : 0U);
        }
    }
}

} // namespace
} // namespace alcove
