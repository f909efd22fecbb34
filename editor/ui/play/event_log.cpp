#include "tools/workspace.hpp"
#include "ui/context.hpp"
#include "ui/play/play_state.hpp"
#include "ui/play/scene_views.hpp"
#include "ui/widgets/widgets.hpp"

#include <fmt/core.h>

namespace alcove::editor::ui {
namespace {

using preview::LogEntry;

enum class LogFilter { Main, All, PopIns };

struct EventLogState {
    LogFilter filter = LogFilter::Main;
};

bool isMainEvent(const Event& event) {
    const bool isScenery = event.entity.kind != EntityKind::Enemy && event.entity.kind != EntityKind::Player;
    return event.kind != EventKind::Damaged && event.kind != EventKind::Despawned &&
           !(event.kind == EventKind::Spawned && isScenery);
}

ImU32 colorOfEvent(const Event& event) {
    switch (event.kind) {
    case EventKind::PopIn:
        return preview::isMetInPlay(event) ? colors::error : colors::muted;
    case EventKind::RoomShort:
    case EventKind::PoolGrew:
    case EventKind::PoolRefused:
    case EventKind::Misused:
        return colors::warning;
    case EventKind::RoomCleared:
    case EventKind::KeyGained:
        return colors::good;
    default:
        return colors::text;
    }
}

/// Whether the document has it where the log says; a generated floor's rooms are not in it.
bool isInDocument(Context& context, const LogEntry& entry) {
    const ObjectRef& subject = entry.subject;
    const Room* room =
        context.workspace().locator.room(context.level(), subject.kind == ObjectKind::Room ? subject.id : subject.room);
    return room != nullptr && (subject.kind == ObjectKind::Room || findById(room->spawns, subject.id) != nullptr);
}

void goToEntry(Context& context, const LogEntry& entry) {
    if (!isInDocument(context, entry)) {
        context.toast("That did not happen in a room of the level being edited.");
        return;
    }
    auto& state = context.shared<PlayState>();
    const Entity& entity = entry.event.entity;
    state.paused = state.running;
    context.workspace().select(entry.subject);
    context.workspace().camera.focus(entry.subject.kind == ObjectKind::Spawn ? entity.home : entity.at);
    context.show("plan");
}

void drawLogRow(Context& context, const LogEntry& entry) {
    const bool canLook = entry.sight.has_value();
    const std::string when = fmt::format("{:.1f} s", entry.event.time);
    if (listRow(entry.text, false,
                {.detail = when,
                 .color = colorOfEvent(entry.event),
                 .reserve = canLook ? ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.x : 0})) {
        goToEntry(context, entry);
    }
    tooltip(entry.text, "Click to go there in the plan.");
    if (canLook) {
        ImGui::SameLine();
        if (iconButton(icons::eye, "Look from here")) {
            if (isInDocument(context, entry)) {
                context.shared<PlayState>().paused = true;
                startLooking(context, {entry.text, entry.subject, *entry.sight, entry.event.view});
            } else {
                goToEntry(context, entry);
            }
        }
    }
}

} // namespace

void drawEventLog(Context& context, const preview::Journal& journal) {
    LogFilter& filter = context.shared<EventLogState>().filter;
    const auto offer = [&](const std::string& label, LogFilter choice, ImU32 color) {
        filter = chip(label, filter == choice, color) ? choice : filter;
    };
    offer("Main events", LogFilter::Main, colors::accent);
    ImGui::SameLine();
    offer("All", LogFilter::All, colors::accent);
    ImGui::SameLine();
    offer(fmt::format("Pop-ins {}", journal.popInCount() + journal.propPopInCount()), LogFilter::PopIns, colors::error);

    std::vector<const LogEntry*> newestFirst;
    const auto& entries = filter == LogFilter::PopIns ? journal.popIns() : journal.entries();
    for (const LogEntry& entry : entries) {
        if (filter != LogFilter::Main || isMainEvent(entry.event)) {
            newestFirst.push_back(&entry);
        }
    }
    std::ranges::reverse(newestFirst);
    ImGui::BeginChild("entries");
    if (newestFirst.empty()) {
        note(filter == LogFilter::PopIns ? "The camera has seen no enemy appear." : "Walk into a room to wake it.");
    }
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, ImVec2{ImGui::GetStyle().ItemSpacing.x, 0});
    ImGuiListClipper clipper;
    clipper.Begin(static_cast<int>(newestFirst.size()));
    while (clipper.Step()) {
        for (auto row = static_cast<std::size_t>(clipper.DisplayStart);
             row < static_cast<std::size_t>(clipper.DisplayEnd); ++row) {
            const IdScope scope(newestFirst.size() - row);
            drawLogRow(context, *newestFirst[row]);
        }
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
}

} // namespace alcove::editor::ui
