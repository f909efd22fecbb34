#include "document/document.hpp"
#include "ui/balance/balance_pages.hpp"
#include "ui/widgets/form.hpp"
#include "ui/widgets/widgets.hpp"

#include <alcove/text_file.hpp>

#include <limits>

namespace alcove::editor::ui {
namespace {

constexpr float settingsWidth = 244;

void drawSubjectRows(Context& context, Form& form, BalanceSubject& subject) {
    form.enumeration("Play", subject.source, {"This level", "Generated floors", "A folder of levels"});
    if (subject.source == BalanceSubject::Source::GeneratedFloors) {
        form.help("Each run gets a floor of its own, built from this project's room templates.")
            .integer("Rooms", subject.floors.rooms, DungeonOptions::fewestRooms, DungeonOptions::mostRooms);
    } else if (subject.source == BalanceSubject::Source::Folder) {
        propertyRow("Folder", "Every .json level file in it gets all the runs.");
        const std::string name = subject.folder.empty() ? "Choose…" : toUtf8(subject.folder.filename());
        if (button(name, {.icon = icons::folderOpen, .width = -1, .tooltip = toUtf8(subject.folder)})) {
            chooseSimulationFolder(context);
        }
    }
}

void drawSimulationSettings(Context& context, BalanceState& state) {
    preview::SimulationOptions& options = state.options;
    Form form;
    drawSubjectRows(context, form, state.subject);

    std::vector<std::string> routeNames;
    std::ranges::transform(preview::routes, std::back_inserter(routeNames), &preview::RouteInfo::name);
    form.help(infoOf(options.route).description).enumeration("Route", options.route, routeNames);
    form.help("Size the pools for a player who leaves enemies alive, too.")
        .toggle("Every route", options.advisesForEveryRoute);
    form.integer("Runs", options.runs, 1, preview::SimulationOptions::mostRuns);
    int seed = static_cast<int>(options.seed);
    form.help("Each further run takes the next seed.").integer("First seed", seed, 0, std::numeric_limits<int>::max());
    options.seed = static_cast<std::uint64_t>(seed);

    heading("Assumptions");
    for (const preview::AssumptionInfo& info : preview::assumptionInfos) {
        const double step = preview::Assumptions{}.*info.value / 100;
        form.help(info.description)
            .number(info.name, options.assumptions.*info.value,
                    {.min = info.least, .max = info.most, .step = step, .unit = info.unit});
    }
    note("Bots walk at the player's speed with the level's camera. They run no enemy AI or physics.");
}

void drawPageChips(Context& context, BalanceState& state) {
    for (std::size_t page = 0; page < balancePages().size(); ++page) {
        if (chip(balancePages()[page].title, page == state.page)) {
            state.page = page;
        }
        ImGui::SameLine(0, scaled(4));
    }
    if (state.result->version != context.document().version()) {
        ImGui::AlignTextToFramePadding();
        text(icons::exclamationTriangle, colors::warning);
        tooltip("The project has changed since these runs.");
        ImGui::SameLine();
    }
}

void drawResultActions(Context& context) {
    const float spacing = ImGui::GetStyle().ItemSpacing.x;
    const float width = buttonWidth("Write warm-ups", icons::magic) + buttonWidth("Play worst seed", icons::play) +
                        ImGui::GetFrameHeight() + 2 * spacing;
    if (const float spare = ImGui::GetContentRegionAvail().x - width; spare >= 0) {
        ImGui::SetCursorPosX(ImGui::GetCursorPosX() + spare);
        commandButton(context, "balance.writeWarmUps");
        ImGui::SameLine();
        commandButton(context, "balance.playWorst");
    } else {
        if (iconButton(icons::magic, "Write warm-ups", false, hasWarmUpsToWrite(context))) {
            context.run("balance.writeWarmUps");
        }
        ImGui::SameLine();
        if (iconButton(icons::play, "Play worst seed")) {
            context.run("balance.playWorst");
        }
    }
    ImGui::SameLine();
    if (iconButton(icons::download, "Save as CSV or JSON")) {
        context.run("balance.export");
    }
}

void drawResult(Context& context, BalanceState& state) {
    if (!state.result) {
        emptyState(
            icons::flask, isSimulating(context) ? "The bots are playing" : "No runs yet",
            "Simulate lets bots play many seeds, to show enemy counts, pop-ins and how large the pools must be.");
        return;
    }
    drawPageChips(context, state);
    drawResultActions(context);
    ImGui::BeginChild("page");
    balancePages()[state.page].draw(context, *state.result);
    ImGui::EndChild();
}

} // namespace

void drawBalancePanel(Context& context) {
    BalanceState& state = context.shared<BalanceState>();
    ImGui::BeginGroup();
    const bool busy = isSimulating(context);
    if (button(busy ? "Simulating…" : "Simulate",
               {.icon = icons::flask, .primary = true, .enabled = !busy, .width = scaled(settingsWidth)})) {
        context.run("balance.run");
    }
    ImGui::BeginChild("settings", {scaled(settingsWidth), 0});
    drawSimulationSettings(context, state);
    ImGui::EndChild();
    ImGui::EndGroup();

    ImGui::SameLine(0, scaled(16));
    ImGui::BeginChild("result");
    drawResult(context, state);
    ImGui::EndChild();
}

} // namespace alcove::editor::ui
