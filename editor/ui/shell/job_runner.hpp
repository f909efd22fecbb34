#pragma once

#include "ui/context.hpp"

#include <chrono>
#include <future>
#include <list>

namespace alcove::editor::ui {

/// Runs each job on a thread of its own, and shows its progress.
class JobRunner {
public:
    JobRunner() = default;
    JobRunner(const JobRunner&) = delete;
    JobRunner& operator=(const JobRunner&) = delete;
    ~JobRunner() { abandon(); }

    void start(Job job);

    /// Applies the results of those that have ended.
    void collect(Context& context);

    /// Cancels them all, and waits for them to stop.
    void abandon();

    bool empty() const { return jobs_.empty(); }
    bool isRunning(std::string_view title) const;
    bool isBlocking() const;

    /// The modal window of a job that blocks. `escape` cancels it.
    void drawDialog(bool escape);

    /// The other jobs, in a row.
    void drawInStatusBar();

private:
    struct Running {
        std::string title;
        bool blocks = true;
        bool cancelled = false;
        std::chrono::steady_clock::time_point started;
        Progress progress;
        std::future<Action> result;

        void cancel();
    };

    std::list<Running> jobs_;
};

} // namespace alcove::editor::ui
