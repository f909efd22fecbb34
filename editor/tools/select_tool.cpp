#include "document/document.hpp"
#include "document/edits/outlines.hpp"
#include "tools/actions.hpp"
#include "tools/drags.hpp"
#include "tools/picking.hpp"
#include "tools/previews.hpp"
#include "tools/tools.hpp"

namespace alcove::editor {
namespace {

/// A click selects, and a drag moves what it began on. A room's floor is mostly where a box selection begins, so a
/// room or a structure moves only once it is selected.
class SelectTool : public Tool {
public:
    void press(const ToolContext& context, const Pointer& pointer) override {
        cancel(context);
        Selection& selection = context.workspace.selection;
        const auto handle = handleAt(context, pointer);
        const auto target = handle ? handle->object : pick(context, pointer);
        if (pointer.doubleClick && doubleClick(context, pointer, handle, target)) {
            return;
        }
        press_ = {pointer, handle, target, selection, context.document.version()};
        const bool isSelected = target && selection.contains(*target);
        press_->boxes =
            !target || (!isSelected && (target->kind == ObjectKind::Room || target->kind == ObjectKind::Structure));
        if (!press_->boxes && !isSelected) {
            selection = pointer.shift ? selection : Selection{};
            selection.insert(*target);
        }
    }

    void move(const ToolContext& context, const Pointer& pointer) override { follow(context, pointer, false); }

    void release(const ToolContext& context, const Pointer& pointer) override {
        follow(context, pointer, true);
        if (!press_) {
            return;
        }
        Selection& selection = context.workspace.selection;
        if (drag_) {
            context.document.commitGesture();
        } else if (!press_->handle) {
            selection = press_->start.shift ? press_->selectionBefore : Selection{};
            if (box_) {
                selection.merge(pickInBox(context, *box_));
            } else if (press_->target && selection.erase(*press_->target) == 0) {
                selection.insert(*press_->target);
            }
        }
        finish();
    }

    bool busy() const override { return press_.has_value(); }

    void cancel(const ToolContext& context) override {
        if (drag_) {
            context.document.cancelGesture();
            context.workspace.selection = press_->selectionBefore;
        }
        finish();
    }

    std::string hint(const ToolContext& context) const override {
        if (drag_) {
            return drag_->hint();
        }
        const Selection& selection = context.workspace.selection;
        const ObjectKind kind = selection.size() == 1 ? selection.begin()->kind : ObjectKind::Level;
        const Room* room = kind == ObjectKind::Room
                               ? context.workspace.locator.room(context.index.level(), selection.begin()->id)
                               : nullptr;
        if (room != nullptr && room->instance) {
            return "Drag to move; sockets snap to doors    Double-click: edit its template";
        }
        if (kind == ObjectKind::Room || kind == ObjectKind::Wall) {
            return "Drag it, an edge or a corner    Double-click an edge to add a corner, or a corner to remove it";
        }
        if (kind == ObjectKind::Fixture) {
            return "Drag it or a corner    R: turn    Ctrl-drag: copy    Alt: no snapping";
        }
        return selection.empty() ? "Click to select, or drag a box    Shift: add"
                                 : "Drag to move    Ctrl-drag: copy    Shift-click: add or remove    Alt: no snapping";
    }

    Preview preview(const ToolContext& context, const Pointer& pointer) const override {
        if (drag_) {
            return drag_->preview();
        }
        if (box_) {
            return {previewArea(rectangle(*box_))};
        }
        Preview shapes;
        const auto hovered = handleAt(context, pointer);
        const Level& level = context.index.level();
        if (hovered && hovered->part == Handle::Part::Edge) {
            const Segment edge = edgeOf(*cornersOf(level, context.workspace.locator, hovered->object), hovered->index);
            shapes.push_back(previewLine({edge.a, edge.b}, PreviewTone::Normal));
        }
        for (const Handle& handle : handlesIn(context, context.workspace.camera.visible(), pointer.reach)) {
            if (handle.part == Handle::Part::Facing) {
                const Vec2 from = poseOf(level, context.workspace.locator, handle.object)->at;
                shapes.push_back(previewLine({lerp(from, handle.at, 0.6), handle.at}, PreviewTone::Faint));
            }
            const bool isHovered = hovered && hovered->at == handle.at;
            shapes.push_back(previewHandle(handle.at, isHovered ? PreviewTone::Accent : PreviewTone::Normal));
        }
        if (const auto turn = turnHandleOf(context, pointer.reach)) {
            const PreviewTone tone = hovered && hovered->at == turn->at ? PreviewTone::Accent : PreviewTone::Normal;
            shapes.push_back({PreviewShape::Form::TurnHandle, tone, {turn->at}});
        }
        return shapes;
    }

private:
    struct Press {
        Pointer start;
        std::optional<Handle> handle;
        std::optional<ObjectRef> target;
        Selection selectionBefore;
        std::uint64_t version = 0;
        bool boxes = false;
    };

    static bool doubleClick(const ToolContext& context, const Pointer& pointer, const std::optional<Handle>& handle,
                            const std::optional<ObjectRef>& target) {
        const Locator& locator = context.workspace.locator;
        if (handle && (handle->part == Handle::Part::Corner || handle->part == Handle::Part::Edge)) {
            NewIds ids(context.document);
            Shape shape(context.index, locator, handle->object, ids);
            const bool adds = handle->part == Handle::Part::Edge;
            if (adds ? shape.insertCorner(handle->index, snapToGrid(context, pointer))
                     : shape.removeCorner(handle->index)) {
                context.document.edit(adds ? "Add corner" : "Remove corner",
                                      [&](Level& level) { shape.write(level, locator); });
            }
            return true;
        }
        const bool isRoom = target && target->kind == ObjectKind::Room;
        const Room* room = isRoom ? locator.room(context.index.level(), target->id) : nullptr;
        if (room != nullptr && room->instance &&
            indexOfId(context.index.level().catalog.templates, room->instance->roomTemplate)) {
            context.document.showTemplate(room->instance->roomTemplate);
            return true;
        }
        return false;
    }

    void follow(const ToolContext& context, const Pointer& pointer, bool isLast) {
        // An undo or another edit, made while the button is down, ends the drag.
        if (press_ && (drag_ ? !context.document.inGesture() : context.document.version() != press_->version)) {
            finish();
        }
        if (!press_ || (!drag_ && !box_ && distance(pointer.at, press_->start.at) < pointer.reach / 2)) {
            return;
        }
        if (press_->boxes) {
            box_ = boundsOf(Segment{press_->start.at, pointer.at});
            return;
        }
        if (!drag_) {
            drag_ = beginDrag(context);
        }
        drag_->update(context, pointer, isLast);
    }

    std::unique_ptr<Drag> beginDrag(const ToolContext& context) const {
        if (press_->handle) {
            return dragHandle(context, press_->start, *press_->handle);
        }
        if (press_->target->kind == ObjectKind::Door) {
            return dragDoor(context, press_->start, *press_->target, std::nullopt);
        }
        if (press_->target->kind == ObjectKind::Window) {
            return dragWindow(context, press_->start, *press_->target, std::nullopt);
        }
        return dragSelection(context, press_->start, *press_->target);
    }

    void finish() {
        press_.reset();
        drag_.reset();
        box_.reset();
    }

    std::optional<Press> press_;
    std::unique_ptr<Drag> drag_;
    std::optional<Box> box_;
};

} // namespace

std::unique_ptr<Tool> makeSelectTool() {
    return std::make_unique<SelectTool>();
}

} // namespace alcove::editor
