#include "ui/inspector/inspector.hpp"

#include "analysis/checks/live_check.hpp"
#include "document/derive.hpp"
#include "document/edits/objects.hpp"
#include "document/edits/properties.hpp"
#include "document/fixtures.hpp"
#include "tools/actions.hpp"
#include "ui/inspector/outline_rows.hpp"
#include "ui/plan/editing.hpp"
#include "ui/sight/sight_state.hpp"
#include "ui/widgets/form.hpp"
#include "ui/widgets/widgets.hpp"

#include <map>

namespace alcove::editor::ui {
namespace {

void drawInspectorTitle(Context& context, const Selection& objects) {
    const ObjectRef& first = *objects.begin();
    const bool isAlike = first.kind == objects.rbegin()->kind;
    const Room* room = context.workspace().locator.room(context.level(), first.room);
    const Wall* wall =
        first.kind == ObjectKind::Wall ? context.workspace().locator.wall(context.level(), first.id) : nullptr;
    std::string title = describe(objects);
    if (objects.size() == 1 && wall != nullptr && wall->solid) {
        title = "obstacle";
    } else if (objects.size() == 1 && first.kind == ObjectKind::Fixture) {
        title = nounFor(findById(room->fixtures, first.id)->kind);
    }
    text(std::string(isAlike ? iconFor(first.kind) : icons::objectGroup) + "  " + capitalized(title), colors::text,
         Font::Strong);
    if (objects.size() == 1 && room != nullptr) {
        ImGui::SameLine();
        text(localId(room->id, first.id) + " in " + displayName(*room), colors::muted);
    }
    ImGui::Spacing();
}

void drawOwnFindings(Context& context, const ObjectRef& object) {
    bool hasHeading = false;
    for (const Finding& finding :
         context.check().findingsIn(object.kind == ObjectKind::Room ? object.id : object.room)) {
        if (finding.subject == object) {
            if (!std::exchange(hasHeading, true)) {
                heading("Problems");
            }
            const ImU32 color = finding.severity == Severity::Error ? colors::error : colors::warning;
            const bool isQuiet = finding.waivedBecause || finding.severity == Severity::Note;
            wrappedText((finding.waivedBecause ? "Waived: " : "") + finding.message, isQuiet ? colors::muted : color,
                        Font::Small);
        }
    }
}

void drawIdRow(Context& context, const ObjectRef& object) {
    propertyRow("Id", "What your game and exports know it by");
    if (listRow(object.id, false, {.icon = icons::pencil})) {
        askForNewId(context, object);
    }
}

/// A selection of several kinds can be narrowed to one, whose own fields then show.
void drawKindChips(Context& context, const Selection& objects) {
    std::map<ObjectKind, std::size_t> counts;
    for (const ObjectRef& object : objects) {
        ++counts[object.kind];
    }
    heading("Keep only");
    for (const auto& entry : counts) {
        const ObjectKind kind = entry.first;
        if (listRow(std::to_string(entry.second) + " " + nounFor(kind, entry.second), false, {.icon = iconFor(kind)})) {
            std::erase_if(context.workspace().selection, [kind](const ObjectRef& each) { return each.kind != kind; });
        }
    }
}

void drawCustomProperties(Context& context, const Selection& objects) {
    const Locator& locator = context.workspace().locator;
    const std::vector<Property> shared = sharedProperties(context.level(), locator, objects);
    Extras edited{.properties = shared};
    Form form(describe(objects));
    form.properties(edited);
    if (objects.size() > 1) {
        note("Only those that are the same on all of them are listed.");
    }
    form.commit(context, [&, before = context.level()](Level& level) {
        for (const ObjectRef& object : objects) {
            editExtras(level, locator, object)->properties =
                replaceProperties(extrasOf(before, locator, object)->properties, shared, edited.properties);
        }
    });
}

void drawFields(Context& context, const Selection& objects) {
    if (objects.size() == 1 && objects.begin()->kind != ObjectKind::Start) {
        drawIdRow(context, *objects.begin());
    }
    const bool areAlike = objects.begin()->kind == objects.rbegin()->kind;
    const auto exists = [&](const ObjectRef& object) {
        return extrasOf(context.level(), context.workspace().locator, object) != nullptr;
    };
    for (const auto section : {drawPlacementFields, areAlike ? drawKindFields : drawKindChips, drawCustomProperties}) {
        // A section may move the things to another room, or put another level on stage.
        if (std::ranges::all_of(objects, exists)) {
            section(context, objects);
        }
    }
}

void drawDerivedNotice(Context& context, const ObjectRef& object) {
    if (object.kind == ObjectKind::Wall || object.kind == ObjectKind::Structure) {
        note("This follows from its room. Edit the room, what is in it, or its template.");
        return;
    }
    note("This comes from its room's template. Edit the template to change it in every instance, or detach the room.");
    commandButton(context, "template.edit", true);
    ImGui::SameLine();
    commandButton(context, "template.detach");
}

} // namespace

void drawInspector(Context& context) {
    const Locator& locator = context.workspace().locator;
    Selection objects = context.workspace().selection;
    std::erase_if(objects, [&](const ObjectRef& object) {
        return !isOnPlan(object.kind) || boundsOf(context.level(), locator, object).empty();
    });
    if (objects.empty()) {
        emptyState(icons::mousePointer, "Nothing selected",
                   "Click something on the plan or in the outliner. Select several to edit them together.");
        return;
    }
    const ObjectRef first = *objects.begin();
    drawInspectorTitle(context, objects);

    const std::size_t selected = objects.size();
    const Selection unlocked = editableSelection(toolContext(context), true);
    std::erase_if(objects, [&](const ObjectRef& object) {
        return !unlocked.contains(object) || isDerived(context.level(), locator, object);
    });
    if (objects.empty() && unlocked.contains(first)) {
        drawDerivedNotice(context, first);
    } else if (objects.empty()) {
        note("It is locked or hidden. Release it in the outliner to edit it.");
    } else {
        drawFields(context, objects);
    }
    // Last, so that a finding that comes or goes does not move the field that is being dragged.
    if (selected == 1) {
        drawOwnFindings(context, first);
        drawWhatHidesSelection(context);
    }
}

} // namespace alcove::editor::ui
