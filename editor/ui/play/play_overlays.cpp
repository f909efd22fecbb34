#include "ui/play/picture.hpp"
#include "ui/play/play_state.hpp"

#include <fmt/core.h>

namespace alcove::editor::ui {
namespace {

using preview::PlayTest;

constexpr double overlayReach = 60;

void drawTriggers(const PlayTest& test, double top, const Picture& picture) {
    test.world().index().forEachRoom(
        Box::around(picture.lens.view().eye.plan(), overlayReach / 2), [&](const Room& room) {
            const RoomLook look = lookOf(test.statusOf(room));
            if (room.elevation >= top) {
                return;
            }
            picture.outline(room.outline, room.elevation, withAlpha(look.color, 0.7F));
            for (const Door& door : room.doors) {
                picture.line(door.span, elevationOf(room, door), look.color, 4);
            }
            const std::string caption =
                test.statusOf(room).spawned ? fmt::format("{}\n{}", displayName(room), look.word) : look.word;
            picture.label(atHeight(boundsOf(room.outline).centre(), room.elevation), caption, look.color);
        });
}

void drawEnemyPaths(const PlayTest& test, const Picture& picture) {
    test.world().forEachEntity([&](const Entity& entity) {
        const preview::Mind& mind = test.horde().mindOf(entity);
        constexpr Vec3 lift{0, 0, 0.1};
        Vec3 from = entity.feet();
        for (const Vec3 corner : entity.kind == EntityKind::Enemy ? std::span(mind.path) : std::span<const Vec3>()) {
            picture.line(from + lift, corner + lift,
                         mind.intent == preview::Intent::Chase ? colors::error : colors::warning, 2);
            from = corner;
        }
    });
}

/// The live window's tiles, and a fading outline on each piece that has just taken (green) or given up (amber) an
/// object.
void drawStreaming(const PlayTest& test, const Streamer& streamer, const Picture& picture) {
    constexpr int widestGrid = 16;
    const TileRange window = streamer.window();
    const PieceMap& map = streamer.map();
    for (int column = window.west; column <= window.east && window.east - window.west < widestGrid; ++column) {
        for (int row = window.south; row <= window.north; ++row) {
            picture.outline(rectangle(map.boundsOf({column, row, column, row})), 0, withAlpha(colors::accent, 0.18F),
                            1);
        }
    }
    picture.outline(rectangle(map.boundsOf(window)), 0, colors::accent, 2.5F);
    for (const auto& [event, when] : test.recycling()) {
        const auto fresh = static_cast<float>(std::clamp(1 - (test.world().time() - when), 0.0, 1.0));
        const PieceRecord& record = map.pieces()[event.piece];
        if (when > 0) {
            picture.outline(
                record.shape.corners(), record.at.z,
                withAlpha(event.kind == StreamEventKind::Assigned ? colors::good : colors::warning, 0.8F * fresh));
        }
    }
}

void drawPopInFlags(const PlayTest& test, const Picture& picture) {
    constexpr double flagSeconds = 4;
    const auto& popIns = test.journal().popIns();
    for (auto entry = popIns.rbegin(); entry != popIns.rend() && test.world().time() - entry->event.time < flagSeconds;
         ++entry) {
        const Entity& enemy = entry->event.entity;
        const ImU32 color = preview::isMetInPlay(entry->event) ? colors::error : colors::muted;
        picture.cylinder({enemy.at, enemy.radius, enemy.height, enemy.elevation}, color);
        picture.label(atHeight(enemy.at, enemy.elevation + enemy.height), entry->text, color);
    }
}

void drawWoundBars(const PlayTest& test, const Picture& picture) {
    constexpr double nearEnough = 10;
    constexpr double halfWidth = 22;
    test.world().forEachEntity([&](const Entity& entity) {
        const bool wounded = entity.health < entity.maxHealth && distance(entity.at, test.position()) < nearEnough;
        const auto share =
            wounded ? picture.lens.project(atHeight(entity.at, entity.elevation + entity.height + 0.15)) : std::nullopt;
        if (share && Box{{0, 0}, {1, 1}}.contains(*share) &&
            test.terrain().isOpen(test.view().eye, entity.feet() + Vec3{0, 0, entity.height})) {
            const ImVec2 corner = picture.at(*share, {-halfWidth, -4});
            picture.draw->AddRectFilled(corner, picture.at(*share, {halfWidth, 0}), withAlpha(colors::backdrop, 0.8F));
            picture.draw->AddRectFilled(
                corner, picture.at(*share, {halfWidth * (2 * entity.health / entity.maxHealth - 1), 0}), colors::error);
        }
    });
}

} // namespace

void drawPlayOverlays(const PlayState& state, const preview::Scene& scene, const Picture& picture) {
    const PlayTest& test = *state.test;
    const bool fromAbove = state.viewing.freeCamera || test.level().camera.rig == Rig::TopDown;
    if (const Streamer* streamer = test.terrain().streamer();
        streamer != nullptr && state.overlays.streaming && fromAbove) {
        drawStreaming(test, *streamer, picture);
    }
    if (state.overlays.triggers || state.viewing.freeCamera) {
        drawTriggers(test, scene.masonry.top, picture);
    }
    if (state.overlays.paths) {
        drawEnemyPaths(test, picture);
    }
    if (!state.viewing.freeCamera && state.viewing.roofs && std::isfinite(scene.masonry.top)) {
        picture.plate(picture.at({1, 1}, {-12, -12}), {1, 1}, "A ceiling is cut away. The check counts it as cover.",
                      colors::warning, Font::Small);
    }
    drawWoundBars(test, picture);
    drawPopInFlags(test, picture);
}

} // namespace alcove::editor::ui
