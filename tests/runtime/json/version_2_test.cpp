#include <alcove/level_index.hpp>
#include <alcove/level_io.hpp>

#include <gmock/gmock.h>

namespace alcove::test {
namespace {

using testing::HasSubstr;
using testing::Not;

Level levelOfVersion(int version, const std::string& members) {
    return parseLevel(R"({"format": "alcove-level", "version": )" + std::to_string(version) + ", " + members + "}",
                      "a.json");
}

std::string refusalOfMembers(const std::string& members) {
    try {
        levelOfVersion(2, members);
    } catch (const InputError& error) {
        return error.what();
    }
    return "accepted";
}

const std::string sail = R"("meshes": [{"id": "sail", "vertices": [0,0,0, 1,0,0, 1,0,3], "triangles": [0,1,2]}])";

TEST(Version2, EveryFieldIsReadAndWrittenAgain) {
    const Level level = levelOfVersion(2, sail + R"(, "ground": false,
        "player": {"start": [1, 2], "elevation": 0.5, "height": 1.6, "stepHeight": 0.3, "maxSlope": 30},
        "camera": {"eyeRange": [1.0, 2.6]},
        "structures": [{"id": "s", "mesh": "sail", "transform": [1,0,0,4, 0,1,0,2, 0,0,1,0], "oneSided": true}],
        "rooms": [{"id": "gallery", "elevation": 4, "height": 3, "outline": [[0,0], [8,0], [8,6], [0,6]],
                   "floor": true, "ceiling": true, "windows": [{"id": "w", "span": [[8,1], [8,2]]}],
                   "fixtures": [{"id": "f", "kind": "stairs", "at": [3, 3]}],
                   "doors": [{"id": "d", "span": [[2,0], [4,0]]}],
                   "spawns": [{"id": "s1", "at": [7, 5], "elevation": 5.2}]}],
        "walls": [{"id": "rail", "points": [[0,6], [8,6]], "room": "gallery"}])");
    const Room& gallery = level.rooms[0];
    EXPECT_EQ(elevationOf(gallery, gallery.doors[0]), 4);
    EXPECT_EQ(elevationOf(gallery, gallery.spawns[0]), 5.2);
    EXPECT_EQ(RoomElevations(level).of(level.walls[0]), 4);
    EXPECT_EQ(level.camera.eyeHeights(), (HeightRange{1, 2.6}));
    EXPECT_EQ(level.structures[0].transform.point(level.meshes[0].shape.vertices[2]), (Vec3{5, 2, 3}));
    EXPECT_THAT(levelToText(level), HasSubstr(R"("version": 2)"));
    EXPECT_EQ(parseLevel(levelToText(level), "again.json"), level);
}

TEST(Version2, IsWrittenOnlyWhenItIsNeeded) {
    Level level = levelOfVersion(2, R"("rooms": [{"id": "r", "outline": [[0,0], [8,0], [8,6]], "elevation": 0,
                                                  "torches": [{"id": "t", "at": [7, 1]}]}])");
    EXPECT_THAT(levelToText(level), HasSubstr(R"("version": 1)"));
    level.rooms.edit(0).torches[0].elevation = 1;
    EXPECT_THAT(levelToText(level), HasSubstr(R"("version": 2)"));
}

TEST(Version2, AVersion1FilesOwnKeysNeverBecomeFields) {
    Level level = levelOfVersion(1, R"("ground": "mud",
        "rooms": [{"id": "r", "outline": [[0,0], [8,0], [8,6]], "elevation": 300, "height": "tall"}])");
    EXPECT_EQ(level.rooms[0].elevation, 0);
    EXPECT_EQ(parseLevel(levelToText(level), "again.json"), level);
    EXPECT_THAT(levelToText(level), Not(HasSubstr("(version 1)")));

    level.player.stepHeight = 0.2;
    const std::string upgraded = levelToText(level);
    EXPECT_THAT(upgraded, HasSubstr(R"x("elevation (version 1)": 300)x"));
    EXPECT_THAT(upgraded, HasSubstr(R"x("ground (version 1)": "mud")x"));
    EXPECT_EQ(parseLevel(upgraded, "again.json").rooms[0].elevation, 0);
}

TEST(Version2, BadMeshesAreRefusedByPlaceAndCause) {
    const auto mesh = [](const std::string& vertices, const std::string& triangles) {
        return refusalOfMembers(R"("meshes": [{"id": "m", "vertices": )" + vertices + R"(, "triangles": )" + triangles +
                                "}]");
    };
    EXPECT_THAT(mesh("[0,0,0, 1,0,0, 1,0,3]", "[0,1,3]"),
                HasSubstr("a.json: meshes[0].triangles[2]: there is no vertex 3"));
    EXPECT_THAT(mesh("[0,0,0, 1,0,0, 1,0,3]", "[0,1,-1]"), HasSubstr("meshes[0].triangles[2]"));
    EXPECT_THAT(mesh("[0,0,0, 1,0,0, 1,0,3]", "[0,1,1.5]"), HasSubstr("meshes[0].triangles[2]"));
    EXPECT_THAT(mesh("[0,0,0, 1,0]", "[]"), HasSubstr("meshes[0].vertices: expected three numbers"));
    EXPECT_THAT(mesh("[0,0,null]", "[]"), HasSubstr("meshes[0].vertices[2]: expected a number"));
    EXPECT_THAT(mesh("[0,0,1e30]", "[]"), HasSubstr("meshes[0].vertices[2]"));

    const auto placed = [](const std::string& transform) {
        return refusalOfMembers(sail + R"(, "structures": [{"id": "s", "mesh": "sail", "transform": )" + transform +
                                "}]");
    };
    EXPECT_THAT(placed("[1,0,0,0, 0,1,0,0, 0,0,0,0]"), HasSubstr("structures[0].transform: it flattens"));
    EXPECT_THAT(placed("[1,0,0, 0,1,0, 0,0,1]"), HasSubstr("three rows of four"));
    EXPECT_THAT(placed("[1,0,0,0, 0,1,0,0, 0,0,900000,0]"), HasSubstr("reaches further"));
    EXPECT_EQ(placed("[-1,0,0,0, 0,1,0,0, 0,0,1,0]"), "accepted");
    EXPECT_THAT(refusalOfMembers(R"("camera": {"eyeRange": [2, 1]})"), HasSubstr("camera.eyeRange: the lower"));
}

TEST(Version2, InstancingCannotPassTheLimitOnTriangles) {
    Level level;
    level.meshes.push_back({"big", {{{0, 0, 0}}, std::vector<TriangleMesh::Corners>(limits::placedTriangles / 100)}});
    for (int copy = 0; copy <= 100; ++copy) {
        level.structures.push_back({std::to_string(copy), "big"});
    }
    EXPECT_THAT([&] { validateLevel(level); }, testing::ThrowsMessage<InputError>(HasSubstr("limit of 8000000")));
}

TEST(Structures, KeepTheirFrontWhenMirroredAndFollowEdits) {
    Level level = levelOfVersion(2, sail + R"(, "structures": [{"id": "s", "mesh": "sail", "oneSided": true}])");
    LevelIndex index(level);
    const auto hides = [&](double x, double fromY) {
        return index.structures().firstHit({x, fromY, 0.5}, {x, -fromY, 0.5}, Blocking::Sight).has_value();
    };
    EXPECT_TRUE(hides(0.8, -1));
    EXPECT_FALSE(hides(0.8, 1));
    level.structures.edit(0).transform = Affine::scaling({-1, 1, 1});
    index.update(level);
    EXPECT_FALSE(hides(0.8, -1));
    EXPECT_TRUE(hides(-0.8, -1));
    EXPECT_FALSE(hides(-0.8, 1));
    level.meshes.clear();
    index.update(level);
    EXPECT_FALSE(hides(-0.8, -1));
}

} // namespace
} // namespace alcove::test
