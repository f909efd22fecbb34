#include "formats/engine/tables.hpp"
#include "ui/engine/engine_views.hpp"
#include "ui/imports/import_session.hpp"
#include "ui/probe.hpp"
#include "ui/widgets/form.hpp"
#include "ui/widgets/widgets.hpp"

#include <fmt/format.h>

namespace alcove::editor::ui {
namespace {

using imports::Role;

constexpr std::size_t mostGuessesShown = 4;

struct EngineRole {
    Role role;
    const char* title;
    const char* help;
};

constexpr std::array<EngineRole, 5> engineRoles{{
    {Role::Spawns, "Spawn points", "Where enemies appear."},
    {Role::Rooms, "Triggers", "Each is a room. With none, rooms are cut from the floor."},
    {Role::Start, "Player", "Where the player starts."},
    {Role::Walls, "Stays put", "Scripted or moving things that are always there, and so hide."},
    {Role::Obstacles, "See-through", "Things that hide nothing, whatever they look like."},
}};

void drawSelectorRow(ImportSession& session, Role role, const engine::Guess& guess) {
    std::vector<std::string> selectors = session.selectorsFor(role);
    const bool on = std::ranges::count(selectors, guess.selector) > 0;
    const std::string count = std::to_string(guess.count);
    const bool clicked = listRow(guess.selector, on,
                                 {.icon = on ? icons::check : icons::squareOutline,
                                  .iconColor = on ? colors::accent : colors::faint,
                                  .detail = count});
    tooltip(guess.selector);
    if (clicked) {
        if (std::erase(selectors, guess.selector) == 0) {
            selectors.push_back(guess.selector);
        }
        session.request.options.choices[role] = selectors;
    }
}

void drawRoleChoice(ImportSession& session) {
    const ImportSession::Outcome& outcome = *session.outcome;
    const imports::SourceMap& map = outcome.source->map;
    for (const EngineRole& each : engineRoles) {
        const std::size_t count = outcome.picked.contains(each.role) ? outcome.picked.at(each.role).size() : 0;
        const std::string label = fmt::format("{} {}", each.title, count);
        if (each.role != engineRoles.front().role &&
            ImGui::GetItemRectMax().x + buttonWidth(label) <
                ImGui::GetWindowPos().x + ImGui::GetWindowWidth() - scaled(20)) {
            ImGui::SameLine();
        }
        if (chip(label, session.role == each.role)) {
            session.role = each.role;
            session.object.reset();
        }
    }
    note(std::ranges::find(engineRoles, session.role, &EngineRole::role)->help);

    std::vector<engine::Guess> listed;
    for (const std::string& selector : session.selectorsFor(session.role)) {
        listed.push_back({selector, outcome.counts.contains(selector) ? outcome.counts.at(selector) : 0});
    }
    if (outcome.guesses.contains(session.role)) {
        const std::vector<engine::Guess>& guesses = outcome.guesses.at(session.role);
        std::vector<engine::Guess> best(
            guesses.begin(), guesses.begin() + static_cast<std::ptrdiff_t>(std::min(guesses.size(), mostGuessesShown)));
        std::erase_if(listed, [&](const engine::Guess& own) {
            return std::ranges::count(best, own.selector, &engine::Guess::selector) > 0;
        });
        listed.insert(listed.begin(), best.begin(), best.end());
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, scaled(1)});
    for (const engine::Guess& guess : listed) {
        drawSelectorRow(session, session.role, guess);
    }
    if (session.object) {
        const IdScope scope("like");
        heading("All like " + map.engine->graph.objects[*session.object].name);
        for (const engine::Guess& guess : session.likeObject) {
            drawSelectorRow(session, session.role, guess);
        }
    }
    ImGui::PopStyleVar();
    if (!session.object) {
        note("Or click one object, in the tree or the picture, to take all like it.");
    }
}

std::vector<Choice> choicesOfNames(const std::set<std::string>& names) {
    std::vector<Choice> choices;
    choices.reserve(names.size());
    for (const std::string& name : names) {
        choices.push_back({name, name});
    }
    return choices;
}

void drawTableChoice(ImportSession& session) {
    const engine::Graph& graph = session.outcome->source->map.engine->graph;
    imports::TableChoice table =
        session.request.options.table.value_or(session.outcome->settled.table.value_or(imports::TableChoice()));
    if (session.isCurrent() && session.outcome->settled.table) {
        table = *session.outcome->settled.table;
    }
    std::set<std::string> scripts;
    std::ranges::transform(graph.records, std::inserter(scripts, scripts.end()), &engine::Record::script);
    scripts.erase("");
    std::vector<Choice> choices = choicesOfNames(scripts);
    choices.insert(choices.begin(), {"", "None"});

    heading("Enemy tables");
    Form form;
    if (form.help("The script, on an object or as an asset, that says which enemies a room has")
            .choice("Script", table.script, choices)) {
        table = {table.script};
    }
    if (!table.script.empty()) {
        const engine::FieldNames names = engine::fieldNamesOf(graph, table.script);
        form.choice("Minimum", table.min, choicesOfNames(names.numbers));
        form.choice("Maximum", table.max, choicesOfNames(names.numbers));
        form.choice("Enemy list", table.enemies, choicesOfNames(names.lists));
        form.choice("Weight", table.weight, choicesOfNames(names.itemNumbers));
    }
    if (form.changed()) {
        session.request.options.table = table;
    }
}

} // namespace

void drawEngineChoices(ImportSession& session) {
    heading("What is what");
    drawRoleChoice(session);
    drawTableChoice(session);

    heading("Meshes that cannot be read");
    std::vector<std::string> standIns = session.request.options.standIns.value_or(
        session.outcome->settled.standIns.value_or(std::vector<std::string>()));
    bool standsIn = std::ranges::count(standIns, engine::missingSelector) > 0;
    if (checkbox("Their colliders stand in", standsIn)) {
        if (std::erase(standIns, engine::missingSelector) == 0) {
            standIns.emplace_back(engine::missingSelector);
        }
        session.request.options.standIns = standIns;
    }
    tooltip("Their colliders stand in",
            "Tick it only if the colliders have the shape of what is drawn. They then hide.");
    checkbox("Keep these choices in the project", session.savesChoices);
    tooltip("Keep these choices in the project",
            "In one small file, so that they hold for its other scenes and on a build server.");
}

} // namespace alcove::editor::ui
