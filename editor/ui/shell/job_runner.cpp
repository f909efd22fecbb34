#include "ui/shell/job_runner.hpp"

#include "ui/shell/dialog_stack.hpp"
#include "ui/widgets/widgets.hpp"

#include <algorithm>

namespace alcove::editor::ui {

namespace {

/// A blocking job that ends this soon is simply waited for, so that no dialog flashes up for each save.
constexpr std::chrono::milliseconds unnoticedWait{200};

void progressBar(double fraction, float width) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float thickness = scaled(5);
    const float top = corner.y + (ImGui::GetTextLineHeight() - thickness) / 2;
    const float filled = std::max(width * static_cast<float>(std::clamp(fraction, 0.0, 1.0)), thickness);
    ImDrawList* draw = ImGui::GetWindowDrawList();
    draw->AddRectFilled({corner.x, top}, {corner.x + width, top + thickness}, colors::hover, thickness);
    draw->AddRectFilled({corner.x, top}, {corner.x + filled, top + thickness}, colors::accent, thickness);
    ImGui::Dummy({width, ImGui::GetTextLineHeight()});
}

} // namespace

void JobRunner::Running::cancel() {
    cancelled = true;
    progress.cancel();
}

void JobRunner::start(Job job) {
    Running& running = jobs_.emplace_back();
    running.title = std::move(job.title);
    running.blocks = job.blocks;
    running.started = std::chrono::steady_clock::now();
    running.result = std::async(std::launch::async, std::move(job.work), std::ref(running.progress));
}

void JobRunner::collect(Context& context) {
    for (auto job = jobs_.begin(); job != jobs_.end();) {
        const auto deadline = job->blocks ? job->started + unnoticedWait : job->started;
        if (job->result.wait_until(deadline) != std::future_status::ready) {
            ++job;
            continue;
        }
        const std::string title = job->title;
        std::future<Action> result = std::move(job->result);
        job = jobs_.erase(job);
        context.requestFrame();
        try {
            if (const Action finish = result.get()) {
                finish(context);
            }
        } catch (const Cancelled&) {
            context.toast(title + " was cancelled");
        } catch (const std::exception& failure) {
            context.showError(title + " failed", failure.what());
        }
    }
}

void JobRunner::abandon() {
    for (Running& job : jobs_) {
        job.cancel();
    }
    jobs_.clear();
}

bool JobRunner::isRunning(std::string_view title) const {
    return std::ranges::any_of(jobs_, [&](const Running& job) { return job.title == title; });
}

bool JobRunner::isBlocking() const {
    return std::ranges::any_of(jobs_, &Running::blocks);
}

void JobRunner::drawDialog(bool escape) {
    const auto job = std::ranges::find_if(jobs_, &Running::blocks);
    if (job == jobs_.end() || std::chrono::steady_clock::now() < job->started + unnoticedWait ||
        !beginModal("job", job->title + "…", 400)) {
        return;
    }
    progressBar(job->progress.fraction(), ImGui::GetContentRegionAvail().x);
    const char* label = job->cancelled ? "Stopping…" : "Cancel";
    ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - buttonWidth(label));
    if (button(label, {.enabled = !job->cancelled}) || escape) {
        job->cancel();
    }
    ImGui::EndPopup();
}

void JobRunner::drawInStatusBar() {
    std::size_t index = 0;
    for (Running& job : jobs_) {
        if (job.blocks) {
            continue;
        }
        const IdScope scope(index++);
        text(job.title, colors::muted);
        ImGui::SameLine();
        progressBar(job.progress.fraction(), scaled(90));
        ImGui::SameLine();
        if (iconButton(icons::times, "Cancel", false, !job.cancelled)) {
            job.cancel();
        }
        ImGui::SameLine(0, scaled(18));
    }
}

} // namespace alcove::editor::ui
