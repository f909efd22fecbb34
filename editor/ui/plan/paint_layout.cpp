#include "document/edits/doors.hpp"
#include "document/edits/heights.hpp"
#include "tools/picking.hpp"
#include "tools/previews.hpp"
#include "ui/plan/plan_painter.hpp"

namespace alcove::editor::ui {
namespace {

// Zooms, in pixels per metre, from which things are drawn.
constexpr double zoomForWalls = 2;
constexpr double zoomForContents = 3.5;
constexpr double zoomForDoorArrows = 9;
constexpr double zoomForHeights = 30;
constexpr std::size_t fewWalls = 3000; ///< A level with no more than this shows them at any zoom.

constexpr ImU32 bareFloor = IM_COL32(39, 42, 51, 255);
constexpr ImU32 stoneFill = IM_COL32(104, 111, 129, 255);
constexpr ImU32 lowStoneFill = IM_COL32(66, 71, 85, 255);
constexpr ImU32 breakableColor = IM_COL32(190, 146, 108, 255);
constexpr ImU32 doorColor = IM_COL32(98, 196, 214, 255);

bool isLow(const Level& level, const Wall& wall) {
    return wall.height < level.camera.eyeHeight;
}

bool isDrawnAsWall(const PlanScene& scene, const Wall& wall) {
    const bool isOverAGap = wall.source == WallSource::Outline && (wall.elevation || !wall.blocksSight);
    return wall.source != WallSource::Prop && !isOverAGap && scene.shows(wall);
}

bool showsWalls(const PlanScene& scene) {
    return scene.pen.zoom() >= zoomForWalls || scene.level.walls.size() <= fewWalls;
}

void paintGridLines(const Pen& pen, double step, ImU32 color) {
    const PlanCanvas& canvas = pen.canvas();
    const Box box = canvas.visibleBox();
    const auto first = [step](double low) { return static_cast<long long>(std::ceil(low / step)); };
    for (auto line = first(box.min.x); static_cast<double>(line) * step <= box.max.x; ++line) {
        const float x = std::floor(canvas.toScreen({static_cast<double>(line) * step, 0}).x);
        canvas.draw->AddRectFilled({x, canvas.topLeft.y}, {x + 1, canvas.topLeft.y + canvas.size.y}, color);
    }
    for (auto line = first(box.min.y); static_cast<double>(line) * step <= box.max.y; ++line) {
        const float y = std::floor(canvas.toScreen({0, static_cast<double>(line) * step}).y);
        canvas.draw->AddRectFilled({canvas.topLeft.x, y}, {canvas.topLeft.x + canvas.size.x, y + 1}, color);
    }
}

void paintSolids(const PlanScene& scene) {
    std::vector<const Wall*> solids;
    scene.check.index().forEachSolid(scene.pen.visible(), [&](const Wall& wall) {
        if (isDrawnAsWall(scene, wall)) {
            solids.push_back(&wall);
        }
    });
    std::ranges::sort(solids, {}, &Wall::height);
    for (const Wall* wall : solids) {
        const ShapeCache::Entry& shape = scene.shapes.of(*wall);
        const ImU32 color = isLow(scene.level, *wall) ? lowStoneFill : stoneFill;
        scene.pen.fill(wall->points, shape.triangles, wall->givesCover() ? color : withAlpha(color, 0.4F));
        if (scene.pen.zoom() >= zoomForHeights && wall->height < Wall().height) {
            const std::string height = metresText(wall->height);
            const ImVec2 size = Pen::sizeOf(height, Font::Small);
            const PlanCanvas& canvas = scene.pen.canvas();
            if (size.x < canvas.toPixels(shape.bounds.size().x) && size.y < canvas.toPixels(shape.bounds.size().y)) {
                scene.pen.label(canvas.toScreen(shape.bounds.centre()), height, colors::text, Font::Small,
                                {0.5F, 0.5F});
            }
        }
    }
}

void paintOpening(const Pen& pen, const Opening& opening) {
    const float width = wallWidth(pen);
    if (opening.closed) {
        pen.dashes(opening.span, mixColors(doorColor, colors::canvas, 0.45F), std::max(1.0F, width - scaled(1)));
        return;
    }
    pen.line(opening.span, withAlpha(doorColor, 0.85F), std::max(scaled(1.5F), width / 2));
    if (pen.zoom() >= zoomForDoorArrows) {
        const double size = std::min(opening.span.length() / 4, std::min(scaled(6) / pen.canvas().pixelsPerMetre, 0.4));
        const Vec2 base = opening.span.middle() + opening.inward * (width / 2 / pen.canvas().pixelsPerMetre);
        const Vec2 across = leftOf(opening.inward) * size;
        const PlanCanvas& canvas = pen.canvas();
        canvas.draw->AddTriangleFilled(canvas.toScreen(base + across), canvas.toScreen(base + opening.inward * size),
                                       canvas.toScreen(base - across), withAlpha(doorColor, 0.7F));
    }
}

void forEachShownOpening(const PlanScene& scene, const std::function<void(const Opening&)>& visit) {
    if (!scene.showsContents()) {
        return;
    }
    for (const auto* rooms : {&scene.rooms, &scene.offStorey}) {
        for (const Room* room : *rooms) {
            for (const Opening& opening : openingsOf(scene.level.catalog, *room)) {
                if (scene.storey.holds(std::max(opening.elevation, room->elevation)) &&
                    !scene.workspace.isHidden({ObjectKind::Door, opening.door, room->id})) {
                    visit(opening);
                }
            }
        }
    }
}

} // namespace

PlanScene::PlanScene(const PlanCanvas& canvas, const LiveCheck& liveCheck, const Workspace& editing, ShapeCache& cache)
    : pen(canvas), check(liveCheck), level(liveCheck.index().level()), workspace(editing), shapes(cache),
      storey(editing.storey), structures(cache.onShow.of(liveCheck.index(), editing.storey)) {
    shapes.update(level);
    check.index().forEachRoom(pen.visible().grown(strayReach), [this](const Room& room) {
        if (workspace.hidden.empty() || !workspace.isHidden(roomRef(room.id))) {
            (storey.shows(room) ? rooms : offStorey).push_back(&room);
        }
    });
    if (showsContents()) {
        std::ranges::sort(rooms, [this](const Room* a, const Room* b) {
            return std::tie(shapes.of(*b).area, a->id) < std::tie(shapes.of(*a).area, b->id);
        });
    }
}

bool PlanScene::showsContents() const {
    return pen.zoom() >= zoomForContents;
}

bool PlanScene::shows(const Wall& wall) const {
    return storey.meets(check.index().elevationOf(wall), wall.height) && !isHidden(workspace, wall);
}

float wallWidth(const Pen& pen) {
    return std::clamp(pen.canvas().toPixels(0.2), scaled(1), scaled(5));
}

void paintFloors(const PlanScene& scene) {
    const Catalog& catalog = scene.level.catalog;
    const PlanCanvas& canvas = scene.pen.canvas();
    const bool isFar = !showsWalls(scene);
    std::unordered_map<const Territory*, ImU32> floors{{nullptr, bareFloor}};
    for (const Territory& territory : catalog.territories) {
        floors[&territory] =
            mixColors(IM_COL32(30, 32, 39, 255), toImColor(editor::colorOf(territory)), isFar ? 0.5F : 0.2F);
    }
    std::vector<const Room*> imported;
    for (const Room* room : scene.rooms) {
        if (!scene.structures.empty() && !isDrawn(*room)) {
            imported.push_back(room);
            continue;
        }
        const ImU32 color = floors[territoryOf(catalog, *room)];
        if (const Box box = isFar ? boundsOf(room->outline) : Box{};
            isFar && canvas.toPixels(length(box.size())) < scaled(24)) {
            // A speck, a pixel short of its size so that neighbours stay apart.
            const ImVec2 corner = canvas.toScreen({box.min.x, box.max.y});
            const auto side = [&](double metres) { return std::max(1.0F, canvas.toPixels(metres) - 1); };
            canvas.draw->AddRectFilled(corner, offsetBy(corner, side(box.size().x), side(box.size().y)), color);
            continue;
        }
        scene.pen.fill(room->outline, scene.shapes.of(*room).triangles, color);
        scene.pen.path(room->outline, true, isFar ? colors::canvas : mixColors(color, colors::text, 0.2F), 1);
    }
    paintStructureFloors(scene);
    for (const Room* room : imported) {
        const Territory* territory = territoryOf(catalog, *room);
        const ImU32 tint = territory != nullptr ? toImColor(editor::colorOf(*territory)) : colors::muted;
        scene.pen.fill(room->outline, scene.shapes.of(*room).triangles, withAlpha(tint, 0.18F));
        scene.pen.path(room->outline, true, withAlpha(tint, 0.35F), 1);
    }
}

void paintGrid(const PlanScene& scene) {
    constexpr double closestLines = 9;
    constexpr double linesPerMajor = 4;
    double step = scene.workspace.snapping.grid;
    while (step * scene.pen.zoom() < closestLines) {
        step *= 2;
    }
    const auto fade = static_cast<float>(std::min(1.0, step * scene.pen.zoom() / (2 * closestLines)));
    paintGridLines(scene.pen, step, withAlpha(colors::text, 0.03F * fade));
    paintGridLines(scene.pen, step * linesPerMajor, withAlpha(colors::text, 0.035F));
}

void paintWalls(const PlanScene& scene) {
    if (!showsWalls(scene)) {
        return;
    }
    paintSolids(scene);
    const float fullWidth = wallWidth(scene.pen);
    const bool outlinesSolids = scene.showsContents();
    scene.check.index().forEachSegment(scene.pen.visible(), [&](const WallSegment& each) {
        const Wall& wall = *each.wall;
        if (!isDrawnAsWall(scene, wall) || (wall.solid && !outlinesSolids)) {
            return;
        }
        const float width = wall.solid ? std::max(1.0F, fullWidth / 3) : fullWidth;
        const ImU32 stone = isLow(scene.level, wall) ? lowStoneColor : stoneColor;
        const ImU32 color = wall.breakable ? breakableColor : stone;
        if (wall.blocksSight) {
            scene.pen.line(each.segment, wall.blocksMovement ? color : withAlpha(color, 0.45F), width, width / 2);
        } else {
            scene.pen.dashes(each.segment, color, std::max(1.0F, width / 2));
        }
    });
}

void keepLabelsOffDoors(const PlanScene& scene) {
    const PlanCanvas& canvas = scene.pen.canvas();
    const double margin = (wallWidth(scene.pen) / 2 + scaled(1)) / canvas.pixelsPerMetre;
    forEachShownOpening(scene,
                        [&](const Opening& opening) { canvas.labels->reserve(boundsOf(opening.span).grown(margin)); });
}

void paintDoors(const PlanScene& scene) {
    forEachShownOpening(scene, [&](const Opening& opening) { paintOpening(scene.pen, opening); });
}

} // namespace alcove::editor::ui
