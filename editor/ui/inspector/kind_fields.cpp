#include "document/derive.hpp"
#include "document/document.hpp"
#include "document/edits/objects.hpp"
#include "document/fixtures.hpp"
#include "tools/actions.hpp"
#include "ui/encounter/encounter_views.hpp"
#include "ui/imgui_compat.hpp"
#include "ui/inspector/inspector.hpp"
#include "ui/inspector/multi_edit.hpp"
#include "ui/plan/editing.hpp"
#include "ui/widgets/widgets.hpp"

#include <alcove/angles.hpp>
#include <alcove/encounter.hpp>

#include <fmt/core.h>

namespace alcove::editor::ui {
namespace {

/// The last empty note whose field was given the keyboard.
struct OfferedNote {
    std::string id;
};

template <class Items>
std::vector<Choice> choicesAmong(const Items& items, std::vector<Choice> choices = {}) {
    for (const auto& item : items) {
        choices.push_back({item.id, displayName(item)});
    }
    return choices;
}

void drawRows(Context& context, MultiEdit<Room>& edit) {
    Form& form = edit.form();
    edit.field(&Room::name, [&](std::string& name) { return form.text("Name", name); });
    const Catalog& catalog = context.level().catalog;
    if (std::ranges::all_of(edit.things(), &Room::final)) {
        const Territory* safe = territoryOf(catalog, *edit.things().front());
        form.readOnly("Territory", safe != nullptr ? displayName(*safe) : "None");
    } else {
        edit.choice("Territory", &Room::territory,
                    choicesAmong(catalog.territories, {{"", context.document().showsTemplate() ? "Any" : "None"}}));
    }
    if (!context.document().showsTemplate()) {
        form.help("It takes the safe territory whatever it was given, and holds the exit portal");
        edit.toggle("Final room", &Room::final);
    }
    if (std::ranges::all_of(edit.things(), &Room::corridor)) {
        form.help("It follows the rooms that it joins. Untick this to shape it by hand");
        edit.toggle("Corridor", &Room::corridor);
    }
    if (std::ranges::none_of(edit.things(), [](const Room* room) { return room->instance.has_value(); })) {
        form.help("Builds walls of this height along the outline, open at the doors");
        edit.optionalNumber("Walls", &Room::wallHeight, Wall().height);
        form.help("Blocks sight from above");
        edit.optionalNumber("Roof", &Room::roof, Wall().height);
        form.help("How far up the trigger reaches, so that another room can lie above. Unticked, it has no top");
        edit.optionalNumber("Trigger height", &Room::height, Wall().height);
        form.help("Builds a floor at its elevation");
        edit.toggle("Floor", &Room::floor);
        if (std::ranges::all_of(edit.things(), [](const Room* room) { return room->wallHeight || room->height; })) {
            form.help("Builds a ceiling on its walls, or else at the top of its trigger. It hides only from below");
            edit.toggle("Ceiling", &Room::ceiling);
        }
    }
}

void drawRows(Context& /*context*/, MultiEdit<Wall>& edit) {
    edit.form().help("Cover that is lower than the eye hides only what is short enough");
    edit.number("Height", &Wall::height, units::metres);
    if (std::ranges::all_of(edit.things(), [](const Wall* wall) { return wall->points.size() >= 3; })) {
        edit.form().help("Closes it into a filled shape");
        edit.toggle("Solid", &Wall::solid);
    }
    edit.toggle("Blocks sight", &Wall::blocksSight);
    edit.toggle("Blocks movement", &Wall::blocksMovement);
    edit.form().help("A wall that can be broken proves nothing hidden");
    edit.toggle("Breakable", &Wall::breakable);
}

void drawRows(Context& context, MultiEdit<Fixture>& edit) {
    Form& form = edit.form();
    edit.field(&Fixture::kind, [&](FixtureKind& kind) {
        return form.enumeration("Kind", kind, {"Stairs", "Ramp", "Platform", "Pit", "Opening"});
    });
    const NumberOptions extent = rangeOf(&Fixture::size, units::metres);
    for (const auto side : {&Vec2::x, &Vec2::y}) {
        double length = edit.things().front()->size.*side;
        form.mixed(std::ranges::any_of(edit.things(), [&](const Fixture* each) { return each->size.*side != length; }));
        if (form.number(side == &Vec2::x ? "Length" : "Width", length, extent)) {
            edit.change = [side, length](Fixture& fixture) { fixture.size.*side = length; };
        }
    }
    const Fixture& first = *edit.things().front();
    form.help(first.kind == FixtureKind::Opening ? "How far down it cuts ceilings" : "");
    edit.number(isHole(first) ? "Depth" : "Height", &Fixture::height, units::metres);
    if (edit.things().size() == 1 && (first.kind == FixtureKind::Stairs || first.kind == FixtureKind::Ramp)) {
        const double slope = headingOf({first.size.x, first.height});
        form.readOnly("Slope",
                      fmt::format("{:.0f}°{}", slope, slope > context.level().player.maxSlope ? ", too steep" : ""));
    }
}

void drawRows(Context& context, MultiEdit<Structure>& edit) {
    Form& form = edit.form();
    const Structure& first = *edit.things().front();
    const NamedMesh* mesh = findById(context.level().meshes, first.mesh);
    if (edit.things().size() == 1) {
        form.readOnly("Mesh", mesh != nullptr ? first.mesh : first.mesh + " (missing)");
        form.readOnly("Triangles", std::to_string(mesh != nullptr ? mesh->shape.triangles.size() : 0));
    }
    const Locator& locator = context.workspace().locator;
    Box3 whole;
    for (const Structure* structure : edit.things()) {
        whole.add(locator.boundsOf(context.level(), *structure));
    }
    if (double scale = tidy(scaleOf(first));
        !whole.empty() && scale > 0 &&
        form.number("Scale", scale, {.min = 0.001, .max = 1000, .step = 0.005, .decimals = 3})) {
        const Vec3 foot = atHeight(whole.plan().centre(), whole.min.z);
        edit.change = [foot, scale](Structure& structure) { setScale(structure, scale, foot); };
    }
    edit.toggle("Blocks sight", &Structure::blocksSight);
    edit.toggle("Blocks movement", &Structure::blocksMovement);
    form.help("Each face hides only from an eye in front of it, as in a game that does not draw back faces");
    edit.toggle("One-sided", &Structure::oneSided);
}

void drawRows(Context& context, MultiEdit<Prop>& edit) {
    edit.choice("Kind", &Prop::kind, choicesAmong(context.level().catalog.props));
}

void drawRows(Context& /*context*/, MultiEdit<Torch>& edit) {
    edit.number("Height", &Torch::height, units::metres);
    edit.number("Range", &Torch::range, units::metres);
    edit.number("Intensity", &Torch::intensity, units::fine);
    edit.number("Flicker", &Torch::flicker, units::fine);
    edit.field(&Torch::color, [&](Color& color) { return edit.form().color("Colour", color); });
}

void drawRows(Context& context, MultiEdit<Note>& edit) {
    // A note that has just been pinned is there to be typed in.
    std::string& offered = context.shared<OfferedNote>().id;
    const Note& first = *edit.things().front();
    if (first.text.empty() && !ImGui::IsAnyMouseDown() && std::exchange(offered, first.id) != first.id) {
        compat::focusNextField();
    }
    edit.field(&Note::text, [&](std::string& words) { return edit.form().text("Text", words); });
}

void drawRows(Context& context, MultiEdit<Spawn>& edit) {
    std::vector<Choice> enemies = choicesAmong(context.level().catalog.enemies);
    for (const std::string& id : edit.things().front()->allowed) {
        if (std::ranges::count(enemies, id, &Choice::value) == 0) {
            enemies.push_back({id, id + " (missing)"});
        }
    }
    heading("Only these enemies");
    for (const Choice& enemy : enemies) {
        const IdScope scope(enemy.value);
        const auto lists = [&](const Spawn* spawn) { return std::ranges::count(spawn->allowed, enemy.value) > 0; };
        bool isListed = std::ranges::all_of(edit.things(), lists);
        const bool isMixed = !isListed && std::ranges::any_of(edit.things(), lists);
        if (edit.form().track("Allowed enemies", checkbox(enemy.label + (isMixed ? " (some)" : ""), isListed))) {
            edit.change = [id = enemy.value, isListed](Spawn& spawn) {
                std::erase(spawn.allowed, id);
                if (isListed) {
                    spawn.allowed.push_back(id);
                }
            };
        }
    }
    note("With none ticked, any enemy of the room's territory may stand here.");
}

/// `find` and `editable` each take a level and an ObjectRef, and give the thing.
template <class T, class Find, class Edit>
void drawFieldsOf(Context& context, const Selection& objects, Find find, Edit editable) {
    std::vector<const T*> things;
    std::ranges::transform(objects, std::back_inserter(things),
                           [&](const ObjectRef& each) { return find(context.level(), each); });
    Form form(describe(objects));
    MultiEdit<T> edit(form, std::move(things));
    drawRows(context, edit);
    form.commit(context, [&](Level& level) {
        for (const ObjectRef& object : objects) {
            edit.change(*editable(level, object));
        }
    });
}

template <class T>
void drawContentFields(Context& context, const Selection& objects, std::vector<T> Room::* list) {
    const Locator& locator = context.workspace().locator;
    drawFieldsOf<T>(
        context, objects,
        [&](const Level& level, const ObjectRef& each) {
            return findById(locator.room(level, each.room)->*list, each.id);
        },
        [&](Level& level, const ObjectRef& each) {
            return findById(locator.editRoom(level, each.room)->*list, each.id);
        });
}

void drawInstanceSection(Context& context, const Room& room) {
    const Catalog& catalog = context.level().catalog;
    const Instance& instance = *room.instance;
    const RoomTemplate* source = findById(catalog.templates, instance.roomTemplate);
    Form form;
    heading("Template instance");
    form.readOnly("Template", source != nullptr ? displayName(*source) : instance.roomTemplate + " (missing)");
    form.readOnly("Turned", fmt::format("{:g}°{}", instance.turn, instance.mirrored ? ", mirrored" : ""));
    std::vector<Opening> sockets = openingsOf(catalog, room);
    std::ranges::sort(sockets, {}, &Opening::door);
    for (const Opening& socket : sockets) {
        constexpr std::array sides{"East", "North", "West", "South"};
        const auto side = static_cast<std::size_t>(std::lround(headingOf(socket.inward) / 90) + 6) % sides.size();
        const IdScope scope(socket.door);
        bool isOpen = !socket.closed;
        form.help("Open, or walled up");
        if (form.toggle(std::string(sides.at(side)) + " socket", isOpen)) {
            toggleSocket(toolContext(context), socket);
        }
    }
    commandButton(context, "template.edit");
    ImGui::SameLine();
    commandButton(context, "template.detach");
}

void drawRoomFields(Context& context, const Selection& objects) {
    const Locator& locator = context.workspace().locator;
    const Room& room = *locator.room(context.level(), objects.begin()->id);
    // The wave that was picked on the timeline must not be below the fold.
    const bool hasEncounter = objects.size() == 1 && !room.instance;
    const bool editsWave = hasEncounter && indexOfId(room.waves, context.workspace().wave);
    if (editsWave) {
        drawEncounterFields(context, room);
        heading("Room");
    }
    drawFieldsOf<Room>(
        context, objects, [&](const Level& level, const ObjectRef& each) { return locator.room(level, each.id); },
        [&](Level& level, const ObjectRef& each) { return locator.editRoom(level, each.id); });
    if (objects.size() == 1) {
        const Territory* territory = room.waves.empty() ? tableOf(context.level().catalog, room, nullptr) : nullptr;
        const std::string wanted =
            territory != nullptr ? fmt::format(", for {} to {} enemies", territory->density.min, territory->density.max)
                                 : "";
        Form().readOnly("Spawn points", std::to_string(room.spawns.size()) + wanted);
    }
    if (objects.size() == 1 && room.instance) {
        drawInstanceSection(context, room);
        return;
    }
    if (hasEncounter && !editsWave) {
        drawEncounterFields(context, room);
    }
    heading("Prop dressing");
    std::uint64_t& seed = context.workspace().brush.dressingSeed;
    if (int shown = static_cast<int>(seed); Form().help("The same seed gives the same props").integer("Seed", shown)) {
        seed = static_cast<std::uint64_t>(shown);
    }
    commandButton(context, "level.dress");
}

void drawDoorFields(Context& context, const ObjectRef& door) {
    const Room* room = context.workspace().locator.room(context.level(), door.room);
    const Segment span = findById(room->doors, door.id)->span;
    std::string beyond = "Nowhere";
    for (const std::string& id :
         doorSpotAt(toolContext(context).index, span, elevationOf(*room, *findById(room->doors, door.id))).rooms) {
        beyond = id != room->id ? displayName(*context.workspace().locator.room(context.level(), id)) : beyond;
    }
    Form().readOnly("Leads to", beyond);
    drawDoorRules(context, door);
    note("Drag the door to slide it along the outline, or one of its ends to widen it.");
}

} // namespace

void drawKindFields(Context& context, const Selection& objects) {
    const Locator& locator = context.workspace().locator;
    switch (objects.begin()->kind) {
    case ObjectKind::Room:
        return drawRoomFields(context, objects);
    case ObjectKind::Spawn:
        drawWaveChoice(context, objects);
        return drawContentFields(context, objects, &Room::spawns);
    case ObjectKind::Prop:
        return drawContentFields(context, objects, &Room::props);
    case ObjectKind::Torch:
        return drawContentFields(context, objects, &Room::torches);
    case ObjectKind::Note:
        return drawContentFields(context, objects, &Room::notes);
    case ObjectKind::Wall:
        return drawFieldsOf<Wall>(
            context, objects, [&](const Level& level, const ObjectRef& each) { return locator.wall(level, each.id); },
            [&](Level& level, const ObjectRef& each) { return locator.editWall(level, each.id); });
    case ObjectKind::Fixture:
        return drawContentFields(context, objects, &Room::fixtures);
    case ObjectKind::Structure:
        return drawFieldsOf<Structure>(
            context, objects,
            [&](const Level& level, const ObjectRef& each) { return locator.structure(level, each.id); },
            [&](Level& level, const ObjectRef& each) { return locator.editStructure(level, each.id); });
    case ObjectKind::Door:
        return objects.size() == 1 ? drawDoorFields(context, *objects.begin()) : void();
    default:
        break;
    }
}

} // namespace alcove::editor::ui
