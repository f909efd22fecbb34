#include "analysis/checks/live_check.hpp"
#include "tools/workspace.hpp"
#include "ui/plan_canvas.hpp"
#include "ui/sight/sight_state.hpp"
#include "ui/theme.hpp"

#include <alcove/sight.hpp>

namespace alcove::editor::ui {
namespace {

/// Further out than this, lines and shading would only be clutter.
constexpr double leastPixelsPerMetre = 3;

constexpr std::array entryColors{IM_COL32(255, 214, 120, 255), IM_COL32(120, 190, 255, 255),
                                 IM_COL32(255, 140, 200, 255), IM_COL32(190, 150, 255, 255)};

/// What is down a pit stays with its room.
bool isOn(const Storey& storey, const Room* room, double z) {
    return storey.holds(room != nullptr ? std::max(room->elevation, z) : z);
}

/// Without smoothing, so that neighbouring patches leave no seams.
void fillFan(const PlanCanvas& canvas, Vec2 hub, std::span<const Vec2> rim, ImU32 color) {
    const ImDrawListFlags flags =
        std::exchange(canvas.draw->Flags, canvas.draw->Flags & ~ImDrawListFlags_AntiAliasedFill);
    for (std::size_t index = 0; index < rim.size(); ++index) {
        const auto [from, to] = edgeOf(rim, index);
        if (from != hub && to != hub) {
            canvas.draw->AddTriangleFilled(canvas.toScreen(hub), canvas.toScreen(from), canvas.toScreen(to), color);
        }
    }
    canvas.draw->Flags = flags;
}

void fillPatches(const PlanCanvas& canvas, std::span<const Polygon> patches, ImU32 color) {
    for (const Polygon& patch : patches) {
        fillFan(canvas, patch.front(), patch, color);
    }
}

void fillLayers(const PlanCanvas& canvas, const Storey& storey, const Room& room, std::span<const GroundLayer> layers,
                ImU32 color) {
    for (const GroundLayer& layer : layers) {
        if (isOn(storey, &room, layer.elevation)) {
            fillPatches(canvas, layer.patches, color);
        }
    }
}

void drawEntryViews(const PlanCanvas& canvas, const Storey& storey, const Room& room, const RoomGround& ground) {
    const Box box = boundsOf(room.outline);
    canvas.draw->PushClipRect(canvas.toScreen({box.min.x, box.max.y}), canvas.toScreen({box.max.x, box.min.y}), true);
    constexpr float strength = 0.2F;
    for (std::size_t index = 0; index < ground.entries.size(); ++index) {
        const EntryView& entry = ground.entries[index];
        const ImU32 color = entryColors.at(index % entryColors.size());
        for (const EyeView& view : entry.eyes) {
            fillFan(canvas, view.eye, view.outline, withAlpha(color, strength / static_cast<float>(entry.eyes.size())));
        }
        fillLayers(canvas, storey, room, entry.layers, withAlpha(color, strength));
    }
    canvas.draw->PopClipRect();
}

void drawDashed(const PlanCanvas& canvas, const Segment& line, ImU32 color, float thickness) {
    const int steps = std::clamp(static_cast<int>(canvas.toPixels(line.length()) / scaled(6)), 1, 400);
    for (int step = 0; step < steps; step += 2) {
        canvas.draw->AddLine(canvas.toScreen(lerp(line.a, line.b, static_cast<double>(step) / steps)),
                             canvas.toScreen(lerp(line.a, line.b, (step + 1.0) / steps)), color, thickness);
    }
}

void drawEntryZone(const PlanCanvas& canvas, const LevelIndex& index, const Room& room, const Finding& finding) {
    if (const Door* door = findById(room.doors, finding.sight->door.value_or(""))) {
        fillPatches(canvas, entryZone(index, room, *door), withAlpha(colorOf(finding), 0.22F));
    }
}

void drawSightLine(const PlanCanvas& canvas, const Finding& finding, bool selected) {
    const Segment line{finding.sight->eye.plan(), finding.sight->target.plan()};
    const ImU32 color = withAlpha(colorOf(finding), selected ? 1 : 0.7F);
    const float thickness = scaled(selected ? 2.25F : 1.25F);
    if (finding.sight->proven) {
        canvas.draw->AddLine(canvas.toScreen(line.a), canvas.toScreen(line.b), color, thickness);
    } else {
        drawDashed(canvas, line, color, thickness);
    }
    const float eyeRadius = std::min(scaled(selected ? 5 : 3.5F), canvas.toPixels(0.3));
    canvas.draw->AddCircleFilled(canvas.toScreen(line.a), eyeRadius, color, 12);
    canvas.draw->AddCircleFilled(canvas.toScreen(line.a), eyeRadius / 2, colors::canvas, 8);
}

void drawProposedMove(const PlanCanvas& canvas, Vec2 from, Vec2 to, ImU32 color) {
    const float radius = std::max(scaled(6), canvas.toPixels(0.4));
    drawDashed(canvas, {from, to}, color, scaled(2));
    canvas.draw->AddCircleFilled(canvas.toScreen(to), radius, withAlpha(color, 0.35F));
    canvas.draw->AddCircle(canvas.toScreen(to), radius, color, 0, scaled(2));
}

} // namespace

void drawGround(Context& context, const PlanCanvas& canvas) {
    SightState& state = context.shared<SightState>();
    if ((!state.showsHiddenGround && !state.showsDoorViews) || canvas.pixelsPerMetre < leastPixelsPerMetre) {
        return;
    }
    const LevelIndex& index = context.check().index();
    const Storey& storey = context.workspace().storey;
    const auto isShown = [&](const Room& room) {
        return room.elevation < storey.high && room.elevation + room.height.value_or(Box3::endless) > storey.low &&
               !context.workspace().isHidden({ObjectKind::Room, room.id});
    };
    state.overlay.update(index, state.enemy, canvas.visibleBox(),
                         state.showsDoorViews ? EntryViews::Always : EntryViews::IfCheap, isShown);
    if (state.overlay.busy()) {
        context.requestFrame();
    }
    index.forEachRoom(canvas.visibleBox(), [&](const Room& room) {
        const RoomGround* ground = state.overlay.groundIn(room.id);
        if (ground == nullptr || !isShown(room)) {
            return;
        }
        if (state.showsDoorViews) {
            drawEntryViews(canvas, storey, room, *ground);
        }
        if (state.showsHiddenGround) {
            fillLayers(canvas, storey, room, ground->hidden, withAlpha(colors::good, 0.36F));
        }
    });
}

void drawSightLines(Context& context, const PlanCanvas& canvas) {
    if (!context.shared<SightState>().showsLines || canvas.pixelsPerMetre < leastPixelsPerMetre) {
        return;
    }
    const LiveCheck& check = context.check();
    const Workspace& workspace = context.workspace();
    check.index().forEachRoom(canvas.visibleBox().grown(2), [&](const Room& room) {
        for (const Finding& finding : check.findingsIn(room.id)) {
            const bool selected = workspace.selection.contains(finding.subject);
            const bool matters = !finding.waivedBecause && isOn(workspace.storey, &room, finding.elevation);
            if (!finding.sight || workspace.isHidden(finding.subject) || !(matters || selected)) {
                continue;
            }
            if (selected) {
                drawEntryZone(canvas, check.index(), room, finding);
            }
            drawSightLine(canvas, finding, selected);
        }
    });
}

void drawFixPreview(Context& context, const PlanCanvas& canvas) {
    const std::optional<FixPreview>& preview = context.shared<SightState>().preview;
    if (!preview) {
        return;
    }
    const Box view = canvas.visibleBox();
    Workspace& workspace = context.workspace();
    const auto drawCover = [&](const Wall& wall, ImU32 color) {
        if (!view.overlaps(boundsOf(wall.points))) {
            return;
        }
        const Room* room = workspace.locator.room(context.level(), wall.room);
        const bool isShown = room != nullptr && isOn(workspace.storey, room, elevationOf(*room, wall));
        for (std::size_t index = 0; isShown && index < wall.segmentCount(); ++index) {
            canvas.draw->AddLine(canvas.toScreen(wall.segment(index).a), canvas.toScreen(wall.segment(index).b), color,
                                 scaled(4));
        }
    };
    const auto drawMove = [&](const ObjectRef& spawn, Vec3 from, Vec3 to, ImU32 color) {
        if (!view.overlaps(boundsOf(Segment{from.plan(), to.plan()}))) {
            return;
        }
        // One that leaves this storey is drawn faintly.
        const Room* room = workspace.locator.room(context.level(), spawn.room);
        if (const bool arrives = isOn(workspace.storey, room, to.z); arrives || isOn(workspace.storey, room, from.z)) {
            drawProposedMove(canvas, from.plan(), to.plan(), withAlpha(color, arrives ? 1 : 0.4F));
        }
    };
    for (const Wall& wall : preview->plan.spawns.cover) {
        drawCover(wall, colors::good);
    }
    for (const Wall& wall : preview->plan.newCover) {
        drawCover(wall, colors::good);
    }
    for (const Vec3 point : preview->plan.newPoints) {
        drawMove({}, point, point, colors::good);
    }
    for (const SpawnMove& move : preview->plan.spawns.moves) {
        drawMove(move.spawn, move.from, move.to, colors::good);
    }
    for (const UnfixedSpawn& left : preview->plan.spawns.unfixed) {
        if (left.cover) {
            drawCover(left.cover->wall, colors::accent);
            drawMove(left.spawn, left.at, left.cover->places.front(), colors::accent);
        }
    }
}

} // namespace alcove::editor::ui
