#include "document/document.hpp"
#include "document/edits/pieces.hpp"
#include "generate/city.hpp"
#include "tools/city_tools.hpp"
#include "tools/piece_grid.hpp"
#include "tools/toolbox.hpp"

#include <gtest/gtest.h>

#include <map>

namespace alcove::test {
namespace {

using namespace editor;

class CityEditing : public testing::Test {
protected:
    void drag(Tool& tool, Pointer from, Vec2 to) {
        tool.press(context(), from);
        from.at = to;
        tool.move(context(), from);
        tool.release(context(), from);
    }

    ToolContext context() {
        index.update(document.level());
        return {document, index, workspace};
    }

    Document document{generateCity({.tiles = 12, .townShare = 1, .districts = 3}).level};
    LevelIndex index;
    Workspace workspace;
};

TEST_F(CityEditing, PaintingGivesTilesAndTheirBuildingsToADistrictInOneStep) {
    const Level before = document.level();
    workspace.brush.district = "the-docks";
    drag(*makeDistrictTool(), {.at = {5, 5}}, {95, 55});

    int painted = 0;
    for (std::size_t room = 0; room < before.rooms.size(); ++room) {
        const Vec2 middle = boundsOf(before.rooms[room].outline).centre();
        const bool inside = middle.x < 100 && middle.y < 60 && !before.rooms[room].final;
        EXPECT_EQ(document.level().rooms[room].territory, inside ? "hulks" : before.rooms[room].territory);
        painted += inside ? 1 : 0;
    }
    EXPECT_GT(painted, 5);
    EXPECT_EQ(districtAt(document.level(), {99, 59})->id, "the-docks");
    document.undo();
    EXPECT_TRUE(document.level() == before);
}

TEST_F(CityEditing, DistrictsMatchATileByTileRecordOfRandomStrokes) {
    Level level = document.level();
    paintDistrict(level, "", {{0, 0}, {240, 240}});
    std::map<std::pair<int, int>, std::string> expected;
    Random random(3);
    for (int stroke = 0; stroke < 200; ++stroke) {
        const std::string district = random.chance(0.2) ? "" : level.districts[random.below(3)].id;
        const int west = random.between(0, 8);
        const int south = random.between(0, 8);
        const int width = random.between(1, 4);
        const int height = random.between(1, 4);
        paintDistrict(level, district, {{west * 20.0, south * 20.0}, {(west + width) * 20.0, (south + height) * 20.0}});
        for (int tile = 0; tile < width * height; ++tile) {
            expected[{west + tile % width, south + tile / width}] = district;
        }
    }
    double uncounted = 0;
    for (const District& district : level.districts) {
        for (const Box& area : district.areas) {
            uncounted += area.size().x * area.size().y;
        }
    }
    for (const auto& [tile, id] : expected) {
        const District* district = districtAt(level, {tile.first * 20.0 + 10, tile.second * 20.0 + 10});
        EXPECT_EQ(district != nullptr ? district->id : "", id);
        uncounted -= id.empty() ? 0 : 400;
    }
    EXPECT_EQ(uncounted, 0);
}

TEST_F(CityEditing, ANewTerritorySparesBuildingsThatHaveTheirOwn) {
    Level level = document.level();
    paintDistrict(level, "old-town", {{0, 0}, {240, 240}});
    level.rooms.edit(5).territory = "refuge";
    setDistrictTerritory(level, "old-town", "shamblers");
    EXPECT_EQ(level.rooms[5].territory, "refuge");
    EXPECT_EQ(std::ranges::count(level.rooms, "shamblers", &Room::territory), level.rooms.size() - 2);
}

TEST_F(CityEditing, ThePieceToolCopiesTurnsAndPlaces) {
    const Piece roof = *std::ranges::find(document.level().pieces, "tiled-roof", &Piece::kind);
    const auto tool = makePieceTool();
    drag(*tool, {.at = roof.at.plan(), .shift = true, .control = true}, roof.at.plan());
    EXPECT_EQ(workspace.selection.begin()->id, roof.id);
    EXPECT_FALSE(document.canUndo());

    tool->key(context(), ToolKey::Turn);
    drag(*tool, {.at = {-30.1, -30.1}}, {-30.1, -30.1});
    const Piece& placed = document.level().pieces.back();
    EXPECT_EQ(placed.kind, roof.kind);
    EXPECT_EQ(placed.at, (Vec3{-30, -30, 3}));
    EXPECT_EQ(placed.scale, roof.scale);
    EXPECT_EQ(std::abs(placed.facing), 90);
}

TEST_F(CityEditing, ABuildingsPiecesIncludeItsWallsAndRoofButNotTheGround) {
    const Level& level = document.level();
    const Room* room = &level.rooms.front();
    const std::vector<const Piece*> pieces = piecesOfRooms(level, std::span(&room, 1));
    for (const Piece& piece : level.pieces) {
        const bool taken = std::ranges::count(pieces, &piece) == 1;
        EXPECT_TRUE(piece.wall.empty() || taken == piece.wall.starts_with(room->id + "-")) << piece.id;
        EXPECT_FALSE(taken && piece.kind == "grass");
    }
    EXPECT_EQ(std::ranges::count_if(pieces, [](const Piece* piece) { return piece->kind.ends_with("-roof"); }), 1);
}

TEST_F(CityEditing, ADraggedBuildingTakesItsPiecesAlong) {
    const Level before = document.level();
    const Room& room = before.rooms.front();
    const Vec2 floor = lerp(room.outline[0], room.outline[2], 0.2);
    workspace.select({ObjectKind::Room, room.id, {}});
    drag(*makeTool("select"), {.at = floor}, floor - Vec2{100, 0});

    const Vec2 shift = document.level().rooms.front().outline.front() - room.outline.front();
    ASSERT_NEAR(shift.x, -100, 0.5);
    for (std::size_t place = 0; place < before.pieces.size(); ++place) {
        const Piece& piece = before.pieces[place];
        if (!piece.wall.empty()) {
            const Vec2 expected = piece.at.plan() + (piece.wall.starts_with(room.id + "-") ? shift : Vec2{});
            EXPECT_LT(distance(document.level().pieces[place].at.plan(), expected), 1e-5) << piece.id;
        }
    }
}

TEST_F(CityEditing, TheGridFollowsEdits) {
    Level level = document.level();
    PieceGrid grid;
    const auto countIn = [&](const Box& box) {
        std::size_t count = 0;
        grid.update(level);
        grid.forEach(box, [&](const PlannedPiece&) { ++count; });
        return count;
    };
    const Box everywhere = Box::around({}, 5000);
    EXPECT_EQ(countIn(everywhere), level.pieces.size());
    level.pieces.edit(7).at = {-500, -500, 0};
    level.pieces.erase(2);
    EXPECT_EQ(countIn(Box::around({-500, -500}, 1)), 1);
    EXPECT_EQ(countIn(everywhere), level.pieces.size());
    level.pieceKinds.clear();
    EXPECT_EQ(countIn(everywhere), 0);
}

} // namespace
} // namespace alcove::test
