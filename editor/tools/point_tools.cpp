#include "document/document.hpp"
#include "document/edits/heights.hpp"
#include "document/edits/motion.hpp"
#include "document/edits/new_ids.hpp"
#include "tools/on_show.hpp"
#include "tools/picking.hpp"
#include "tools/previews.hpp"
#include "tools/tools.hpp"

#include <alcove/angles.hpp>

namespace alcove::editor {
namespace {

constexpr double ghostRadius = 0.4;

/// Puts one thing down at a press. Dragging before the release aims it.
class PointTool : public Tool {
public:
    explicit PointTool(ObjectKind kind) : kind_(kind) {}

    void press(const ToolContext& context, const Pointer& pointer) override {
        cancel(context);
        const Spot spot = spotUnder(context, pointer);
        if (!spot.objection.empty()) {
            return;
        }
        const bool isStart = kind_ == ObjectKind::Start;
        placing_ = isStart ? startRef() : ObjectRef{kind_, NewIds(context.document).next(kind_, spot.room), spot.room};
        pose_ = spot.pose;
        elevation_ = pointer.elevation ? surfaceNear(context, atHeight(pose_.at, *pointer.elevation))
                                       : floorOnShow(context, pose_.at);
        context.document.beginGesture(isStart ? "Set start" : "Add " + nounFor(kind_));
        write(context);
        context.workspace.select(*placing_);
    }

    void move(const ToolContext& context, const Pointer& pointer) override {
        const bool aims =
            kind_ != ObjectKind::Torch && distance(pointer.at, pose_.at) > 2 * ghostRadius + pointer.reach;
        if (placing_ && aims && context.document.inGesture()) {
            pose_.facing = wrapDegrees(snapAngle(context, pointer, headingOf(pointer.at - pose_.at)));
            write(context);
        }
    }

    void release(const ToolContext& context, const Pointer& /*pointer*/) override {
        if (std::exchange(placing_, std::nullopt)) {
            context.document.commitGesture();
        }
    }

    bool busy() const override { return placing_.has_value(); }

    void cancel(const ToolContext& context) override {
        if (std::exchange(placing_, std::nullopt)) {
            context.document.cancelGesture();
        }
    }

    std::string hint(const ToolContext& /*context*/) const override {
        if (kind_ == ObjectKind::Torch) {
            return "Click beside a wall to hang a torch on it    Alt: free-standing";
        }
        const std::string thing = kind_ == ObjectKind::Start ? "the start" : "a " + nounFor(kind_);
        return "Click to place " + thing + "    Drag to aim it    Alt: no snapping";
    }

    Preview preview(const ToolContext& context, const Pointer& pointer) const override {
        if (placing_) {
            return {previewLine({pose_.at, pose_.at + directionOf(pose_.facing) * 1.5})};
        }
        const Spot spot = spotUnder(context, pointer);
        Preview shapes{previewDisc(spot.pose.at, ghostRadius, toneFor(spot.objection.empty()))};
        if (!spot.objection.empty()) {
            shapes.push_back(previewLabel(pointer.at, spot.objection, PreviewTone::Faint));
        }
        return shapes;
    }

private:
    struct Spot {
        Pose pose;
        std::string room;
        std::string objection;
    };

    static double facingTheWayIn(const Room& room, Vec2 at) {
        const auto door =
            std::ranges::min_element(room.doors, {}, [at](const Door& each) { return distance(each.span, at); });
        return door != room.doors.end() ? wrapDegrees(roundTo(headingOf(door->span.middle() - at), 15)) : 0;
    }

    /// A note beside the rooms belongs to one of them, and moves with it.
    static const Room* nearestRoom(const ToolContext& context, Vec2 at) {
        const Room* nearest = nullptr;
        double gap = strayReach;
        context.index.forEachRoom(Box::around(at, gap), [&](const Room& room) {
            if (context.workspace.storey.shows(room) && isPickable(context, roomRef(room.id)) &&
                distanceToOutline(room.outline, at) < gap) {
                gap = distanceToOutline(room.outline, at);
                nearest = &room;
            }
        });
        return nearest;
    }

    Spot spotUnder(const ToolContext& context, const Pointer& pointer) const {
        Spot spot{{snapToGrid(context, pointer), context.index.level().player.facing}};
        if (kind_ == ObjectKind::Start) {
            spot.objection = context.document.showsTemplate() ? "A template has no start" : "";
            return spot;
        }
        const bool hangs = kind_ == ObjectKind::Torch && !pointer.alt;
        const auto mount = hangs ? snapToWall(context, pointer) : std::nullopt;
        spot.pose = mount.value_or(spot.pose);
        const Room* room = roomUnder(context, spot.pose.at, pointer.elevation);
        if (room == nullptr && kind_ == ObjectKind::Note) {
            room = nearestRoom(context, spot.pose.at);
        }
        if (room == nullptr || !takes(*room, kind_)) {
            spot.objection = room == nullptr ? "Not in a room" : "Edit its template, or detach it";
            return spot;
        }
        spot.room = room->id;
        spot.objection = hangs && !mount ? "No wall near" : "";
        if (kind_ == ObjectKind::Note) {
            spot.pose.facing = 0;
        } else {
            spot.pose.facing = mount ? mount->facing : facingTheWayIn(*room, spot.pose.at);
        }
        return spot;
    }

    void write(const ToolContext& context) const {
        const Locator& locator = context.workspace.locator;
        context.document.updateGesture([&](Level& level) {
            if (Room* room = kind_ != ObjectKind::Start ? locator.editRoom(level, placing_->room) : nullptr) {
                forEachContentList(*room, [&](ObjectKind kind, auto& items) {
                    if (kind == kind_) {
                        items.emplace_back().id = placing_->id;
                        standAt(items.back(), elevation_, room->elevation);
                    }
                });
            }
            setPose(level, locator, *placing_, pose_);
            if (kind_ == ObjectKind::Start) {
                setStartElevation(level, elevation_);
            }
        });
    }

    ObjectKind kind_;
    std::optional<ObjectRef> placing_;
    Pose pose_;
    double elevation_ = 0;
};

} // namespace

std::unique_ptr<Tool> makeSpawnTool() {
    return std::make_unique<PointTool>(ObjectKind::Spawn);
}
std::unique_ptr<Tool> makeSlotTool() {
    return std::make_unique<PointTool>(ObjectKind::PropSlot);
}
std::unique_ptr<Tool> makeNoteTool() {
    return std::make_unique<PointTool>(ObjectKind::Note);
}

std::unique_ptr<Tool> makeStartTool() {
    return std::make_unique<PointTool>(ObjectKind::Start);
}
std::unique_ptr<Tool> makeTorchTool() {
    return std::make_unique<PointTool>(ObjectKind::Torch);
}

} // namespace alcove::editor
