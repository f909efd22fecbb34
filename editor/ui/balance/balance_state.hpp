#pragma once

#include "generate/dungeon.hpp"
#include "preview/simulate/report.hpp"
#include "ui/context.hpp"

namespace alcove::editor::ui {

inline constexpr const char* balancePanelId = "balance";

/// What the bots play.
struct BalanceSubject {
    enum class Source { OpenLevel, GeneratedFloors, Folder };

    Source source = Source::OpenLevel;
    DungeonOptions floors{.rooms = 20};
    std::filesystem::path folder;
};

/// A report with all that is needed to play one of its runs again, whatever has been edited since.
struct BalanceResult {
    BalanceSubject subject;
    Level level;
    std::uint64_t version = 0; ///< The document's, when the runs began.
    preview::SimulationReport report;
};

struct BalanceState {
    BalanceSubject subject;
    preview::SimulationOptions options;
    std::optional<BalanceResult> result;
    std::size_t page = 0;
    int projectsOpened = 0; ///< So that runs which outlast their project are dropped.
};

bool isSimulating(Context& context);
void startSimulation(Context& context);
void chooseSimulationFolder(Context& context);

// These need a result.
bool hasWarmUpsToWrite(Context& context);
void writeRecommendedWarmUps(Context& context);
void exportBalanceReport(Context& context);

/// Opens the play-test on the floor and seed of one run. `levelFile` is as the report gives it.
void playSimulatedRun(Context& context, const std::string& levelFile, std::uint64_t seed);

void drawBalancePanel(Context& context);

} // namespace alcove::editor::ui
