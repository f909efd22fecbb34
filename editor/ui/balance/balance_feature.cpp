#include "ui/balance/balance_state.hpp"
#include "ui/features.hpp"
#include "ui/icons.hpp"
#include "ui/probe.hpp"

namespace alcove::editor::ui {
namespace {

bool hasBalanceResult(Context& context) {
    return context.shared<BalanceState>().result.has_value();
}

void playWorstSeed(Context& context) {
    const preview::WorstRun worst = context.shared<BalanceState>().result->report.worst;
    playSimulatedRun(context, worst.level, worst.seed);
}

void addBalanceCommand(Registry& registry, Command command) {
    command.menu = Menu::Play;
    command.group = "balance";
    registry.add(std::move(command));
}

} // namespace

void addBalanceFeature(Registry& registry) {
    registry.add(Panel{balancePanelId, "Balance", icons::barChart, Dock::Bottom, drawBalancePanel});

    addBalanceCommand(registry, {.id = "balance.run",
                                 .title = "Simulate",
                                 .icon = icons::flask,
                                 .help = "Let bots play many seeds, and see enemies, pop-ins and pool use.",
                                 .enabled = [](Context& context) { return !isSimulating(context); },
                                 .run = startSimulation});
    addBalanceCommand(
        registry, {.id = "balance.writeWarmUps",
                   .title = "Write warm-ups",
                   .icon = icons::magic,
                   .help = "Set each pool's warm-up to the count that the simulation recommends.",
                   .enabled = [](Context& context) { return hasBalanceResult(context) && hasWarmUpsToWrite(context); },
                   .run = writeRecommendedWarmUps});
    addBalanceCommand(registry,
                      {.id = "balance.playWorst",
                       .title = "Play worst seed",
                       .icon = icons::play,
                       .help = "Play the simulated run with the most pop-ins, short rooms or enemies at once.",
                       .enabled = hasBalanceResult,
                       .run = playWorstSeed});
    addBalanceCommand(registry, {.id = "balance.export",
                                 .title = "Save balance report…",
                                 .icon = icons::download,
                                 .help = "Save the simulation's tables as CSV or JSON.",
                                 .enabled = hasBalanceResult,
                                 .run = exportBalanceReport});

    registry.afterOpen.emplace_back([](Context& context) {
        BalanceState& state = context.shared<BalanceState>();
        state.result.reset();
        ++state.projectsOpened;
        state.options.runs = preview::SimulationOptions::usualRunsOn(context.level());
        state.options.route = context.level().streaming ? preview::Route::Tour : preview::Route::Clear;
    });
    registry.everyFrame.emplace_back([](Context& context) {
        const auto& result = context.shared<BalanceState>().result;
        probe::report("balance.runs", std::to_string(result ? result->report.runs : 0));
    });
}

} // namespace alcove::editor::ui
