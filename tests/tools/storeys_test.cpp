#include "analysis/storey_plan.hpp"
#include "document/derive.hpp"

#include <gtest/gtest.h>

namespace alcove::editor {
namespace {

double lengthOf(const std::vector<Segment>& lines) {
    double sum = 0;
    std::ranges::for_each(lines, [&](const Segment& line) { sum += line.length(); });
    return sum;
}

TEST(Storeys, UnevenFloorsAreOneStoreyUntilOneFitsUnderAnother) {
    Level level;
    EXPECT_EQ(storeysOf(level), std::vector{Storey()});
    for (const double z : {0.0, -1.0, 0.5, 4.0, 3.5}) {
        level.rooms.push_back({.outline = rectangle({{0, 0}, {10, z == 0 || z == 4 ? 20.0 : 5.0}}), .elevation = z});
    }
    const std::vector<Storey> storeys = storeysOf(level);
    EXPECT_EQ(storeys, (std::vector<Storey>{{0, -Box3::endless, 3}, {4, 3, Box3::endless}}));
    EXPECT_EQ(storeyAt(storeys, -50), 0U);
    EXPECT_EQ(storeyAt(storeys, 3), 1U);
    EXPECT_EQ(storeysOf(level, -5).size(), 3U);
}

TEST(Storeys, APlanShowsFloorsWallsStepsAndDropsButNoRoof) {
    Level level{.ground = false};
    TriangleMesh house = TriangleMesh::prism(rectangle({{0, 0}, {10, 10}}), -1, 0);
    house.append(TriangleMesh::prism(rectangle({{1, 1}, {2, 2}}), 0, 3));     // A pillar,
    house.append(TriangleMesh::prism(rectangle({{5, 5}, {7, 7}}), 0, 0.2));   // a step
    house.append(TriangleMesh::prism(rectangle({{0, 0}, {10, 10}}), 3, 3.2)); // and the roof.
    level.meshes = {{"house", house}};
    level.structures = {{.id = "house", .mesh = "house"}};
    level.rooms = {{.id = "hall", .outline = rectangle({{0, 0}, {10, 10}})}};
    const StoreyPlan plan = planOf(LevelIndex(level), storeysOf(level).front());
    EXPECT_EQ(plan.floors.size(), 4U);
    EXPECT_EQ(plan.floors.back().a.z, 0.2);
    EXPECT_NEAR(lengthOf(plan.walls), 4, 1e-9);
    EXPECT_NEAR(lengthOf(plan.steps), 8, 1e-9);
    EXPECT_NEAR(lengthOf(plan.drops), 40, 1e-9);
}

} // namespace
} // namespace alcove::editor
