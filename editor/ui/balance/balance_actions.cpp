#include "base/text.hpp"
#include "document/document.hpp"
#include "document/storage/output.hpp"
#include "preview/simulate/report_formats.hpp"
#include "preview/simulate/simulate.hpp"
#include "ui/balance/balance_state.hpp"
#include "ui/play/play.hpp"
#include "ui/widgets/dialogs.hpp"

#include <alcove/level_io.hpp>
#include <alcove/text_file.hpp>

namespace alcove::editor::ui {
namespace {

using Source = BalanceSubject::Source;

constexpr const char* simulationJob = "Simulating";

preview::SimulationReport simulateSubject(const BalanceSubject& subject, const Level& level,
                                          const preview::SimulationOptions& options, Progress& progress) {
    if (subject.source == Source::Folder) {
        return preview::simulateFolder(subject.folder, options, &progress);
    }
    if (subject.source == Source::GeneratedFloors) {
        return preview::simulateGenerated(level, subject.floors, options, &progress);
    }
    return preview::simulateLevel(level, options, &progress);
}

} // namespace

bool isSimulating(Context& context) {
    return context.isJobRunning(simulationJob);
}

void startSimulation(Context& context) {
    const BalanceState& state = context.shared<BalanceState>();
    context.show(balancePanelId);
    if (state.subject.source == Source::Folder && state.subject.folder.empty()) {
        chooseSimulationFolder(context);
        return;
    }
    const BalanceResult begun{state.subject, context.level(), context.document().version()};
    const auto work = [begun, options = state.options, project = state.projectsOpened](Progress& progress) -> Action {
        BalanceResult result = begun;
        result.report = simulateSubject(begun.subject, begun.level, options, progress);
        return [result, project](Context& later) {
            if (BalanceState& now = later.shared<BalanceState>(); now.projectsOpened == project) {
                now.result = result;
            }
        };
    };
    context.startJob({.title = simulationJob, .blocks = false, .work = work});
}

void chooseSimulationFolder(Context& context) {
    const auto chosen = [](Context& later, const std::filesystem::path& folder) {
        later.shared<BalanceState>().subject.folder = folder;
    };
    browseFiles(context, {.title = "Choose a folder of level files", .mode = Browse::Folder, .chosen = chosen});
}

bool hasWarmUpsToWrite(Context& context) {
    Catalog pools{.pools = context.level().catalog.pools};
    preview::applyRecommendations(pools, context.shared<BalanceState>().result->report);
    return pools.pools != context.level().catalog.pools;
}

void writeRecommendedWarmUps(Context& context) {
    BalanceResult& result = *context.shared<BalanceState>().result;
    const bool wasCurrent = result.version == context.document().version();
    context.edit("Write recommended warm-ups",
                 [&](Level& level) { preview::applyRecommendations(level.catalog, result.report); });
    preview::applyRecommendations(result.level.catalog, result.report);
    if (wasCurrent) {
        result.version = context.document().version();
    }
    context.toast("The pools now warm up to the recommended counts.", Tone::Good);
}

void exportBalanceReport(Context& context) {
    const preview::SimulationReport report = context.shared<BalanceState>().result->report;
    const auto chosen = [report](Context& later, const std::filesystem::path& file) {
        const Output::Terms terms{.writer = "simulate", .force = true}; // The browser has asked.
        const std::string note = hasExtension(file, {".json"})
                                     ? Output(file, terms).write(preview::reportAsJson(report))
                                     : preview::saveReportAsCsv(report, file, terms).front();
        later.toast("Saved " + toUtf8(file.filename()) + (note.empty() ? "" : ". " + note), Tone::Good);
    };
    browseFiles(context, {.title = "Save the balance report as CSV or JSON",
                          .mode = Browse::SaveFile,
                          .extensions = {".csv", ".json"},
                          .suggestion = "balance.csv",
                          .chosen = chosen});
}

void playSimulatedRun(Context& context, const std::string& levelFile, std::uint64_t seed) {
    const BalanceResult& result = *context.shared<BalanceState>().result;
    if (result.subject.source == Source::OpenLevel) {
        playLevel(context, result.level, seed);
        return;
    }
    const auto work = [subject = result.subject, base = result.level, levelFile, seed](Progress&) -> Action {
        const Level level = subject.source == Source::Folder ? loadLevel(subject.folder / pathFromUtf8(levelFile))
                                                             : preview::generatedFloor(base, subject.floors, seed);
        return [level, seed](Context& later) { playLevel(later, level, seed); };
    };
    context.startJob({.title = "Preparing the floor", .work = work});
}

} // namespace alcove::editor::ui
