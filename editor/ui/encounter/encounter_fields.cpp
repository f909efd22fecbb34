#include "document/document.hpp"
#include "document/edits/encounters.hpp"
#include "tools/encounter_actions.hpp"
#include "ui/encounter/encounter_views.hpp"
#include "ui/widgets/field_range.hpp"
#include "ui/widgets/widgets.hpp"

#include <fmt/core.h>

namespace alcove::editor::ui {
namespace {

constexpr int mostNamed = 99;

void drawOrders(Form& form, Orders& orders) {
    form.help("What they do until they see the player. Draw a round with the patrol tool.")
        .enumeration("Orders", orders, {"Wait", "Come for the player", "Patrol"});
}

void drawNamedEnemies(Form& form, const Catalog& catalog, std::vector<std::string>& named) {
    bool isExact = !named.empty();
    if (form.help("Name who comes, instead of drawing from a territory.").toggle("Exact enemies", isExact)) {
        named.assign(isExact && !catalog.enemies.empty() ? 1 : 0,
                     catalog.enemies.empty() ? "" : catalog.enemies.front().id);
    }
    for (const Enemy& enemy : named.empty() ? std::span<const Enemy>() : catalog.enemies) {
        const IdScope scope(enemy.id);
        if (auto count = static_cast<int>(std::ranges::count(named, enemy.id));
            form.integer(displayName(enemy), count, 0, mostNamed)) {
            std::erase(named, enemy.id);
            named.insert(named.end(), static_cast<std::size_t>(count), enemy.id);
        }
    }
}

void drawCue(Context& context, Form& form, WaveCue& cue) {
    form.help("It waits until no more of the room's enemies than this are left.")
        .optionalInteger("Left alive", cue.livingAtMost, 0, rangeOf(&WaveCue::livingAtMost));
    propertyRow("Area", "It waits until the player is in an area, which may lie anywhere.");
    if (button(cue.area.empty() ? "Draw" : "Redraw", {.icon = icons::bolt})) {
        context.run("tool.ambush");
    }
    ImGui::SameLine();
    if (form.track("Area", iconButton(icons::times, "Remove the area", false, !cue.area.empty()))) {
        cue.area.clear();
        cue.elevation.reset();
    }
    form.help("It waits until the game sends this.").text("Signal", cue.signal, "None");
}

void drawWaveRows(Context& context, Form& form, Wave& wave) {
    const Catalog& catalog = context.level().catalog;
    drawCue(context, form, wave.when);
    numberRow(form.help("Counted from when all of the above hold."), "Delay", wave, &Wave::delay, units::seconds);
    if (wave.enemies.empty()) {
        std::vector<Choice> tables{{"", "The room's"}};
        for (const Territory& territory : catalog.territories) {
            if (territory.kind == TerritoryKind::Combat) {
                tables.push_back({territory.id, displayName(territory)});
            }
        }
        form.choice("Draws from", wave.territory, tables);
    }
    drawNamedEnemies(form, catalog, wave.enemies);
    drawOrders(form, wave.orders);
    note("To give it points of its own, select them and choose this wave.");
}

void drawAccepted(Form& form, const Catalog& catalog, std::vector<std::string>& accepted) {
    heading("Generated with");
    for (const Territory& territory : catalog.territories) {
        const IdScope scope(territory.id);
        if (bool isListed = std::ranges::count(accepted, territory.id) > 0;
            territory.kind == TerritoryKind::Combat &&
            form.track("Territories", checkbox(displayName(territory), isListed))) {
            std::erase(accepted, territory.id);
            accepted.insert(accepted.end(), isListed ? 1 : 0, territory.id);
        }
    }
    note("With none ticked, the template may be given any territory, and is checked against them all.");
}

} // namespace

void drawEncounterFields(Context& context, const Room& room) {
    const IdScope scope("encounter");
    Room edited = room;
    Form form("encounter");
    if (const auto place = indexOfId(room.waves, context.workspace().wave)) {
        heading(fmt::format("Wave {}", *place + 1));
        drawWaveRows(context, form, edited.waves[*place]);
    } else {
        heading("Encounter");
        drawNamedEnemies(form, context.level().catalog, edited.enemies);
        drawOrders(form, edited.orders);
        form.help("Shuts the player in until the last wave is dead.")
            .enumeration("Doors", edited.lock, {"Stay open", "Lock until cleared"});
        form.help("The player gains it once the room is cleared.").text("Gives key", edited.key, "None");
        if (button("Waves", {.icon = icons::users})) {
            context.show("waves");
        }
    }
    if (context.document().showsTemplate()) {
        drawAccepted(form, context.level().catalog, edited.accepts);
    }
    form.commit(context, [&](Level& level) { *editById(level.rooms, room.id) = edited; });
}

void drawWaveChoice(Context& context, const Selection& spawns) {
    const Room* room = roomInFocus(context.level(), context.workspace());
    if (room == nullptr || room->instance) {
        return;
    }
    const auto waveOf = [&](const ObjectRef& spawn) {
        const auto owner = std::ranges::find_if(
            room->waves, [&](const Wave& wave) { return std::ranges::count(wave.spawns, spawn.id) > 0; });
        return owner != room->waves.end() ? owner->id : "";
    };
    std::vector<Choice> choices{{"", "The room, and any wave"}};
    for (const Wave& wave : room->waves) {
        choices.push_back({wave.id, fmt::format("Wave {} alone", choices.size())});
    }
    Form form("spawn point");
    std::string wave = waveOf(*spawns.begin());
    const bool isGiven =
        !room->waves.empty() &&
        form.mixed(std::ranges::count(spawns, wave, waveOf) < std::ssize(spawns)).choice("Used by", wave, choices);
    const auto patrols = [&](const ObjectRef& spawn) { return !findById(room->spawns, spawn.id)->patrol.empty(); };
    if (std::ranges::any_of(spawns, patrols)) {
        propertyRow("Patrol");
        form.track("Patrol", button("Remove the path", {.icon = icons::times}));
    }
    form.commit(context, [&](Level& level) {
        Room& edited = *editById(level.rooms, room->id);
        for (const ObjectRef& spawn : spawns) {
            if (isGiven) {
                giveToWave(edited, spawn.id, wave);
            } else {
                findById(edited.spawns, spawn.id)->patrol.clear();
            }
        }
    });
}

void drawDoorRules(Context& context, const ObjectRef& door) {
    const Room& room = *context.workspace().locator.room(context.level(), door.room);
    if (room.instance) {
        return;
    }
    Door edited = *findById(room.doors, door.id);
    Form form("door");
    form.help("As " + displayName(room) + " sees it.")
        .enumeration("Lets through", edited.way, {"Both ways", "In only", "Out only"});
    form.help("It is shut until the player has this.").text("Needs key", edited.key, "None");
    form.help("The player cannot get to it before the room has woken, so sight is not judged from it. The check makes "
              "sure.")
        .toggle("Exit only", edited.exitOnly);
    form.commit(context, [&](Level& level) { *findById(editById(level.rooms, door.room)->doors, door.id) = edited; });
}

} // namespace alcove::editor::ui
