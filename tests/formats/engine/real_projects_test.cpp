// Other people's projects. FACTS.md beside them has positions that were worked out by readers of its own.

#include "formats/engine/projects.hpp"

#include <alcove/random.hpp>
#include <alcove/text_file.hpp>

#include <regex>

namespace alcove::test {
namespace {

struct Fact {
    std::string path;
    std::string kind;
    std::vector<Vec3> points; ///< A position, or a box's corners; for a grid, the cell and its position.
};

struct Sample {
    std::string project;
    std::string scene;
    std::vector<Fact> facts;
};

Fact factIn(const std::string& row) {
    static const std::regex head(R"(\| `([^`]*)` \| ([^|]*)\|)");
    static const std::regex point(R"(\((-?[\d.]+), (-?[\d.]+), (-?[\d.]+)\))");
    std::smatch cells;
    std::regex_search(row, cells, head);
    Fact fact{cells[1], cells[2]};
    for (auto found = std::sregex_iterator(row.begin(), row.end(), point); found != std::sregex_iterator(); ++found) {
        fact.points.push_back({std::stod((*found)[1]), std::stod((*found)[2]), std::stod((*found)[3])});
    }
    return fact;
}

class RealProjects : public testing::Test {
protected:
    void SetUp() override {
        if (!exists(folder)) {
            GTEST_SKIP() << "needs " << folder;
        }
        std::istringstream lines(readBytes(folder / "FACTS.md"));
        std::string project;
        for (std::string line; std::getline(lines, line);) {
            if (line.starts_with("## ")) {
                project = line.substr(3);
            } else if (line.starts_with("### ")) {
                samples.push_back({project, line.substr(4)});
            } else if (line.starts_with("| `")) {
                samples.back().facts.push_back(factIn(line));
            }
        }
        ASSERT_FALSE(samples.empty());
    }

    std::filesystem::path folder = sharedFolder() / "engines";
    std::vector<Sample> samples;
};

Box3 worldBoundsOf(const engine::Object& object, const engine::Part& part) {
    TriangleMesh placed;
    for (const auto& piece : part.mesh->parts) {
        placed.append(piece.shape, object.world * part.transform);
    }
    return placed.bounds();
}

bool bearsOut(const engine::Object& object, const Fact& fact) {
    constexpr double tolerance = 0.002;
    const auto isClose = [](Vec3 a, Vec3 b) {
        return std::max({std::abs(a.x - b.x), std::abs(a.y - b.y), std::abs(a.z - b.z)}) <= tolerance;
    };
    if (fact.points.size() == 1) {
        return isClose(object.world.origin(), fact.points[0]);
    }
    // The graph holds the result of CSG and not its operands, each of which is a box about its node.
    if (object.type.starts_with("CSG")) {
        return isClose(object.world.origin(), (fact.points[0] + fact.points[1]) / 2);
    }
    return std::ranges::any_of(object.parts, [&](const engine::Part& part) {
        if (object.type == "GridMap") {
            // A library that cannot be read has no cells to compare.
            return part.mesh == nullptr || isClose(object.world.point(part.transform.origin()), fact.points[1]);
        }
        const Box3 bounds = part.mesh != nullptr ? worldBoundsOf(object, part) : Box3();
        return part.kind != engine::Part::Kind::Drawn && isClose(bounds.min, fact.points[0]) &&
               isClose(bounds.max, fact.points[1]);
    });
}

TEST_F(RealProjects, HaveEveryPositionInTheFacts) {
    for (const Sample& sample : samples) {
        const auto source = engine::loadEngineSource(folder / sample.project / sample.scene);
        const engine::Graph& graph = source.map.engine->graph;
        std::multimap<std::string, const engine::Object*> objects;
        for (std::size_t index = 0; index < graph.objects.size(); ++index) {
            const engine::Object& object = graph.objects[index];
            objects.emplace(
                object.type.empty() && sample.project.starts_with("unity") ? graph.pathOf(index) : object.id, &object);
        }
        for (const Fact& fact : sample.facts) {
            const auto [first, last] = objects.equal_range(fact.path);
            EXPECT_TRUE(std::any_of(first, last, [&](const auto& entry) { return bearsOut(*entry.second, fact); }))
                << sample.scene << ": " << fact.path << ", " << fact.kind << (first == last ? " is missing" : "");
        }
    }
}

std::vector<Vec3> allSpawnPlaces(const Level& level) {
    std::map<std::string, Vec3> byId;
    for (const Room& room : level.rooms) {
        for (const Spawn& spawn : room.spawns) {
            byId[spawn.id] = baseOf(room, spawn);
        }
    }
    std::vector<Vec3> places;
    std::ranges::transform(byId, std::back_inserter(places), [](const auto& entry) { return entry.second; });
    return places;
}

TEST_F(RealProjects, GiveBackEverySpawnWhereItWasMovedTo) {
    Random random(13);
    std::size_t moved = 0;
    for (const Sample& sample : samples) {
        SCOPED_TRACE(sample.scene);
        const ProjectCopy project(folder / sample.project);
        Level level = project.import(sample.scene).level;
        EXPECT_THAT(applyEdits(level).files, testing::IsEmpty());
        for (std::size_t room = 0; room < level.rooms.size(); ++room) {
            for (Spawn& spawn : level.rooms.edit(room).spawns) {
                spawn.at += Vec2{random.between(-200, 200) / 100.0, random.between(-200, 200) / 100.0};
                spawn.facing = random.between(-180, 180);
                ++moved;
            }
        }
        EXPECT_THAT(applyEdits(level).notWritten, testing::IsEmpty());
        const std::vector<Vec3> wanted = allSpawnPlaces(level);
        const std::vector<Vec3> read = allSpawnPlaces(project.import(sample.scene).level);
        ASSERT_EQ(read.size(), wanted.size());
        for (std::size_t index = 0; index < read.size(); ++index) {
            EXPECT_THAT(read[index], isNear(wanted[index]));
        }
    }
    EXPECT_GT(moved, 200);
}

} // namespace
} // namespace alcove::test
