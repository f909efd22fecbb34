#include "document/document.hpp"
#include "document/edits/objects.hpp"
#include "tools/actions.hpp"
#include "tools/drags.hpp"
#include "tools/on_show.hpp"
#include "tools/picking.hpp"
#include "tools/previews.hpp"

#include <alcove/angles.hpp>

#include <fmt/core.h>

namespace alcove::editor {
namespace {

class TurnDrag : public Drag {
public:
    TurnDrag(const ToolContext& context, Vec2 grip) : grip_(grip), pointer_(grip) {
        NewIds ids(context.document);
        const Selection selection = editableSelection(context, true);
        fragment_ = gather(context.index, context.workspace.locator, selection, ids);
        motion_.pivot = boundsOf(context.index.level(), context.workspace.locator, selection).centre();
        context.document.beginGesture("Turn " + describe(selection));
    }

    void update(const ToolContext& context, const Pointer& pointer, bool /*isLast*/) override {
        pointer_ = pointer.at;
        const double swept = headingOf(pointer.at - motion_.pivot) - headingOf(grip_ - motion_.pivot);
        const double turn = wrapDegrees(snapAngle(context, pointer, swept));
        if (std::exchange(motion_.turn, turn) == turn) {
            return;
        }
        std::optional<Selection> turned;
        const bool isAccepted = context.document.updateGesture([&](Level& level) {
            if (turn != 0) {
                turned = moveFragment(level, context.index, context.workspace.locator, fragment_, motion_);
            }
        });
        if (isAccepted && turned) {
            context.workspace.selection = std::move(*turned);
        }
    }

    std::string hint() const override { return "Alt: no snapping    Esc: put back"; }

    Preview preview() const override {
        return {previewLine({grip_, motion_.pivot}, PreviewTone::Faint),
                previewLine({motion_.pivot, motion_.point(grip_)}),
                previewLabel(pointer_, fmt::format("{:g}°", motion_.turn + 0.0))};
    }

private:
    Vec2 grip_;
    Vec2 pointer_;
    Fragment fragment_;
    Motion motion_;
};

} // namespace

std::optional<Handle> turnHandleOf(const ToolContext& context, double reach) {
    constexpr double reachesAbove = 4;
    constexpr std::size_t mostThings = 2000; // It is asked for on every frame.
    const Level& level = context.index.level();
    const Locator& locator = context.workspace.locator;
    const Selection selection =
        context.workspace.selection.size() <= mostThings ? editableSelection(context, true) : Selection();
    if (selection.empty() || (selection.size() == 1 && cornersOf(level, locator, *selection.begin()) == nullptr) ||
        !isOnShow(context, *selection.begin())) {
        return std::nullopt;
    }
    const Box box = boundsOf(level, locator, selection);
    if (box.empty() || std::max(box.size().x, box.size().y) < 2 * reach) {
        return std::nullopt;
    }
    return Handle{Handle::Part::Turn, *selection.begin(), 0, {box.centre().x, box.max.y + reachesAbove * reach}};
}

std::unique_ptr<Drag> dragTurn(const ToolContext& context, const Pointer& start) {
    return std::make_unique<TurnDrag>(context, start.at);
}

} // namespace alcove::editor
