#include "document/derive.hpp"
#include "document/document.hpp"
#include "document/edits/instances.hpp"
#include "document/edits/objects.hpp"
#include "ui/features.hpp"
#include "ui/icons.hpp"
#include "ui/plan/editing.hpp"
#include "ui/templates/templates.hpp"
#include "ui/widgets/dialogs.hpp"

namespace alcove::editor::ui {
namespace {

/// The room that is, or that holds, the thing.
const Room* roomHolding(Context& context, const ObjectRef& object) {
    const std::string& id = object.kind == ObjectKind::Room ? object.id : object.room;
    return id.empty() ? nullptr : context.workspace().locator.room(context.level(), id);
}

const Room* firstSelectedInstance(Context& context) {
    for (const ObjectRef& object : context.workspace().selection) {
        if (const Room* room = roomHolding(context, object); room != nullptr && room->instance) {
            return room;
        }
    }
    return nullptr;
}

bool canMakeTemplate(Context& context) {
    const Selection& selection = context.workspace().selection;
    return selection.size() == 1 && selection.begin()->kind == ObjectKind::Room &&
           !context.document().showsTemplate() && roomHolding(context, *selection.begin()) != nullptr &&
           firstSelectedInstance(context) == nullptr;
}

void askToMakeTemplate(Context& context) {
    const Room& room = *roomHolding(context, *context.workspace().selection.begin());
    const auto make = [id = room.id](Context& now, const std::string& name) {
        const ToolContext tools = toolContext(now);
        if (!indexOfId(tools.index.level().rooms, id)) {
            return;
        }
        NewIds ids(tools.document);
        now.edit("Make template", [&](Level& level) {
            tools.workspace.brush.roomTemplate = makeTemplate(level, tools.index, id, name, ids);
        });
        now.show("templates");
    };
    askForText(context, {.title = "Make template",
                         .message = "The room becomes the template's first instance, and its doors become sockets.",
                         .initial = displayName(room),
                         .verb = "Make template",
                         .entered = make});
}

void askForBlankTemplate(Context& context) {
    const auto add = [](Context& now, const std::string& name) {
        std::string id;
        now.edit("Add template", [&](Level& level) { id = addBlankTemplate(level.catalog, name); });
        editTemplate(now, id);
    };
    askForText(context, {.title = "New template",
                         .message = "It starts as a bare room with a socket in each side.",
                         .verb = "Create",
                         .entered = add});
}

void detachSelection(Context& context) {
    std::set<std::string> rooms;
    for (const ObjectRef& object : context.workspace().selection) {
        if (const Room* room = roomHolding(context, object); room != nullptr && room->instance) {
            rooms.insert(room->id);
        }
    }
    context.edit("Detach from template", [&](Level& level) {
        for (const std::string& room : rooms) {
            detachInstance(level, room);
        }
    });
}

Command templateCommand(std::string id, std::string title, const char* icon, std::string help, Condition enabled,
                        Action run) {
    return {.id = "template." + std::move(id),
            .title = std::move(title),
            .icon = icon,
            .menu = Menu::Level,
            .group = "templates",
            .help = std::move(help),
            .enabled = std::move(enabled),
            .run = std::move(run)};
}

} // namespace

void editTemplate(Context& context, const std::string& id) {
    context.document().showTemplate(id);
    context.workspace().brush.roomTemplate = id;
    context.workspace().tool = "select";
    context.show("plan");
}

void addTemplatesFeature(Registry& registry) {
    const auto hasInstance = [](Context& context) { return firstSelectedInstance(context) != nullptr; };
    registry.add(Panel{.id = "templates",
                       .title = "Templates",
                       .icon = icons::puzzlePiece,
                       .dock = Dock::Left,
                       .draw = drawTemplatesPanel});
    registry.add(Panel{.id = "template-grid",
                       .title = "Template grid",
                       .icon = icons::table,
                       .dock = Dock::Bottom,
                       .draw = drawTemplateGridPanel});
    registry.add(templateCommand("new", "New template…", icons::plus, "Starts a room template from nothing.", {},
                                 askForBlankTemplate));
    registry.add(templateCommand("make", "Make template…", icons::puzzlePiece,
                                 "Turns the selected room into a template.", canMakeTemplate, askToMakeTemplate));
    registry.add(templateCommand("edit", "Edit template", icons::pencil, "Opens the selected instance's template.",
                                 hasInstance, [](Context& context) {
                                     editTemplate(context,
                                                  std::string(firstSelectedInstance(context)->instance->roomTemplate));
                                 }));
    registry.add(templateCommand("detach", "Detach", icons::objectUngroup,
                                 "Makes the selected instances ordinary rooms that no longer follow their template.",
                                 hasInstance, detachSelection));
    registry.add(templateCommand(
        "leave", "Back to level", icons::arrowLeft, "Closes the template that is being edited.",
        [](Context& context) { return context.document().showsTemplate(); },
        [](Context& context) { context.document().showLevel(std::string(context.document().stage().level)); }));
}

} // namespace alcove::editor::ui
