#include "document/document.hpp"
#include "document/edits/doors.hpp"
#include "document/edits/fragment.hpp"
#include "document/edits/heights.hpp"
#include "document/edits/objects.hpp"
#include "document/edits/outlines.hpp"
#include "document/edits/windows.hpp"
#include "ui/inspector/inspector.hpp"
#include "ui/plan/editing.hpp"
#include "ui/widgets/field_range.hpp"

#include <imgui.h>

namespace alcove::editor::ui {
namespace {

/// A position or size field that is being dragged or typed in. It is a gesture, like a drag on the plan.
struct PlacementGesture {
    std::optional<Fragment> moving;
    std::optional<Shape> stretching;
    std::optional<DoorMove> widening;
    Vec3 from;
};

void moveByField(Context& context, const Selection& objects, Vec3 from, Vec3 to) {
    const ToolContext tools = toolContext(context);
    auto& gesture = context.shared<PlacementGesture>();
    if (!gesture.moving || !tools.document.inGesture()) {
        NewIds ids(tools.document);
        gesture = {.moving = gather(tools.index, tools.workspace.locator, objects, ids), .from = from};
        tools.document.beginGesture((from.z == to.z ? "Move " : "Change elevation of ") + describe(objects));
    }
    const Vec3 travel = to - gesture.from;
    Selection moved;
    const bool isAccepted = tools.document.updateGesture([&](Level& level) {
        moved = moveFragment(level, tools.index, tools.workspace.locator, *gesture.moving,
                             {.shift = travel.plan(), .rise = tidy(travel.z)});
    });
    if (isAccepted) {
        tools.workspace.selection = std::move(moved);
    }
}

void resizeByField(Context& context, const ObjectRef& object, Vec2 size) {
    const ToolContext tools = toolContext(context);
    auto& gesture = context.shared<PlacementGesture>();
    if (!gesture.stretching || !tools.document.inGesture()) {
        NewIds ids(tools.document);
        gesture = {.stretching = Shape(tools.index, tools.workspace.locator, object, ids)};
        tools.document.beginGesture("Resize " + nounFor(object.kind));
    }
    if (Shape shape = *gesture.stretching; shape.resize(size)) {
        tools.document.updateGesture([&](Level& level) { shape.write(level, tools.workspace.locator); });
    }
}

void drawWidthField(Context& context, const ObjectRef& door) {
    const ToolContext tools = toolContext(context);
    const Locator& locator = tools.workspace.locator;
    const Segment span = findById(locator.room(context.level(), door.room)->doors, door.id)->span;
    double width = span.length();
    if (!Form().number("Width", width, {.min = narrowestDoor, .max = 100, .step = 0.02, .unit = "m"})) {
        return;
    }
    auto& gesture = context.shared<PlacementGesture>();
    if (!gesture.widening || !tools.document.inGesture()) {
        NewIds ids(tools.document);
        gesture = {.widening = DoorMove(tools.index, locator, door, ids)};
        tools.document.beginGesture("Resize door");
    }
    const DoorWish wish{.near = gesture.widening->from().middle(), .width = width, .room = door.room, .moving = span};
    if (const auto spot = findDoorSpot(tools.index, wish); spot && spot->isFree) {
        tools.document.updateGesture([&](Level& level) { gesture.widening->write(level, locator, *spot); });
    }
}

void drawThresholdField(Context& context, const ObjectRef& door) {
    double z = *elevationOf(context.level(), context.workspace().locator, door);
    Form form("door");
    form.help("Of its threshold. The wall below a raised door stays");
    form.number("Elevation", z, rangeOf(&Door::elevation, units::metres));
    form.commit(context, [&](Level& level) { setDoorElevation(level, toolContext(context).index, door, z); });
}

void drawWindowFields(Context& context, const ObjectRef& object) {
    RoomWindow window = *findById(context.workspace().locator.room(context.level(), object.room)->windows, object.id);
    Form form("window");
    numberRow(form.help("Above its room's floor"), "Sill", window, &RoomWindow::sill, units::metres);
    numberRow(form, "Height", window, &RoomWindow::height, units::metres);
    if (double width = window.span.length();
        form.number("Width", width, {.min = narrowestDoor, .max = 100, .step = 0.02, .unit = "m"})) {
        const double z = context.workspace().locator.room(context.level(), object.room)->elevation;
        const DoorWish wish{.near = window.span.middle(), .width = width, .room = object.room, .storey = z};
        window.span = findDoorSpot(toolContext(context).index, wish).value_or(DoorSpot{window.span}).span;
    }
    form.commit(context, [&](Level& level) { editWindow(level, toolContext(context).index, object, window); });
}

void drawElevationField(Context& context, const Selection& objects) {
    double lowest = Box3::endless;
    for (const ObjectRef& object : objects) {
        lowest = std::min(lowest, elevationOf(context.level(), context.workspace().locator, object).value_or(lowest));
    }
    Form form;
    form.help(objects.size() > 1 ? "Of the lowest. The others keep their distance"
                                 : "Of its base, in metres above the origin. A room takes all that is in it along");
    if (double z = lowest; form.number("Elevation", z, rangeOf(&Room::elevation, units::metres))) {
        moveByField(context, objects, {0, 0, lowest}, {0, 0, z});
    }
}

void drawFacingField(Context& context, const Selection& objects) {
    const Locator& locator = context.workspace().locator;
    std::optional<double> facing;
    bool differs = false;
    for (const ObjectRef& object : objects) {
        const auto pose = poseOf(context.level(), locator, object);
        if (!pose) {
            return;
        }
        differs = differs || pose->facing != facing.value_or(pose->facing);
        facing = facing.value_or(pose->facing);
    }
    Form form(describe(objects));
    form.mixed(differs).help("Degrees counter-clockwise from east");
    form.number("Facing", *facing, rangeOf(&Spawn::facing, units::degrees));
    form.commit(context, [&](Level& level) {
        for (const ObjectRef& object : objects) {
            setPose(level, locator, object, {poseOf(level, locator, object)->at, *facing});
        }
    });
}

} // namespace

void drawPlacementFields(Context& context, const Selection& objects) {
    const Locator& locator = context.workspace().locator;
    const ObjectRef first = *objects.begin();
    if (first.kind == ObjectKind::Door && objects.rbegin()->kind == ObjectKind::Door) {
        if (objects.size() == 1) {
            drawWidthField(context, first);
            drawThresholdField(context, first);
        }
        return;
    }
    if (first.kind == ObjectKind::Window) {
        return objects.size() == 1 ? drawWindowFields(context, first) : void();
    }
    const Box box = boundsOf(context.level(), locator, objects);
    const Room* room = first.kind == ObjectKind::Room ? locator.room(context.level(), first.id) : nullptr;
    const bool stretches =
        objects.size() == 1 && (first.kind == ObjectKind::Wall || (room != nullptr && !room->instance));

    Form form;
    Vec2 position = box.min;
    form.help(box.min == box.max ? "Metres east and north" : "Of the south-west corner, in metres east and north");
    if (form.point("Position", position)) {
        moveByField(context, objects, atHeight(box.min, 0), atHeight(position, 0));
    }
    drawElevationField(context, objects);
    if (Vec2 size = box.size(); stretches && form.point("Size", size)) {
        resizeByField(context, first, size);
    }
    drawFacingField(context, objects);
}

void settlePlacementFields(Context& context) {
    auto& gesture = context.shared<PlacementGesture>();
    if ((gesture.moving || gesture.stretching || gesture.widening) && !ImGui::IsAnyItemActive()) {
        context.document().commitGesture();
        gesture = {};
    }
}

} // namespace alcove::editor::ui
