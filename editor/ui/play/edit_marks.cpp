#include "ui/play/edit_marks.hpp"

#include "analysis/checks/live_check.hpp"
#include "document/fixtures.hpp"
#include "preview/cutaway.hpp"
#include "preview/scene_picking.hpp"
#include "tools/tool.hpp"
#include "ui/context.hpp"
#include "ui/icons.hpp"

namespace alcove::editor::ui {
namespace {

/// Between two heights.
void drawCage(const Picture& picture, const Polygon& corners, double bottom, double top) {
    picture.outline(corners, bottom, colors::accent, 2.5F);
    if (top != bottom) {
        picture.outline(corners, top, withAlpha(colors::accent, 0.5F));
        for (const Vec2 corner : corners) {
            picture.line(atHeight(corner, bottom), atHeight(corner, top), withAlpha(colors::accent, 0.3F));
        }
    }
}

void drawSelectedWall(const Picture& picture, const Wall& wall, double base) {
    for (std::size_t index = 0; index < wall.segmentCount(); ++index) {
        const Segment foot = wall.segment(index);
        picture.line(foot, base + wall.height, colors::accent, 2);
        picture.line(foot, base, withAlpha(colors::accent, 0.5F));
        picture.line(atHeight(foot.a, base), atHeight(foot.a, base + wall.height), withAlpha(colors::accent, 0.5F));
    }
}

void drawSelectedPart(const Picture& picture, const Room& room, const ObjectRef& object) {
    if (const Door* door = object.kind == ObjectKind::Door ? findById(room.doors, object.id) : nullptr) {
        picture.line(door->span, elevationOf(room, *door), colors::accent, 5);
    } else if (const Fixture* fixture =
                   object.kind == ObjectKind::Fixture ? findById(room.fixtures, object.id) : nullptr) {
        const double base = elevationOf(room, *fixture);
        drawCage(picture, footprintOf(*fixture), base, base + (isHole(*fixture) ? -fixture->height : fixture->height));
    } else if (const RoomWindow* window =
                   object.kind == ObjectKind::Window ? findById(room.windows, object.id) : nullptr) {
        const double sill = room.elevation + window->sill;
        drawCage(picture, {window->span.a, window->span.b}, sill, sill + window->height);
    } else if (const PropSlot* slot =
                   object.kind == ObjectKind::PropSlot ? findById(room.propSlots, object.id) : nullptr) {
        picture.ring(baseOf(room, *slot), 0.5, colors::accent, 2);
    }
}

void drawSelection(Context& context, const Picture& picture) {
    const Level& level = context.level();
    const Locator& locator = context.workspace().locator;
    for (const ObjectRef& object : context.workspace().selection) {
        const Room* room = locator.room(level, object.kind == ObjectKind::Room ? object.id : object.room);
        if (room != nullptr && object.kind == ObjectKind::Room) {
            drawCage(picture, room->outline, room->elevation, room->elevation + room->height.value_or(0));
        } else if (room != nullptr) {
            drawSelectedPart(picture, *room, object);
        } else if (const Wall* wall = object.kind == ObjectKind::Wall ? locator.wall(level, object.id) : nullptr) {
            drawSelectedWall(picture, *wall, context.check().index().elevationOf(*wall));
        }
    }
}

void drawBareTriggers(const Workspace& workspace, const preview::Scene& scene, const Picture& picture) {
    const Level& level = scene.index->level();
    scene.index->forEachRoom(Box::around(scene.lens.view().eye.plan(), scene.reach()), [&](const Room& room) {
        if (preview::isBareTrigger(level, room) && workspace.storey.holds(room) &&
            !workspace.isHidden({ObjectKind::Room, room.id, {}})) {
            picture.outline(room.outline, room.elevation, withAlpha(colors::text, 0.2F), 1);
            for (const Door& door : room.doors) {
                picture.line(door.span, elevationOf(room, door), withAlpha(colors::good, 0.7F), 2);
            }
        }
    });
}

void drawNotes(const Workspace& workspace, const preview::Scene& scene, const Picture& picture) {
    scene.index->forEachRoom(Box::around(scene.lens.view().eye.plan(), scene.reach()), [&](const Room& room) {
        for (const Note& note : room.notes) {
            if (workspace.storey.shows(room, note) && !workspace.isHidden({ObjectKind::Note, note.id, room.id})) {
                picture.label(baseOf(room, note), icons::thumbTack + (" " + note.text), colors::note);
            }
        }
    });
}

/// Whether it is on a lower storey, and out of sight.
bool isBuried(const preview::Scene& scene, const preview::Figure& figure) {
    const Vec3 eye = scene.lens.view().eye;
    const Vec3 crown = figure.at + Vec3{0, 0, figure.size.z};
    return figure.at.z < scene.dimBelow &&
           (isBehindStructure(scene, crown) || firstMasonry(scene, {eye, crown - eye}, 1, &Wall::blocksSight));
}

/// Marks show through walls, which is where most spawns are, but those of lower storeys would only clutter.
void drawSpawnMarks(Context& context, const preview::EditingScene& scenery, const Picture& picture) {
    const auto subjects = scenery.subjects();
    std::map<ObjectRef, const preview::Figure*> spawns;
    std::set<std::string> rooms;
    for (std::size_t index = 0; index < subjects.size(); ++index) {
        const preview::Figure& figure = scenery.scene().figures[index];
        if (figure.selected) {
            picture.ring(figure.at, figure.size.x / 2 + 0.25, colors::accent, 2);
        }
        if (subjects[index].kind == ObjectKind::Spawn && (figure.selected || !isBuried(scenery.scene(), figure))) {
            picture.ring(figure.at, figure.size.x / 2 + 0.1, withAlpha(colors::text, 0.45F));
            spawns.emplace(subjects[index], &figure);
            rooms.insert(subjects[index].room);
        }
    }
    for (const std::string& room : rooms) {
        for (const Finding& finding : context.check().findingsIn(room)) {
            if (const auto spawn = spawns.find(finding.subject);
                spawn != spawns.end() && finding.sight && !finding.waivedBecause) {
                const preview::Figure& figure = *spawn->second;
                const ImU32 color = finding.severity == Severity::Error ? colors::error : colors::warning;
                picture.ring(figure.at, figure.size.x / 2 + 0.1, color, 2);
                picture.line(finding.sight->eye, finding.sight->target, withAlpha(color, figure.selected ? 1 : 0.55F));
            }
        }
    }
}

} // namespace

void drawEditMarks(Context& context, const preview::EditingScene& scenery, const Picture& picture) {
    drawBareTriggers(context.workspace(), scenery.scene(), picture);
    drawSpawnMarks(context, scenery, picture);
    drawSelection(context, picture);
    drawNotes(context.workspace(), scenery.scene(), picture);
}

void drawToolShape(const Picture& picture, const PreviewShape& shape, double height) {
    // In the order of PreviewShape::Tone.
    constexpr std::array tones{colors::text, colors::faint, colors::accent, colors::error};
    const ImU32 color = tones[static_cast<std::size_t>(shape.tone)];
    if (shape.points.empty()) {
        return;
    }
    const Vec3 first = atHeight(shape.points.front(), height);
    switch (shape.form) {
    case PreviewShape::Form::Line:
        for (std::size_t index = 1; index < shape.points.size(); ++index) {
            picture.line(Segment{shape.points[index - 1], shape.points[index]}, height, color);
        }
        break;
    case PreviewShape::Form::Outline:
    case PreviewShape::Form::Area:
        picture.outline(shape.points, height, color);
        break;
    case PreviewShape::Form::Disc:
        picture.ring(first, shape.radius, color);
        break;
    case PreviewShape::Form::Handle:
        picture.ring(first, 0.12, color);
        break;
    case PreviewShape::Form::TurnHandle:
        if (const auto share = picture.lens.project(first)) {
            picture.plate(picture.at(*share), {0.5, 0.5}, icons::refresh, color, Font::Small);
        }
        break;
    case PreviewShape::Form::Label:
        picture.label(first, shape.text, color);
        break;
    }
}

} // namespace alcove::editor::ui
