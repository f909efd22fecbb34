#include "document/document.hpp"
#include "document/edits/doors.hpp"
#include "document/edits/heights.hpp"
#include "tools/actions.hpp"
#include "tools/on_show.hpp"
#include "tools/picking.hpp"
#include "tools/previews.hpp"
#include "tools/tools.hpp"

namespace alcove::editor {
namespace {

class DoorTool : public Tool {
public:
    void press(const ToolContext& context, const Pointer& pointer) override {
        if (const auto socket = socketUnder(context, pointer)) {
            toggleSocket(context, *socket);
        } else if (const auto spot = spotUnder(context, pointer); spot && spot->isFree) {
            NewIds ids(context.document);
            ObjectRef door;
            if (context.document.edit("Add door",
                                      [&](Level& level) { door = addDoor(level, context.index, *spot, ids); })) {
                context.workspace.select(door);
            }
        }
    }

    std::string hint(const ToolContext& /*context*/) const override {
        return "Click a wall to put a door in it, for the rooms on both sides    Click a socket to open or close it";
    }

    Preview preview(const ToolContext& context, const Pointer& pointer) const override {
        if (const auto socket = socketUnder(context, pointer)) {
            return {previewArea(threshold(socket->span)),
                    previewLabel(pointer.at, socket->closed ? "Open socket" : "Close socket")};
        }
        const auto spot = spotUnder(context, pointer);
        return spot ? Preview{previewArea(threshold(spot->span), toneFor(spot->isFree))} : Preview{};
    }

private:
    static double reachOf(const Pointer& pointer) { return std::max(1.0, 2 * pointer.reach); }

    static Polygon threshold(const Segment& span) {
        const Vec2 depth = leftOf(normalized(span.b - span.a)) * 0.3;
        return {span.a - depth, span.b - depth, span.b + depth, span.a + depth};
    }

    static std::optional<Opening> socketUnder(const ToolContext& context, const Pointer& pointer) {
        for (const Opening& opening : openingsNear(context.index, Box::around(pointer.at, reachOf(pointer)))) {
            if (distance(opening.span, pointer.at) < reachOf(pointer) &&
                context.workspace.storey.holds(opening.elevation) && isPickable(context, roomRef(opening.room)) &&
                context.workspace.locator.room(context.index.level(), opening.room)->instance) {
                return opening;
            }
        }
        return std::nullopt;
    }

    static std::optional<DoorSpot> spotUnder(const ToolContext& context, const Pointer& pointer) {
        auto spot = findDoorSpot(context.index, {.near = pointer.at,
                                                 .reach = reachOf(pointer),
                                                 .width = context.workspace.brush.doorWidth,
                                                 .grid = snapStep(context, pointer),
                                                 .storey = storeyNear(context, pointer.at)});
        if (const Room* room = spot ? roomOnShow(context, pointer.at) : nullptr; room != nullptr && !isDrawn(*room)) {
            spot->elevation = floorIn(context.index, room, atHeight(spot->span.middle(), spot->elevation));
        }
        const auto isEditable = [&](const std::string& room) { return isPickable(context, roomRef(room)); };
        if (spot && !std::ranges::all_of(spot->rooms, isEditable)) {
            spot->isFree = false;
        }
        return spot;
    }
};

} // namespace

std::unique_ptr<Tool> makeDoorTool() {
    return std::make_unique<DoorTool>();
}

} // namespace alcove::editor
