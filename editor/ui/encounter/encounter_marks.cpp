#include "analysis/checks/live_check.hpp"
#include "tools/encounter_actions.hpp"
#include "ui/encounter/encounter_views.hpp"
#include "ui/plan_canvas.hpp"
#include "ui/widgets/widgets.hpp"

#include <alcove/encounter.hpp>

namespace alcove::editor::ui {
namespace {

constexpr double zoomForMarks = 5;

void drawLoop(const PlanCanvas& canvas, std::span<const Vec2> corners, ImU32 color, float thickness) {
    for (std::size_t side = 0; side < corners.size(); ++side) {
        const auto [from, to] = edgeOf(corners, side);
        canvas.draw->AddLine(canvas.toScreen(from), canvas.toScreen(to), color, thickness);
    }
}

/// At the first free place from `place` along `way`.
void drawBadge(const PlanCanvas& canvas, Vec2 place, Vec2 way, const std::string& words, ImU32 color) {
    constexpr int mostSteps = 12;
    const double stepLength = scaled(6) / canvas.pixelsPerMetre;
    const ImVec2 half{textWidth(words) / 2, ImGui::GetTextLineHeight() / 2};
    ImVec2 at = canvas.toScreen(place);
    for (int step = 1; !canvas.claim({at.x - half.x, at.y - half.y}, {2 * half.x, 2 * half.y}); ++step) {
        if (step > mostSteps) {
            return;
        }
        at = canvas.toScreen(place + way * (step * stepLength));
    }
    const float margin = scaled(3);
    canvas.draw->AddRectFilled({at.x - half.x - margin, at.y - half.y - 1}, {at.x + half.x + margin, at.y + half.y + 1},
                               withAlpha(colors::backdrop, 0.85F), margin);
    drawClippedText({at.x - half.x, at.y - half.y}, 2 * half.x + 1, words, color);
}

void drawDoorBadge(const PlanCanvas& canvas, const Room& room, const Door& door) {
    const Vec2 inward = inwardNormal(room, door);
    const Vec2 way = door.way == DoorWay::In ? inward : -inward;
    const char* arrow = std::abs(way.x) > std::abs(way.y) ? (way.x > 0 ? icons::arrowRight : icons::arrowLeft)
                                                          : (way.y > 0 ? icons::arrowUp : icons::arrowDown);
    std::string words = room.lock != RoomLock::None || !door.key.empty() ? icons::lock : "";
    words += door.way != DoorWay::Both ? arrow : "";
    words += door.exitOnly ? icons::signOut : "";
    words += door.key.empty() ? "" : " " + door.key;
    if (!words.empty()) {
        drawBadge(canvas, door.span.middle() + inward * (scaled(12) / canvas.pixelsPerMetre), inward, words,
                  colors::warning);
    }
}

void drawPatrol(const PlanCanvas& canvas, const Spawn& spawn, ImU32 color) {
    Polygon round = spawn.patrol;
    round.push_back(spawn.at);
    drawLoop(canvas, round, color, scaled(1.5F));
    for (const Vec2 stop : spawn.patrol) {
        canvas.draw->AddCircleFilled(canvas.toScreen(stop), scaled(3), color);
    }
}

/// `lit` is null for the room's own draw.
void drawPointsOf(const PlanCanvas& canvas, const Room& room, const Wave* lit, ImU32 color) {
    const float radius = std::max(scaled(10), canvas.toPixels(0.75));
    for (const Spawn& spawn : room.spawns) {
        if (isPointOf(room.waves, lit, spawn)) {
            canvas.draw->AddCircleFilled(canvas.toScreen(spawn.at), radius, withAlpha(color, 0.25F));
            canvas.draw->AddCircle(canvas.toScreen(spawn.at), radius, color, 0, scaled(2));
        }
    }
}

void drawRoomMarks(const PlanCanvas& canvas, const Room& room, bool isInFocus, const std::string& chosen) {
    const float strength = isInFocus ? 1 : 0.45F;
    for (const Door& door : room.doors) {
        drawDoorBadge(canvas, room, door);
    }
    for (const Spawn& spawn : room.spawns) {
        if (!spawn.patrol.empty()) {
            drawPatrol(canvas, spawn, withAlpha(colors::muted, strength));
        }
    }
    for (std::size_t place = 1; place <= room.waves.size(); ++place) {
        if (const Polygon& area = room.waves[place - 1].when.area; !area.empty()) {
            drawLoop(canvas, area, withAlpha(colorOfDraw(place), strength), scaled(2));
            drawBadge(canvas, interiorPoint(area), {0, -1}, icons::bolt + (" " + std::to_string(place)),
                      colorOfDraw(place));
        }
    }
    if (const auto wave = indexOfId(room.waves, chosen); isInFocus && !room.waves.empty()) {
        drawPointsOf(canvas, room, wave ? &room.waves[*wave] : nullptr, colorOfDraw(wave ? *wave + 1 : 0));
    }
}

} // namespace

void drawEncounterMarks(Context& context, const PlanCanvas& canvas) {
    if (canvas.pixelsPerMetre < zoomForMarks) {
        return;
    }
    const Workspace& workspace = context.workspace();
    const LevelIndex& index = context.check().index();
    const Room* focus = roomInFocus(index.level(), workspace);
    if (focus != nullptr) {
        drawRoomMarks(canvas, *focus, true, workspace.wave);
    }
    index.forEachRoom(canvas.visibleBox(), [&](const Room& room) {
        if (&room != focus && workspace.storey.holds(room.elevation) &&
            !workspace.isHidden({ObjectKind::Room, room.id})) {
            drawRoomMarks(canvas, room, false, "");
        }
    });
}

} // namespace alcove::editor::ui
