#include "document/document.hpp"
#include "document/edits/heights.hpp"
#include "document/edits/motion.hpp"
#include "document/edits/new_ids.hpp"
#include "document/fixtures.hpp"
#include "tools/drags.hpp"
#include "tools/on_show.hpp"
#include "tools/picking.hpp"
#include "tools/previews.hpp"
#include "tools/tools.hpp"

#include <alcove/angles.hpp>

#include <fmt/core.h>

namespace alcove::editor {
namespace {

constexpr double narrowestFixture = 0.25;
constexpr double pastTheEnd = 0.05;

struct FixturePlan {
    Fixture fixture;
    const Room* room = nullptr;
    double base = 0;
    std::string remark;
    std::string objection;

    /// Just beyond the head for 1, and just within the foot for -1.
    Vec2 end(double way) const {
        return fixture.at + directionOf(fixture.facing) * (way * fixture.size.x / 2 + pastTheEnd);
    }
};

/// A little longer than the player needs.
double shortestFlight(const PlayerSettings& player, double rise) {
    constexpr double steepest = 40;
    return std::ceil(10 * rise / tangentOf(std::clamp(player.maxSlope * 0.9, 1.0, steepest))) / 10;
}

/// Of the rooms around the point, the nearest above `z` or, with `way` -1, below it.
const Room* nextRoom(const LevelIndex& index, Vec2 point, double z, double way) {
    const auto rank = [&](const Room& room) { return std::pair(way * room.elevation, std::string_view(room.id)); };
    const Room* next = nullptr;
    index.forEachRoom({point, point}, [&](const Room& room) {
        if (way * (room.elevation - z) > index.level().player.stepHeight && contains(room.outline, point) &&
            (next == nullptr || rank(room) < rank(*next))) {
            next = &room;
        }
    });
    return next;
}

/// It rises to the platform or room at its head if it can, and else by the brush's height.
void planWayUp(FixturePlan& plan, const ToolContext& context) {
    const PlayerSettings& player = context.index.level().player;
    plan.base = floorOnShow(context, plan.end(-1));
    plan.fixture.height = context.workspace.brush.platformHeight;
    if (const double rise = floorOnShow(context, plan.end(1)) - plan.base; rise > pastTheEnd) {
        plan.fixture.height = tidy(rise);
    } else if (const Room* above = nextRoom(context.index, plan.end(1), plan.base, 1)) {
        const double needed = shortestFlight(player, above->elevation - plan.base);
        const bool reaches = needed <= plan.fixture.size.x;
        plan.fixture.height = reaches ? tidy(above->elevation - plan.base) : plan.fixture.height;
        plan.remark = reaches ? " to " + displayName(*above)
                              : fmt::format("; {} long reaches {}", metresText(needed), displayName(*above));
    }
}

void planWayDown(FixturePlan& plan, const ToolContext& context) {
    plan.fixture.facing = wrapDegrees(plan.fixture.facing + 180);
    const double top = floorOnShow(context, plan.end(1));
    plan.room = nextRoom(context.index, plan.end(-1), top, -1);
    if (plan.room == nullptr) {
        plan.objection = "There is no room below";
        return;
    }
    plan.base = plan.room->elevation;
    plan.fixture.height = tidy(top - plan.base);
    plan.remark = " from " + displayName(*plan.room);
}

void planHole(FixturePlan& plan, const ToolContext& context) {
    const Level& level = context.index.level();
    plan.base = plan.room->elevation;
    if (plan.fixture.kind == FixtureKind::Pit) {
        plan.fixture.height = context.workspace.brush.pitDepth;
    } else if (const Room* below = nextRoom(context.index, plan.fixture.at, plan.base, -1)) {
        plan.fixture.height = tidy(plan.base - below->elevation);
    }
    if (!hasFloor(level, *plan.room) && !(level.ground && plan.base == 0)) {
        plan.objection = "Only a drawn floor can be cut";
    }
}

/// Drags out a rectangle in a room. Stairs and ramps rise along its longer side, the way that it was dragged.
class FixtureTool : public Tool {
public:
    explicit FixtureTool(FixtureKind kind) : kind_(kind) {}

    void press(const ToolContext& context, const Pointer& pointer) override {
        corner_ = snapToCorner(context, pointer);
    }

    void release(const ToolContext& context, const Pointer& pointer) override {
        auto plan = planned(context, pointer);
        corner_.reset();
        if (!plan || !plan->objection.empty()) {
            return;
        }
        const std::string room = plan->room->id;
        Fixture& fixture = plan->fixture;
        fixture.id = NewIds(context.document).next(ObjectKind::Fixture, room);
        standAt(fixture, plan->base, plan->room->elevation);
        const auto add = [&](Level& level) {
            context.workspace.locator.editRoom(level, room)->fixtures.push_back(fixture);
        };
        if (context.document.edit(std::string("Add ") + nounFor(kind_), add)) {
            context.workspace.select({ObjectKind::Fixture, fixture.id, room});
        }
    }

    bool busy() const override { return corner_.has_value(); }
    void cancel(const ToolContext& /*context*/) override { corner_.reset(); }

    std::string hint(const ToolContext& /*context*/) const override {
        return isFlight()
                   ? "Drag from a corner of the foot to the far corner of the head    Shift: down to the room below"
                   : fmt::format("Drag out the {} in a room    Alt: no snapping", nounFor(kind_));
    }

    Preview preview(const ToolContext& context, const Pointer& pointer) const override {
        const auto plan = planned(context, pointer);
        if (!plan) {
            return {previewHandle(snapToCorner(context, pointer), PreviewTone::Accent)};
        }
        const Fixture& fixture = plan->fixture;
        const PreviewTone tone = toneFor(plan->objection.empty());
        const Polygon corners = footprintOf(fixture);
        Preview shapes{previewArea(corners, tone)};
        std::string words = metresText(fixture.size);
        if (isFlight()) {
            shapes.push_back(previewLine({corners[0], edgeOf(corners, 1).middle(), corners[3]}, tone));
            words += ", rises " + metresText(fixture.height) + plan->remark;
        }
        shapes.push_back(plan->objection.empty() ? previewLabel(pointer.at, words)
                                                 : previewLabel(pointer.at, plan->objection, tone));
        return shapes;
    }

private:
    bool isFlight() const { return kind_ == FixtureKind::Stairs || kind_ == FixtureKind::Ramp; }

    std::optional<FixturePlan> planned(const ToolContext& context, const Pointer& pointer) const {
        const Vec2 travel = corner_ ? snapToCorner(context, pointer) - *corner_ : Vec2();
        const Vec2 size = tidy(Vec2{std::abs(travel.x), std::abs(travel.y)});
        if (std::min(size.x, size.y) < narrowestFixture) {
            return std::nullopt;
        }
        FixturePlan plan{{.kind = kind_, .at = tidy(*corner_ + travel / 2), .size = size}};
        if (isFlight()) {
            plan.fixture.facing = headingOf(size.y > size.x ? Vec2{0, travel.y} : Vec2{travel.x, 0});
            plan.fixture.size = {std::max(size.x, size.y), std::min(size.x, size.y)};
        }
        plan.room = roomUnder(context, plan.fixture.at);
        if (isFlight()) {
            (pointer.shift ? planWayDown : planWayUp)(plan, context);
            const double needed = shortestFlight(context.index.level().player, plan.fixture.height);
            if (plan.objection.empty() && needed > plan.fixture.size.x) {
                plan.objection = fmt::format("Too steep: a rise of {} needs {}", metresText(plan.fixture.height),
                                             metresText(needed));
            }
        } else if (kind_ == FixtureKind::Platform) {
            plan.base = floorOnShow(context, plan.fixture.at);
            plan.fixture.height = context.workspace.brush.platformHeight;
        } else if (plan.room != nullptr) {
            planHole(plan, context);
        }
        if (plan.objection.empty() && (plan.room == nullptr || plan.room->instance)) {
            plan.objection = plan.room == nullptr ? "Not in a room" : "Edit its template, or detach it";
        }
        return plan;
    }

    FixtureKind kind_;
    std::optional<Vec2> corner_;
};

class FixtureCornerDrag : public Drag {
public:
    FixtureCornerDrag(ObjectRef object, Fixture fixture, std::size_t corner)
        : object_(std::move(object)), fixture_(std::move(fixture)), anchor_(footprintOf(fixture_)[(corner + 2) % 4]) {}

    void update(const ToolContext& context, const Pointer& pointer, bool /*isLast*/) override {
        pointer_ = snapToCorner(context, pointer);
        const Vec2 diagonal = rotated(pointer_ - anchor_, -fixture_.facing);
        const Vec2 size = tidy(Vec2{std::abs(diagonal.x), std::abs(diagonal.y)});
        if (std::min(size.x, size.y) >= narrowestFixture) {
            fixture_.at = tidy(lerp(anchor_, pointer_, 0.5));
            fixture_.size = size;
            context.document.updateGesture([&](Level& level) {
                *findById(context.workspace.locator.editRoom(level, object_.room)->fixtures, object_.id) = fixture_;
            });
        }
    }

    std::string hint() const override { return "Alt: no snapping    Esc: put back"; }
    Preview preview() const override { return {previewLabel(pointer_, metresText(fixture_.size))}; }

private:
    ObjectRef object_;
    Fixture fixture_;
    Vec2 anchor_;
    Vec2 pointer_;
};

} // namespace

std::unique_ptr<Tool> makeFixtureTool(FixtureKind kind) {
    return std::make_unique<FixtureTool>(kind);
}

std::unique_ptr<Drag> dragFixtureCorner(const ToolContext& context, const Handle& handle) {
    const Room& room = *context.workspace.locator.room(context.index.level(), handle.object.room);
    const Fixture& fixture = *findById(room.fixtures, handle.object.id);
    context.document.beginGesture(std::string("Resize ") + nounFor(fixture.kind));
    return std::make_unique<FixtureCornerDrag>(handle.object, fixture, handle.index);
}

} // namespace alcove::editor
