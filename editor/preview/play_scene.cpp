#include "preview/play_scene.hpp"

#include "preview/cutaway.hpp"
#include "preview/editing_scene.hpp"

#include <alcove/angles.hpp>

namespace alcove::editor::preview {
namespace {

/// How far beyond the fog a torch can stand and still light something this side of it.
constexpr double lampMargin = 12;

/// `second`, then `first`.
Orientation composed(const Orientation& first, const Orientation& second) {
    const auto [x, y, z, w] = first;
    const auto [a, b, c, d] = second;
    return {w * a + x * d + y * c - z * b, w * b - x * c + y * d + z * a, w * c + x * b - y * a + z * d,
            w * d - x * a - y * b - z * c};
}

Orientation turnAbout(std::size_t axis, double degrees) {
    const Vec2 half = directionOf(degrees / 2);
    Orientation turn{0, 0, 0, half.x};
    turn[axis] = half.y;
    return turn;
}

/// Small and close, inside the player's own radius, so that it never pokes into a wall.
void addHeldSword(Scene& scene, const Pose& pose) {
    constexpr double held = 0.22;
    const Lens& lens = scene.lens;
    const double slash = directionOf(180 * std::sqrt(1 - pose.strike)).y;
    const Vec2 onScreen{0.78 - 0.32 * slash + 0.006 * pose.step, 0.74 - 0.04 * slash + 0.012 * std::abs(pose.step)};
    const Orientation camera = composed(turnAbout(2, lens.view().yaw), turnAbout(1, -lens.view().pitch));
    const Orientation grip =
        composed(composed(turnAbout(0, -14 - 55 * slash), turnAbout(1, 12 + 45 * slash)), turnAbout(2, -25));
    const double size = lens.spread().y * 0.21;
    scene.figures.push_back({.shape = Shape::Sword,
                             .at = lens.rayThrough(onScreen).at(held),
                             .tumble = composed(camera, grip),
                             .size = {size * 0.22, size * 0.22, size}});
}

Body bodyOf(const PlayTest& play) {
    const PlayerSettings& player = play.level().player;
    const CameraSettings& camera = play.level().camera;
    const double stoop = play.isCrouching() ? camera.eyeHeight - camera.eyeHeights().low : 0;
    return {play.position(), player.radius, player.height - stoop, play.feet().z};
}

void addPlayer(Scene& scene, const PlayTest& play, bool seenFromOutside) {
    const Body body = bodyOf(play);
    if (seenFromOutside) {
        scene.figures.push_back({.shape = Shape::Hero,
                                 .at = atHeight(body.at, body.elevation),
                                 .facing = play.yaw(),
                                 .size = {2 * body.radius, 2 * body.radius, body.height},
                                 .pose = play.playerPose(),
                                 .castsShadow = true,
                                 .showsThrough = play.level().camera.rig != Rig::FirstPerson});
    } else if (play.level().camera.rig == Rig::FirstPerson && !play.defeated()) {
        addHeldSword(scene, play.playerPose());
    }
}

/// Few of an imported level's own lights come with it, and it would be too dark to find the way in.
void addLantern(Scene& scene, const Body& player) {
    constexpr Color candle{1, 0.9, 0.75};
    const Level& level = scene.index->level();
    const auto isImported = [&](const Room& room) { return isBareTrigger(level, room); };
    const auto isUnlit = [](const Room& room) { return room.torches.empty(); };
    if (!level.structures.empty() &&
        (std::ranges::any_of(level.rooms, isImported) || std::ranges::all_of(level.rooms, isUnlit))) {
        scene.lamps.push_back({.at = atHeight(player.at, player.elevation + player.height),
                               .color = candle,
                               .intensity = 0.4,
                               .range = 18,
                               .floor = player.elevation,
                               .carried = true});
    }
}

void addEntity(Scene& scene, const PlayTest& play, const Entity& entity) {
    const Level& level = play.level();
    const std::string& prefab = play.world().pool().nameOf(entity.prefab);
    const Pose& pose = play.horde().mindOf(entity).pose;
    if (entity.kind == EntityKind::Torch) {
        addTorch(scene, level.rooms[entity.room], level.rooms[entity.room].torches[entity.point]);
    } else if (entity.kind == EntityKind::Enemy) {
        const Enemy* known = findById(level.catalog.enemies, prefab);
        Figure& figure = scene.figures.emplace_back(
            figureOf(known != nullptr ? *known : Enemy{.id = prefab}, entity.feet(), entity.facing));
        figure.size = {2 * entity.radius, 2 * entity.radius, entity.height};
        figure.pose = pose;
    } else {
        addProp(scene, propKindOf(level.catalog, prefab), entity.feet(), entity.facing, pose);
    }
}

void addShutDoors(Scene& scene, const PlayTest& play, const Box& around) {
    constexpr Color iron{0.75, 0.3, 0.22};
    constexpr double panelWidth = 1;
    for (const Obstacle& door : play.shutDoorsIn(around)) {
        const int panels = static_cast<int>(std::min(std::ceil(door.core.length() / panelWidth), 100.0));
        for (int panel = 0; panel < panels; ++panel) {
            scene.figures.push_back(
                {.shape = Shape::Fence,
                 .color = iron,
                 .at = atHeight(lerp(door.core.a, door.core.b, (panel + 0.5) / panels), door.heights.low),
                 .facing = headingOf(door.core.b - door.core.a),
                 .size = {door.core.length() / panels, 0.1, door.heights.high - door.heights.low}});
        }
    }
}

void addStreamedObjects(Scene& scene, const PlayTest& play, const Streamer& streamer) {
    const Room* open = scene.masonry.openRoom;
    for (const PieceObject& object : streamer.objects()) {
        const PieceRecord& record = *object.record;
        const bool overhead = open != nullptr && (record.shape.distanceTo(play.position()) <= 0 ||
                                                  contains(open->outline, record.at.plan()));
        if (!record.kind->roof || (scene.masonry.roofs && !overhead)) {
            addPiece(scene, record, object.open);
        }
    }
    scene.isStreamed = [&streamer](const Wall& wall) { return streamer.map().shows(wall); };
}

} // namespace

Scene sceneOf(const PlayTest& play, const Viewing& viewing) {
    constexpr double freeCameraReach = 90;
    constexpr double openSky = 2.4;
    constexpr double headClearance = 0.7;
    const Level& level = play.level();
    const View view = viewing.freeCamera.value_or(play.view());
    const Body player = bodyOf(play);
    Scene scene{.index = &play.world().index(),
                .lens = Lens(view, level.camera),
                .fog = level.fog,
                .lighting = level.lighting,
                .time = play.world().time(),
                .floor = player.elevation};
    if (viewing.freeCamera) {
        scene.fog = {
            std::max(freeCameraReach, level.fog.cutoff), FogMode::Radial, 0.7 * freeCameraReach, level.fog.color, {}};
    }
    const Room* room = scene.index->roomHolding(atHeight(player.at, player.elevation));
    scene.masonry.roofs = viewing.roofs;
    scene.masonry.lintels = viewing.roofs && level.camera.rig != Rig::TopDown;
    scene.masonry.openRoom =
        room != nullptr && room->roof && view.eye.z > room->elevation + *room->roof ? room : nullptr;
    scene.masonry.revision = play.terrain().revision();
    scene.isGone = [&play](const Wall& wall) { return play.terrain().isBroken(wall); };

    if (viewing.freeCamera || level.camera.rig == Rig::TopDown) {
        liftCeiling(scene, player);
    }
    if (!viewing.roofs && !scene.index->structures().empty()) {
        scene.masonry.top = std::min(scene.masonry.top, std::round(player.elevation) + openSky);
    }
    if (!viewing.freeCamera && level.camera.rig != Rig::FirstPerson) {
        keepInSight(scene, player);
    }

    const bool inHead =
        std::abs(view.eye.z - player.elevation) < 3 && distance(view.eye.plan(), play.position()) < headClearance;
    addPlayer(scene, play, viewing.freeCamera ? !inHead : level.camera.rig != Rig::FirstPerson && !inHead);
    const Box around = Box::around(view.eye.plan(), scene.reach() + lampMargin);
    play.world().forEachEntity([&](const Entity& entity) {
        if (around.contains(entity.at)) {
            addEntity(scene, play, entity);
        }
    });
    addShutDoors(scene, play, around);
    addLantern(scene, player);
    play.debris().addFigures(scene);
    if (const Streamer* streamer = play.terrain().streamer()) {
        addStreamedObjects(scene, play, *streamer);
    }
    return scene;
}

} // namespace alcove::editor::preview
