#include "document/document.hpp"
#include "document/edits/doors.hpp"
#include "document/edits/fragment.hpp"
#include "document/fixtures.hpp"
#include "tools/actions.hpp"
#include "tools/drags.hpp"
#include "tools/picking.hpp"
#include "tools/previews.hpp"

#include <alcove/angles.hpp>

namespace alcove::editor {
namespace {

constexpr double doorPull = 1;

/// The point of the grabbed thing that is to land on the grid.
Pose anchorOf(const ToolContext& context, const ObjectRef& grabbed, Vec2 pointer) {
    const Level& level = context.index.level();
    if (const auto* corners = cornersOf(level, context.workspace.locator, grabbed)) {
        return {*std::ranges::min_element(*corners, {}, [&](Vec2 corner) { return distance(corner, pointer); })};
    }
    if (grabbed.kind == ObjectKind::Fixture) {
        const Room& room = *context.workspace.locator.room(level, grabbed.room);
        return {footprintOf(*findById(room.fixtures, grabbed.id)).front()};
    }
    if (grabbed.kind == ObjectKind::Structure) {
        // It has no point that belongs on the grid, so it moves by whole steps.
        return {snapToGrid(context, {.at = pointer})};
    }
    return poseOf(level, context.workspace.locator, grabbed).value_or(Pose{pointer});
}

class MoveDrag : public Drag {
public:
    MoveDrag(const ToolContext& context, const Pointer& start, const ObjectRef& grabbed)
        : grip_(start.at), anchor_(anchorOf(context, grabbed, start.at)), copies_(start.control),
          selected_(context.workspace.selection) {
        NewIds ids(context.document);
        const Selection selection = editableSelection(context, !copies_);
        fragment_ = gather(context.index, context.workspace.locator, selection, ids);
        if (copies_) {
            fragment_ = copyOf(std::move(fragment_), context.index, {}, ids);
        }
        isOneTorch_ = selection.size() == 1 && grabbed.kind == ObjectKind::Torch;
        drops_ = selection.size() == 1 && !isOneTorch_ && grabbed.kind != ObjectKind::Fixture &&
                 (isContent(grabbed.kind) || grabbed.kind == ObjectKind::Start);
        context.document.beginGesture((copies_ ? "Duplicate " : "Move ") + describe(selection));
    }

    void update(const ToolContext& context, const Pointer& pointer, bool isLast) override {
        const Motion motion = motionTo(context, pointer);
        if (motion == motion_ && !isLast) {
            return;
        }
        motion_ = motion;
        const bool isBack = motion.shift == Vec2{} && motion.turn == 0 && !motion.landing;
        const Locator& locator = context.workspace.locator;
        Selection moved = selected_;
        const bool isAccepted = context.document.updateGesture([&](Level& level) {
            if (isBack) {
                return;
            }
            moved = copies_ ? insertFragment(level, context.index, locator, fragment_, motion)
                            : moveFragment(level, context.index, locator, fragment_, motion);
            if (isLast && fragment_.rooms.size() == 1) {
                NewIds ids(context.document);
                joinNeighbours(level, context.index, *locator.room(level, fragment_.rooms.front().id), ids);
            }
        });
        if (isAccepted) {
            context.workspace.selection = std::move(moved);
        }
    }

    std::string hint() const override { return "Shift: keep straight    Alt: no snapping    Esc: put back"; }

    Preview preview() const override {
        const Vec2 now = motion_.point(anchor_.at);
        return {previewLine({anchor_.at, now}, PreviewTone::Faint)};
    }

private:
    Motion motionTo(const ToolContext& context, Pointer pointer) const {
        const Vec2 travel = pointer.at - grip_;
        const bool lands = drops_ && pointer.elevation;
        pointer.at = lands ? pointer.at : anchor_.at + travel;
        Motion motion{.shift = snapToGrid(context, pointer) - anchor_.at, .pivot = anchor_.at};
        if (pointer.shift) {
            (std::abs(travel.x) > std::abs(travel.y) ? motion.shift.y : motion.shift.x) = 0;
        } else if (const auto mount = isOneTorch_ && !pointer.alt ? snapToWall(context, pointer) : std::nullopt) {
            motion.shift = mount->at - anchor_.at;
            motion.turn = wrapDegrees(mount->facing - anchor_.facing);
        } else if (fragment_.rooms.size() == 1 && !pointer.alt) {
            Room moved = fragment_.rooms.front();
            motion.carry(moved);
            motion.shift += shiftToMeetDoor(context.index, moved, doorPull).value_or(Vec2{});
        }
        motion.shift = tidy(motion.shift);
        if (lands) {
            motion.landing = surfaceNear(context, atHeight(anchor_.at + motion.shift, *pointer.elevation));
        }
        return motion;
    }

    Vec2 grip_;
    Pose anchor_;
    bool copies_;
    Selection selected_;
    bool isOneTorch_ = false;
    bool drops_ = false; ///< It is one thing, which a 3D view puts on the surface under the pointer.
    Fragment fragment_;
    Motion motion_;
};

} // namespace

std::unique_ptr<Drag> dragSelection(const ToolContext& context, const Pointer& start, const ObjectRef& grabbed) {
    return std::make_unique<MoveDrag>(context, start, grabbed);
}

} // namespace alcove::editor
