#include "tools/picking.hpp"
#include "ui/plan/plan_painter.hpp"

namespace alcove::editor::ui {
namespace {

constexpr ImU32 ghostFloor = IM_COL32(28, 30, 37, 255);
constexpr ImU32 ghostLine = IM_COL32(150, 160, 190, 46);

/// Gathers shapes too small to make out into a grid of dots, so that a frame's cost is bounded by the screen however
/// fine the mesh is.
class Speckles {
public:
    Speckles(const Pen& pen, float pixels)
        : pen_(pen), side_(pixels / pen.canvas().pixelsPerMetre),
          columns_(static_cast<std::size_t>(pen.visible().size().x / side_) + 1) {}

    /// False if the shape is large enough to be drawn as itself.
    bool take(const Box& shape, ImU32 color) {
        const Box& visible = pen_.visible();
        if (std::max(shape.size().x, shape.size().y) > side_) {
            return !shape.overlaps(visible);
        }
        if (visible.contains(shape.centre())) {
            const Vec2 cell = (shape.centre() - visible.min) / side_;
            dots_.resize(columns_ * (static_cast<std::size_t>(visible.size().y / side_) + 1));
            dots_[static_cast<std::size_t>(cell.y) * columns_ + static_cast<std::size_t>(cell.x)] = color;
        }
        return true;
    }

    void paint() const {
        const PlanCanvas& canvas = pen_.canvas();
        const auto corner = [&](std::size_t column, std::size_t row) {
            return canvas.toScreen(pen_.visible().min +
                                   Vec2{static_cast<double>(column), static_cast<double>(row)} * side_);
        };
        for (std::size_t dot = 0; dot < dots_.size(); ++dot) {
            const std::size_t first = dot;
            while (dots_[dot] != 0 && (dot + 1) % columns_ != 0 && dots_[dot + 1] == dots_[dot]) {
                ++dot;
            }
            if (const std::size_t row = dot / columns_; dots_[dot] != 0) {
                canvas.draw->AddRectFilled(corner(first % columns_, row + 1), corner(dot % columns_ + 1, row),
                                           dots_[dot]);
            }
        }
    }

private:
    const Pen& pen_;
    double side_;
    std::size_t columns_;
    std::vector<ImU32> dots_;
};

template <class ColorAt>
void paintPlanFloors(const Pen& pen, const std::vector<const StoreyPlan*>& plans, ColorAt colorAt) {
    ImDrawList& draw = *pen.canvas().draw;
    const ImVec2 white = ImGui::GetFontTexUvWhitePixel();
    Speckles speckles(pen, scaled(2));
    for (const StoreyPlan* plan : plans) {
        for (const Triangle& face : plan->bounds.overlaps(pen.visible()) ? plan->floors : std::span<const Triangle>()) {
            if (!speckles.take(face.bounds().plan(), colorAt(face.a.z))) {
                draw.PrimReserve(3, 3);
                for (const Vec3 corner : {face.a, face.b, face.c}) {
                    draw.PrimVtx(pen.canvas().toScreen(corner.plan()), white, colorAt(corner.z));
                }
            }
        }
    }
    speckles.paint();
}

void paintPlanLines(const Pen& pen, const std::vector<const StoreyPlan*>& plans,
                    std::vector<Segment> StoreyPlan::* lines, ImU32 color, float width) {
    Speckles speckles(pen, std::max(width, scaled(1)));
    for (const StoreyPlan* plan : plans) {
        for (const Segment& line : plan->bounds.overlaps(pen.visible()) ? plan->*lines : std::span<const Segment>()) {
            if (!speckles.take(boundsOf(line), color)) {
                pen.line(line, color, width, width / 2);
            }
        }
    }
    speckles.paint();
}

/// The one below or, for a cellar, the one that it lies under.
const Storey* ghostStorey(const PlanScene& scene) {
    const Workspace& workspace = scene.workspace;
    const bool isCellar = workspace.storeyBelow() == nullptr && workspace.storeys.size() > 1 && scene.rooms.empty();
    return isCellar ? &workspace.storeys[1] : workspace.storeyBelow();
}

} // namespace

void paintGhostFloors(const PlanScene& scene) {
    const Storey* ghost = ghostStorey(scene);
    if (ghost == nullptr) {
        return;
    }
    for (const Room* room : scene.offStorey) {
        if (ghost->holds(*room)) {
            scene.pen.fill(room->outline, scene.shapes.of(*room).triangles, ghostFloor);
        }
    }
    const auto& plans = scene.shapes.ghost.of(scene.check.index(), *ghost);
    paintPlanFloors(scene.pen, plans, [](double) { return ghostFloor; });
    paintPlanLines(scene.pen, plans, &StoreyPlan::walls, ghostLine, scaled(1));
}

void paintGhostWalls(const PlanScene& scene) {
    const Storey* ghost = ghostStorey(scene);
    if (ghost == nullptr || !scene.showsContents()) {
        return;
    }
    const LevelIndex& index = scene.check.index();
    index.forEachSegment(scene.pen.visible(), [&](const WallSegment& each) {
        const Wall& wall = *each.wall;
        if (wall.source != WallSource::Prop && ghost->holds(index.elevationOf(wall)) &&
            !isHidden(scene.workspace, wall)) {
            scene.pen.line(each.segment, ghostLine, std::max(1.0F, wallWidth(scene.pen) / 2));
        }
    });
}

void paintStructureFloors(const PlanScene& scene) {
    constexpr ImU32 lowest = IM_COL32(31, 34, 42, 255);
    constexpr ImU32 highest = IM_COL32(78, 84, 100, 255);
    paintPlanFloors(scene.pen, scene.structures, [&](double z) {
        return mixColors(lowest, highest,
                         static_cast<float>(std::clamp((z - scene.storey.elevation + 2) / 5, 0.0, 1.0)));
    });
}

void paintStructureLines(const PlanScene& scene) {
    constexpr ImU32 stepColor = IM_COL32(96, 103, 120, 255);
    constexpr ImU32 screenColor = IM_COL32(96, 136, 160, 255);
    const Pen& pen = scene.pen;
    paintPlanLines(pen, scene.structures, &StoreyPlan::masses, IM_COL32(68, 73, 88, 255), scaled(1));
    if (scene.showsContents()) {
        paintPlanLines(pen, scene.structures, &StoreyPlan::steps, stepColor, scaled(1));
    }
    paintPlanLines(pen, scene.structures, &StoreyPlan::drops, lowStoneColor, scaled(1));
    paintPlanLines(pen, scene.structures, &StoreyPlan::screens, screenColor, scaled(1));
    paintPlanLines(pen, scene.structures, &StoreyPlan::walls, stoneColor, std::max(scaled(1), wallWidth(pen) / 2));
}

} // namespace alcove::editor::ui
