#include "document/document.hpp"
#include "document/edits/doors.hpp"
#include "document/edits/motion.hpp"
#include "tools/drags.hpp"
#include "tools/picking.hpp"
#include "tools/previews.hpp"

namespace alcove::editor {
namespace {

class DoorDrag : public Drag {
public:
    DoorDrag(DoorMove move, std::string room, Vec2 grip, std::optional<std::size_t> jamb)
        : move_(std::move(move)), room_(std::move(room)), grip_(grip), jamb_(jamb), span_(move_.from()) {}

    void update(const ToolContext& context, const Pointer& pointer, bool /*isLast*/) override {
        const auto spot = jamb_ ? widened(context, pointer) : slid(context, pointer);
        if (!spot || !spot->isFree || spot->span == span_ || std::ranges::count(spot->rooms, room_) == 0) {
            return;
        }
        span_ = spot->span;
        context.document.updateGesture([&](Level& level) { move_.write(level, context.workspace.locator, *spot); });
    }

    std::string hint() const override { return "Alt: no snapping    Esc: put back"; }
    Preview preview() const override { return {previewLabel(span_.middle(), metresText(span_.length()))}; }

private:
    // The index already has the door where the last step put it, so that is the place to ignore.
    std::optional<DoorSpot> slid(const ToolContext& context, const Pointer& pointer) const {
        constexpr double anywhereOnOutline = 50;
        return findDoorSpot(context.index, {.near = move_.from().middle() + pointer.at - grip_,
                                            .reach = anywhereOnOutline,
                                            .width = move_.from().length(),
                                            .grid = snapStep(context, pointer),
                                            .room = room_,
                                            .moving = span_});
    }

    std::optional<DoorSpot> widened(const ToolContext& context, const Pointer& pointer) const {
        Segment span = move_.from();
        const Vec2 along = normalized(span.b - span.a);
        (*jamb_ == 0 ? span.a : span.b) = tidy(span.a + along * dot(snapToGrid(context, pointer) - span.a, along));
        return doorSpotAt(context.index, span, move_.elevation(), span_);
    }

    DoorMove move_;
    std::string room_;
    Vec2 grip_;
    std::optional<std::size_t> jamb_;
    Segment span_;
};

} // namespace

std::unique_ptr<Drag> dragDoor(const ToolContext& context, const Pointer& start, const ObjectRef& door,
                               std::optional<std::size_t> jamb) {
    NewIds ids(context.document);
    DoorMove move(context.index, context.workspace.locator, door, ids);
    context.document.beginGesture(jamb ? "Resize door" : "Move door");
    return std::make_unique<DoorDrag>(std::move(move), door.room, start.at, jamb);
}

} // namespace alcove::editor
