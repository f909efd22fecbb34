#include "document/document.hpp"
#include "document/edits/doors.hpp"
#include "document/edits/heights.hpp"
#include "document/edits/spans.hpp"
#include "document/edits/windows.hpp"
#include "tools/drags.hpp"
#include "tools/on_show.hpp"
#include "tools/picking.hpp"
#include "tools/previews.hpp"
#include "tools/tools.hpp"

namespace alcove::editor {
namespace {

/// Whether no door, and no window but `except`, is in the way.
bool isFreeForWindow(const Room& room, const Segment& span, const std::string& except = {}) {
    const auto doorCovers = [&](const Door& door) {
        return spansOverlap(door.span, span) && onOneStorey(elevationOf(room, door), room.elevation);
    };
    const auto windowCovers = [&](const RoomWindow& other) {
        return other.id != except && spansOverlap(other.span, span);
    };
    return span.length() >= narrowestDoor && takesWindow(room, span) && std::ranges::none_of(room.doors, doorCovers) &&
           std::ranges::none_of(room.windows, windowCovers);
}

class WindowTool : public Tool {
public:
    void press(const ToolContext& context, const Pointer& pointer) override {
        const auto spot = spotUnder(context, pointer);
        if (!spot || spot->room.empty()) {
            return;
        }
        const RoomWindow window{NewIds(context.document).next(ObjectKind::Window, spot->room), spot->span};
        if (context.document.edit("Add window",
                                  [&](Level& level) { addWindow(level, context.index, spot->room, window); })) {
            context.workspace.select({ObjectKind::Window, window.id, spot->room});
        }
    }

    std::string hint(const ToolContext& /*context*/) const override {
        return "Click a room's wall to put a window in it, which lets sight through and nobody";
    }

    Preview preview(const ToolContext& context, const Pointer& pointer) const override {
        const auto spot = spotUnder(context, pointer);
        if (!spot) {
            return {};
        }
        const auto [a, b] = spot->span;
        const Vec2 depth = leftOf(normalized(b - a)) * 0.2;
        Preview shapes{previewArea({a - depth, b - depth, b + depth, a + depth}, toneFor(!spot->room.empty()))};
        if (spot->room.empty()) {
            shapes.push_back(
                previewLabel(pointer.at, "Needs a free stretch of a drawn room's own wall", PreviewTone::Faint));
        }
        return shapes;
    }

private:
    struct Spot {
        Segment span;
        std::string room; ///< Empty if none can take it.
    };

    static std::optional<Spot> spotUnder(const ToolContext& context, const Pointer& pointer) {
        const auto found = findDoorSpot(context.index, {.near = pointer.at,
                                                        .reach = std::max(1.0, 2 * pointer.reach),
                                                        .width = context.workspace.brush.windowWidth,
                                                        .grid = snapStep(context, pointer),
                                                        .storey = storeyNear(context, pointer.at)});
        if (!found) {
            return std::nullopt;
        }
        Spot spot{found->span};
        for (const std::string& id : found->rooms) {
            const Room& room = *context.workspace.locator.room(context.index.level(), id);
            if (context.workspace.storey.holds(room) && isPickable(context, roomRef(id)) &&
                isFreeForWindow(room, spot.span) && (spot.room.empty() || contains(room.outline, pointer.at))) {
                spot.room = id;
            }
        }
        return spot;
    }
};

class WindowDrag : public Drag {
public:
    WindowDrag(Room room, ObjectRef object, Vec2 grip, std::optional<std::size_t> jamb)
        : room_(std::move(room)), object_(std::move(object)), grip_(grip), jamb_(jamb),
          window_(*findById(room_.windows, object_.id)), from_(window_.span) {}

    void update(const ToolContext& context, const Pointer& pointer, bool /*isLast*/) override {
        const Segment span = spanTo(context, pointer);
        if (span != window_.span && isFreeForWindow(room_, span, object_.id)) {
            window_.span = span;
            context.document.updateGesture([&](Level& level) { editWindow(level, context.index, object_, window_); });
        }
    }

    std::string hint() const override { return "Alt: no snapping    Esc: put back"; }
    Preview preview() const override {
        return {previewLabel(window_.span.middle(), metresText(window_.span.length()))};
    }

private:
    Segment spanTo(const ToolContext& context, const Pointer& pointer) const {
        constexpr double anywhereOnOutline = 50;
        if (jamb_) {
            Segment span = from_;
            const Vec2 along = normalized(span.b - span.a);
            (*jamb_ == 0 ? span.a : span.b) = tidy(span.a + along * dot(snapToGrid(context, pointer) - span.a, along));
            return span;
        }
        const auto spot = findDoorSpot(context.index, {.near = from_.middle() + pointer.at - grip_,
                                                       .reach = anywhereOnOutline,
                                                       .width = from_.length(),
                                                       .grid = snapStep(context, pointer),
                                                       .room = room_.id,
                                                       .storey = room_.elevation});
        return spot ? spot->span : window_.span;
    }

    Room room_;
    ObjectRef object_;
    Vec2 grip_;
    std::optional<std::size_t> jamb_;
    RoomWindow window_;
    Segment from_;
};

} // namespace

std::unique_ptr<Tool> makeWindowTool() {
    return std::make_unique<WindowTool>();
}

std::unique_ptr<Drag> dragWindow(const ToolContext& context, const Pointer& start, const ObjectRef& window,
                                 std::optional<std::size_t> jamb) {
    context.document.beginGesture(jamb ? "Resize window" : "Move window");
    return std::make_unique<WindowDrag>(*context.workspace.locator.room(context.index.level(), window.room), window,
                                        start.at, jamb);
}

} // namespace alcove::editor
