#include "document/derive.hpp"
#include "document/edits/objects.hpp"
#include "ui/icons.hpp"
#include "ui/plan/plan_painter.hpp"

#include <alcove/angles.hpp>

namespace alcove::editor::ui {
namespace {

constexpr double zoomForFacings = 14;
constexpr double zoomForNames = 26;
constexpr double zoomForPropNames = 44;
constexpr std::size_t fewRooms = 60;
constexpr float smallestMarkedGlyph = 5.5F; ///< The radius from which a glyph has a sign in it.

constexpr ImU32 problemColor = IM_COL32(196, 140, 245, 255);
constexpr ImU32 waivedColor = IM_COL32(132, 166, 206, 255);
constexpr ImU32 fogColor = IM_COL32(150, 214, 208, 255);
constexpr ImU32 propColor = IM_COL32(172, 140, 100, 255);
constexpr ImU32 glyphInk = IM_COL32(17, 18, 22, 255);

/// Draws with points given as shares of a radius, y down.
struct GlyphPen {
    ImDrawList& draw;
    ImVec2 centre;
    float radius;

    ImVec2 at(float x, float y) const { return offsetBy(centre, x * radius, y * radius); }

    void trace(std::initializer_list<ImVec2> points) const {
        for (const ImVec2 point : points) {
            draw.PathLineTo(at(point.x, point.y));
        }
    }

    void fill(std::initializer_list<ImVec2> points, ImU32 color) const {
        trace(points);
        draw.PathFillConvex(color);
    }

    void sign(std::initializer_list<ImVec2> points, ImU32 color = glyphInk) const {
        if (radius >= scaled(smallestMarkedGlyph)) {
            trace(points);
            draw.PathStroke(color, 0, radius * 0.24F);
        }
    }

    void exclaim(float top) const {
        sign({{0, top}, {0, top + 0.66F}});
        sign({{0, top + 0.82F}, {0, top + 1.06F}});
    }
};

void paintFacing(const Pen& pen, const Pose& pose, float from, ImU32 color) {
    if (pen.zoom() < zoomForFacings) {
        return;
    }
    const PlanCanvas& canvas = pen.canvas();
    const Vec2 pixel = directionOf(pose.facing) / canvas.pixelsPerMetre;
    const Vec2 base = pose.at + pixel * (from + scaled(3));
    const double size = scaled(3.5F);
    canvas.draw->AddTriangleFilled(canvas.toScreen(base + leftOf(pixel) * size),
                                   canvas.toScreen(base + pixel * 1.4 * size),
                                   canvas.toScreen(base - leftOf(pixel) * size), color);
}

void paintSpawn(const PlanScene& scene, const Room& room, const Spawn& spawn, SpawnState state) {
    const Pen& pen = scene.pen;
    const ImVec2 at = pen.canvas().toScreen(spawn.at);
    const Catalog& catalog = scene.level.catalog;
    // What needs attention stays large enough to find from afar.
    const float radius =
        std::max(markerRadius(pen), state <= SpawnState::Problem && scene.rooms.size() < fewRooms ? scaled(4.5F) : 0);
    if (pen.zoom() >= zoomForNames) {
        double body = 0;
        for (const Enemy* enemy : Cast(catalog, room).at(spawn)) {
            body = std::max(body, enemy->radius);
        }
        pen.canvas().draw->AddCircleFilled(at, pen.canvas().toPixels(body), withAlpha(colorOf(state), 0.16F));
    }
    paintFacing(pen, {spawn.at, spawn.facing}, radius * 1.15F, withAlpha(colorOf(state), 0.8F));
    paintSpawnGlyph(*pen.canvas().draw, at, radius, state);
    if (pen.zoom() >= zoomForNames) {
        // First on the side that the facing arrow leaves free.
        const float free = directionOf(spawn.facing).y > -0.5 ? 1 : -1;
        for (const float side : {free, -free}) {
            if (pen.label(offsetBy(at, 0, side * (radius + scaled(4))), localId(room.id, spawn.id), colors::muted,
                          Font::Small, {0.5F, side > 0 ? 0.0F : 1.0F})) {
                break;
            }
        }
    }
}

void paintProp(const PlanScene& scene, const Prop& prop) {
    const Pen& pen = scene.pen;
    const PropKind* kind = findById(scene.level.catalog.props, prop.kind);
    const ImVec2 at = pen.canvas().toScreen(prop.at);
    const float radius =
        std::max(scaled(1.5F), pen.canvas().toPixels(kind != nullptr ? kind->radius : PropKind().radius));
    ImU32 color = kind != nullptr ? propColor : colors::error;
    if (kind != nullptr && kind->appearance.color) {
        color = mixColors(toImColor(*kind->appearance.color), colors::text, 0.2F);
    }
    const bool givesCover = kind != nullptr && kind->cover && kind->health <= 0;
    pen.canvas().draw->AddCircleFilled(at, radius, withAlpha(color, givesCover ? 0.75F : 0.35F));
    if (pen.zoom() >= zoomForFacings) {
        pen.canvas().draw->AddCircle(at, radius, color, 0, scaled(1));
        const Vec2 rim = directionOf(prop.facing) * (radius / pen.canvas().pixelsPerMetre);
        pen.line({prop.at + rim * 0.45, prop.at + rim}, color, scaled(1));
    }
    if (pen.zoom() >= zoomForPropNames) {
        pen.label(offsetBy(at, 0, radius + scaled(2)), kind != nullptr ? displayName(*kind) : prop.kind, colors::faint,
                  Font::Small, {0.5F, 0});
    }
}

void paintSlot(const PlanScene& scene, const PropSlot& slot) {
    const GlyphPen glyph{*scene.pen.canvas().draw, scene.pen.canvas().toScreen(slot.at),
                         markerRadius(scene.pen) * 0.8F};
    if (scene.pen.zoom() < zoomForFacings / 2) {
        return;
    }
    for (const ImVec2 corner : {ImVec2{1, 1}, ImVec2{1, -1}, ImVec2{-1, 1}, ImVec2{-1, -1}}) {
        glyph.trace({{corner.x * 0.4F, corner.y}, corner, {corner.x, corner.y * 0.4F}});
        glyph.draw.PathStroke(withAlpha(propColor, 0.8F), 0, scaled(1));
    }
}

void paintTorch(const PlanScene& scene, const Torch& torch) {
    const ImVec2 at = scene.pen.canvas().toScreen(torch.at);
    const float radius = markerRadius(scene.pen);
    const ImU32 color = toImColor(torch.color);
    scene.pen.canvas().draw->AddCircleFilled(at, radius * 1.3F, withAlpha(color, 0.14F));
    if (scene.pen.zoom() >= zoomForNames) {
        scene.pen.caption(at, icons::fire, color, Font::Body, {0.5F, 0.5F});
    } else {
        scene.pen.canvas().draw->AddCircleFilled(at, radius * 0.45F, color);
    }
}

void paintStart(const PlanScene& scene) {
    const PlayerSettings& player = scene.level.player;
    if (!player.start || scene.workspace.isHidden(startRef()) ||
        (scene.workspace.storeys.size() > 1 && !scene.storey.holds(startOf(scene.level)->z))) {
        return;
    }
    const PlanCanvas& canvas = scene.pen.canvas();
    const ImVec2 at = canvas.toScreen(*player.start);
    const float radius = std::max(scaled(6), markerRadius(scene.pen) * 1.15F);
    const Vec2 ahead = directionOf(player.facing) * (radius / canvas.pixelsPerMetre);
    const auto point = [&](double forward, double left) {
        return canvas.toScreen(*player.start + ahead * forward + leftOf(ahead) * left);
    };
    canvas.draw->AddCircleFilled(at, radius, colors::primary);
    canvas.draw->AddCircle(at, radius, colors::text, 0, scaled(1.5F));
    canvas.draw->AddTriangleFilled(point(-0.4, 0.45), point(0.65, 0), point(-0.4, -0.45), colors::text);
    if (scene.pen.zoom() >= zoomForFacings) {
        scene.pen.label(offsetBy(at, 0, radius + scaled(3)), "Start", colors::text, Font::Small, {0.5F, 0});
    }
}

/// From too far to show spawn points, a room that is large enough carries one sign for its worst finding.
void paintWorstFinding(const PlanScene& scene, const Room& room) {
    const Box box = boundsOf(room.outline);
    const float size = scene.pen.canvas().toPixels(std::min(box.size().x, box.size().y));
    if (size < scaled(14)) {
        return;
    }
    Severity worst = Severity::Note;
    for (const Finding& finding : scene.check.findingsIn(room.id)) {
        worst = finding.waivedBecause ? worst : std::min(worst, finding.severity);
    }
    if (worst != Severity::Note) {
        paintSpawnGlyph(*scene.pen.canvas().draw, scene.pen.canvas().toScreen(box.centre()), scaled(2.5F),
                        worst == Severity::Error ? SpawnState::VisibleError : SpawnState::VisibleWarning);
    }
}

void paintContents(const PlanScene& scene, const Room& room) {
    const Box near = scene.pen.visible().grown(2);
    const auto paintAll = [&](ObjectKind kind, const auto& items, auto paint) {
        for (const auto& item : items) {
            if (near.contains(item.at) && scene.storey.shows(room, item) &&
                (scene.workspace.hidden.empty() || !scene.workspace.isHidden({kind, item.id, room.id}))) {
                paint(scene, item);
            }
        }
    };
    const SpawnStates states(scene.level.catalog, room, scene.check.findingsIn(room.id), scene.check.isChecked(room.id),
                             scene.isTemplate);
    paintAll(ObjectKind::PropSlot, room.propSlots, paintSlot);
    paintAll(ObjectKind::Prop, room.props, paintProp);
    paintAll(ObjectKind::Torch, room.torches, paintTorch);
    paintAll(ObjectKind::Spawn, room.spawns, [&](const PlanScene&, const Spawn& spawn) {
        const SpawnState state = states.of(spawn);
        const bool needsFog = state == SpawnState::Hidden && scene.fog->needsFog(room, spawn);
        paintSpawn(scene, room, spawn, needsFog ? SpawnState::InFog : state);
    });
}

} // namespace

float markerRadius(const Pen& pen) {
    return std::clamp(pen.canvas().toPixels(0.42), scaled(2.5F), scaled(9));
}

ImU32 colorOf(SpawnState state) {
    switch (state) {
    case SpawnState::VisibleError:
        return colors::error;
    case SpawnState::Unproven:
    case SpawnState::VisibleWarning:
        return colors::warning;
    case SpawnState::Problem:
        return problemColor;
    case SpawnState::Waived:
        return waivedColor;
    case SpawnState::Hidden:
        return colors::good;
    case SpawnState::InFog:
        return fogColor;
    case SpawnState::ForWaves:
        return colors::accent;
    default:
        return colors::muted;
    }
}

void paintSpawnGlyph(ImDrawList& draw, ImVec2 at, float radius, SpawnState state) {
    const GlyphPen glyph{draw, at, radius};
    const ImU32 color = colorOf(state);
    switch (state) {
    case SpawnState::VisibleError:
        glyph.fill({{0, -1.3F}, {1.3F, 0}, {0, 1.3F}, {-1.3F, 0}}, color);
        glyph.sign({{-0.38F, -0.38F}, {0.38F, 0.38F}});
        glyph.sign({{-0.38F, 0.38F}, {0.38F, -0.38F}});
        break;
    case SpawnState::VisibleWarning:
        glyph.fill({{0, -1.25F}, {1.2F, 0.85F}, {-1.2F, 0.85F}}, color);
        glyph.exclaim(-0.48F);
        break;
    case SpawnState::Unproven:
        glyph.trace({{-1.05F, -0.75F}, {1.05F, -0.75F}, {0, 1.1F}});
        draw.PathStroke(color, ImDrawFlags_Closed, std::max(1.0F, radius * 0.26F));
        break;
    case SpawnState::Problem:
        glyph.fill({{-0.9F, -0.9F}, {0.9F, -0.9F}, {0.9F, 0.9F}, {-0.9F, 0.9F}}, color);
        glyph.exclaim(-0.55F);
        break;
    case SpawnState::Waived:
        glyph.fill({{-1.15F, 0}, {-0.6F, -0.7F}, {0.6F, -0.7F}, {1.15F, 0}, {0.6F, 0.7F}, {-0.6F, 0.7F}}, color);
        glyph.sign({{-0.5F, 0}, {0.5F, 0}});
        break;
    case SpawnState::Checking:
        for (const float x : {-0.7F, 0.0F, 0.7F}) {
            draw.AddCircleFilled(glyph.at(x, 0), radius * 0.26F, color);
        }
        break;
    case SpawnState::NeverSpawns:
        draw.AddCircle(at, radius * 0.85F, color, 0, std::max(1.0F, radius * 0.18F));
        glyph.sign({{-0.6F, 0.6F}, {0.6F, -0.6F}}, color);
        break;
    case SpawnState::InFog:
        for (const float y : {-0.65F, 0.0F, 0.65F}) {
            const float half = y == 0 ? 1.05F : 0.7F;
            draw.AddLine(glyph.at(-half, y), glyph.at(half, y), color, std::max(1.0F, radius * 0.34F));
        }
        break;
    case SpawnState::ForWaves:
        draw.AddCircleFilled(at, radius, color);
        glyph.sign({{0, -0.58F}, {0, 0.08F}, {0.46F, 0.3F}});
        break;
    case SpawnState::Hidden:
        draw.AddCircleFilled(at, radius, color);
        glyph.sign({{-0.48F, 0.02F}, {-0.14F, 0.36F}, {0.48F, -0.34F}});
        break;
    }
}

void paintMarkers(const PlanScene& scene) {
    for (const Room* room : scene.rooms) {
        if (scene.showsContents()) {
            paintContents(scene, *room);
        } else {
            paintWorstFinding(scene, *room);
        }
    }
    for (const Room* room : scene.showsContents() ? scene.offStorey : std::span<const Room* const>()) {
        paintContents(scene, *room);
    }
    paintStart(scene);
}

} // namespace alcove::editor::ui
