// Runs are played in batches on every core, and each batch is tallied in order on one. So no result depends on the
// number of threads, and memory does not grow with the number of runs.

#include "preview/simulate/simulate.hpp"

#include "base/parallel.hpp"
#include "base/text.hpp"
#include "preview/simulate/tally.hpp"

#include <alcove/level_io.hpp>
#include <alcove/text_file.hpp>

#include <algorithm>
#include <atomic>
#include <cctype>

namespace alcove::editor::preview {
namespace {

constexpr std::size_t runsPerBatch = 256;

/// Reports the share of all the runs that have been played. Safe to use from any thread.
class RunCounter {
public:
    RunCounter(Progress* progress, double total) : progress_(progress), total_(total) {}

    Progress* progress() const { return progress_; }
    void countOne() { report(progress_, static_cast<double>(++done_) / total_); }

private:
    Progress* progress_;
    double total_;
    std::atomic<std::int64_t> done_ = 0;
};

/// Calls `play(seed)` for each run on any thread, and `collect(result)` for each in order.
template <class Play, class Collect>
void playInBatches(const SimulationOptions& options, RunCounter& counter, Play play, Collect collect) {
    const auto runs = static_cast<std::size_t>(std::max(0, options.runs));
    for (std::size_t first = 0; first < runs; first += runsPerBatch) {
        std::vector<decltype(play(options.seed))> results(std::min(runsPerBatch, runs - first));
        parallelFor(results.size(), options.threads, nullptr, [&](std::size_t run) {
            results[run] = play(options.seed + first + run);
            counter.countOne();
        });
        std::ranges::for_each(results, collect);
    }
}

RunRecord playSeed(const Course& course, std::uint64_t seed, const SimulationOptions& options, Progress* progress) {
    RunRecord record = playRun(course, seed, options.route, options.assumptions, progress);
    if (options.advisesForEveryRoute && options.route != Route::Dash) {
        addOtherRoutes(record, course, options.assumptions, progress);
    }
    return record;
}

void playLevel(Tally& tally, const Level& level, const std::string& name, const SimulationOptions& options,
               RunCounter& counter) {
    const Course course(level, options.route, options.threads, counter.progress());
    tally.beginLevel(level, name);
    playInBatches(
        options, counter, [&](std::uint64_t seed) { return playSeed(course, seed, options, counter.progress()); },
        [&](const RunRecord& run) { tally.add(run); });
}

std::vector<std::filesystem::path> levelFilesIn(const std::filesystem::path& folder) {
    std::error_code error;
    std::vector<std::filesystem::path> files;
    for (const auto& entry : std::filesystem::directory_iterator(folder, error)) {
        if (hasExtension(entry.path(), {".json"}) && !entry.is_directory() &&
            !toUtf8(entry.path().filename()).starts_with('.')) {
            files.push_back(entry.path());
        }
    }
    if (files.empty()) {
        throw InputError(toUtf8(folder), "",
                         error ? error.message() : "it is no project, and holds no .json level file");
    }
    std::ranges::sort(files);
    return files;
}

} // namespace

SimulationReport simulateLevel(const Level& level, const SimulationOptions& options, Progress* progress) {
    Tally tally(options, Tally::Rooms::ById);
    RunCounter counter(progress, options.runs);
    playLevel(tally, level, "", options, counter);
    return tally.finish();
}

SimulationReport simulateGenerated(const Level& base, const DungeonOptions& floors, const SimulationOptions& options,
                                   Progress* progress) {
    Tally tally(options, Tally::Rooms::ByTemplate);
    RunCounter counter(progress, options.runs);
    const auto play = [&](std::uint64_t seed) {
        const Course course(generatedFloor(base, floors, seed), options.route, 1, progress);
        return std::pair(course.level(), playSeed(course, seed, options, progress));
    };
    playInBatches(options, counter, play, [&](const std::pair<Level, RunRecord>& played) {
        tally.beginLevel(played.first, "");
        tally.add(played.second);
    });
    return tally.finish();
}

SimulationReport simulateFolder(const std::filesystem::path& folder, const SimulationOptions& options,
                                Progress* progress) {
    const std::vector<std::filesystem::path> files = levelFilesIn(folder);
    Tally tally(options, Tally::Rooms::ById);
    RunCounter counter(progress, static_cast<double>(files.size()) * options.runs);
    for (const std::filesystem::path& file : files) {
        playLevel(tally, loadLevel(file), toUtf8(file.filename()), options, counter);
    }
    return tally.finish();
}

Level generatedFloor(const Level& base, DungeonOptions floors, std::uint64_t seed) {
    floors.seed = seed;
    return generateDungeon(base, floors).level;
}

} // namespace alcove::editor::preview
