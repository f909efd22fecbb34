#include "allocations/allocations.hpp"
#include "support/scenes.hpp"
#include "support/streamed.hpp"

#include <alcove/random.hpp>
#include <alcove/streaming.hpp>

#include <gtest/gtest.h>

#include <map>
#include <numbers>
#include <set>

namespace alcove::test {
namespace {

std::set<PieceIndex> assignedPieces(const Streamer& streamer) {
    std::set<PieceIndex> pieces;
    for (const PieceObject& object : streamer.objects()) {
        pieces.insert(object.piece);
    }
    return pieces;
}

double radians(double degrees) {
    return degrees * std::numbers::pi / 180;
}

/// The referee: projects a point to the screen, with none of the runtime's geometry.
bool isOnScreen(const Level& level, const View& view, Vec3 point) {
    const double east = point.x - view.eye.x;
    const double north = point.y - view.eye.y;
    const double up = point.z - view.eye.z;
    const double ahead = east * std::cos(radians(view.yaw)) + north * std::sin(radians(view.yaw));
    const double aside = north * std::cos(radians(view.yaw)) - east * std::sin(radians(view.yaw));
    const double depth = ahead * std::cos(radians(view.pitch)) + up * std::sin(radians(view.pitch));
    const double above = up * std::cos(radians(view.pitch)) - ahead * std::sin(radians(view.pitch));
    const double half = depth * std::tan(radians(level.camera.fov / 2));
    return std::hypot(east, north) < level.fog.cutoff && std::abs(above) < half &&
           std::abs(aside) < half * level.camera.aspect;
}

/// Of unit cubes, by 27 points of each.
std::set<PieceIndex> piecesOnScreen(const Level& level, const View& view) {
    std::set<PieceIndex> seen;
    for (PieceIndex index = 0; index < level.pieces.size(); ++index) {
        const Piece& piece = level.pieces[index];
        if (distance(piece.at.plan(), view.eye.plan()) > level.fog.cutoff + piece.scale.x) {
            continue;
        }
        for (int sample = 0; sample < 27; ++sample) {
            const std::array steps{sample % 3 - 1, sample / 3 % 3 - 1, sample / 9};
            const double x = piece.scale.x * steps[0] / 2;
            const double y = piece.scale.y * steps[1] / 2;
            const double turn = radians(piece.facing);
            if (isOnScreen(level, view,
                           {piece.at.x + x * std::cos(turn) - y * std::sin(turn),
                            piece.at.y + x * std::sin(turn) + y * std::cos(turn), piece.scale.z * steps[2] / 2})) {
                seen.insert(index);
            }
        }
    }
    return seen;
}

/// A level with pieces at the origin, and a streamer that can leave and come back.
struct Visit {
    explicit Visit(const Level& level) : camera(level), streamer(level) { goTo({}); }
    void goTo(Vec2 place) { streamer.step(place, camera.at(place)); }

    void leaveAndReturn() {
        goTo({5000, 0});
        EXPECT_EQ(streamer.counters().active, 0);
        goTo({});
    }

    OpenCamera camera;
    Streamer streamer;
};

Level yardWith(std::initializer_list<Piece> pieces) {
    Level level = crateYard(0, 0);
    level.pieces = pieces;
    return level;
}

TEST(Streamer, GivesAnObjectToEveryPieceOnScreenInEveryRig) {
    for (const Rig rig : {Rig::TopDown, Rig::FirstPerson, Rig::ThirdPerson}) {
        Level level = crateYard(1500, 200);
        if (rig != Rig::TopDown) {
            level.camera = {.rig = rig};
            level.fog.cutoff = 15;
        }
        const OpenCamera camera(level);
        Streamer streamer(level);
        Random random(2);
        Vec2 player;
        std::size_t seen = 0;
        for (int step = 0; step < 400; ++step) {
            const double stride = step % 20 == 0 ? 60 : 2;
            player = player * 0.97 + Vec2{random.uniform(-stride, stride), random.uniform(-stride, stride)};
            const View view = camera.at(player, random.uniform(0, 360), random.uniform(-80, 80));
            streamer.step(player, view);
            const std::set<PieceIndex> onScreen = piecesOnScreen(level, view);
            ASSERT_TRUE(std::ranges::includes(assignedPieces(streamer), onScreen)) << "step " << step;
            seen += onScreen.size();
        }
        EXPECT_GT(seen, 1000);
        EXPECT_EQ(streamer.counters().missingFrames, 0);
        EXPECT_LT(streamer.counters().peakActive, 70);
    }
}

TEST(Streamer, CountsPiecesOnScreenOutsideTheWindowAsMissing) {
    Level level = crateYard(1500, 200);
    level.streaming->tileSize = 6;
    Visit visit(level);
    for (const Vec2 place : tourOf({{-50, -50}, {50, 50}}, 50, 5)) {
        visit.goTo(place);
        const std::set<PieceIndex> assigned = assignedPieces(visit.streamer);
        const auto missing = std::ranges::count_if(piecesOnScreen(level, visit.camera.at(place)),
                                                   [&](PieceIndex piece) { return !assigned.contains(piece); });
        ASSERT_GE(visit.streamer.counters().missingNow, missing);
    }
    EXPECT_GT(visit.streamer.counters().missingFrames, 50);
    EXPECT_EQ(visit.streamer.counters().peakShortfall, 0);
}

TEST(Streamer, EventsKeepAHostsObjectsInStep) {
    Level level = crateYard(3000, 200);
    level.streaming->poolSize = 50;
    Streamer streamer(level);
    const OpenCamera camera(level);
    std::map<std::uint32_t, PieceIndex> host;
    for (const Vec2 place : tourOf({{-90, -90}, {90, 90}}, 60, 3)) {
        if (!streamer.objects().empty()) {
            streamer.damage(streamer.objects().front().piece, 6);
        }
        streamer.step(place, camera.at(place));
        for (const StreamEvent& event : streamer.events()) {
            if (event.kind == StreamEventKind::Assigned) {
                ASSERT_LT(*event.slot, 50);
                ASSERT_TRUE(host.emplace(*event.slot, event.piece).second);
            } else if (event.kind == StreamEventKind::Released) {
                ASSERT_EQ(host.at(*event.slot), event.piece);
                host.erase(*event.slot);
            }
        }
        ASSERT_EQ(host.size(), streamer.counters().active);
        ASSERT_EQ(host.size(), streamer.counters().colliders);
        for (const PieceObject& object : streamer.objects()) {
            ASSERT_EQ(host.at(object.slot), object.piece);
        }
    }
}

TEST(Streamer, AnObjectTakesOnItsPiece) {
    const Visit visit(yardWith({{"wide", "crate", {1, 2, 0}, 90, {4, 1, 2}}, {"lost", "no-such-kind"}}));
    ASSERT_EQ(visit.streamer.objects().size(), 1);
    const PieceRecord& record = *visit.streamer.objects().front().record;
    EXPECT_EQ(record.kind->mesh, "box");
    EXPECT_EQ(record.kind->material, "wood");
    EXPECT_EQ(record.colliderSize, (Vec3{4, 1, 2}));
    EXPECT_EQ(record.colliderCentre, (Vec3{0, 0, 1}));
    EXPECT_EQ(record.collider().bounds(), (Box{{0.5, 0}, {1.5, 4}}));
}

TEST(Streamer, PacingOverATileEdgeMovesNothing) {
    Visit visit(crateYard(1500, 200));
    visit.goTo({10, 10});
    visit.goTo({19.6, 10});
    visit.goTo({20.4, 10});
    const std::uint64_t assignments = visit.streamer.counters().assignments;
    for (int pace = 0; pace < 20; ++pace) {
        visit.goTo({pace % 2 == 0 ? 19.6 : 20.4, 10});
    }
    EXPECT_EQ(visit.streamer.window(), (TileRange{-1, -1, 1, 1}));
    EXPECT_EQ(visit.streamer.counters().assignments, assignments);
    visit.goTo({21.1, 10});
    EXPECT_EQ(visit.streamer.window(), (TileRange{0, -1, 2, 1}));
}

TEST(Streamer, KeepsTheWholeWindowIfAsked) {
    Level level = yardWith({{"behind", "crate", {0, -18, 0}},
                            {"outside", "crate", {0, -22, 0}},
                            {"reaching-in", "slab", {0, -900, 0}, 0, {1000, 1770, 1}}});
    EXPECT_EQ(assignedPieces(Visit(level).streamer), std::set<PieceIndex>());
    level.streaming->releaseUnseen = false;
    EXPECT_EQ(assignedPieces(Visit(level).streamer), (std::set<PieceIndex>{0, 2}));
}

TEST(Streamer, TheNearestWinAndTheShortfallIsReported) {
    Level level = yardWith(
        {{"a", "crate", {8, 0, 0}}, {"b", "crate", {2, 0, 0}}, {"c", "crate", {6, 0, 0}}, {"d", "crate", {4, 0, 0}}});
    level.streaming->poolSize = 2;
    Visit visit(level);
    EXPECT_EQ(assignedPieces(visit.streamer), (std::set<PieceIndex>{1, 3}));
    EXPECT_EQ(visit.streamer.counters().shortfall, 2);
    EXPECT_EQ(visit.streamer.counters().missingNow, 2);
    visit.goTo({9, 0});
    EXPECT_EQ(assignedPieces(visit.streamer), (std::set<PieceIndex>{0, 2}));
}

TEST(Streamer, DamageAndOpenDoorsOutlastStreamingOut) {
    Visit visit(yardWith({{"crate", "crate", {2, 0, 0}}, {"door", "door", {0, 2, 0}}}));
    EXPECT_FALSE(visit.streamer.setOpen(0, true));
    EXPECT_FALSE(visit.streamer.damage(1, 100));
    EXPECT_FALSE(visit.streamer.damage(99, 100));
    EXPECT_TRUE(visit.streamer.setOpen(1, true));
    EXPECT_FALSE(visit.streamer.damage(0, 6));
    visit.leaveAndReturn();
    EXPECT_TRUE(visit.streamer.damage(0, 6));
    visit.leaveAndReturn();

    ASSERT_EQ(assignedPieces(visit.streamer), std::set<PieceIndex>{1});
    EXPECT_TRUE(visit.streamer.objects().front().open);
    EXPECT_EQ(visit.streamer.counters().colliders, 0);
    EXPECT_EQ(visit.streamer.counters().missingFrames, 0);

    visit.streamer.reset();
    visit.goTo({});
    EXPECT_EQ(visit.streamer.counters().colliders, 2);
}

TEST(Streamer, WhatIsStreamedOutStillBlocks) {
    Visit visit(yardWith({{"crate", "crate", {505, 0, 0}}, {"door", "door", {508, 0, 0}, 90}}));
    const Segment path{{500, 0}, {510, 0}};
    EXPECT_EQ(visit.streamer.counters().active, 0);
    EXPECT_NEAR(*visit.streamer.sweep(path, 0.5), 0.4, 1e-9);
    visit.streamer.damage(0, 10);
    EXPECT_NEAR(*visit.streamer.sweep(path, 0.5), 0.745, 1e-9);
    visit.streamer.setOpen(1, true);
    EXPECT_FALSE(visit.streamer.sweep(path, 0.5));
}

TEST(Streamer, StreamsADungeonsWallsAndProps) {
    Level level = pillarHall();
    level.streaming = StreamingSettings{.releaseUnseen = false, .wallsAndProps = true};
    level.catalog.props = {{.id = "keg", .radius = 0.5}};
    level.rooms.edit(0).props = {{"keg-1", "keg", {3, 3}}};
    level.walls = {{.id = "long", .points = {{0, 5}, {30, 5}}, .breakable = true},
                   {.id = "pier", .points = {{1, 1}, {3, 1}, {3, 2}, {1, 2}}, .solid = true}};
    Visit visit(level);
    const PieceMap& map = visit.streamer.map();
    ASSERT_EQ(visit.streamer.counters().active, 4);
    EXPECT_EQ(map.pieces()[map.piecesOf(level.walls[1]).front()].shape.bounds(), (Box{{1, 1}, {3, 2}}));
    EXPECT_EQ(map.pieces().back().id, "keg-1");

    EXPECT_FALSE(visit.streamer.damage(map.piecesOf(level.walls[1]).front(), 1e6));
    EXPECT_TRUE(visit.streamer.damage(map.piecesOf(level.walls[0]).back(), 1e6));
    visit.leaveAndReturn();
    EXPECT_TRUE(visit.streamer.isBroken(level.walls[0]));
    EXPECT_EQ(visit.streamer.counters().active, 2);
}

TEST(Streamer, AllocatesNothingOnceMade) {
    Level level = crateYard(3000, 200);
    level.streaming->poolSize = 50;
    const std::vector<Vec2> tour = tourOf({{-120, -120}, {120, 120}}, 40, 2);
    Visit visit(level);
    const std::int64_t before = allocationsMade();
    for (const Vec2 place : tour) {
        visit.goTo(place);
        if (!visit.streamer.objects().empty()) {
            visit.streamer.damage(visit.streamer.objects().back().piece, 4);
        }
        visit.streamer.sweep({place, place + Vec2{1, 1}}, 0.4);
    }
    EXPECT_EQ(allocationsMade(), before);
    EXPECT_GT(visit.streamer.counters().peakShortfall, 0);
}

} // namespace
} // namespace alcove::test
