#include "document/document.hpp"
#include "document/edits/motion.hpp"
#include "document/edits/outlines.hpp"
#include "document/fixtures.hpp"
#include "tools/drags.hpp"
#include "tools/on_show.hpp"
#include "tools/picking.hpp"
#include "tools/previews.hpp"

#include <alcove/angles.hpp>

#include <fmt/core.h>

namespace alcove::editor {
namespace {

/// A thing smaller than this many pointer reaches would be all handle, with nowhere left to move it by.
constexpr double reachesToShowHandles = 5;
constexpr double shortestFacingArm = 1;

class ShapeDrag : public Drag {
public:
    ShapeDrag(Shape shape, Handle handle, Vec2 grip)
        : shape_(std::move(shape)), handle_(std::move(handle)), grip_(grip) {}

    void update(const ToolContext& context, const Pointer& pointer, bool /*isLast*/) override {
        const bool isCorner = handle_.part == Handle::Part::Corner;
        const Vec2 wanted = isCorner ? snapToCorner(context, pointer, handle_.object.id) : edgeShift(context, pointer);
        if (std::exchange(wanted_, wanted) == wanted) {
            return;
        }
        Shape changed = shape_;
        const bool isSound =
            isCorner ? changed.moveCorner(handle_.index, wanted) : changed.moveEdge(handle_.index, wanted);
        if (isSound) {
            context.document.updateGesture([&](Level& level) {
                if (changed.corners() != shape_.corners()) {
                    changed.write(level, context.workspace.locator);
                }
            });
        }
        preview_ = {isSound ? previewLabel(pointer.at, metresText(boundsOf(changed.corners()).size()))
                            : previewLabel(pointer.at, "It would cross itself or lose a door", PreviewTone::Refused)};
    }

    std::string hint() const override { return "Alt: no snapping    Esc: put back"; }
    Preview preview() const override { return preview_; }

private:
    Vec2 edgeShift(const ToolContext& context, Pointer pointer) const {
        const Segment edge = edgeOf(shape_.corners(), handle_.index);
        const Vec2 across = leftOf(normalized(edge.b - edge.a));
        pointer.at = edge.a + across * dot(pointer.at - grip_, across);
        return across * dot(snapToCorner(context, pointer, handle_.object.id) - edge.a, across);
    }

    Shape shape_;
    Handle handle_;
    Vec2 grip_;
    std::optional<Vec2> wanted_;
    Preview preview_;
};

class FacingDrag : public Drag {
public:
    FacingDrag(ObjectRef object, Pose pose) : object_(std::move(object)), pose_(pose) {}

    void update(const ToolContext& context, const Pointer& pointer, bool /*isLast*/) override {
        pose_.facing = wrapDegrees(snapAngle(context, pointer, headingOf(pointer.at - pose_.at)));
        pointer_ = pointer.at;
        context.document.updateGesture(
            [&](Level& level) { setPose(level, context.workspace.locator, object_, pose_); });
    }

    std::string hint() const override { return "Alt: no snapping    Esc: put back"; }

    Preview preview() const override {
        return {previewLine({pose_.at, pose_.at + directionOf(pose_.facing) * distance(pose_.at, pointer_)}),
                previewLabel(pointer_, fmt::format("{:g}°", pose_.facing))};
    }

private:
    ObjectRef object_;
    Pose pose_;
    Vec2 pointer_;
};

/// The one selected thing, if it can be reshaped or aimed at this zoom.
std::optional<ObjectRef> handleOwner(const ToolContext& context, double reach) {
    const Workspace& workspace = context.workspace;
    const Level& level = context.index.level();
    if (workspace.selection.size() != 1) {
        return std::nullopt;
    }
    const ObjectRef& object = *workspace.selection.begin();
    const Box box = boundsOf(level, workspace.locator, object);
    if (box.empty() || !isPickable(context, object) || !isOnShow(context, object) ||
        isDerived(level, workspace.locator, object) ||
        (object.kind == ObjectKind::Room && workspace.locator.room(level, object.id)->instance)) {
        return std::nullopt;
    }
    const double size = std::max(box.size().x, box.size().y);
    const bool isLargeEnough = size > 0 ? size >= reachesToShowHandles * reach : reach <= coarsestDetailReach;
    return isLargeEnough ? std::optional(object) : std::nullopt;
}

} // namespace

std::vector<Handle> handlesIn(const ToolContext& context, const Box& area, double reach) {
    std::vector<Handle> handles;
    const auto object = handleOwner(context, reach);
    if (!object) {
        return handles;
    }
    const Level& level = context.index.level();
    const Locator& locator = context.workspace.locator;
    const auto add = [&](Handle::Part part, std::size_t index, Vec2 at) {
        if (area.contains(at) && (handles.empty() || distance(handles.back().at, at) > reach)) {
            handles.push_back({part, *object, index, at});
        }
    };
    if (const auto* corners = cornersOf(level, locator, *object)) {
        for (std::size_t corner = 0; corner < corners->size(); ++corner) {
            add(Handle::Part::Corner, corner, (*corners)[corner]);
        }
    } else if (const auto pose = poseOf(level, locator, *object)) {
        add(Handle::Part::Facing, 0, pose->at + directionOf(pose->facing) * std::max(shortestFacingArm, 4 * reach));
    } else if (const auto span = spanOf(level, locator, *object)) {
        add(Handle::Part::Jamb, 0, span->a);
        add(Handle::Part::Jamb, 1, span->b);
    }
    if (object->kind == ObjectKind::Fixture) {
        const Polygon corners = footprintOf(*findById(locator.room(level, object->room)->fixtures, object->id));
        for (std::size_t corner = 0; corner < corners.size(); ++corner) {
            add(Handle::Part::FixtureCorner, corner, corners[corner]);
        }
    }
    return handles;
}

std::optional<Handle> handleAt(const ToolContext& context, const Pointer& pointer) {
    if (const auto turn = turnHandleOf(context, pointer.reach);
        turn && distance(turn->at, pointer.at) <= pointer.reach) {
        return turn;
    }
    const auto object = pointer.target ? std::nullopt : handleOwner(context, pointer.reach);
    if (!object) {
        return std::nullopt;
    }
    if (const auto near = handlesIn(context, Box::around(pointer.at, pointer.reach), pointer.reach); !near.empty()) {
        return near.front();
    }
    const Level& level = context.index.level();
    const auto* corners = cornersOf(level, context.workspace.locator, *object);
    const auto thing = thingAt(context, pointer);
    if (corners == nullptr ||
        (thing && (thing->kind == ObjectKind::Door || thing->kind == ObjectKind::Window || isContent(thing->kind)))) {
        return std::nullopt;
    }
    const bool isOpen = object->kind == ObjectKind::Wall && !context.workspace.locator.wall(level, object->id)->solid;
    for (std::size_t edge = 0; edge < corners->size() - (isOpen ? 1 : 0); ++edge) {
        // An open wall is all edge, and dragging it moves it whole.
        if (distance(edgeOf(*corners, edge), pointer.at) <= pointer.reach && (!isOpen || pointer.doubleClick)) {
            return Handle{Handle::Part::Edge, *object, edge, closestPoint(edgeOf(*corners, edge), pointer.at)};
        }
    }
    return std::nullopt;
}

std::unique_ptr<Drag> dragHandle(const ToolContext& context, const Pointer& start, const Handle& handle) {
    const Locator& locator = context.workspace.locator;
    if (handle.part == Handle::Part::Jamb) {
        return (handle.object.kind == ObjectKind::Door ? dragDoor : dragWindow)(context, start, handle.object,
                                                                                handle.index);
    }
    if (handle.part == Handle::Part::Turn) {
        return dragTurn(context, start);
    }
    if (handle.part == Handle::Part::FixtureCorner) {
        return dragFixtureCorner(context, handle);
    }
    if (handle.part == Handle::Part::Facing) {
        context.document.beginGesture("Turn " + nounFor(handle.object.kind));
        return std::make_unique<FacingDrag>(handle.object, *poseOf(context.index.level(), locator, handle.object));
    }
    NewIds ids(context.document);
    Shape shape(context.index, locator, handle.object, ids);
    context.document.beginGesture(handle.part == Handle::Part::Corner ? "Move corner" : "Move edge");
    return std::make_unique<ShapeDrag>(std::move(shape), handle, start.at);
}

} // namespace alcove::editor
