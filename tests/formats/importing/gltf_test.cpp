#include "formats/gltf/mesh_slices.hpp"
#include "formats/importing/into_project.hpp"
#include "formats/importing/referee.hpp"

namespace alcove::test {
namespace {

using namespace testing;
using editor::imports::cutIntoWalls;
using editor::imports::Mesh;
using editor::imports::Shape;

/// An upright quad that faces the right of `from` to `to`.
void addUprightQuad(Mesh& mesh, Vec2 from, Vec2 to, double bottom, double top) {
    mesh.push_back({atHeight(from, bottom), atHeight(to, bottom), atHeight(to, top)});
    mesh.push_back({atHeight(from, bottom), atHeight(to, top), atHeight(from, top)});
}

void addUprightBox(Mesh& mesh, const Polygon& corners, double bottom, double top) {
    for (std::size_t index = 0; index < corners.size(); ++index) {
        addUprightQuad(mesh, edgeOf(corners, index).a, edgeOf(corners, index).b, bottom, top);
    }
}

/// The height of the tallest wall that a path north along `x` meets.
double heightMetAt(const std::vector<Shape>& walls, double x) {
    double tallest = 0;
    for (const Shape& wall : walls) {
        const Box box = boundsOf(wall.points);
        tallest = box.min.x < x && x < box.max.x ? std::max(tallest, *wall.height) : tallest;
    }
    return tallest;
}

std::string glbChunk(std::string_view type, std::string content) {
    content.resize((content.size() + 3) / 4 * 4, ' ');
    const std::size_t size = content.size();
    return std::string{static_cast<char>(size & 0xFF), static_cast<char>(size >> 8), 0, 0} + std::string(type) +
           content;
}

TEST(Gltf, CutsMeshesIntoWallsWithTheirHeights) {
    const Import made = importFixture("hall.gltf");
    const Wall* crate = findById(made.level.walls, "src-crate");
    ASSERT_NE(crate, nullptr);
    EXPECT_EQ(boundsOf(crate->points), (Box{{1.5, 3}, {2.5, 5}}));
    EXPECT_EQ(crate->height, 1);
    EXPECT_EQ(findById(made.level.walls, "src-north")->height, 3);
    EXPECT_TRUE(findById(made.level.walls, "src-east")->solid) << "a mirrored mesh is not inside out";
    EXPECT_FALSE(crossesWall(made.level, {{4, -1}, {4, 1}})) << "neither the lintel nor the door's leaf is a wall";
    EXPECT_THAT(made.report.skipped, Contains(HasSubstr("Lintel")));
}

TEST(Gltf, FindsMarkersByNameGroupAndExtras) {
    const Level level = importFixture("hall.gltf").level;
    ASSERT_EQ(level.rooms.size(), 1);
    const Room& room = level.rooms[0];
    ASSERT_THAT(room.spawns, ElementsAre(spawnAt(7, 5), spawnAt(1, 5)));
    EXPECT_THAT(room.spawns[0].allowed, ElementsAre("orc"));
    EXPECT_THAT(room.spawns[0].extras.properties, ElementsAre(Property{"health", 40.0}));
    EXPECT_THAT(room.spawns[1].allowed, ElementsAre("imp"));
    EXPECT_NEAR(room.spawns[1].facing, 0, 1e-3);
    EXPECT_THAT(*level.player.start, isAt(4, 1));
    ASSERT_EQ(room.doors.size(), 1);
    EXPECT_EQ(room.doors[0].span, (Segment{{3, 0}, {5, 0}}));
    EXPECT_THAT(room.torches.at(0).at, isAt(7, 1));
    EXPECT_EQ(room.torches.at(0).height, 2);
}

TEST(Gltf, ReadsTheBinaryContainer) {
    const std::string text = fixtureText("hall.gltf");
    const std::size_t start = text.find(R"(, "uri")");
    const std::size_t data = text.find("base64,") + 7;
    const std::size_t end = text.find('"', data);
    const std::string glb = std::string("glTF\2\0\0\0\0\0\0\0", 12) +
                            glbChunk("JSON", text.substr(0, start) + text.substr(end + 1)) +
                            glbChunk({"BIN\0", 4}, *editor::decodeBase64(text.substr(data, end - data)));
    EXPECT_EQ(importText("hall.GLB", glb).level.walls, importFixture("hall.gltf").level.walls);
    EXPECT_THAT(refusalOf("hall.glb", glb.substr(0, glb.size() - 8)), HasSubstr("cut short"));
}

TEST(Gltf, ComesInAsATemplateWithASocketAtEachOpening) {
    for (const char* doorName : {R"("Door")", R"("Lamp", "extras": {"type": "light"})"}) {
        const Level level =
            importText("hall.gltf", replaced(fixtureText("hall.gltf"), R"("Door")", doorName), {.asTemplate = true})
                .level;
        Catalog catalog;
        EXPECT_EQ(editor::imports::addImportedTemplate(catalog, level), "hall");
        EXPECT_EQ(editor::imports::addImportedTemplate(catalog, level), "hall-2");
        EXPECT_EQ(catalog.enemies.size(), 2);
        EXPECT_EQ(std::ranges::count(catalog.templates[0].walls, true, &Wall::blocksSight), 6);
        EXPECT_EQ(catalog.templates[0].room.spawns.size(), 2);
        ASSERT_THAT(catalog.templates[0].room.doors, SizeIs(1)) << doorName;
        EXPECT_NEAR(catalog.templates[0].room.doors[0].span.length(), 2, 1e-3);
    }
}

TEST(Gltf, SkipsAnUpperStoreyByName) {
    std::string text = replaced(fixtureText("hall.gltf"), R"([4, 2.6, 0], "scale": [2, 0.8, 0.4])",
                                R"([7, 3, -5], "scale": [2, 0.2, 2])");
    const Import made = importText("a.gltf", replaced(text, "[6, 0, -5]", "[6, 3.1, -5]"));
    EXPECT_EQ(spawnsOf(made.level).size(), 1);
    EXPECT_THAT(made.report.skipped, Contains(AllOf(HasSubstr("Orc.001"), HasSubstr("another storey"))));
}

TEST(Gltf, DoesNotTakeAPartOfTheLevelForTheEnemyThatItIsNamedAfter) {
    std::string text = replaced(fixtureText("hall.gltf"), R"("Enemies")", R"("Boss")");
    text = replaced(replaced(text, "Orc.001", "Spawn_Orc"), "Crate", "Guard_Tower");
    const Level level = importText("a.gltf", text).level;
    EXPECT_THAT(spawnsOf(level), ElementsAre(spawnAt(7, 5), spawnAt(1, 5)));
    EXPECT_NE(findById(level.walls, "src-guard-tower"), nullptr);
}

TEST(MeshSlices, AWallEndsAtItsWindowSill) {
    Mesh thick;
    Mesh thin;
    for (const auto& [from, to, bottom, top] :
         {std::array<double, 4>{0, 2, 0, 3}, {2, 3, 0, 1}, {2, 3, 2, 3}, {3, 5, 0, 3}}) {
        addUprightBox(thick, rectangle({{from, 0}, {to, 0.2}}), bottom, top);
        addUprightQuad(thin, {from, 0}, {to, 0}, bottom, top);
    }
    for (const Mesh& mesh : {thick, thin}) {
        const std::vector<Shape> walls = cutIntoWalls(mesh, 0);
        EXPECT_EQ(heightMetAt(walls, 1), 3);
        EXPECT_EQ(heightMetAt(walls, 2.5), 1);
        EXPECT_EQ(heightMetAt(walls, 4), 3);
    }
}

TEST(MeshSlices, APillarRisesFromItsPlinth) {
    Mesh mesh;
    addUprightBox(mesh, rectangle({{0, 0}, {3, 3}}), 0, 0.5);
    addUprightBox(mesh, rectangle({{1, 1}, {2, 2}}), 0.5, 4);
    const std::vector<Shape> walls = cutIntoWalls(mesh, 0);
    EXPECT_EQ(heightMetAt(walls, 0.5), 0.5);
    EXPECT_EQ(heightMetAt(walls, 1.5), 4);
}

TEST(MeshSlices, ASheetWithTwoSidesIsOneWall) {
    Mesh mesh;
    for (const auto& [from, to] : {Segment{{0, 0}, {4, 0}}, Segment{{4, 0}, {4, 3}}, Segment{{4, 3}, {9, 3}}}) {
        addUprightQuad(mesh, from, to, 0, 3);
        addUprightQuad(mesh, to, from, 0, 3);
    }
    const std::vector<Shape> walls = cutIntoWalls(mesh, 0);
    ASSERT_EQ(walls.size(), 1);
    EXPECT_EQ(walls[0].points.size(), 4);
}

TEST(MeshSlices, ABoxThatFacesInwardsIsARoom) {
    Mesh mesh;
    addUprightBox(mesh, {{0, 0}, {0, 4}, {4, 4}, {4, 0}}, 0, 3);
    const std::vector<Shape> walls = cutIntoWalls(mesh, 0);
    ASSERT_EQ(walls.size(), 1);
    EXPECT_FALSE(walls[0].solid);
    EXPECT_EQ(walls[0].points.size(), 5);
}

} // namespace
} // namespace alcove::test
